import { z } from "zod";
import { STEP_SECONDS } from "../core/clock";
import type { Problem } from "../core/error";
import { Listeners } from "../core/listeners";
import { parseOrRefuse } from "../core/parse-or-refuse";
import { atOnce, inSlices } from "../core/slices";
import { Backends } from "./backends";
import type { Environment } from "./collision/bake";
import type { CpuSimulator } from "./cpu/cpu-simulator";
import { EffectLibrary } from "./definition/library";
import { placementSchema, type EffectInput, type Placement } from "./definition/schema";
import type { Wind } from "./definition/wind-schema";
import { Director } from "./directing/director";
import type { Viewer } from "./directing/viewer";
import type { EffectHandle } from "./effect-handle";
import type { PlacedLayer, Signal } from "./placed-layer";
import { PlacedEffect } from "./placing/placed-effect";
import { Roster } from "./roster";
import { takeSignals } from "./signals";
import type { GpuBackedSimulator } from "./simulator";
import { Stock } from "./stock";
import { Surroundings, type Visitor } from "./surroundings";

export type { Signal } from "./placed-layer";

const DEFAULT_BUDGET = 250_000;
/** Twice this many particles fill the largest buffer that every WebGPU device can bind. */
export const MAX_BUDGET = 2_000_000;
const MAX_TIME_SCALE = 16;

const budgetSchema = z.number().min(0).max(MAX_BUDGET);
const timeScaleSchema = z.number().min(0).max(MAX_TIME_SCALE);

export interface ParticleManagerOptions {
  /** Runs the particles on the GPU. Default: all run on the CPU. */
  gpu?: GpuBackedSimulator;
  /** Definitions by name. Default: none. */
  effects?: Record<string, EffectInput>;
  /** The live particles that awake effects share, up to 2,000,000. Default 250,000. */
  budget?: number;
  /** The same seed plays the same particles. Default 0. */
  seed?: number;
  /** Told when effects are thinned. Default: nobody is. */
  onWarning?: (warning: Problem) => void;
  /** Default: one of its own. */
  stock?: Stock;
}

/** Owns every particle effect in a scene: it adds, finds, budgets, steps and retires them. */
export class ParticleManager {
  /** @internal */
  readonly library: EffectLibrary;
  /** @internal Steps simulated so far. */
  steps = 0;
  /** While true, `step` does nothing. */
  paused = false;

  private readonly backends = new Backends();
  private readonly surroundings: Surroundings;
  private readonly director: Director;
  private readonly roster: Roster;
  private readonly signalListeners = new Listeners<Signal>();
  private readonly seed: number;
  private pace = 1;
  /** The part of a step that slow motion has earned. */
  private owedSteps = 0;

  /** @internal */
  constructor(options: ParticleManagerOptions = {}) {
    const { gpu, effects, budget = DEFAULT_BUDGET, seed = 0, onWarning = () => {} } = options;
    this.library = new EffectLibrary(effects);
    if (gpu) this.backends.useGpu(gpu);
    this.surroundings = new Surroundings(options.stock ?? new Stock());
    this.director = new Director(this.backends, this.surroundings, 0, onWarning);
    this.roster = new Roster(this.backends, this.director);
    this.budget = budget;
    this.seed = seed;
  }

  /** Adds a definition, or replaces one for the effects that are placed from now on. */
  define(name: string, definition: EffectInput): void {
    this.library.define(name, definition);
  }

  /** Places an effect. It starts from nothing, unless `prewarm` is called before the next step. */
  add(placement: Placement): EffectHandle {
    const parsed = parseOrRefuse(placementSchema, placement, "placement");
    const { id, effect: name, position, ...settings } = parsed;
    const plan = this.library.resolve(name, settings.style);
    const rows = this.backends.findRows(plan);
    return this.roster.add(new PlacedEffect(id, name, position, settings, plan, rows, this.seed));
  }

  /** Whether an effect with this id is in the scene. */
  has(id: string): boolean {
    return this.roster.handles.has(id);
  }

  /** The effect with this id. One that has lately finished is still found, and is harmless. */
  get(id: string): EffectHandle {
    return this.roster.get(id);
  }

  /** Every effect in the scene, in the order of adding. */
  get effects(): EffectHandle[] {
    return [...this.roster.handles.values()];
  }

  /** Brings each endless effect that has not yet run to its steady state, as if it always had. */
  prewarm(): void {
    atOnce(this.director.prewarmNew());
  }

  /** @internal The same, letting the page draw. Nothing may step or remove an effect meanwhile. */
  prewarmInSlices(signal?: AbortSignal): Promise<void> {
    return inSlices(this.director.prewarmNew(), signal);
  }

  /** @internal Goes on with a new GPU simulator after the device was lost, from a steady state. */
  replaceGpu(gpu: GpuBackedSimulator): void {
    for (const { effect } of this.director.watches) this.backends.uninstall(effect);
    this.backends.useGpu(gpu);
    this.director.restart();
  }

  /** Moves on by one step of the scene's clock, which pause and the time scale may change. */
  step(): void {
    if (this.paused) return;
    for (this.owedSteps += this.pace; this.owedSteps >= 1; this.owedSteps--) this.simulate();
  }

  /** Simulated seconds so far. */
  get time(): number {
    return this.steps * STEP_SECONDS;
  }

  /** @internal Where to draw between the last two steps, given how far the scene's clock has come. */
  fraction(clockFraction: number): number {
    const progress = this.paused ? 0 : clockFraction * Math.min(this.pace, 1);
    return Math.min(this.owedSteps + progress, 1);
  }

  /** Simulated seconds for each second of the scene, from 0 to 16. */
  get timeScale(): number {
    return this.pace;
  }

  set timeScale(scale: number) {
    this.pace = parseOrRefuse(timeScaleSchema, scale, "timeScale");
  }

  /** The live particles that awake effects share, up to 2,000,000. */
  get budget(): number {
    return this.director.budget.particles;
  }

  set budget(particles: number) {
    this.director.budget.particles = parseOrRefuse(budgetSchema, particles, "budget");
    this.director.stale = true;
  }

  /** @internal Uses only a share of the budget, from 0 to 1. Effects are thinned with no warning. */
  economise(share: number): void {
    this.director.budget.share = share;
    this.director.stale = true;
  }

  /** Bakes what particles collide with, a slice at a time. Await it before `prewarm`. */
  setEnvironment(environment: Environment): Promise<void> {
    return this.surroundings.setEnvironment(environment);
  }

  /** Particles feel the wind through their drag. Default: still air. */
  setWind(wind: Wind): void {
    this.surroundings.setWind(wind);
  }

  /** Whom particles part round, in layers with a `visitor` force. Default: nobody. */
  setVisitor(visitor: Visitor | undefined): void {
    this.surroundings.setVisitor(visitor);
  }

  /** @internal Every camera that draws the particles. What sleeps in view of one wakes at once. */
  setViewers(viewers: readonly Viewer[]): void {
    this.surroundings.setViewers(viewers);
    this.director.wakeTheSeen();
  }

  /** Live particles in all effects. On the GPU this lags by a few frames. */
  get count(): number {
    return this.director.watches.reduce((sum, { effect }) => sum + this.backends.count(effect), 0);
  }

  /** Makes every count exact, by waiting for the GPU. A frame should not wait for this. */
  refreshCounts(): Promise<void> {
    return this.backends.refreshCounts();
  }

  /** @internal The memory that the simulators hold for particles. */
  get bytes(): number {
    return this.backends.bytes;
  }

  /** @internal Under WebGL2 this holds every particle; under WebGPU, only those that signal. */
  get cpu(): CpuSimulator {
    return this.backends.cpu;
  }

  /** @internal The layers of all effects, by the row that their particles carry. */
  get rows(): readonly (PlacedLayer | undefined)[] {
    return this.backends.rows;
  }

  /** @internal Listens for a row being taken, changed or freed. */
  onRow(listener: (row: number) => void): () => void {
    return this.roster.rowListeners.add(listener);
  }

  /** Listens for events that definitions mark with `signal`, such as a burst. Returns its undo. */
  onSignal(listener: (signal: Signal) => void): () => void {
    return this.signalListeners.add(listener);
  }

  /** Listens for an effect being freed because it has played out. Returns its undo. */
  onFinished(listener: (id: string) => void): () => void {
    return this.roster.finishListeners.add(listener);
  }

  /** @internal Frees everything, the GPU simulator included. */
  dispose(): void {
    this.signalListeners.clear();
    this.roster.dispose();
    this.surroundings.dispose();
    this.backends.dispose();
    this.paused = true;
  }

  private simulate(): void {
    const { backends, director, surroundings } = this;
    const { watches } = director;
    surroundings.advance(this.steps);
    director.beforeStep();
    let anyEnded = false;
    for (let index = 0; index < watches.length; index++) {
      const { effect } = watches[index];
      if (effect.asleep) continue;
      effect.advance(backends.orders);
      if (effect.changed) backends.install(effect);
      anyEnded ||= effect.idleSteps > 0 && effect.ended;
    }
    backends.step(surroundings.world);
    this.steps++;

    const { signals } = backends.cpu.events;
    if (signals.length > 0) {
      for (const signal of takeSignals(signals, backends.rows)) this.signalListeners.tell(signal);
    }
    if (anyEnded) this.roster.retire();
  }
}
