import type { TriangleSoup } from "../core/geometry";

/** Joins a model's pieces into one list of triangles. */
export class SoupBuilder {
  private readonly pieces: { positions: Float32Array; corners: ArrayLike<number> }[] = [];
  private coordinateCount = 0;
  private cornerCount = 0;

  add(positions: Float32Array, corners: ArrayLike<number>): void {
    this.pieces.push({ positions, corners });
    this.coordinateCount += positions.length;
    this.cornerCount += corners.length;
  }

  build(): TriangleSoup {
    const positions = new Float32Array(this.coordinateCount);
    const indices = new Uint32Array(this.cornerCount);
    let firstVertex = 0;
    let next = 0;
    for (const piece of this.pieces) {
      positions.set(piece.positions, 3 * firstVertex);
      for (let corner = 0; corner < piece.corners.length; corner++) {
        indices[next++] = firstVertex + piece.corners[corner];
      }
      firstVertex += piece.positions.length / 3;
    }
    return { positions, indices };
  }
}
