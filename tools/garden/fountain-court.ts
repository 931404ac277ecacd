/** The fountain's basin, and the lotus that is laid in the paving round it. */
import { Random } from "../../src/core/random";
import { colour } from "../kit/colour";
import { spaced, steps } from "../kit/curve";
import { split, type Field } from "../kit/fields";
import { inRing, made, stand, type Prop } from "../kit/prop";
import { projectUvs, type Shape } from "../kit/shape";
import { faceted, outline } from "../kit/solids";
import { lathe, surface } from "../kit/surfaces";
import { around, TURN } from "../kit/vector";
import { lamp } from "./lanterns";
import { lotusPatch } from "./plants/lotus";
import { HUES, MASONRY, STONE } from "./stuffs/stuffs";
import { fountainBasin } from "./vessels";

/** Metres. The scene file has water in the basin at `BASIN_WATER`. */
export const MEDALLION_RADIUS = 4.7;
const BASIN_WATER = 0.34;
const BASIN_RADIUS = 2.5;
const INLAY_HEIGHT = 0.015;
const PETALS = 16;
const INLAY = { petal: colour(0xf4ead8), behind: colour(0xc08a5c), ground: colour(0x525860) };

export function fountainCourt(): Prop {
  const rim = outline(
    0.1,
    0,
    0.1,
    0.1,
    0,
    0.16,
    0,
    0.38,
    0.1,
    0.43,
    0.1,
    0.5,
    0.07,
    0.53,
    -0.27,
    0.53,
    -0.3,
    0.5,
    -0.3,
    0,
  );
  const wall = faceted(
    rim.map(([out, y]) => [BASIN_RADIUS + out, y]),
    8,
  );
  return [
    made(STONE, projectUvs(wall), HUES.granite),
    made(MASONRY, projectUvs(lathe(outline(BASIN_RADIUS - 0.1, 0.05, 0, 0.05), 8)), INLAY.ground),
    ...stand(fountainBasin(), [0, BASIN_WATER, 0]),
    ...stand(lotusPatch(new Random("basin"), 0.45), [1.2, BASIN_WATER, 0.9]),
    ...inRing(3, [lamp([0, 0.6, 1.5], 4)]),
    lamp([0, 4, 0], 22),
    ...inRing(PETALS, petal()),
  ];
}

/** One wedge of the lotus: a pale petal, half an ochre one behind it on each side, and the border. */
function petal(): Prop {
  const [foot, tip, half] = [BASIN_RADIUS - 0.3, MEDALLION_RADIUS - 0.3, TURN / PETALS / 2];
  const wedge = (radii: number[], columns: number): Shape =>
    projectUvs(
      surface(steps(columns, -half, half), radii, (angle, radius) =>
        around(angle, radius, INLAY_HEIGHT),
      ),
    );
  const fromPetal =
    (middle: number, length: number): Field =>
    ([x, , z]) =>
      (Math.abs(Math.abs(Math.atan2(x, z)) - middle) / half) ** 1.5 -
      (length - Math.hypot(x, z)) / 1.1;
  const [front, rest] = split(wedge(spaced(tip, foot, 0.45), 4), fromPetal(0, tip - 0.45));
  const [behind, ground] = split(rest, fromPetal(half, tip));
  return [
    made(STONE, front, INLAY.petal),
    made(STONE, behind, INLAY.behind),
    made(STONE, ground, INLAY.ground),
    made(STONE, wedge([MEDALLION_RADIUS, tip], 4), HUES.granite),
  ];
}
