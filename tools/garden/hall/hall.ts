/** The two-storey hall: its frame, its fronts, its balcony and its roofs. */
import { pairs, spaced } from "../../kit/curve";
import { between, made, put, stand, type Prop } from "../../kit/prop";
import { place } from "../../kit/shape";
import { outline } from "../../kit/solids";
import { panel } from "../../kit/surfaces";
import { atHeight, type Vec2 } from "../../kit/vector";
import { beam, column, frettedBeam, railing } from "../buildings/joinery";
import { hipAndGableRoof, skirtRoof } from "../buildings/roof";
import { lamp, palaceLantern, roundLantern } from "../lanterns";
import { HUES, TIMBER } from "../stuffs/stuffs";
import {
  BAY,
  HALF_DEPTH,
  HALF_WIDTH,
  LOWER_HEIGHT,
  STOREY,
  UPPER_HEIGHT,
  VERANDA,
} from "./dimensions";
import { exhibits, plaque } from "./exhibits";
import { floors } from "./floors";
import { doorBay, plainBay, windowBay } from "./walls";

const POSTS = spaced(-HALF_WIDTH, HALF_WIDTH, BAY);
/** The leaves that stand open in each bay of the front. */
const OPEN_LEAVES = [[], [1, 2], [0, 1, 2, 3], [1, 2], []];
/** The outer edge of the veranda and the balcony, from one corner of the rooms round to the other. */
const OUTER_EDGE: Vec2[] = [
  [-HALF_WIDTH, HALF_DEPTH],
  ...POSTS.map((x): Vec2 => [x, VERANDA]),
  [HALF_WIDTH, HALF_DEPTH],
];
/** The height of the beams between the outer columns, over each floor. */
const BEAM = 3.15;
const OVERHANG = { waist: 1.35, roof: 1.7 };

export function hall(): Prop {
  const balcony = alongEdge(OUTER_EDGE, (span) => [
    ...railing(span),
    made(TIMBER, place(beam(span, 0.3, 0.2), { at: [0, -0.26, 0] }), HUES.lacquer),
  ]);
  return [
    ...storey(LOWER_HEIGHT, STOREY),
    ...stand([...storey(UPPER_HEIGHT, UPPER_HEIGHT + 0.25), ...balcony], [0, STOREY, 0]),
    ...floors(),
    ...roofs(),
    ...put(plaque(), {
      at: [0, STOREY + BEAM - 0.2, VERANDA + 0.14],
      angles: [14, 0, 0],
      size: 0.8,
    }),
    ...exhibits(),
  ];
}

function alongEdge(corners: Vec2[], make: (span: number, index: number) => Prop): Prop {
  return pairs(corners).flatMap(([from, to], index) =>
    between(atHeight(from), atHeight(to), (span) => make(span, index)),
  );
}

/** One room `height` metres high with its veranda, whose walls go on up to `top`. */
function storey(height: number, top: number): Prop {
  const row = (z: number): Vec2[] => POSTS.map((x) => [x, z]);
  const side = (x: number): Vec2[] => outline(x, -HALF_DEPTH, x, 0, x, HALF_DEPTH);
  const columns = [
    ...row(-HALF_DEPTH),
    ...row(HALF_DEPTH),
    ...row(VERANDA),
    side(-HALF_WIDTH)[1],
    side(HALF_WIDTH)[1],
  ];
  const frieze = (span: number): Prop => {
    const board = place(panel(span, top - BEAM - 0.24, 1.5), { at: [0, BEAM + 0.24, 0] });
    return [made(TIMBER, [board, place(board, { angles: [0, 180, 0] })], HUES.chestnut)];
  };
  return [
    ...columns.flatMap((at) => stand(column(top, 0.14), atHeight(at))),
    ...alongEdge(row(HALF_DEPTH), (span, index) => doorBay(span, height, OPEN_LEAVES[index])),
    ...alongEdge(row(-HALF_DEPTH), (span) => plainBay(span, top)),
    ...[-HALF_WIDTH, HALF_WIDTH].flatMap((x) => alongEdge(side(x), (span) => windowBay(span, top))),
    ...alongEdge(OUTER_EDGE, (span) => [
      ...stand(frettedBeam(span), [0, BEAM, 0]),
      ...frieze(span),
    ]),
    ...POSTS.flatMap((x) => stand(roundLantern(0.35), [x, BEAM + 0.38, VERANDA + 0.85])),
    ...[-BAY, BAY].map((x) => lamp([x, 2, HALF_DEPTH + 0.9], 5)),
    ...[-1.7 * BAY, 0, 1.7 * BAY].flatMap((x) =>
      put(palaceLantern(0.4), { at: [x, height, 0.9], size: 1.3 }),
    ),
  ];
}

function roofs(): Prop {
  const [middle, halfDepth] = [(VERANDA - HALF_DEPTH) / 2, (VERANDA + HALF_DEPTH) / 2];
  // The corners of the waist eaves begin to rise this far in from the corner columns.
  const lead = 1.4;
  const waist = skirtRoof(
    {
      eave: lead + OVERHANG.waist,
      top: lead + 0.08,
      height: 0.62,
      upsweep: 0.75,
      rows: 2,
      detail: "rafters",
    },
    HALF_WIDTH - lead,
    halfDepth - lead,
  );
  const main = hipAndGableRoof(
    { eave: halfDepth + OVERHANG.roof, height: 4.3, upsweep: 1.15, rows: 3, detail: "rafters" },
    HALF_WIDTH - halfDepth,
  );
  return [
    ...stand(waist, [0, BEAM + 0.38, middle]),
    ...stand(main, [0, STOREY + BEAM + 0.28, middle]),
  ];
}
