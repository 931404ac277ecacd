/** The furniture of a scholar's study. Each piece faces +Z. */
import { colour } from "../../kit/colour";
import { smoothPath, times } from "../../kit/curve";
import { made, stand, type Prop } from "../../kit/prop";
import { merge, place, withMirrorImage } from "../../kit/shape";
import { bar, block, faceted, outline } from "../../kit/solids";
import { lathe, tube } from "../../kit/surfaces";
import type { Vec3 } from "../../kit/vector";
import { bars } from "../buildings/joinery";
import { lamp, papered } from "../lanterns";
import { BRONZE, HUES, PLASTER, TIMBER } from "../stuffs/stuffs";

const INDIGO = colour(0x2c4468);
const RICE_PAPER = colour(0xf0e2c0);

/** A horseshoe-back armchair with a silk cushion. */
export function chair(): Prop {
  const [x, z, seat] = [0.28, 0.23, 0.48];
  const arm: Vec3[] = [
    [0, 1, -0.29],
    [0.22, 0.95, -0.24],
    [0.33, 0.8, 0],
    [0.31, 0.72, 0.28],
  ];
  const half = merge(
    bar([x, 0, z], [x + 0.02, 0.72, z], 0.04),
    bar([x, 0, -z], [x - 0.06, 0.95, -z], 0.04),
    bar([x, 0.12, -z], [x, 0.12, z], 0.03),
    tube(smoothPath(arm, 5), 0.022, 4),
  );
  const splat = block([0, seat, -z - 0.04], [0.17, 0.52, 0.02], 0);
  const board = block([0, seat - 0.05, 0], [2 * x + 0.06, 0.05, 2 * z + 0.1], 0);
  return [
    made(TIMBER, [withMirrorImage(half), splat, board], HUES.chestnut),
    made(PLASTER, block([0, seat, 0.02], [0.48, 0.05, 0.42], 0.02), INDIGO),
  ];
}

/** The heights of a curio case's shelves, in metres. */
export const SHELVES = [0.55, 1.1, 1.65];

/** An open case of uneven compartments, 2 m wide, over a closed cupboard. */
export function curioCase(): Prop {
  const [x, depth, top] = [1, 0.36, 2.2];
  const [low, middle, high] = SHELVES;
  const boards = [
    outline(-x, low, -x, top, x, top, x, low),
    outline(-x, middle, 0.4, middle, 0.4, low),
    outline(x, high, -0.4, high, -0.4, top),
    outline(-0.1, middle, -0.1, high),
  ].map((path) => place(bars(path, 0.04), { size: [1, 1, depth / 0.04] }));
  const doors = bars(outline(0.06, 0.1, 0.06, 0.45, 0.92, 0.45, 0.92, 0.1, 0.06, 0.1), 0.02);
  return [
    made(TIMBER, [...boards, block([0, 0, 0], [2 * x + 0.04, low, depth], 0)], HUES.chestnut),
    made(TIMBER, withMirrorImage(place(doors, { at: [0, 0, depth / 2] })), HUES.gilt),
  ];
}

/** A pile of thread-bound books. */
export function books(count: number): Prop {
  const thickness = 0.04;
  return times(count, (index) =>
    stand(
      [
        made(PLASTER, block([0, 0, 0], [0.28, thickness - 0.008, 0.2], 0), RICE_PAPER),
        made(PLASTER, block([0, thickness - 0.008, 0], [0.29, 0.008, 0.21], 0), INDIGO),
      ],
      [0, index * thickness, 0],
      9 * Math.sin(2.4 * index),
    ),
  ).flat();
}

/** A paper lamp on a bronze stem, 1.8 m tall. */
export function floorLamp(): Prop {
  const stem = outline(0.2, 0, 0.17, 0.05, 0.03, 0.14, 0.02, 1.3, 0.17, 1.38, 0, 1.38);
  return [
    made(BRONZE, lathe(stem, 6)),
    papered(faceted(outline(0.16, 1.38, 0.16, 1.78), 6), "framed"),
    made(TIMBER, faceted(outline(0.16, 1.77, 0.21, 1.81, 0, 1.84), 6), HUES.chestnut),
    lamp([0, 1.58, 0], 7),
  ];
}
