import type { TriangleSoup } from "../../core/geometry";
import { inSlices, type Work } from "../../core/slices";
import { Surface } from "../storage/layer-parameters";
import { buildTree } from "./build-tree";
import { NODE_WORDS, TRIANGLE_SURFACE_WORD, TRIANGLE_WORDS, type CollisionField } from "./field";
import { CellMarker } from "./mark-cells";
import { planGrid } from "./plan-grid";

/** What particles can hit, in world metres. */
export interface Environment {
  solid?: TriangleSoup;
  water?: readonly TriangleSoup[];
}

const TRIANGLES_PER_PAUSE = 4096;

/** Bakes in slices, so the page stays alive. With no triangles there is no field. */
export function bakeField(environment: Environment): Promise<CollisionField | undefined> {
  return inSlices(bake(environment));
}

function* bake(environment: Environment): Work<CollisionField | undefined> {
  const triangles = yield* packTriangles(environment);
  if (triangles.length === 0) return undefined;
  const { nodes, order } = yield* buildTree(triangles);
  const grid = planGrid(nodes, triangles);

  const trianglesStart = nodes.length;
  const gridStart = trianglesStart + triangles.length;
  const [across, up, along] = grid.gridSize;
  const integers = new Int32Array(gridStart + Math.ceil((across * up * along) / 32));
  const floats = new Float32Array(integers.buffer);
  const nodeCount = nodes.length / NODE_WORDS;
  const field = { integers, floats, nodeCount, trianglesStart, gridStart, ...grid };

  integers.set(new Int32Array(nodes.buffer, 0, nodes.length));
  const source = new Int32Array(triangles.buffer);
  const marker = new CellMarker(field);
  let work = 0;
  for (let index = 0; index < order.length; index++) {
    const from = order[index] * TRIANGLE_WORDS;
    const to = trianglesStart + index * TRIANGLE_WORDS;
    for (let word = 0; word < TRIANGLE_WORDS; word++) integers[to + word] = source[from + word];
    work += marker.mark(to);
    if (work > TRIANGLES_PER_PAUSE) {
      work = 0;
      yield;
    }
  }
  return field;
}

/** Every triangle whose corners are finite, in the field's layout. */
function* packTriangles({ solid, water = [] }: Environment): Work<Float32Array> {
  const soups = solid ? [solid, ...water] : water;
  const corners = soups.reduce((sum, { indices }) => sum + indices.length, 0);
  const floats = new Float32Array(Math.ceil(corners / 3) * TRIANGLE_WORDS);
  const integers = new Int32Array(floats.buffer);
  let at = 0;
  for (const soup of soups) {
    const { positions, indices } = soup;
    for (let first = 0; first < indices.length; first += 3) {
      let sum = 0;
      for (let axis = 0; axis < 3; axis++) {
        const corner = positions[indices[first] * 3 + axis];
        floats[at + axis] = corner;
        sum += floats[at + 3 + axis] = positions[indices[first + 1] * 3 + axis] - corner;
        sum += floats[at + 6 + axis] = positions[indices[first + 2] * 3 + axis] - corner;
      }
      integers[at + TRIANGLE_SURFACE_WORD] = soup === solid ? Surface.solid : Surface.water;
      if (Number.isFinite(sum)) at += TRIANGLE_WORDS;
      if (first % (3 * TRIANGLES_PER_PAUSE) === 0) yield;
    }
  }
  return floats.subarray(0, at);
}
