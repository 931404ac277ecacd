import { z } from "zod";
import type { Vec3 } from "../core/geometry";
import { parseOrRefuse } from "../core/parse-or-refuse";
import type { Backends } from "./backends";
import { notNegative, vector } from "./definition/numbers";
import { effectSettingsSchema, type EffectSettings } from "./definition/schema";
import type { Sphere } from "./directing/viewer";
import type { Watch } from "./directing/watch";
import type { PlacedEffectInfo } from "./placed-layer";
import type { MoveOptions, PlacedEffect } from "./placing/placed-effect";
import { readParticles, type Particle } from "./sample";

const moveOptionsSchema = z.object({
  teleport: z.boolean().optional(),
  seconds: notNegative.optional(),
});

/** What a handle needs of its manager. */
export interface HandleOwner {
  backends: Backends;
  /** The effect's settings or state have changed. */
  changed(effect: PlacedEffect): void;
  remove(handle: EffectHandle): void;
}

/** An effect in the scene. Once it has finished or been removed, every method is harmless. */
export class EffectHandle implements PlacedEffectInfo {
  /** @internal */
  readonly watch: Watch;
  private readonly owner: HandleOwner;

  /** @internal */
  constructor(watch: Watch, owner: HandleOwner) {
    this.watch = watch;
    this.owner = owner;
  }

  private get effect(): PlacedEffect {
    return this.watch.effect;
  }

  /** As it was placed. */
  get id(): string {
    return this.effect.id;
  }

  /** The name of its definition. */
  get name(): string {
    return this.effect.name;
  }

  /** Its foot, as a copy. */
  get position(): Vec3 {
    return [...this.effect.position];
  }

  /** Its plain settings, as a copy. */
  get settings(): EffectSettings {
    return { ...this.effect.settings };
  }

  /** False once it has finished or been removed. */
  get alive(): boolean {
    const [layer] = this.effect.layers;
    return this.owner.backends.rows[layer.row] === layer;
  }

  /** False while it is stopped, and once it has ended. */
  get emitting(): boolean {
    return this.alive && this.effect.emitting && !this.effect.ended;
  }

  /** @internal Out of every view, and not being simulated. */
  get asleep(): boolean {
    return this.alive && this.effect.asleep;
  }

  /** Its live particles. On the GPU this lags by a few frames; see `refreshCounts`. */
  get count(): number {
    return this.alive ? this.owner.backends.count(this.effect) : 0;
  }

  /** @internal The sphere by which it is dragged. */
  get grab(): Sphere {
    const { plan, pose, position } = this.effect;
    const { height, radius } = plan.style.grab;
    const centre: Vec3 = [position[0], position[1] + height * pose.scale, position[2]];
    return { centre, radius: radius * pose.scale };
  }

  /** Particles already born stay behind, unless their layer is attached. */
  move(position: Vec3, options: MoveOptions = {}): void {
    const place = parseOrRefuse(vector, position, "position");
    this.effect.move(place, parseOrRefuse(moveOptionsSchema, options, "options"));
  }

  /** Changes some of its settings. Particles already born fly on. */
  set(changes: Partial<Omit<EffectSettings, "style">>): void {
    const { settings, id } = this.effect;
    const wanted = { ...settings, ...changes, style: settings.style };
    this.effect.configure(parseOrRefuse(effectSettingsSchema, wanted, id));
    this.watch.measure();
    this.tellOwner();
  }

  /** Stops its births and its clock. Its particles live out their lives. */
  stop(): void {
    this.setEmitting(false);
  }

  /** Goes on from where it was stopped, with no backlog. */
  start(): void {
    this.setEmitting(true);
  }

  /** Stops it for good, and frees it once its last particle has died. */
  finish(): void {
    this.effect.retiring = true;
  }

  /** Takes it and its particles away at once. */
  remove(): void {
    if (this.alive) this.owner.remove(this);
  }

  /** Its live particles, or those of one layer, in no particular order. */
  async particles(layerName?: string): Promise<Particle[]> {
    if (!this.alive) return [];
    this.watch.keepAwake();
    const layers = this.effect.layers.filter(({ name }) => (layerName ?? name) === name);
    const blocks = await this.owner.backends.read(layers);
    return blocks.flatMap((words) => readParticles(words, layers));
  }

  /** Where its live particles are. */
  async sample(): Promise<Vec3[]> {
    return (await this.particles()).map(({ position }) => position);
  }

  private setEmitting(emitting: boolean): void {
    if (this.effect.emitting === emitting) return;
    this.effect.emitting = emitting;
    this.effect.calmSteps = this.effect.idleSteps = 0;
    this.tellOwner();
  }

  private tellOwner(): void {
    if (this.alive) this.owner.changed(this.effect);
  }
}
