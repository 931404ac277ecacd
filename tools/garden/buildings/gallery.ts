import { pairs, spaced } from "../../kit/curve";
import { made, stand, type Prop } from "../../kit/prop";
import { place, projectUvs } from "../../kit/shape";
import { block } from "../../kit/solids";
import { sheet } from "../../kit/surfaces";
import { lanternString, palaceLantern } from "../lanterns";
import { HUES, MASONRY, TIMBER } from "../stuffs/stuffs";
import { beam, column, frettedBeam, leaningBench } from "./joinery";
import { gableRoof } from "./roof";
import { kerb } from "./stonework";

/** Metres. */
export const GALLERY_DEPTH = 2.4;
const FLOOR = 0.15;
const BEAM = 3.3;

/**
 * A covered walk along X, with its back to a wall at z = 0 and its columns towards +Z. Each bay has
 * a bench, but for the `open` ones, counted from −X.
 */
export function gallery(bays: number, bayLength: number, open: number[]): Prop {
  const half = (bays * bayLength) / 2;
  const posts = spaced(-half, half, bayLength);
  const middle = GALLERY_DEPTH / 2;
  const [front, top] = [GALLERY_DEPTH + 0.1, FLOOR + 0.012];
  const floor = sheet({ west: -half, east: half, north: -0.4, south: front }, FLOOR, 0.7);
  const tie = place(beam(GALLERY_DEPTH, 0.2, 0.13), {
    angles: [0, 90, 0],
    at: [0, BEAM + 0.1, middle],
  });
  const frame = [
    ...stand(column(BEAM + 0.2, 0.1), [0, FLOOR, GALLERY_DEPTH]),
    ...stand(column(BEAM + 0.35, 0.1), [0, FLOOR, 0.12]),
    made(TIMBER, [tie, block([0, BEAM + 0.3, middle], [0.12, 0.85, 0.14], 0)], HUES.lacquer),
  ];
  const fronts = pairs(posts).flatMap(([from, to], index) => {
    const x = (from + to) / 2;
    const eave = GALLERY_DEPTH + 0.45;
    return [
      ...stand(frettedBeam(bayLength), [x, BEAM, GALLERY_DEPTH]),
      ...stand(palaceLantern(1.1), [x, BEAM + 1.1, middle]),
      ...lanternString([from, BEAM + 0.16, eave], [to, BEAM + 0.16, eave], 0.3),
      ...(open.includes(index) ? [] : stand(leaningBench(bayLength), [x, FLOOR, GALLERY_DEPTH])),
    ];
  });
  const roof = gableRoof({ length: 2 * half + 1, halfSpan: 1.85, height: 1, detail: "rafters" });
  return [
    made(MASONRY, projectUvs(floor), HUES.flagstone),
    ...kerb([-half - 0.2, top, front], [half + 0.2, top, front]),
    ...[-half, half].flatMap((x) => kerb([x, top, 0], [x, top, front - 0.2])),
    ...posts.flatMap((x) => stand(frame, [x, 0, 0])),
    ...fronts,
    ...stand(roof, [0, BEAM + 0.24, middle]),
  ];
}
