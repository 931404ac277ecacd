import type { Vec3 } from "../../core/geometry";
import type { Random } from "../../core/random";
import type { Vector } from "../../core/vector";
import type { Obstacle } from "../../navigation/crowd";
import type { NavMesh } from "../../navigation/navmesh";
import type { Animator } from "../animation/animator";
import type { Body } from "../body";
import type { Mover } from "./mover";

/** What a character does, decided once a step. */
export interface Behaviour {
  /** @param visitor Undefined while this character cannot see them. */
  step(visitor: Body | undefined): void;
}

/** What a character does for a while, in place of its own behaviours. */
export interface Errand extends Behaviour {
  isOver: boolean;
  pointingAt: Vec3 | undefined;
  /** Ends it at once. */
  end(): void;
}

/** What to keep away from: fire, and the visitor. */
export interface Hazards {
  /** One whose edge is within `margin` metres of someone who stands at `feet`. */
  hazardNear(feet: Vector, margin: number): Obstacle | undefined;
}

/** What a behaviour steers, and what it knows of the place. */
export interface Actor {
  mover: Mover;
  animator: Animator;
  /** Where it was placed. */
  home: { position: Vec3; heading: number };
  /** Metres in one of its model's units. */
  size: number;
  random: Random;
  navMesh?: NavMesh;
  traffic: Hazards;
}
