import { mix, unit } from "../../src/core/vector";
import { vectorAt, type TriangleMesh } from "../../src/mesh/triangle-mesh";

/** The latitude of an icosahedron's two rings of five. */
const RING_LATITUDE = Math.atan(1 / 2);
const RING_SIZE = 5;

/** A unit sphere of 20 × 4^`splits` triangles. Vertex 0 is its north pole, and 1 its south. */
export function icosphere(splits: number): TriangleMesh {
  const positions = [0, 1, 0, 0, -1, 0];
  let indices: number[] = [];
  const zigzag = (step: number): number => 2 + (step % (2 * RING_SIZE));
  for (let step = 0; step < 2 * RING_SIZE; step++) {
    const longitude = (Math.PI * step) / RING_SIZE;
    const latitude = step % 2 === 0 ? RING_LATITUDE : -RING_LATITUDE;
    const radius = Math.cos(latitude);
    positions.push(radius * Math.sin(longitude), Math.sin(latitude), radius * Math.cos(longitude));
    const [a, b, c] = [zigzag(step), zigzag(step + 1), zigzag(step + 2)];
    indices.push(...(step % 2 === 0 ? [0, a, c, a, b, c] : [1, c, a, c, b, a]));
  }
  for (let split = 0; split < splits; split++) indices = splitInFour(positions, indices);
  return { positions: new Float64Array(positions), indices: new Uint32Array(indices) };
}

function splitInFour(positions: number[], indices: number[]): number[] {
  const count = positions.length / 3;
  const middles = new Map<number, number>();
  const middle = (a: number, b: number): number => {
    const edge = Math.min(a, b) * count + Math.max(a, b);
    if (!middles.has(edge)) {
      middles.set(edge, positions.length / 3);
      positions.push(...unit(mix(vectorAt(positions, a), vectorAt(positions, b), 0.5)));
    }
    return middles.get(edge) as number;
  };
  const split: number[] = [];
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = indices.slice(first, first + 3);
    const [ab, bc, ca] = [middle(a, b), middle(b, c), middle(c, a)];
    split.push(a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca);
  }
  return split;
}
