import { MeshoptSimplifier } from "meshoptimizer";
import { times } from "./curve";
import { shadeSmooth, type Shape, type Triangle, type Vertex } from "./shape";

await MeshoptSimplifier.ready;

/** The same form in about `count` triangles. No two of its vertices may be in one place. */
export function simplify({ vertices, triangles }: Shape, count: number): Shape {
  const positions = new Float32Array(vertices.flatMap(({ position }) => position));
  const all = Uint32Array.from(triangles.flat());
  const target = Math.min(3 * count, all.length);
  const [corners] = MeshoptSimplifier.simplify(all, positions, 3, target, 1);
  const [renumbered, used] = MeshoptSimplifier.compactMesh(corners);
  const kept: Vertex[] = [];
  renumbered.forEach((to, from) => {
    if (to < used) kept[to] = vertices[from];
  });
  const faces = times(corners.length / 3, (n) => [...corners.slice(3 * n, 3 * n + 3)] as Triangle);
  return shadeSmooth({ vertices: kept, triangles: faces });
}
