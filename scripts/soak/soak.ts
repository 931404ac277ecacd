import type { Bounds, Vec3 } from "../../src/core/geometry";
import { Random } from "../../src/core/random";
import { distance } from "../../src/core/vector";
import type { State } from "../../src/walkthrough/api";
import { VIEWPORT, type Census, type Subject } from "./subject";
import { findLeaks } from "./verdict";
import { WHIMS } from "./whims";

export interface SoakPlan {
  seconds: number;
  seed: number;
  /** How many of each are spread over the run. */
  switches: number;
  losses: number;
  censuses: number;
  weighsCode?: boolean;
  /** The most that a visitor does, and the longest that the kiosk then stands empty, in seconds. */
  mostWhims: number;
  longestLull: number;
  /** Takes the visitor to another scene, or loads this one again. */
  switchScene: () => Promise<unknown>;
  /** Where a visitor may be, if that is known. */
  bounds?: Bounds;
  onCensus?: (census: Census, seconds: number) => void;
}

export interface SoakReport {
  visits: number;
  switches: number;
  losses: number;
  censuses: Census[];
  /** Empty if all is well. */
  failures: string[];
}

const SAME_PLACE_METRES = 0.05;
const STRIDE_METRES = 0.3;
/** From a character's feet to what it holds. */
const REACH_METRES = 2;
/** A fall or a jump is over in this many seconds. */
const AIRBORNE_SECONDS = 3;
const IDLE_STEP_SECONDS = 30;
/** Longer than a tour can keep a visit going. */
const LONGEST_IDLE_SECONDS = 3600;
/** No scene is switched or rebuilt in this part of the run, so that a slow leak in one can show. */
const CALM = { from: 0.55, to: 0.8 };

/** Plays random visitors one after another on a kiosk that has just opened, and checks each visit. */
export class Soak {
  private readonly random: Random;
  private readonly began: number;
  private readonly report: SoakReport = {
    visits: 0,
    switches: 0,
    losses: 0,
    censuses: [],
    failures: [],
  };

  constructor(
    private readonly subject: Subject,
    private readonly plan: SoakPlan,
  ) {
    this.random = new Random(plan.seed);
    this.began = subject.seconds;
  }

  async run(): Promise<SoakReport> {
    const { subject, plan, report } = this;
    await this.leave();
    const start = await this.arrive();
    const address = subject.page.url();
    while (this.progress < 1 && report.failures.length === 0) {
      await this.visit();
      await this.leave();
      await subject.advance(this.random.between(0, plan.longestLull));
      this.checkReset(await this.arrive(), start);
      if (report.censuses.length < this.progress * plan.censuses) await this.takeCensus();
      if (subject.page.url() !== address) this.fail(`The page is now ${subject.page.url()}.`);
      for (const fault of [...subject.faults.splice(0), ...(await this.loggedErrors())])
        this.fail(fault);
    }
    if (report.failures.length === 0) report.failures.push(...findLeaks(report.censuses));
    return report;
  }

  private get progress(): number {
    return (this.subject.seconds - this.began) / this.plan.seconds;
  }

  private async visit(): Promise<void> {
    const { subject, plan, random, report } = this;
    report.visits++;
    const whims = Math.ceil(random.between(0, plan.mostWhims));
    const [switchAt, loseAt] = [0, 0].map(() => Math.floor(random.between(0, whims)));
    for (let whim = 0; whim < whims; whim++) {
      await this.checkPlace(await random.pick(WHIMS)(subject, random));
      if (whim === switchAt && this.isDue(report.switches, plan.switches)) await this.switchScene();
      if (whim === loseAt && this.isDue(report.losses, plan.losses)) await this.loseContext();
    }
    await this.checkFree();
  }

  private isDue(done: number, wanted: number): boolean {
    const { progress } = this;
    const calm = Math.min(Math.max(progress - CALM.from, 0), CALM.to - CALM.from);
    return done < Math.min((progress - calm) / (1 - CALM.to + CALM.from), 1) * wanted;
  }

  private async switchScene(): Promise<void> {
    this.report.switches++;
    await this.plan.switchScene();
    await this.checkPlace(await this.subject.advance(1));
  }

  private async loseContext(): Promise<void> {
    this.report.losses++;
    const before = await this.subject.advance(AIRBORNE_SECONDS);
    const after = await this.subject.loseContext();
    const moved = distance(before.visitor.position, after.visitor.position);
    if (moved > STRIDE_METRES) this.fail(`A lost context moved the visitor ${moved.toFixed(2)} m.`);
    if (after.stats.drawCalls === 0) this.fail("Nothing is drawn after a lost context.");
  }

  /** Waits for the reset. */
  private async leave(): Promise<void> {
    for (let idle = 0; (await this.subject.phase()) !== "attract"; idle += IDLE_STEP_SECONDS) {
      if (idle > LONGEST_IDLE_SECONDS) return this.fail("The kiosk was never reset.");
      await this.subject.advance(IDLE_STEP_SECONDS);
    }
  }

  private async arrive(): Promise<State> {
    await this.subject.tap([VIEWPORT.width / 2, VIEWPORT.height / 2]);
    return this.subject.advance(0.1);
  }

  private checkReset(state: State, start: State): void {
    const carried = carriedIn(start).filter((id) => carriedIn(state).includes(id));
    const [now, then] = [state, start].map(({ visitor, camera, sky, effects, variables, tour }) =>
      JSON.stringify({
        position: rounded(visitor.position),
        camera: [camera.id, rounded(camera.forward)],
        sky,
        variables,
        tour,
        // The weather's own effects play out for a while after it has changed.
        effects: effects
          .filter(({ id }) => !id.startsWith("sky."))
          .map(
            ({ id, position }) =>
              `${id} ${carried.includes(id) ? "carried" : String(rounded(position))}`,
          )
          .sort(),
      }),
    );
    if (now !== then) this.fail(`A visit began with ${now}, and not with ${then}.`);
  }

  private async checkPlace(state: State): Promise<void> {
    const { position } = state.visitor;
    const { min, max } = this.plan.bounds ?? {};
    const isInside = (value: number, axis: number): boolean =>
      value > (min?.[axis] ?? -Infinity) && value < (max?.[axis] ?? Infinity);
    if (!position.every(isInside)) this.fail(`The visitor is outside, at ${String(position)}.`);
    if (state.visitor.grounded) return;
    // One who has just been put back from an edge may be on their way over it again.
    for (let tries = 0; tries < AIRBORNE_SECONDS; tries++) {
      if ((await this.subject.advance(1)).visitor.grounded) return;
    }
    this.fail(`The visitor has found no ground since ${String(position)}.`);
  }

  /** Whether the visitor can still walk a stride in some direction. */
  private async checkFree(): Promise<void> {
    const { subject } = this;
    // The first may close a panel, the second what lies under it.
    for (const key of ["Escape", "Escape"]) await subject.page.keyboard.press(key);
    await subject.page.evaluate(() => document.querySelector("canvas")?.focus());
    const { position } = (await subject.state()).visitor;
    for (const key of ["KeyS", "KeyW", "KeyA", "KeyD"]) {
      const { visitor } = await subject.hold([key], 1);
      if (distance(visitor.position, position) > STRIDE_METRES) return;
    }
    this.fail(`The visitor is stuck at ${String(position)}.`);
  }

  private async takeCensus(): Promise<void> {
    const census = await this.subject.census(this.plan.weighsCode);
    this.report.censuses.push(census);
    this.plan.onCensus?.(census, this.subject.seconds - this.began);
  }

  /** A kiosk shows its visitors no errors, so they are looked for in its log. */
  private async loggedErrors(): Promise<string[]> {
    const log = await this.subject.page.evaluate(() => localStorage.getItem("emberwalk.kiosk.log"));
    const entries = JSON.parse(log ?? "[]") as { level: string; text: string }[];
    return entries.filter(({ level }) => level === "error").map(({ text }) => text);
  }

  private fail(message: string): void {
    const seconds = Math.round(this.subject.seconds - this.began);
    this.report.failures.push(`Visit ${this.report.visits}, at ${seconds} s: ${message}`);
  }
}

/** The effects that a character may be holding. Strollers walk on through a reset, and take them along. */
function carriedIn({ effects, characters }: State): string[] {
  const isHeld = (at: Vec3): boolean =>
    characters.some(({ position }) => distance(position, at) < REACH_METRES);
  return effects.filter(({ position }) => isHeld(position)).map(({ id }) => id);
}

function rounded(vector: Vec3): number[] {
  return vector.map((value) => Math.round(value / SAME_PLACE_METRES));
}
