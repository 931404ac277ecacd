import { Random } from "../../core/random";
import { lerp } from "../../core/scalar";

const TILE_SIZE = 128;
const TILE_MASK = TILE_SIZE - 1;

/** A pattern that repeats every 1 in both directions, tabled so that a look-up costs little. */
export class NoiseTile {
  private readonly values = new Float32Array(TILE_SIZE * TILE_SIZE);

  constructor(pattern: (u: number, v: number) => number) {
    for (let index = 0; index < this.values.length; index++) {
      const row = Math.floor(index / TILE_SIZE);
      this.values[index] = pattern((index & TILE_MASK) / TILE_SIZE, row / TILE_SIZE);
    }
  }

  at(u: number, v: number): number {
    const x = u * TILE_SIZE;
    const y = v * TILE_SIZE;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const left = column & TILE_MASK;
    const right = (column + 1) & TILE_MASK;
    const below = (row & TILE_MASK) * TILE_SIZE;
    const above = ((row + 1) & TILE_MASK) * TILE_SIZE;
    const { values } = this;
    const lower = lerp(values[below + left], values[below + right], x - column);
    const upper = lerp(values[above + left], values[above + right], x - column);
    return lerp(lower, upper, y - row);
  }
}

type Pattern = (u: number, v: number) => number;

/** Perlin's gradient noise on a lattice that wraps. */
function gradientPattern(cells: number, random: Random): Pattern {
  const angles = Array.from({ length: cells * cells }, () => random.between(0, 2 * Math.PI));
  const slopesX = angles.map(Math.cos);
  const slopesY = angles.map(Math.sin);
  const ease = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);
  const ramp = (column: number, row: number, x: number, y: number): number => {
    const corner = (row % cells) * cells + (column % cells);
    return slopesX[corner] * (x - column) + slopesY[corner] * (y - row);
  };
  return (u, v) => {
    const x = u * cells;
    const y = v * cells;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = ease(x - column);
    const lower = lerp(ramp(column, row, x, y), ramp(column + 1, row, x, y), across);
    const upper = lerp(ramp(column, row + 1, x, y), ramp(column + 1, row + 1, x, y), across);
    return 2 * lerp(lower, upper, ease(y - row));
  };
}

/** Worley's cellular noise: a dome over one random point in each cell. */
function domePattern(cells: number, random: Random): Pattern {
  const offsets = Array.from({ length: cells * cells * 2 }, () => random.next());
  return (u, v) => {
    const x = u * cells + cells;
    const y = v * cells + cells;
    let nearest = Infinity;
    for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const cell = 2 * ((row % cells) * cells + (column % cells));
        const dx = column + offsets[cell] - x;
        const dy = row + offsets[cell + 1] - y;
        nearest = Math.min(nearest, dx * dx + dy * dy);
      }
    }
    return 1 - 1.4 * nearest;
  };
}

/** The patterns that sprites are painted from. Each is tabled when it is first used. */
export class Noise {
  private readonly tiles = new Map<string, NoiseTile>();

  /** Gentle swells, four to a tile, within about ±1. */
  get smooth(): NoiseTile {
    return this.octaves("smooth", gradientPattern, [1]);
  }

  /** Swells with finer ones upon them, within about ±1. */
  get rough(): NoiseTile {
    return this.octaves("rough", gradientPattern, [0.7, 0.38, 0.2, 0.1]);
  }

  /** Round heads with creases between, like a cauliflower, from about 0 to 1. */
  get billows(): NoiseTile {
    return this.octaves("billows", domePattern, [0.62, 0.27, 0.11]);
  }

  /** Sums patterns of 4, 8, 16... cells with the given weights. */
  private octaves(name: string, make: typeof domePattern, weights: number[]): NoiseTile {
    const known = this.tiles.get(name);
    if (known) return known;
    const random = new Random(name);
    const patterns = weights.map((_, octave) => make(4 << octave, random));
    const tile = new NoiseTile((u, v) =>
      patterns.reduce((sum, pattern, octave) => sum + weights[octave] * pattern(u, v), 0),
    );
    this.tiles.set(name, tile);
    return tile;
  }
}
