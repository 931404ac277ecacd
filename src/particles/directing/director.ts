import type { Problem } from "../../core/error";
import { atOnce, type Work } from "../../core/slices";
import type { Backends } from "../backends";
import type { Surroundings } from "../surroundings";
import { Budget } from "./budget";
import { Rehearsal } from "./rehearsal";
import type { Watch } from "./watch";

/** The budget is shared out again after this many steps, or sooner if anything has changed. */
const STEPS_PER_REVIEW = 6;

/** Decides which effects run and how many particles each may have. */
export class Director {
  readonly watches: Watch[] = [];
  readonly budget: Budget;
  /** Something has changed that the budget must hear of before the next step. */
  stale = true;
  private stepsSinceReview = 0;
  private rehearsal: Rehearsal | undefined;
  private warnedOfDrops = false;

  constructor(
    private readonly backends: Backends,
    private readonly surroundings: Surroundings,
    particles: number,
    private readonly warn: (warning: Problem) => void,
  ) {
    this.budget = new Budget(particles);
  }

  /** Called before each step. */
  beforeStep(): void {
    this.wakeTheSeen();
    if (++this.stepsSinceReview >= STEPS_PER_REVIEW || this.stale) this.review();
  }

  /** Wakes whatever has come into view or been changed. */
  wakeTheSeen(): void {
    const { watches } = this;
    let woke = false;
    for (let index = 0; index < watches.length; index++) {
      const watch = watches[index];
      if (!watch.effect.asleep) continue;
      watch.look(this.surroundings, 0);
      if (watch.drowsy) continue;
      watch.effect.asleep = false;
      this.backends.install(watch.effect);
      woke = this.stale = true;
    }
    if (!woke) return;
    atOnce(this.prewarm(watches.filter(({ evicted, effect }) => evicted && !effect.asleep)));
  }

  /** Installs every effect again, after all have lost their particles. */
  restart(): void {
    for (const watch of this.watches) {
      watch.evicted = true;
      this.backends.install(watch.effect);
    }
    atOnce(this.prewarm(this.watches.filter(({ effect }) => !effect.asleep)));
  }

  prewarmNew(): Work {
    return this.prewarm(this.watches.filter(({ effect }) => !effect.begun));
  }

  /** Brings endless effects that have no particles to their steady state, within the budget. */
  private *prewarm(cold: readonly Watch[]): Work {
    if (cold.length === 0) return;
    this.review();
    for (const watch of cold) watch.evicted = false;
    const endless = cold
      .map(({ effect }) => effect)
      .filter(({ emitting, plan }) => emitting && plan.emitSeconds === Infinity);
    let room = this.budget.expectation.limit;
    for (const { effect } of this.watches) if (!effect.asleep) room -= this.backends.count(effect);
    this.rehearsal ??= new Rehearsal(this.backends, this.surroundings.world);
    const cutShort = yield* this.rehearsal.run(endless, room);
    if (!cutShort) return;
    this.warn({
      message:
        `Reaching a steady state would take too long, so "${cutShort.id}" and the effects ` +
        "after it fill up as they play.",
      hint: "Give it fewer particles or shorter lives.",
    });
  }

  private review(): void {
    const { watches, budget, backends } = this;
    for (let index = 0; index < watches.length; index++) {
      const watch = watches[index];
      if (watch.effect.asleep) continue;
      watch.look(this.surroundings, this.stepsSinceReview);
      if (watch.drowsy) this.putToSleep(watch);
    }
    budget.shareOut(watches);
    backends.expect(budget.expectation);
    this.stepsSinceReview = 0;
    this.stale = false;
    this.warnOfThinning();
  }

  /** A sleeper keeps its particles as they are, unless sleepers already hold a budget's worth. */
  private putToSleep(watch: Watch): void {
    const { effect } = watch;
    effect.asleep = true;
    if (this.budget.parked > this.budget.particles) {
      watch.evicted = true;
      this.backends.uninstall(effect);
      for (const { emitter } of effect.sources) emitter.flow = 0;
    } else {
      this.budget.parked += watch.wanted * watch.granted;
    }
    this.backends.install(effect);
  }

  private warnOfThinning(): void {
    const { watches, budget } = this;
    let greediest: Watch | undefined;
    for (let index = 0; index < watches.length; index++) {
      const watch = watches[index];
      if (watch.granted === 1 || watch.warned) continue;
      watch.warned = true;
      if (!greediest || watch.wanted > greediest.wanted) greediest = watch;
    }
    // Thinning for the frame rate's sake is no fault of the author's.
    if (greediest && budget.share === 1) {
      const { effect, wanted, granted } = greediest;
      this.warn({
        message:
          `The scene's effects want more than its budget of ${figure(budget.particles)} ` +
          `particles, so they are thinned: "${effect.id}" gets about ` +
          `${figure(wanted * granted)} of ${figure(wanted)}.`,
        hint: "Lower its rate or intensity, raise its importance, or raise the budget.",
      });
    }
    if (this.backends.dropped > 0 && !this.warnedOfDrops) {
      this.warnedOfDrops = true;
      this.warn({
        message:
          "More particles, ribbons or events were due at once than there is room for, " +
          "so some were left out.",
        hint: "Lower the counts of events and of fixed layers, or raise the budget.",
      });
    }
  }
}

function figure(count: number): string {
  return Math.round(count).toLocaleString("en");
}
