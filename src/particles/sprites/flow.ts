import type { NoiseTile } from "./noise";

export interface Point {
  x: number;
  y: number;
}

/** Sets `velocity` at a point of a sprite, in its units for each play of the frames. */
export type Current = (velocity: Point, x: number, y: number, time: number) => void;

/** Nodes along each side of the grid. The map is smooth, so it needs fewer than a sprite's pixels. */
const NODES = 48;
const CHANNELS = 3;
const SLOPE_STEP = 0.01;

/**
 * Where the gas at each point of a sprite came from, and when it came in at the foot. A pattern
 * that is read at those origins is drawn out into sheets and curls, as dye is, and does not blur.
 * Origins are carried from frame to frame by semi-Lagrangian advection.
 */
export class Flow {
  /** The origin of the point last traced. */
  x = 0;
  y = 0;
  /** The time that its gas has spent in the sprite. */
  age = 0;
  /** How many times thinner a sheet of it has been drawn, across x. */
  thinning = 0;
  /** For each frame and node: the way back to its origin, and its age. */
  private readonly maps = [new Float32Array(NODES * NODES * CHANNELS)];

  /** @param leadIn Frames to run before the first. If they flush the sprite out, it loops. */
  constructor(
    private readonly frames: number,
    current: Current,
    leadIn = 0,
  ) {
    for (let frame = 1 - leadIn; frame < frames; frame++) {
      const map = this.advance(current, (frame - 0.5) / frames);
      this.maps[Math.max(frame, 0)] = map;
    }
  }

  trace(x: number, y: number, time: number): void {
    this.read(this.maps[Math.round(time * this.frames)], x, y);
  }

  private advance(current: Current, time: number): Float32Array<ArrayBuffer> {
    const last = this.maps[this.maps.length - 1];
    const next = new Float32Array(last.length);
    const velocity = { x: 0, y: 0 };
    const step = 1 / this.frames;
    // The lowest row stays at zero: fresh gas.
    for (let node = NODES; node < NODES * NODES; node++) {
      const x = (2 * (node % NODES)) / (NODES - 1) - 1;
      const y = (2 * Math.floor(node / NODES)) / (NODES - 1) - 1;
      current(velocity, x, y, time);
      this.read(last, x - velocity.x * step, y - velocity.y * step);
      next[CHANNELS * node] = this.x - x;
      next[CHANNELS * node + 1] = this.y - y;
      next[CHANNELS * node + 2] = this.age + step;
    }
    return next;
  }

  private read(map: Float32Array, x: number, y: number): void {
    const across = Math.min(Math.max((x + 1) / 2, 0), 0.9999) * (NODES - 1);
    const up = Math.min(Math.max((y + 1) / 2, 0), 0.9999) * (NODES - 1);
    const column = across | 0;
    const row = up | 0;
    const right = across - column;
    const upper = up - row;
    const below = CHANNELS * (row * NODES + column);
    this.x = x + blend(map, below, right, upper);
    this.y = y + blend(map, below + 1, right, upper);
    this.age = blend(map, below + 2, right, upper);
    const left = blend(map, below, 0, upper);
    this.thinning = Math.abs(1 + ((blend(map, below, 1, upper) - left) * (NODES - 1)) / 2);
  }
}

function blend(map: Float32Array, below: number, right: number, upper: number): number {
  const above = below + CHANNELS * NODES;
  const lower = map[below] + (map[below + CHANNELS] - map[below]) * right;
  return lower + (map[above] + (map[above + CHANNELS] - map[above]) * right - lower) * upper;
}

/** Adds eddies of about `speed` that run along the contours of a pattern, and so never bunch up. */
export function addEddies(
  velocity: Point,
  tile: NoiseTile,
  u: number,
  v: number,
  speed: number,
): void {
  const here = tile.at(u, v);
  const scale = speed / (8 * SLOPE_STEP);
  velocity.x += (tile.at(u, v + SLOPE_STEP) - here) * scale;
  velocity.y -= (tile.at(u + SLOPE_STEP, v) - here) * scale;
}
