/** A corner reaches this share of the screen's shorter side. */
const CORNER_SHARE = 0.15;
const LONGEST_MILLISECONDS = 8000;
/** Clockwise from the top left, as whether each is on the right and at the bottom. */
const CORNERS = ["00", "10", "11", "01"];

/** Recognises a tap in each corner of the screen in turn, which no visitor makes by chance. */
export class SecretKnock {
  private taps: { corner?: string; time: number }[] = [];

  /**
   * Returns whether this tap completes it.
   * @param time In milliseconds.
   */
  tap([x, y]: [number, number], [width, height]: [number, number], time: number): boolean {
    const reach = CORNER_SHARE * Math.min(width, height);
    const isInCorner = Math.min(x, width - x) < reach && Math.min(y, height - y) < reach;
    const corner = isInCorner ? `${Number(x > reach)}${Number(y > reach)}` : undefined;
    this.taps = [...this.taps, { corner, time }].slice(-CORNERS.length);
    const isInTime = time - this.taps[0].time < LONGEST_MILLISECONDS;
    return isInTime && CORNERS.every((each, index) => this.taps.at(index)?.corner === each);
  }
}
