import type { Progress } from "../progress";
import { dissect, type Graph } from "./dissect";

/** A symmetric matrix. Entries off the diagonal are listed in both their rows; repeats add up. */
export interface SparseMatrix extends Graph {
  diagonal: Float64Array;
  /** One for each of `columns`. */
  values: Float64Array;
}

const NO_PARENT = -1;
const ROWS_PER_REPORT = 256;

/**
 * Solves with a positive definite matrix, which it factors once as L D Lᵀ, a row at a time along
 * the elimination tree (Liu, "The Role of Elimination Trees in Sparse Factorization", 1990).
 * For a mesh's Laplacian that costs O(n^1.5), and each solve O(n log n).
 */
export class Cholesky {
  /** The matrix's rows in the order of elimination, and each row's place in it. */
  private readonly order: Uint32Array;
  private readonly places: Uint32Array;
  private readonly parents: Int32Array;
  /** L below its diagonal, by columns. */
  private readonly starts: Uint32Array;
  private readonly rows: Uint32Array;
  private readonly values: Float64Array;
  private readonly pivots: Float64Array;

  constructor(
    private readonly matrix: SparseMatrix,
    progress?: Progress,
  ) {
    const size = matrix.diagonal.length;
    this.order = dissect(matrix);
    this.places = new Uint32Array(size);
    this.order.forEach((row, place) => (this.places[row] = place));
    this.parents = new Int32Array(size).fill(NO_PARENT);
    this.starts = new Uint32Array(size + 1);
    this.countEntries();
    this.rows = new Uint32Array(this.starts[size]);
    this.values = new Float64Array(this.starts[size]);
    this.pivots = new Float64Array(size);
    this.factor(progress);
  }

  /** The x for which the matrix times x is `target`. */
  solve(target: Float64Array): Float64Array {
    const { starts, rows, values, pivots, order, places } = this;
    const x = target.map((_, place) => target[order[place]]);
    for (let column = 0; column < x.length; column++) {
      const known = x[column];
      if (known === 0) continue;
      for (let entry = starts[column]; entry < starts[column + 1]; entry++) {
        x[rows[entry]] -= values[entry] * known;
      }
    }
    for (let column = x.length - 1; column >= 0; column--) {
      let value = x[column] / pivots[column];
      for (let entry = starts[column]; entry < starts[column + 1]; entry++) {
        value -= values[entry] * x[rows[entry]];
      }
      x[column] = value;
    }
    return x.map((_, row) => x[places[row]]);
  }

  /** Grows the elimination tree, and finds how long each column of L will be. */
  private countEntries(): void {
    const { matrix, order, places, parents, starts } = this;
    const seenIn = new Int32Array(order.length).fill(NO_PARENT);
    for (let row = 0; row < order.length; row++) {
      for (let entry = matrix.starts[order[row]]; entry < matrix.starts[order[row] + 1]; entry++) {
        let column = places[matrix.columns[entry]];
        for (; column < row && seenIn[column] !== row; column = parents[column]) {
          if (parents[column] === NO_PARENT) parents[column] = row;
          seenIn[column] = row;
          starts[column + 1]++;
        }
      }
    }
    for (let column = 0; column < order.length; column++) starts[column + 1] += starts[column];
  }

  private factor(progress?: Progress): void {
    const { matrix, order, places, parents, starts, rows, values, pivots } = this;
    const size = order.length;
    const dense = new Float64Array(size);
    const seenIn = new Int32Array(size).fill(NO_PARENT);
    const ends = starts.slice();
    const climb = new Uint32Array(size);
    // From `first` on: the columns that this row has entries in, each before its parent.
    const columns = new Uint32Array(size);
    let filled = 0;
    for (let row = 0; row < size; row++) {
      let first = size;
      for (let entry = matrix.starts[order[row]]; entry < matrix.starts[order[row] + 1]; entry++) {
        let column = places[matrix.columns[entry]];
        if (column < row) dense[column] += matrix.values[entry];
        let climbed = 0;
        for (; column < row && seenIn[column] !== row; column = parents[column]) {
          seenIn[column] = row;
          climb[climbed++] = column;
        }
        while (climbed > 0) columns[--first] = climb[--climbed];
      }

      let pivot = matrix.diagonal[order[row]];
      for (let index = first; index < size; index++) {
        const column = columns[index];
        const known = dense[column];
        const end = ends[column]++;
        dense[column] = 0;
        for (let entry = starts[column]; entry < end; entry++) {
          dense[rows[entry]] -= values[entry] * known;
        }
        rows[end] = row;
        values[end] = known / pivots[column];
        pivot -= values[end] * known;
      }
      pivots[row] = pivot;
      filled += size - first;
      if (row % ROWS_PER_REPORT === 0) progress?.(filled / Math.max(1, values.length));
    }
  }
}
