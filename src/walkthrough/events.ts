// What a walkthrough tells the page that holds it. Whatever is added here has to keep working.
import type { Vec3 } from "../core/geometry";

/** Each event's name, with what its listener is given. */
export interface WalkthroughEvents {
  /** A scene is loading. `fraction` runs from 0 to 1. */
  progress: { fraction: number };
  /** A scene has begun to run: the first, a later one, or the same again after a lost GPU. */
  load: null;
  /** A load failed or had to leave something out. `message` is what the page shows. */
  error: { message: string };
  /** The view has changed to "first-person", "third-person" or a scene camera. */
  camera: { id: string };
  /** A hotspot was opened. Null when it is closed. */
  hotspot: { id: string } | null;
  /** A tour has started, or gone on to another stop, counted from 0. Null when it has ended. */
  tour: { id: string; stop: number } | null;
  /** A particle did what its definition marks with `signal`, such as a shell's "burst". */
  signal: { name: string; effect: string; position: Vec3 };
}
