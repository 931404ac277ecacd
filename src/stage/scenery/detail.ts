/** The level of a copy that is not drawn at all. */
export const HIDDEN = -1;

const FADE_SECONDS = 0.5;
/** A copy goes back to a finer level only this much nearer, so it cannot flicker between two. */
const HYSTERESIS = 0.94;

/** Which level of detail a copy shows, and its fade from the one before. */
export class Detail {
  level = HIDDEN;
  previous = HIDDEN;
  /** From 0, all `previous`, to 1, all `level`. */
  fade = 1;

  /** For what has one level, and only fades in. Returns the fade. */
  arrive(seconds: number): number {
    this.update(0, [0], seconds);
    return this.fade;
  }

  /**
   * @param starts The distance from which each level is shown, in rising order and from 0.
   * @param seconds Since the last call. If it is infinite, there is no fade.
   */
  update(distance: number, starts: readonly number[], seconds: number): void {
    this.fade = Math.min(this.fade + seconds / FADE_SECONDS, 1);
    if (this.fade < 1) return;
    let wanted = starts.length - 1;
    while (distance < starts[wanted] * (wanted <= this.level ? HYSTERESIS : 1)) wanted--;
    if (wanted === this.level) return;
    this.previous = this.level;
    this.level = wanted;
    this.fade = Math.min(seconds / FADE_SECONDS, 1);
  }
}
