import { EmberwalkError } from "../core/error";
import type { TriangleSoup } from "../core/geometry";

/** Instancing lets a small file stand for more triangles than memory holds. */
const MOST_TRIANGLES = 50_000_000;

/** Joins a model's pieces into one list of triangles. */
export class SoupBuilder {
  private readonly pieces: { positions: Float32Array; corners: ArrayLike<number> }[] = [];
  private coordinateCount = 0;
  private cornerCount = 0;

  /** @param file The model's name, for messages. */
  constructor(private readonly file: string) {}

  add(positions: Float32Array, corners: ArrayLike<number>): void {
    this.pieces.push({ positions, corners });
    this.coordinateCount += positions.length;
    this.cornerCount += corners.length;
    if (Math.max(this.coordinateCount, this.cornerCount) <= 3 * MOST_TRIANGLES) return;
    throw new EmberwalkError({
      file: this.file,
      message: `The model has more than ${MOST_TRIANGLES.toLocaleString("en")} triangles or vertices.`,
      hint: "Simplify it, or split it into several scenes.",
    });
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
