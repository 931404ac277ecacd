/** What the manager shows of its effects to whatever draws them, lights the scene or listens. */
import type { Vec3 } from "../core/geometry";
import type { EffectSettings, Layer } from "./definition/schema";
import type { Look } from "./look/schema";
import type { LookTraits } from "./look/traits";

export interface PlacedEffectInfo {
  readonly id: string;
  /** The name of its definition. */
  readonly name: string;
  /** Its foot. The array is updated in place. */
  readonly position: Vec3;
  readonly settings: EffectSettings;
}

/** One layer of one placed effect. Its vectors are updated in place. */
export interface PlacedLayer {
  /** What its particles carry in their tag. */
  readonly row: number;
  readonly name: string;
  readonly effect: PlacedEffectInfo;
  readonly definition: Layer;
  readonly look: Look;
  readonly traits: LookTraits;
  /** Multiplies the lengths of its look. */
  scale: number;
  /** Multiplies the durations of its look. */
  timeScale: number;
  /** The middle of its emitter, in the world. */
  readonly origin: Vec3;
  /** From 0 to 1: eases up while it emits, and down when it stops. */
  activity: number;
}

/** An event that a definition marks with `signal`. */
export interface Signal {
  /** As the event's `signal` gives it. */
  name: string;
  /** The `id` of the placed effect. */
  effectId: string;
  /** @internal The layer of the particle that it happened to. */
  layer: PlacedLayer;
  /** @internal The layer that the event feeds. */
  target?: PlacedLayer;
  /** Where it happened. */
  position: Vec3;
  /** @internal What the particle shares with its descendants; it picks their colour from a palette. */
  family: number;
}
