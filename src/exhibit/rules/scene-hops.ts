import { EmberwalkError } from "../../core/error";

/** A scene that is left within this many seconds of its clock was never seen. */
const GLIMPSE_SECONDS = 0.5;
const MOST_GLIMPSES = 5;

/** Stops scenes whose rules send the visitor straight on from one to the next without end. */
export class SceneHops {
  private glimpses = 0;

  /**
   * @param seconds How long the scene that is being left has run.
   * @throws EmberwalkError if it must not be left.
   */
  leave(seconds: number): void {
    this.glimpses = seconds < GLIMPSE_SECONDS ? this.glimpses + 1 : 0;
    if (this.glimpses <= MOST_GLIMPSES) return;
    this.glimpses = 0;
    throw new EmberwalkError({
      message: "Rules send the visitor from scene to scene in a loop, so this one was stopped.",
      hint: "Start the visitor outside the zone that leads away, or wait before going.",
    });
  }
}
