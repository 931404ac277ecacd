import { pairs, spaced } from "../../kit/curve";
import { made, stand, type Prop } from "../../kit/prop";
import { projectUvs } from "../../kit/shape";
import { block } from "../../kit/solids";
import { surface } from "../../kit/surfaces";
import { lamp, palaceLantern } from "../lanterns";
import { HUES, MASONRY, STONE, TIMBER } from "../stuffs/stuffs";
import { column, frettedBeam, leaningBench } from "./joinery";
import { gableRoof } from "./roof";

/** Metres. */
export const GALLERY_DEPTH = 2.3;
const FLOOR = 0.15;
const BEAM = 2.85;

/**
 * A covered walk along X, with its back to a wall at z = 0 and its columns towards +Z. Every other
 * bay has a bench and a lamp, and the rest are ways in.
 */
export function gallery(bays: number, bayLength: number): Prop {
  const half = (bays * bayLength) / 2;
  const posts = spaced(-half, half, bayLength);
  const front = GALLERY_DEPTH + 0.3;
  const floor = surface(spaced(-half, half, 0.6), spaced(front - 0.1, 0, 0.5), (x, z) => [
    x,
    FLOOR,
    z,
  ]);
  const endKerbs = [-half, half].map((x) =>
    block([x, -0.05, front / 2], [0.5, FLOOR + 0.065, front + 0.04], 0.02),
  );
  const frames = posts.flatMap((x) => [
    ...stand(column(BEAM + 0.2, 0.1), [x, FLOOR, GALLERY_DEPTH]),
    ...stand(column(BEAM + 0.5, 0.1), [x, FLOOR, 0.3]),
    made(
      TIMBER,
      block([x, BEAM + 0.1, GALLERY_DEPTH / 2], [0.13, 0.2, GALLERY_DEPTH]),
      HUES.lacquer,
    ),
    made(TIMBER, block([x, BEAM + 0.3, GALLERY_DEPTH / 2], [0.12, 0.85, 0.14]), HUES.lacquer),
  ]);
  const fronts = pairs(posts).flatMap(([from, to], index) => {
    const x = (from + to) / 2;
    const bay = [
      made(
        STONE,
        block([x, -0.05, GALLERY_DEPTH + 0.1], [bayLength, FLOOR + 0.06, 0.4]),
        HUES.granite,
      ),
      ...stand(frettedBeam(bayLength), [x, BEAM, GALLERY_DEPTH]),
      ...stand(palaceLantern(0.95), [x, BEAM + 1.1, GALLERY_DEPTH / 2]),
    ];
    if (index % 2 === 1) return bay;
    const bench = stand(leaningBench(bayLength), [x, FLOOR, GALLERY_DEPTH]);
    return [...bay, ...bench, lamp([x, 2.2, GALLERY_DEPTH / 2 + 0.3], 5, 6.5)];
  });
  const roof = gableRoof({ length: 2 * half + 1, halfSpan: 1.8, height: 1, detail: "rafters" });
  return [
    made(MASONRY, projectUvs(floor), HUES.flagstone),
    made(STONE, endKerbs, HUES.granite),
    ...frames,
    ...fronts,
    ...stand(roof, [0, BEAM + 0.24, GALLERY_DEPTH / 2]),
  ];
}
