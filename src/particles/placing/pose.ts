import { vec3 } from "gl-matrix";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import type { EffectDefinition, EffectSettings } from "../definition/schema";
import { turnIntoWorld, vectorOf, type StepVector } from "../step-vector";

/**
 * How a placement's size and heading change an effect. Gravity cannot be scaled, so a larger
 * effect keeps its shape by also running slower, as the real thing does (Froude scaling).
 */
export class Pose {
  /** Multiplies lengths. */
  readonly scale: number;
  /** Multiplies durations and speeds, and divides rates. Accelerations stay as they are. */
  readonly timeScale: number;
  /** Multiplies the width and depth of the ground that weather covers. */
  readonly spread: number;
  /** The effect's own X axis, in the world. */
  readonly side: StepVector;

  constructor({ size, heading }: EffectSettings, sizing: EffectDefinition["sizing"]) {
    this.scale = sizing === "whole" ? size : 1;
    this.spread = sizing === "area" ? size : 1;
    this.timeScale = Math.sqrt(this.scale);
    const angle = heading * RADIANS_PER_DEGREE;
    this.side = vectorOf([Math.cos(angle), 0, -Math.sin(angle)]);
  }

  /** A place or size in the effect's own axes, scaled but not turned. */
  sized([x, y, z]: Vec3): StepVector {
    const { scale, spread } = this;
    return vectorOf([x * scale * spread, y * scale, z * scale * spread]);
  }

  /** An offset from the effect's position, in the world. */
  offset(local: Vec3): StepVector {
    return turnIntoWorld(this.sized(local), this.side);
  }

  /** A unit direction in the world. */
  direction(local: Vec3): StepVector {
    return turnIntoWorld(vectorOf(vec3.normalize([0, 0, 0], local)), this.side);
  }
}
