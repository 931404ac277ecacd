import type { TriangleSoup } from "../../../core/geometry";
import { Random } from "../../../core/random";
import { addScaled, length } from "../../../core/vector";
import type { TreeData } from "../../../scene-file/sections/scenery";
import type { Copy } from "../placing/copies";
import { growTree, type TreeShape } from "./grow-tree";

/** The trees of one entry that have the same shape. */
export interface Stand {
  data: TreeData;
  shape: TreeShape;
  copies: Copy[];
}

const SHAPES_IN_AN_ENTRY = 3;
const MOST_LEAVES_ON_A_TREE = 12_000;
/** Over all shapes, which bounds the time to grow them and the memory that they take. */
const MOST_LEAVES = 300_000;
/** Wood with a smaller radius, in metres, stops nobody. */
const LEAST_SOLID_RADIUS = 0.05;

/** Grows a few shapes for each entry, and deals its copies out among them. */
export function plantTrees(entries: readonly { data: TreeData; copies: Copy[] }[]): Stand[] {
  const plans = entries.flatMap(({ data, copies }) =>
    Array.from({ length: Math.min(copies.length, SHAPES_IN_AN_ENTRY) }, (_, variant) => ({
      data,
      random: new Random(`${data.id} ${data.seed} shape ${variant}`),
      copies: copies.filter((_copy, index) => index % SHAPES_IN_AN_ENTRY === variant),
    })),
  );
  const mostLeaves = Math.min(MOST_LEAVES / plans.length, MOST_LEAVES_ON_A_TREE);
  return plans.map(({ data, random, copies }) => ({
    data,
    shape: growTree(data, random, mostLeaves),
    copies,
  }));
}

/** The trunk and the stout limbs, as four-sided tubes. */
export function solidWood({ rings }: TreeShape): TriangleSoup {
  const least = Math.min(LEAST_SOLID_RADIUS, length(rings[0].spans[0]) / 2);
  const positions: number[] = [];
  const indices: number[] = [];
  rings.forEach((ring, index) => {
    if (!ring.isJoined || length(ring.spans[0]) < least) return;
    const first = positions.length / 3;
    for (const { position, spans } of [rings[index - 1], ring]) {
      for (const sign of [1, -1]) {
        positions.push(...spans.flatMap((span) => addScaled(position, span, sign)));
      }
    }
    for (let side = 0; side < 4; side++) {
      const [here, next] = [first + side, first + ((side + 1) % 4)];
      indices.push(here, next, next + 4, here, next + 4, here + 4);
    }
  });
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}
