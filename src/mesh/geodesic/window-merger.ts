import {
  DEPTH,
  distanceAt,
  END,
  NARROWEST,
  OFFSET,
  ROUNDING,
  SOURCE_X,
  START,
  WINDOW_SIZE,
  WindowList,
} from "./windows";

/** A window must beat a walk along its edge by this share, which is just above rounding. */
const LEAST_GAIN = 1e-14;

/**
 * Adds windows to an edge's list so that each point keeps the one that is nearest its source.
 * Windows that come roughly in order along the edge cost O(1) each.
 */
export class WindowMerger {
  private list = new WindowList();
  private narrowest = 0;
  /** The list's old windows, of which those from `aheadAt` on have yet to be put back. */
  private readonly ahead = new WindowList();
  private aheadAt = 0;
  private readonly rivals = new WindowList();

  open(list: WindowList, edgeLength: number): void {
    this.list = list;
    this.narrowest = NARROWEST * edgeLength;
    this.ahead.used = 0;
    this.ahead.swapWith(list);
    this.aheadAt = 0;
  }

  close(): void {
    this.restoreUpTo(Infinity);
  }

  /** @returns Whether any of the window was kept. */
  add(window: Float64Array): boolean {
    const end = window[END];
    this.restoreUpTo(end);
    this.takeRivals(window[START]);
    const { list, narrowest } = this;
    const { data, used } = this.rivals;
    let kept = false;
    let done = window[START];
    for (let at = 0; at < used; at += WINDOW_SIZE) {
      const rivalStart = data[at + START];
      const rivalEnd = data[at + END];
      kept = this.fillGap(window, done, Math.min(rivalStart, end), at) || kept;
      const sharedStart = Math.max(done, rivalStart);
      const sharedEnd = Math.min(end, rivalEnd);
      if (sharedEnd - sharedStart > narrowest) {
        kept = this.contest(window, data, at, sharedStart, sharedEnd) || kept;
      } else {
        list.appendWhole(data, at);
      }
      done = Math.max(done, rivalEnd);
    }
    return this.fillGap(window, done, end, used) || kept;
  }

  private fillGap(window: Float64Array, start: number, end: number, nextRival: number): boolean {
    if (end - start <= this.narrowest || this.isOutwalked(window, start, end, nextRival))
      return false;
    this.list.append(window, 0, start, end);
    return true;
  }

  /**
   * Whether a walk along the edge from the window on either side beats all of a stretch. Without
   * this test, rays could go round and round a sliver, and creep along it without end.
   */
  private isOutwalked(
    window: Float64Array,
    start: number,
    end: number,
    nextRival: number,
  ): boolean {
    const { list, rivals, ahead } = this;
    const last = list.used - WINDOW_SIZE;
    if (last >= 0 && isBeaten(window, end, list.data, last, END)) return true;
    if (nextRival < rivals.used) return isBeaten(window, start, rivals.data, nextRival, START);
    return this.aheadAt < ahead.used && isBeaten(window, start, ahead.data, this.aheadAt, START);
  }

  private restoreUpTo(x: number): void {
    const { data, used } = this.ahead;
    for (; this.aheadAt < used && data[this.aheadAt + START] < x; this.aheadAt += WINDOW_SIZE) {
      this.list.appendWhole(data, this.aheadAt);
    }
  }

  /** Moves the windows that reach past `x` from the end of the list to `rivals`. */
  private takeRivals(x: number): void {
    const { list, rivals } = this;
    let first = list.used;
    while (first > 0 && list.data[first - WINDOW_SIZE + END] > x) first -= WINDOW_SIZE;
    rivals.used = 0;
    for (let at = first; at < list.used; at += WINDOW_SIZE) rivals.appendWhole(list.data, at);
    list.used = first;
  }

  /**
   * Appends all of the rival at `at`, but for where the new window is nearer between `start` and
   * `end`. Their distances are equal at no more than two points, the roots of a quadratic.
   */
  private contest(
    window: Float64Array,
    rivals: Float64Array,
    at: number,
    start: number,
    end: number,
  ): boolean {
    const x = window[SOURCE_X];
    const rivalX = rivals[at + SOURCE_X];
    const depth = window[DEPTH];
    const rivalDepth = rivals[at + DEPTH];
    const lead = rivals[at + OFFSET] - window[OFFSET];
    // With t measured from the rival's source, and r the rival's ray: slope·t + level = lead·r.
    const slope = rivalX - x;
    const level = (slope * slope + (depth - rivalDepth) * (depth + rivalDepth) - lead * lead) / 2;
    const spread = level * level + (slope * slope - lead * lead) * rivalDepth * rivalDepth;
    const half = slope * level;
    const pivot = -half - (half < 0 ? -1 : 1) * Math.abs(lead) * Math.sqrt(spread);
    const first = rivalX + pivot / (slope * slope - lead * lead);
    const second = lead === 0 ? first : rivalX + (level * level - (lead * rivalDepth) ** 2) / pivot;

    let kept = false;
    let rivalStart = rivals[at + START];
    for (let from = start; from < end;) {
      // A root that is NaN fails these tests, as it should.
      let to = end;
      if (first > from + this.narrowest && first < to - this.narrowest) to = first;
      if (second > from + this.narrowest && second < to - this.narrowest) to = second;
      const middle = (from + to) / 2;
      const isNearer =
        distanceAt(window, 0, middle) < distanceAt(rivals, at, middle) * (1 - ROUNDING);
      if (isNearer && !this.isOutwalked(window, from, to, at + WINDOW_SIZE)) {
        if (from - rivalStart > this.narrowest) this.list.append(rivals, at, rivalStart, from);
        this.list.append(window, 0, from, to);
        rivalStart = to;
        kept = true;
      }
      from = to;
    }
    const rivalEnd = rivals[at + END];
    if (rivalEnd - rivalStart > this.narrowest) this.list.append(rivals, at, rivalStart, rivalEnd);
    return kept;
  }
}

/** Whether `x` is as near by way of one side of the window at `at`, and then along the edge. */
function isBeaten(
  window: Float64Array,
  x: number,
  others: Float64Array,
  at: number,
  side: number,
): boolean {
  const via = others[at + side];
  return (
    distanceAt(window, 0, x) * (1 + LEAST_GAIN) > distanceAt(others, at, via) + Math.abs(x - via)
  );
}
