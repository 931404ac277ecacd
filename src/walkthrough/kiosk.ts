import { STEPS_PER_SECOND } from "../core/clock";
import { Activity } from "../exhibit/kiosk/activity";
import { IdleCycle, type KioskStatus, type Occupation } from "../exhibit/kiosk/idle-cycle";
import type { KioskData } from "../scene-file/sections/kiosk";
import type { Locate } from "./open-visit";
import type { Runner } from "./runner";
import type { Visit } from "./visit";

/** The attract tour sets off from the view that a visitor starts with, after this many steps. */
const OPENING_STEPS = 4 * STEPS_PER_SECOND;

/** Runs a walkthrough for one visitor after another: it resets when idle, and attracts the next. */
export class Kiosk {
  /** The scene that every visit starts in. Its settings hold in the scenes that it leads to. */
  home?: { locate: Locate; settings: KioskData };
  private readonly cycle = new IdleCycle(Infinity, (now, before) => this.follow(now, before));
  private readonly activity: Activity;
  /** Steps since the scene was loaded or reset. */
  private steps = 0;

  constructor(private readonly runner: Runner) {
    this.activity = new Activity(() => this.touch(), runner.disposed);
    runner.status.update({ kiosk: this.cycle.status });
    runner.onVisit((visit) => {
      if (!this.home) this.makeHome();
      this.steps = 0;
      visit.onStep.add(() => this.step(visit));
    });
  }

  get isUnattended(): boolean {
    return this.cycle.status.phase === "attract";
  }

  /** Counts as a visitor's activity. */
  touch(): void {
    this.cycle.touch();
  }

  endVisit(): void {
    this.cycle.end();
  }

  /** Makes the running scene the one that visits start in. */
  makeHome(): void {
    const { destination: locate, visit } = this.runner;
    const settings = visit.parts.data.kiosk;
    if (locate) this.home = { locate, settings };
    this.cycle.idleSeconds = settings.idleSeconds;
  }

  private step(visit: Visit): void {
    this.activity.step();
    this.cycle.step(this.occupationIn(visit));
    if (this.isUnattended) this.attract(visit);
  }

  private occupationIn({ parts }: Visit): Occupation | undefined {
    if (parts.exhibit.busy) return "listening";
    return this.activity.isHeld ? "holding" : undefined;
  }

  private attract({ parts: { data, exhibit } }: Visit): void {
    const { attract } = data.kiosk;
    if (attract === false || ++this.steps < OPENING_STEPS) return;
    if (this.steps === OPENING_STEPS) {
      const named = data.tours.find(({ id, stops }) => id === attract && stops.length > 0);
      exhibit.startAttract(named?.id);
    } else if (!exhibit.current.tours.player) {
      // The tour loops, unless a rule has ended it.
      this.rewind();
    }
  }

  /** The scene is reset on waking too, since the attract tour has played with it. */
  private follow(status: KioskStatus, before: KioskStatus): void {
    if (status.phase === "attract") this.runner.preferences.reset();
    if (status.phase === "attract" || before.phase === "attract") this.rewind();
    this.runner.status.update({ kiosk: status });
  }

  private rewind(): void {
    const { runner, home } = this;
    if (!runner.current || !home) return;
    const { aids, data, exhibit } = runner.current.parts;
    this.steps = 0;
    // A tour lets go of the camera first. The rules start last, from the scene as it is reset.
    exhibit.current.clear();
    aids.reset();
    const { time, weather } = data.sky;
    runner.current.setSky({ time, weather });
    exhibit.reset();
    // A failure is reported by the runner, and the next reset tries again.
    if (runner.destination !== home.locate) runner.open(home.locate).catch(() => undefined);
  }
}
