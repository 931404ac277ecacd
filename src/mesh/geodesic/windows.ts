/**
 * A window is a stretch of an edge that straight rays reach from one source. With the faces on
 * their way unfolded, the edge runs along x from 0, and the source lies DEPTH behind it.
 * These are the places of its numbers.
 */
export const START = 0;
export const END = 1;
export const SOURCE_X = 2;
export const DEPTH = 3;
/** The distance of the source itself, which may be a corner that the way bends round. */
export const OFFSET = 4;
/** The halfedge of the face that the rays came through, or SPENT. */
export const FROM = 5;
export const WINDOW_SIZE = 6;

/** A window that has been passed on. It stays for a while, to cut back those that are further. */
export const SPENT = -1;

/** Distances that differ by less than this share are equal, but for rounding. */
export const ROUNDING = 1e-12;

/** A window narrower than this share of its edge is dropped. */
export const NARROWEST = 1e-10;

const FIRST_CAPACITY = 8 * WINDOW_SIZE;

/** The distance that the window at `at` gives to the point `x` of its edge. */
export function distanceAt(windows: Float64Array, at: number, x: number): number {
  const along = x - windows[at + SOURCE_X];
  const depth = windows[at + DEPTH];
  return windows[at + OFFSET] + Math.sqrt(along * along + depth * depth);
}

/** The windows of one edge, in order and not overlapping. */
export class WindowList {
  data = new Float64Array(FIRST_CAPACITY);
  /** How many of the numbers in `data` are in use. */
  used = 0;

  /** Adds a stretch of the window at `at`. It joins the last one if they share their source. */
  append(windows: Float64Array, at: number, start: number, end: number): void {
    const last = this.used - WINDOW_SIZE;
    if (last >= 0 && continues(this.data, last, windows, at, start)) {
      this.data[last + END] = end;
      return;
    }
    if (this.used === this.data.length) {
      const full = this.data;
      this.data = new Float64Array(2 * full.length);
      this.data.set(full);
    }
    const { data, used } = this;
    data[used + START] = start;
    data[used + END] = end;
    for (let part = SOURCE_X; part < WINDOW_SIZE; part++) data[used + part] = windows[at + part];
    this.used += WINDOW_SIZE;
  }

  appendWhole(windows: Float64Array, at: number): void {
    this.append(windows, at, windows[at + START], windows[at + END]);
  }

  swapWith(other: WindowList): void {
    const { data, used } = this;
    this.data = other.data;
    this.used = other.used;
    other.data = data;
    other.used = used;
  }
}

/** On flat ground, rays that part round a vertex meet again as they were. */
function continues(a: Float64Array, aAt: number, b: Float64Array, bAt: number, x: number): boolean {
  const tolerance = ROUNDING * (Math.abs(a[aAt + SOURCE_X]) + a[aAt + DEPTH] + a[aAt + OFFSET]);
  return (
    Math.abs(a[aAt + SOURCE_X] - b[bAt + SOURCE_X]) <= tolerance &&
    Math.abs(a[aAt + DEPTH] - b[bAt + DEPTH]) <= tolerance &&
    Math.abs(a[aAt + OFFSET] - b[bAt + OFFSET]) <= tolerance &&
    a[aAt + FROM] === b[bAt + FROM] &&
    x - a[aAt + END] <= tolerance
  );
}
