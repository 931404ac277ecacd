import { unit } from "../../src/core/vector";
import { subdivide } from "../../src/mesh/surface/subdivide";
import { Surface } from "../../src/mesh/surface/surface";
import { vectorAt, vertexCount, type TriangleMesh } from "../../src/mesh/triangle-mesh";

/** The latitude of an icosahedron's two rings of five. */
const RING_LATITUDE = Math.atan(1 / 2);
const RING_SIZE = 5;

/** A unit sphere of 20 × 4^`splits` triangles. Vertex 0 is its north pole, and 1 its south. */
export function icosphere(splits: number): TriangleMesh {
  const positions = [0, 1, 0, 0, -1, 0];
  const indices: number[] = [];
  const zigzag = (step: number): number => 2 + (step % (2 * RING_SIZE));
  for (let step = 0; step < 2 * RING_SIZE; step++) {
    const longitude = (Math.PI * step) / RING_SIZE;
    const latitude = step % 2 === 0 ? RING_LATITUDE : -RING_LATITUDE;
    const radius = Math.cos(latitude);
    positions.push(radius * Math.sin(longitude), Math.sin(latitude), radius * Math.cos(longitude));
    const [a, b, c] = [zigzag(step), zigzag(step + 1), zigzag(step + 2)];
    indices.push(...(step % 2 === 0 ? [0, a, c, a, b, c] : [1, c, a, c, b, a]));
  }
  let mesh: TriangleMesh = {
    positions: new Float64Array(positions),
    indices: new Uint32Array(indices),
  };
  for (let split = 0; split < splits; split++) {
    mesh = subdivide(new Surface(mesh)).mesh;
    for (let vertex = 0; vertex < vertexCount(mesh); vertex++) {
      mesh.positions.set(unit(vectorAt(mesh.positions, vertex)), 3 * vertex);
    }
  }
  return mesh;
}
