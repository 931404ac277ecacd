import { STEP_SECONDS } from "../core/clock";
import type { Vec3 } from "../core/geometry";
import { lerp } from "../core/scalar";
import { add, distance, type Vector } from "../core/vector";
import type { Actor, Behaviour, Errand } from "./behaviour/behaviour";
import type { Mover } from "./behaviour/mover";
import type { Body, Ground } from "./body";
import type { Figure } from "./figure";
import type { Repertoire } from "./model/repertoire";

/** A point in world metres, or the id of an effect or a character. */
export type Subject = Vec3 | string;

/** What a character can see and feel in one step. */
interface Surroundings {
  /** Counts steps. */
  step: number;
  ground?: Ground;
  visitor: Body;
  visitorEyes: Vector;
  /** Where fireworks have lately burst. */
  spectacle?: Vector;
  locate(subject: Subject): Vector | undefined;
}

interface CharacterParts {
  id: string;
  figure: Figure;
  actor: Actor;
  repertoire: Repertoire;
  behaviours: readonly Behaviour[];
  gazes: boolean;
  /** Metres within which it needs to know of the visitor, besides for its gaze. */
  awareness: number;
  /** From 0 to 1: sets it apart from the others in when it looks, and for how long. */
  temperament: number;
}

/** Metres: a visitor this near is looked at, and one this close even during fireworks. */
const NOTICE_DISTANCE = 5;
const CLOSE_DISTANCE = 2;
const WATCH_DISTANCE = 150;
const SLOWEST_REACTION_SECONDS = 0.4;
const ATTENTION_SECONDS = { min: 3.5, max: 7 };
const BREAK_SECONDS = 3;
const STEPS_BETWEEN_GLANCES = 15;
/** Eyes are at this share of a figure's height. */
export const EYE_LEVEL = 0.93;

/** A figure with a mind of its own: a placed character, or one of a crowd. */
export class Character {
  readonly id: string;
  readonly figure: Figure;
  readonly mover: Mover;
  readonly actor: Actor;
  errand: Errand | undefined;
  /** What a hand is busy with. */
  handTask: { kind: "point" | "reach"; subject: Subject } | undefined;
  private seesVisitor: boolean | undefined;
  /** For how long there have been bursts to watch. */
  private showSteps = 0;

  constructor(private readonly parts: CharacterParts) {
    this.id = parts.id;
    this.figure = parts.figure;
    this.mover = parts.actor.mover;
    this.actor = parts.actor;
  }

  /** Plays a clip once. One that the model does not have is an error. */
  play(reference: string): void {
    const { clip, feetRest } = this.parts.repertoire.act(reference);
    this.figure.animator.playGesture(clip, { withLegs: !feetRest && !this.mover.isWalking });
  }

  /** Ends its errand, if it has one, and stands it where it was placed. */
  recall(): void {
    if (!this.errand) return;
    const { position, heading } = this.actor.home;
    this.errand.end();
    this.errand = undefined;
    this.mover.place(position, heading);
    this.figure.reset();
  }

  step(around: Surroundings): void {
    if (this.errand?.isOver) this.errand = undefined;
    const { figure, mover, errand, parts } = this;
    const sight = errand?.pointingAt;
    const handTask: Character["handTask"] = sight
      ? { kind: "point", subject: sight }
      : this.handTask;
    if (
      this.seesVisitor === undefined ||
      around.step % STEPS_BETWEEN_GLANCES === Math.floor(parts.temperament * STEPS_BETWEEN_GLANCES)
    ) {
      this.seesVisitor = this.canSeeVisitor(around);
    }
    mover.step();
    const visitor = this.seesVisitor ? around.visitor : undefined;
    if (errand) errand.step(around.visitor);
    else for (const behaviour of parts.behaviours) behaviour.step(visitor);
    const show = parts.gazes ? this.watch(around) : undefined;
    // Whoever has no place to keep turns round to see.
    if (mover.isInCrowd && !errand) mover.faceTowards(mover.isWalking ? undefined : show);
    if (figure.isDetailed) {
      const person = parts.gazes && visitor ? around.visitorEyes : undefined;
      const target = handTask && around.locate(handTask.subject);
      figure.handTask = target && { kind: handTask.kind, target };
      figure.lookAt = show ?? person ?? target;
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

  /** The burst that it is watching. Each notices a little late, and looks away now and then. */
  private watch({ visitor, spectacle }: Surroundings): Vector | undefined {
    this.showSteps = spectacle ? this.showSteps + 1 : 0;
    const { position } = this.mover.body;
    if (!spectacle || distance(position, spectacle) > WATCH_DISTANCE) return undefined;
    const isClose = this.seesVisitor && distance(position, visitor.position) < CLOSE_DISTANCE;
    if (isClose || this.figure.animator.isGesturing) return undefined;

    const { temperament } = this.parts;
    const seconds = this.showSteps * STEP_SECONDS - temperament * SLOWEST_REACTION_SECONDS;
    const span = lerp(ATTENTION_SECONDS.min, ATTENTION_SECONDS.max, temperament);
    return seconds > 0 && seconds % (span + BREAK_SECONDS) < span ? spectacle : undefined;
  }
}
