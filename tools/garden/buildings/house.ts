/** A neighbour's house, of which only the upper storey shows over the garden's wall. */
import { smoothstep } from "../../../src/core/scalar";
import { pairs, spaced } from "../../kit/curve";
import { noise } from "../../kit/noise";
import { inRing, made, put, stand, type Prop } from "../../kit/prop";
import { paint, place, type Shape } from "../../kit/shape";
import { block, outline } from "../../kit/solids";
import { panel } from "../../kit/surfaces";
import { scale } from "../../kit/vector";
import { lamp, papered, roundLantern } from "../lanterns";
import { HUES, TRIMMING } from "../stuffs/stuffs";
import { bars } from "./joinery";
import { gableRoof } from "./roof";

/** Metres. */
const HALF_DEPTH = 3;
const RISE = 2.1;
const FOOT = -0.85;
const GABLE_THICKNESS = 0.34;
/** Each step of a gable: how far its two ends lie from the ridge, and its top over the eaves. */
const GABLE_STEPS = [
  [-3.6, -2.3, 0.9],
  [-2.3, -1.1, 1.8],
  [-1.1, 1.1, 2.8],
  [1.1, 2.3, 1.8],
  [2.3, 3.6, 0.9],
];

/** Its timber front, with lit windows and lanterns, faces +Z. */
export function house(length: number, height: number): Prop {
  const roof = gableRoof({ length, halfSpan: HALF_DEPTH + 0.7, height: RISE, detail: "ribs" });
  return [
    made(TRIMMING, limewashed(block([0, FOOT, 0], [length, height - FOOT, 2 * HALF_DEPTH], 0))),
    ...inRing(2, stand(steppedGable(height), [length / 2, 0, 0], 90)),
    ...stand(front(length - GABLE_THICKNESS), [0, height, HALF_DEPTH]),
    ...stand(roof, [0, height - 0.15, 0]),
  ];
}

/** A fire wall that climbs the roof in tile-capped steps. It lies along X, and faces +Z. */
function steppedGable(eaves: number): Prop {
  const steps = GABLE_STEPS.flatMap(([from, to, rise]) => {
    const [x, width, top] = [(from + to) / 2, to - from, eaves + rise];
    const cap = gableRoof({ length: width + 0.35, halfSpan: 0.4, height: 0.24, detail: "plain" });
    const course = block([x, top - 0.16, 0], [width + 0.06, 0.16, GABLE_THICKNESS + 0.1], 0);
    return [
      made(TRIMMING, limewashed(block([x, FOOT, 0], [width, top - FOOT, GABLE_THICKNESS], 0))),
      made(TRIMMING, course, scale(HUES.brick, 0.6)),
      ...stand(cap, [x, top, 0]),
    ];
  });
  return [...steps, ...stand(window(1.1, 0.6), [0, eaves + 0.2, GABLE_THICKNESS / 2])];
}

/** Boarded bays that hang from the eaves at y = 0. */
function front(length: number): Prop {
  const [drop, half] = [2.3, length / 2];
  const posts = spaced(-half, half, 2.6);
  const boards = place(panel(length, drop, 0.8), { at: [0, -drop, 0.03] });
  const frame = [
    ...posts.map((x) => bars(outline(x, -drop, x, 0), 0.18)),
    bars(outline(-half, -drop, half, -drop), 0.2),
  ];
  return [
    made(TRIMMING, boards, HUES.chestnut),
    made(TRIMMING, frame, HUES.lacquer),
    ...pairs(posts).flatMap(([from, to]) => stand(window(1.8, 0.9), [(from + to) / 2, -1.6, 0.03])),
    ...posts
      .slice(1, -1)
      .flatMap((x) => put(roundLantern(0.3, "red", 6), { at: [x, -0.1, 0.55], size: 0.9 })),
  ];
}

function window(width: number, height: number): Prop {
  const x = width / 2;
  const frame = bars(outline(-x, 0, -x, height, x, height, x, 0, -x, 0), 0.1);
  return [
    papered(place(panel(width, height), { at: [0, 0, 0.03] }), "ice"),
    made(TRIMMING, frame, HUES.chestnut),
    lamp([0, height / 2, 0.9], 2),
  ];
}

/** Darker towards the ground, and uneven. */
function limewashed(shape: Shape): Shape {
  return paint(shape, ({ position }) =>
    scale(HUES.limewash, 0.4 + 0.3 * smoothstep(0, 8, position[1]) + 0.1 * noise(position)),
  );
}
