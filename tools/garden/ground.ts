/** The paths, the lawn, and the pond's bank. */
import { smoothstep } from "../../src/core/scalar";
import { colour, WHITE, type Colour } from "../kit/colour";
import { grown, keepInside, split } from "../kit/fields";
import { noise } from "../kit/noise";
import { made, type Prop } from "../kit/prop";
import { deform, merge, paint, projectUvs, type Shape } from "../kit/shape";
import { sheet } from "../kit/surfaces";
import { distance, mix, multiply, scale } from "../kit/vector";
import { MEDALLION_RADIUS } from "./fountain-court";
import { FORECOURT, FOUNTAIN, GROUNDS } from "./plan";
import { EARTH, HUES, MASONRY, PAVING, ROCK } from "./stuffs/stuffs";
import { fromFloors, fromPaving, fromShore, lawnHeight } from "./terrain";

/** Metres between the vertices that carry the ground's baked light. */
const CELL = 0.72;
/** The width of the brick border of a path, and how far the ground runs on under a floor. */
const BORDER = 0.2;
const TUCK = 0.5;
const BANK = { width: 0.5, depth: 0.9 };
const SILT = colour(0x3c4236);
const MOSS_STAIN = colour(0xa8b892);
const DRY_LAWN = colour(0xfff0b0);

export function ground(): Prop {
  const plot = merge(sheet(GROUNDS, 0, CELL), sheet(FORECOURT, 0, CELL));
  const open = keepInside(plot, (point) => {
    const underMedallion = MEDALLION_RADIUS - distance(point, FOUNTAIN);
    return Math.max(-fromFloors(point), underMedallion) - TUCK;
  });
  const [wet, dry] = split(open, fromShore);
  const [pebbles, unpaved] = split(dry, fromPaving);
  const [border, lawn] = split(unpaved, grown(fromPaving, BORDER));
  return [
    made(PAVING, worn(pebbles, WHITE)),
    made(MASONRY, worn(border, HUES.brick)),
    made(EARTH, mounded(lawn)),
    made(ROCK, bank(wet), SILT),
  ];
}

/** Broad stains, which hide the repeat of a texture. */
function worn(shape: Shape, tint: Colour): Shape {
  return paint(projectUvs(shape), ({ position }) => {
    const damp = smoothstep(0, 0.8, noise(scale(position, 0.45)));
    const wear = 0.88 + 0.12 * noise(scale(position, 1.1));
    return scale(multiply(tint, mix(WHITE, MOSS_STAIN, 0.45 * damp)), wear);
  });
}

function mounded(lawn: Shape): Shape {
  const raised = deform(lawn, ({ position }) => [position[0], lawnHeight(position), position[2]]);
  return paint(projectUvs(raised), ({ position }) => {
    const dry = smoothstep(-0.2, 0.7, noise(scale(position, 0.35)));
    return scale(mix(WHITE, DRY_LAWN, dry), 0.85 + 0.15 * noise(scale(position, 0.9)));
  });
}

function bank(wet: Shape): Shape {
  const strip = keepInside(wet, (point) => -fromShore(point) - BANK.width);
  return projectUvs(
    deform(strip, ({ position }) => [
      position[0],
      -BANK.depth * smoothstep(-0.06, -BANK.width, fromShore(position)),
      position[2],
    ]),
  );
}
