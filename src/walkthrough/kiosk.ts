import { Activity } from "../exhibit/kiosk/activity";
import { Attract, type Showpiece } from "../exhibit/kiosk/attract";
import { IdleCycle, type KioskStatus, type Occupation } from "../exhibit/kiosk/idle-cycle";
import type { KioskData } from "../scene-file/sections/kiosk";
import type { Locate } from "./open-visit";
import type { Runner } from "./runner";
import type { Visit } from "./visit";

/** Runs a walkthrough for one visitor after another: it resets when idle, and attracts the next. */
export class Kiosk {
  /** The scene that every visit starts in. Its settings hold in the scenes that it leads to. */
  home?: { locate: Locate; settings: KioskData };
  private readonly cycle = new IdleCycle(Infinity, (now, before) => this.follow(now, before));
  private readonly activity: Activity;
  private attract?: Attract;

  constructor(private readonly runner: Runner) {
    this.activity = new Activity(() => this.touch(), runner.disposed);
    runner.status.update({ kiosk: this.cycle.status });
    runner.onVisit((visit) => {
      if (!this.home) this.makeHome();
      this.attract = undefined;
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
    this.cycle.step(this.occupation());
    if (this.isUnattended) (this.attract ??= new Attract(this.showpieceOf(visit))).step();
  }

  private occupation(): Occupation | undefined {
    return this.activity.isHeld ? "holding" : undefined;
  }

  /** The scene is reset on waking too, since the attract tour has played with it. */
  private follow(status: KioskStatus, before: KioskStatus): void {
    if (status.phase === "attract") this.runner.preferences.reset();
    if (status.phase === "attract" || before.phase === "attract") this.rewind();
    this.attract = undefined;
    this.runner.status.update({ kiosk: status });
  }

  private rewind(): void {
    const { runner, home } = this;
    if (!runner.current || !home) return;
    const { aids, data } = runner.current.parts;
    aids.reset();
    const { time, weather } = data.sky;
    runner.current.setSky({ time, weather });
    // A failure is reported by the runner, and the next reset tries again.
    if (runner.destination !== home.locate) runner.open(home.locate).catch(() => undefined);
  }

  private showpieceOf({ parts: { data, roam } }: Visit): Showpiece {
    const rewind = (): void => this.rewind();
    const { attract } = data.kiosk;
    if (attract === false) return { views: [], rewind };
    const views = roam.cameras.specs.map((spec) => () => roam.setCamera(spec.id));
    return { views, rewind };
  }
}
