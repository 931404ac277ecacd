import { STEP_SECONDS } from "../core/clock";
import { type Vec3, wrapDegrees } from "../core/geometry";
import { clamp, easeFraction, lerp } from "../core/scalar";
import { addScaled, raise, scale, UP } from "../core/vector";
import { CHEST_HEIGHT, EYE_HEIGHT, sphere } from "../navigation/body";
import type { CollisionWorld } from "../navigation/collision-world";
import { type CameraPose, type Gaze, poseFromGaze } from "./pose";
import type { Walker } from "./walker";

/** The ball round the camera, in metres, that holds the corners of the near plane. */
const LENS_RADIUS = 0.16;
/** The head keeps a little more room, so that the boom's sweep never starts in contact. */
const HEAD_RADIUS = LENS_RADIUS + 0.02;
/** A wider ball feels for walls ahead of the lens, so that the boom mostly eases in. */
const FEELER_RADIUS = 0.24;

const STEEPEST_PITCH = 85;
/** Third person looks down on the visitor by this many degrees more than first person does. */
const BOOM_TILT = 12;
const BOOM = { initial: 3.2, shortest: 1, longest: 12 };
const BOOM_OUT_HALF_LIFE = 0.15;
const BOOM_IN_HALF_LIFE = 0.04;
const TURN_HALF_LIFE = 0.3;
/** Degrees a second. A view that turns faster by itself makes people queasy. */
const FASTEST_TURN = 120;

/** The visitor's own two views, which share one gaze: from the eyes, and from a boom behind them. */
export class VisitorCamera {
  gaze: Gaze = { heading: 0, pitch: 0 };

  private wantedBoom = BOOM.initial;
  private boom = BOOM.initial;
  private previousBoom = BOOM.initial;
  /** Degrees of automatic turning in the latest step, which are interpolated, and in the coming one. */
  private lastTurn = 0;
  private nextTurn = 0;

  constructor(
    private readonly world: CollisionWorld,
    private readonly walker: Walker,
  ) {}

  /** Takes up a gaze at once, as after a teleport. */
  reset(gaze: Gaze): void {
    this.gaze = { heading: wrapDegrees(gaze.heading), pitch: gaze.pitch };
    this.boom = this.previousBoom = this.wantedBoom;
    this.lastTurn = this.nextTurn = 0;
  }

  look(turn: Gaze): void {
    this.gaze = {
      heading: wrapDegrees(this.gaze.heading + turn.heading),
      pitch: clamp(this.gaze.pitch + turn.pitch, -STEEPEST_PITCH, STEEPEST_PITCH),
    };
  }

  /** Eases the gaze towards a heading, by one step's worth. */
  turnTowards(heading: number): void {
    const gap = wrapDegrees(heading - this.gaze.heading);
    const most = FASTEST_TURN * STEP_SECONDS;
    this.turnBy(clamp(gap * easeFraction(TURN_HALF_LIFE, STEP_SECONDS), -most, most));
  }

  /** Multiplies the length of the boom. */
  zoom(factor: number): void {
    this.wantedBoom = clamp(this.wantedBoom * factor, BOOM.shortest, BOOM.longest);
  }

  resetZoom(): void {
    this.wantedBoom = BOOM.initial;
  }

  /** Turns by some degrees in the coming step, which is drawn smoothly between steps. */
  turnBy(degrees: number): void {
    this.nextTurn += degrees;
    this.look({ heading: degrees, pitch: 0 });
  }

  /** @param isBoomOut Whether third person is in use, so that the boom must be kept clear. */
  step(isBoomOut: boolean): void {
    this.lastTurn = this.nextTurn;
    this.nextTurn = 0;
    if (!isBoomOut) return;
    const pivot = this.pivot(1, 1);
    const allowed = this.room(pivot, this.wantedBoom, LENS_RADIUS);
    // The feeler reports 0 when it starts against a wall or a ceiling, which says nothing.
    const felt = this.room(pivot, allowed, FEELER_RADIUS) || allowed;
    const halfLife = felt < this.boom ? BOOM_IN_HALF_LIFE : BOOM_OUT_HALF_LIFE;
    this.previousBoom = this.boom;
    this.boom = Math.min(lerp(this.boom, felt, easeFraction(halfLife, STEP_SECONDS)), allowed);
  }

  /** @param extension 0 for first person, 1 for third, and between them on the way. */
  pose(fraction: number, extension: number): CameraPose {
    const pivot = this.pivot(fraction, extension);
    const wanted = lerp(this.previousBoom, this.boom, fraction) * extension;
    // Swept again, because the gaze and the interpolated head move between steps.
    const boom = this.room(pivot, wanted, LENS_RADIUS);
    return { ...pivot, position: addScaled(pivot.position, pivot.forward, -boom) };
  }

  /** The eyes: smoothed over stairs, and ducking under a ceiling that the smoothing would enter. */
  head(fraction: number): Vec3 {
    const { position, smoothHeight } = this.walker.at(fraction);
    const chest = raise(position, CHEST_HEIGHT);
    const neck = smoothHeight + EYE_HEIGHT - chest[1];
    return raise(chest, this.world.sweep(sphere(HEAD_RADIUS), chest, UP, neck)?.distance ?? neck);
  }

  private pivot(fraction: number, extension: number): CameraPose {
    const pitch = Math.max(this.gaze.pitch - BOOM_TILT * extension, -STEEPEST_PITCH);
    const heading = this.gaze.heading - this.lastTurn * (1 - fraction);
    return poseFromGaze(this.head(fraction), { heading, pitch });
  }

  /** How far back from the pivot a ball can go, up to `reach` metres. */
  private room(pivot: CameraPose, reach: number, radius: number): number {
    const backward = scale(pivot.forward, -1);
    return this.world.sweep(sphere(radius), pivot.position, backward, reach)?.distance ?? reach;
  }
}
