import { backOffSeconds } from "./back-off";

/** A scene that has been drawn this long is not what makes the context fail. */
const SOUND_SECONDS = 10;
/** The browser may need a moment to restart its GPU process, so a rebuild gets several tries. */
const TRIES = 3;

/** Decides when a scene is built again after a lost context, and when to give up. */
export class Rebuilds {
  private relapses = 0;
  private failures = 0;
  private secondsDrawn = Infinity;

  drew(seconds: number): void {
    this.secondsDrawn += seconds;
  }

  /** Seconds to wait: none, unless the context is lost again and again as soon as it is used. */
  afterLoss(): number {
    this.relapses = this.secondsDrawn < SOUND_SECONDS ? this.relapses + 1 : 0;
    this.secondsDrawn = this.failures = 0;
    return this.relapses > 1 ? backOffSeconds(this.relapses - 1) : 0;
  }

  /** Seconds to wait before the next try, or undefined if there is to be none. */
  afterFailure(): number | undefined {
    return ++this.failures < TRIES ? backOffSeconds(this.failures) : undefined;
  }
}
