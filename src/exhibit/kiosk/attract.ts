import { STEPS_PER_SECOND } from "../../core/clock";

/** What a scene can show to passers-by. */
export interface Showpiece {
  /** Absent where there is no tour to play. */
  tour?: { start(): void; isPlaying(): boolean };
  /** Each turns to one of the scene's cameras. They stand in for a tour. */
  views: readonly (() => void)[];
  /** Puts the scene back as it was at the start. */
  rewind(): void;
}

/** Each round opens on the view that a visitor starts from. */
const OPENING_STEPS = 4 * STEPS_PER_SECOND;
const VIEW_STEPS = 10 * STEPS_PER_SECOND;

/** Plays a scene to an empty room, round after round. */
export class Attract {
  private steps = 0;

  constructor(private readonly showpiece: Showpiece) {}

  step(): void {
    const { tour, views } = this.showpiece;
    const shown = this.steps++ - OPENING_STEPS;
    if (shown < 0) return;
    if (tour) {
      if (shown === 0) tour.start();
      else if (!tour.isPlaying()) this.startOver();
    } else if (views.length > 0 && shown % VIEW_STEPS === 0) {
      const view = views.at(shown / VIEW_STEPS);
      if (view) view();
      else this.startOver();
    }
  }

  private startOver(): void {
    this.steps = 0;
    this.showpiece.rewind();
  }
}
