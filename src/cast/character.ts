import type { Vec3 } from "../core/geometry";
import { add, distance, type Vector } from "../rig/vector";
import type { Behaviour } from "./behaviour/behaviour";
import type { Mover } from "./behaviour/mover";
import type { Body, Ground } from "./body";
import type { Figure } from "./figure";

/** A point in world metres, or the id of an effect or a character. */
export type Subject = Vec3 | string;

/** What a character can see and feel in one step. */
export interface Surroundings {
  /** Counts steps. */
  step: number;
  ground?: Ground;
  visitor: Body;
  visitorEyes: Vector;
  /** Where fireworks have lately burst. */
  spectacle?: Vector;
  locate(subject: Subject): Vector | undefined;
}

export interface CharacterParts {
  id: string;
  figure: Figure;
  mover: Mover;
  behaviours: readonly Behaviour[];
  gazes: boolean;
  /** Metres within which it needs to know of the visitor, besides for its gaze. */
  awareness: number;
  /** Spreads work that is not done at every step among the characters. */
  turn: number;
}

/** Metres: a visitor this near is looked at, and one this close even during fireworks. */
const NOTICE_DISTANCE = 5;
const CLOSE_DISTANCE = 2;
const WATCH_DISTANCE = 150;
const STEPS_BETWEEN_GLANCES = 15;
/** Eyes are at this share of a figure's height. */
export const EYE_LEVEL = 0.93;

/** A figure with a mind of its own: a placed character, or one of a crowd. */
export class Character {
  readonly id: string;
  readonly figure: Figure;
  readonly mover: Mover;
  /** What a hand is busy with. */
  handTask: { kind: "point" | "reach"; subject: Subject } | undefined;
  private seesVisitor: boolean | undefined;

  constructor(private readonly parts: CharacterParts) {
    this.id = parts.id;
    this.figure = parts.figure;
    this.mover = parts.mover;
  }

  step(around: Surroundings): void {
    const { figure, mover, handTask, parts } = this;
    if (
      this.seesVisitor === undefined ||
      (around.step + parts.turn) % STEPS_BETWEEN_GLANCES === 0
    ) {
      this.seesVisitor = this.canSeeVisitor(around);
    }
    mover.step();
    const visitor = this.seesVisitor ? around.visitor : undefined;
    for (const behaviour of parts.behaviours) behaviour.step(visitor);
    if (figure.isDetailed) {
      const target = handTask && around.locate(handTask.subject);
      figure.handTask = target && { kind: handTask.kind, target };
      figure.lookAt = (parts.gazes ? this.chooseSight(around) : undefined) ?? target;
    }
    figure.step(mover.body, around.ground);
  }

  private canSeeVisitor({ ground, visitor, visitorEyes }: Surroundings): boolean {
    const { position } = this.mover.body;
    const range = Math.max(NOTICE_DISTANCE, this.parts.awareness);
    if (distance(position, visitor.position) > range) return false;
    const eyes = add(position, [0, this.figure.height * EYE_LEVEL, 0]);
    return ground?.isClear(eyes, [...visitorEyes]) ?? true;
  }

  private chooseSight({ visitor, visitorEyes, spectacle }: Surroundings): Vector | undefined {
    const { position } = this.mover.body;
    const gap = this.seesVisitor ? distance(position, visitor.position) : Infinity;
    const watches = spectacle && distance(position, spectacle) < WATCH_DISTANCE;
    if (watches && gap > CLOSE_DISTANCE) return spectacle;
    return gap < Infinity ? visitorEyes : undefined;
  }
}
