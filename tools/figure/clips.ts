import { smoothstep } from "../../src/core/scalar";
import { bell } from "../kit/curve";
import { add, scale, TURN, type Vec3 } from "../kit/vector";
import { gaitPose, plantedFoot, RUN, swingingArm, WALK, type Gait } from "./gait";
import type { Build } from "./looks";
import { mixArms, type ArmPose, type Pose } from "./pose";
import { shoulderOf } from "./skeleton";

/** A loop: the pose at phase 1 is the pose at phase 0. */
export interface Clip {
  name: string;
  seconds: number;
  /** The number of intervals between key frames. */
  frames: number;
  pose: (phase: number) => Pose;
}

export function createClips(build: Build): Clip[] {
  const [toMiddle] = shoulderOf(build);
  const stride = (name: string, gait: Gait): Clip => ({
    name,
    seconds: gait.seconds,
    frames: 40,
    pose: (phase) => gaitPose(gait, phase),
  });
  return [
    { name: "idle", seconds: 5, frames: 16, pose: idle },
    stride("walk", WALK),
    stride("run", RUN),
    { name: "jump", seconds: 0.8, frames: 8, pose: jump },
    { name: "wave", seconds: 3, frames: 36, pose: wave },
    { name: "point", seconds: 3.2, frames: 26, pose: point },
    { name: "talk", seconds: 4.8, frames: 36, pose: talk },
    { name: "clap", seconds: 1.2, frames: 18, pose: (phase) => clap(phase, toMiddle) },
    { name: "bow", seconds: 3.6, frames: 26, pose: (phase) => bow(phase, toMiddle) },
  ];
}

/** A sine wave with a whole number of cycles in the loop. */
function cycle(phase: number, count = 1, offset = 0): number {
  return Math.sin(TURN * (phase * count + offset));
}

/** Rises from 0 to 1 over `ramp` after `start`, and falls back by `1 - start`. */
function held(phase: number, start: number, ramp: number): number {
  return smoothstep(start, start + ramp, Math.min(phase, 1 - phase));
}

function idle(phase: number): Pose {
  const breath = cycle(phase, 2);
  const weight = cycle(phase);
  const arm = (lag: number): ArmPose => swingingArm(-4 + 1.5 * cycle(phase, 1, lag), 17, 20);
  return {
    shift: [0.012 * weight, -0.007, 0],
    hips: [0, 1.5 * weight, 1.2 * weight],
    spine: [0.4 * breath, 0, -1.1 * weight],
    chest: [-1 - 0.9 * breath, -weight, -0.5 * weight],
    head: [1 + 0.6 * breath, 5 * cycle(phase, 1, 0.15), 0.6 * weight],
    arms: { left: arm(0), right: arm(0.3) },
    feet: { left: plantedFoot([0.1, 0, 0.012], 0, 9), right: plantedFoot([0.1, 0, -0.012], 0, 9) },
  };
}

/** The time in the air: the walker, not the clip, lifts the body. */
function jump(phase: number): Pose {
  const tuck = 0.8 - 0.2 * Math.cos(TURN * phase);
  const spread = (arm: ArmPose): ArmPose => ({ ...arm, wrist: add(arm.wrist, [0.1, 0.03, 0]) });
  return {
    shift: [0, 0, 0],
    hips: [4, -5, 0],
    spine: [5 * tuck, 4, 0],
    chest: [0, 5, 0],
    head: [-5, -4, 0],
    arms: {
      left: spread(swingingArm(-38 * tuck, 55, 35)),
      right: spread(swingingArm(32 * tuck, 75, 35)),
    },
    feet: {
      left: { ankle: [0.085, 0.1 + 0.26 * tuck, 0.13], pitch: 22, yaw: 5, toes: 0 },
      right: { ankle: [0.085, 0.1 + 0.2 * tuck, -0.27], pitch: 62, yaw: 5, toes: 0 },
    },
  };
}

/** The idle pose, blended by `amount` towards a gesture. Its angles add to the idle's. */
function gesture(
  phase: number,
  amount: number,
  parts: { left?: ArmPose; right?: ArmPose; chest?: Vec3; head?: Vec3 },
): Pose {
  const rest = idle(phase);
  const { left = rest.arms.left, right = rest.arms.right } = parts;
  return {
    ...rest,
    chest: add(rest.chest, scale(parts.chest ?? [0, 0, 0], amount)),
    head: add(rest.head, scale(parts.head ?? [0, 0, 0], amount)),
    arms: {
      left: mixArms(rest.arms.left, left, amount),
      right: mixArms(rest.arms.right, right, amount),
    },
  };
}

function wave(phase: number): Pose {
  const right: ArmPose = {
    wrist: [0.21 + 0.065 * cycle(phase, 5), 0.12, 0.2],
    elbow: [0.7, -1, -0.1],
    fingers: [0.1 + 0.45 * cycle(phase, 5, -0.1), 1, 0.1],
    palm: [-0.2, 0, 1],
    index: 0,
    grip: 2,
  };
  return gesture(phase, held(phase, 0.02, 0.2), { right, chest: [0, 0, -3], head: [-2, 0, 5] });
}

function point(phase: number): Pose {
  const right: ArmPose = {
    wrist: [0.12, 0.04, 0.49],
    elbow: [0.7, -1, -0.3],
    fingers: [0.2, 0.2, 1],
    palm: [-0.7, -1, 0],
    index: -6,
    grip: 80,
  };
  return gesture(phase, held(phase, 0.03, 0.22), { right, chest: [0, 7, 0], head: [-4, -12, 0] });
}

function talk(phase: number): Pose {
  const offering = (emphasis: number, beat: number): ArmPose => ({
    wrist: [0.03 + 0.13 * emphasis, -0.29 + 0.06 * emphasis + 0.018 * beat, 0.22 + 0.05 * emphasis],
    elbow: [0.5, -0.5, -1],
    fingers: [-0.35 + emphasis, 0.1 + 0.2 * beat, 1],
    palm: [-1 + 0.7 * emphasis, 0.3 + emphasis, 0],
    index: 8,
    grip: 22 - 12 * emphasis,
  });
  const [first, second] = [bell(phase, 0.3, 0.12), bell(phase, 0.68, 0.11)];
  return gesture(phase, 1, {
    left: offering(second, cycle(phase, 3, 0.2)),
    right: offering(first + 0.6 * second, cycle(phase, 5)),
    chest: [1, 5 * (second - first), 0],
    head: [2.5 * cycle(phase, 5, 0.1), 7 * (second - first), 3 * cycle(phase, 2)],
  });
}

function clap(phase: number, toMiddle: number): Pose {
  const apart = Math.abs(cycle(phase, 1.5));
  const arm: ArmPose = {
    wrist: [0.024 - toMiddle + 0.085 * apart, -0.13, 0.27],
    elbow: [0.8, -1, -0.3],
    fingers: [-0.06 + 0.15 * apart, 0.8, 0.8],
    palm: [-1, 0, 0],
    index: 0,
    grip: 0,
  };
  return gesture(0, 1, { left: arm, right: arm, chest: [apart, 0, 0], head: [-3, 0, 0] });
}

/** The greeting with one hand cupped over the other fist. */
function bow(phase: number, toMiddle: number): Pose {
  const clasped = (forward: number, grip: number): ArmPose => ({
    wrist: [0.075 - toMiddle, -0.1, forward],
    elbow: [1, -0.6, -0.2],
    fingers: [-1, 0.15, 0.45],
    palm: [-0.3, 0, -1],
    index: grip,
    grip,
  });
  const arms = { left: clasped(0.32, 30), right: clasped(0.285, 75) };
  const standing = gesture(phase, held(phase, 0.02, 0.2), arms);
  const bend = held(phase, 0.2, 0.22);
  return {
    ...standing,
    shift: add(standing.shift, [0, 0, -0.05 * bend]),
    hips: add(standing.hips, [16 * bend, 0, 0]),
    spine: add(standing.spine, [11 * bend, 0, 0]),
    head: add(standing.head, [12 * bend, 0, 0]),
  };
}
