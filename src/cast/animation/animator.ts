import { STEP_SECONDS } from "../../core/clock";
import { clamp, easeFraction, smoothstep } from "../../core/scalar";
import { loopTime, sampleClip, type Clip } from "../../rig/clip";
import { gaitTime } from "../../rig/motion/gait";
import { blendPose, type Pose } from "../../rig/pose";
import type { Skeleton } from "../../rig/skeleton";
import type { Body } from "../body";
import type { FigureModel } from "../model/figure-model";
import type { Moves } from "../model/moves";
import type { Act } from "../model/repertoire";
import { settle, Stride } from "./stride";

/** A clip that is playing, and how far it has come. */
interface Playing {
  act: Act | undefined;
  seconds: number;
}

const CROSS_FADE_SECONDS = 0.3;
const FLIGHT_HALF_LIFE = 0.045;
/** A drop shorter than this is a stair, and no reason to leave the stride. */
const STUMBLE_SECONDS = 0.12;
/** The upward speed at the start of a jump's arc, and the downward one at its end; metres a second. */
const ARC_SPEED = 4;

/** Decides which clips a figure plays, and mixes them: standing, striding, flying, a gesture on top. */
export class Animator {
  readonly stride: Stride | undefined;
  /** How much of the pose is the jump, from 0 to 1. */
  flying = 0;

  private readonly skeleton: Skeleton;
  private readonly upperBody: Float32Array | undefined;
  private readonly layer: Pose;
  private standing: Playing;
  private fading: Playing | undefined;
  private fadeSeconds = 0;
  private gesture: { clip: Clip; seconds: number; withLegs: boolean } | undefined;
  private airSeconds = 0;
  private flightTime = 0;

  /** @param phase From 0 to 1: how far into its clips it starts, so that no two figures match. */
  constructor(
    model: FigureModel,
    private readonly moves: Moves,
    size: number,
    phase = 0,
  ) {
    const { skeleton, roles, humanoid } = model;
    const walk = moves.walk ?? moves.run;
    this.skeleton = skeleton;
    this.layer = skeleton.rest.slice();
    this.upperBody = humanoid && roles.spine ? skeleton.maskFrom(roles.spine) : undefined;
    const height = model.bounds.max[1] * size;
    const legLength = humanoid ? humanoid.legs.left.length * size : height;
    this.stride = walk && new Stride(walk, moves.run ?? walk, size, { height, legLength }, phase);
    this.standing = { act: moves.idle, seconds: phase * (moves.idle?.clip.duration ?? 0) };
  }

  /** The name of the clip that shows most. */
  get clipName(): string | null {
    const { stride, gesture, moves } = this;
    if (gesture) return gesture.clip.name;
    if (this.flying > 0.5 && moves.jump) return moves.jump.clip.name;
    if (stride?.isMoving) return (stride.running > 0.5 ? stride.run : stride.walk).clip.name;
    return this.standing.act?.clip.name ?? null;
  }

  /** Whether the feet can be led step by step, rather than left to do what a clip has them do. */
  get feetAreFree(): boolean {
    if (this.gesture?.withLegs) return false;
    return Boolean(this.stride?.isMoving) || (this.standing.act?.feetRest ?? true);
  }

  get isGesturing(): boolean {
    return this.gesture !== undefined;
  }

  get isInFlight(): boolean {
    return this.airSeconds > STUMBLE_SECONDS;
  }

  /** Cross-fades to another clip to stand with. Default: the idle clip. */
  stand(act = this.moves.idle): void {
    this.fading = this.standing;
    this.fadeSeconds = 0;
    this.standing = { act, seconds: 0 };
  }

  /** Stands with a clip from the first, at a share of the way through it. */
  startWith(act: Act, phase = 0): void {
    this.standing = { act, seconds: phase * act.clip.duration };
  }

  /** Plays a clip once: on the upper body of a humanoid, unless its legs are asked for too. */
  playGesture(clip: Clip, { withLegs = false } = {}): void {
    this.gesture = { clip, seconds: 0, withLegs };
  }

  /** @param gradient See `Stride.step`. */
  step({ velocity, grounded }: Body, gradient: number | undefined): void {
    this.standing.seconds += STEP_SECONDS;
    this.fadeSeconds += STEP_SECONDS;
    if (this.fading) this.fading.seconds += STEP_SECONDS;
    if (this.fadeSeconds >= CROSS_FADE_SECONDS) this.fading = undefined;
    if (this.gesture) {
      this.gesture.seconds += STEP_SECONDS;
      if (this.gesture.seconds >= this.gesture.clip.duration) this.gesture = undefined;
    }
    this.stride?.step(Math.sqrt(velocity[0] ** 2 + velocity[2] ** 2), gradient);

    const leapt = velocity[1] > 0 && !this.isInFlight ? STUMBLE_SECONDS : 0;
    this.airSeconds = grounded ? 0 : this.airSeconds + STEP_SECONDS + leapt;
    const { jump } = this.moves;
    if (!jump || (grounded && this.flying === 0)) return;
    const ease = easeFraction(FLIGHT_HALF_LIFE, STEP_SECONDS);
    this.flying = settle(this.flying, this.isInFlight ? 1 : 0, ease);
    if (grounded) return;
    this.flightTime = jump.isArc
      ? clamp((1 - velocity[1] / ARC_SPEED) / 2, 0, 1) * jump.clip.duration
      : loopTime(jump.clip, this.airSeconds);
  }

  /** Writes the present mix of clips to `out`. */
  sample(out: Pose): void {
    const { skeleton, stride, fading, gesture, layer } = this;
    let total = 0;
    const add = (clip: Clip | undefined, time: number, weight: number): void => {
      if (weight <= 0) return;
      const into = total === 0 ? out : layer;
      if (clip) sampleClip(skeleton, clip, time, into);
      else into.set(skeleton.rest);
      total += weight;
      if (into === layer) blendPose(out, layer, weight / total, skeleton.jointCount);
    };

    const striding = (1 - this.flying) * (stride?.weight ?? 0);
    const standing = 1 - this.flying - striding;
    const faded = fading ? smoothstep(0, CROSS_FADE_SECONDS, this.fadeSeconds) : 1;
    add(this.standing.act?.clip, timeOf(this.standing), standing * faded);
    if (fading) add(fading.act?.clip, timeOf(fading), standing * (1 - faded));
    if (stride) {
      add(stride.walk.clip, gaitTime(stride.walk, stride.phase), striding * (1 - stride.running));
      add(stride.run.clip, gaitTime(stride.run, stride.phase), striding * stride.running);
    }
    add(this.moves.jump?.clip, this.flightTime, this.flying);

    if (!gesture) return;
    const fromEnds = Math.min(gesture.seconds, gesture.clip.duration - gesture.seconds);
    const weight = smoothstep(0, CROSS_FADE_SECONDS, fromEnds);
    sampleClip(skeleton, gesture.clip, gesture.seconds, layer);
    const mask = gesture.withLegs ? undefined : this.upperBody;
    blendPose(out, layer, weight, skeleton.jointCount, mask);
  }
}

/** A clip that travels holds its last pose until its figure is sent back to start it again. */
function timeOf({ act, seconds }: Playing): number {
  return act && !act.path ? loopTime(act.clip, seconds) : seconds;
}
