/** Walking and running on the spot. The legs follow from the feet, so a planted foot cannot slide. */
import { RADIANS_PER_DEGREE } from "../../src/core/geometry";
import { lerp, smoothstep } from "../../src/core/scalar";
import { fraction, hermite, times } from "../kit/curve";
import { add, fromAngles, rotate, scale, subtract, TURN, type Vec3 } from "../kit/vector";
import type { ArmPose, FootPose, Pose } from "./pose";
import { ANKLE_HEIGHT, BALL, ELBOW, HEEL, WRIST } from "./skeleton";

/** Lengths are in metres and angles in degrees. */
export interface Gait {
  /** Metres a second. */
  speed: number;
  /** The length of a cycle of two steps. It starts as the left heel lands. */
  seconds: number;
  /** The share of the cycle that a foot spends on the ground. */
  stance: number;
  /** Where the ankle would be, were the foot flat as it lands: out from the middle, and ahead. */
  track: number;
  reach: number;
  /** The foot's pitch on landing and on leaving the ground. */
  strike: number;
  push: number;
  /** The share of the stance after which the heel rises. */
  heelRise: number;
  /** How high the swinging foot is carried, and how much of its speed it keeps at each end. */
  lift: number;
  followThrough: number;
  /** The hips' mean drop, their rise and fall, and the phase at which they are lowest. */
  crouch: number;
  bounce: number;
  lowest: number;
  sway: number;
  twist: number;
  lean: number;
  /** The upper arm's swing about its mean, the elbow's mean bend, and the fingers' curl. */
  armSwing: number;
  armMean: number;
  elbowBend: number;
  grip: number;
}

export const WALK: Gait = {
  speed: 1.6,
  seconds: 0.94,
  stance: 0.56,
  track: 0.068,
  reach: 0.335,
  strike: -20,
  push: 60,
  heelRise: 0.45,
  lift: 0.04,
  followThrough: 0.7,
  crouch: 0.028,
  bounce: 0.02,
  lowest: 0.03,
  sway: 0.018,
  twist: 7,
  lean: 3,
  armSwing: 21,
  armMean: -5,
  elbowBend: 24,
  grip: 20,
};

export const RUN: Gait = {
  speed: 4,
  seconds: 0.68,
  stance: 0.28,
  track: 0.055,
  reach: 0.3,
  strike: -8,
  push: 60,
  heelRise: 0.3,
  lift: 0.22,
  followThrough: 0.3,
  crouch: 0.055,
  bounce: 0.032,
  lowest: 0.13,
  sway: 0.008,
  twist: 9,
  lean: 10,
  armSwing: 36,
  armMean: -16,
  elbowBend: 88,
  grip: 68,
};

/** The share of the stance by which the sole is flat. */
const SOLE_DOWN = 0.18;
const TOE_OUT = 5;

/** A foot that stands at `spot`, tipped back on its heel or, for a positive pitch, on its ball. */
export function plantedFoot([x, y, z]: Vec3, pitch = 0, yaw = TOE_OUT): FootPose {
  const pivot = pitch > 0 ? BALL : HEEL;
  const onGround = add([x, y + ANKLE_HEIGHT, z], rotate(pivot, fromAngles([0, yaw, 0])));
  const ankle = subtract(onGround, rotate(pivot, fromAngles([pitch, yaw, 0])));
  return { ankle, pitch, yaw, toes: Math.max(pitch, 0) };
}

/** An arm that hangs `swing` degrees forward with its elbow bent `bend` degrees. */
export function swingingArm(swing: number, bend: number, grip: number): ArmPose {
  const hanging = (degrees: number, out: number): Vec3 => {
    const angle = degrees * RADIANS_PER_DEGREE;
    const inPlane = Math.sqrt(1 - out * out);
    return [out, -Math.cos(angle) * inPlane, Math.sin(angle) * inPlane];
  };
  const forearm = hanging(swing + bend, lerp(0.22, -0.25, smoothstep(20, 110, swing + bend)));
  return {
    wrist: add(scale(hanging(swing, 0.22), ELBOW), scale(forearm, WRIST - ELBOW)),
    elbow: hanging(swing + bend / 2 - 90, 0.3),
    fingers: add(forearm, [-0.1, 0, 0]),
    palm: [-1, 0, -0.2],
    index: grip * 0.9,
    grip,
  };
}

export function gaitPose(gait: Gait, phase: number): Pose {
  const leftAhead = Math.cos(TURN * phase);
  const onLeft = Math.cos(TURN * (phase - gait.stance / 2));
  const dip = Math.cos(2 * TURN * (phase - gait.lowest));
  const arm = (forward: number): ArmPose =>
    swingingArm(gait.armMean + gait.armSwing * forward, gait.elbowBend + 11 * forward, gait.grip);
  const twist = gait.twist * leftAhead;
  return {
    shift: [gait.sway * onLeft, -gait.crouch - gait.bounce * dip, 0],
    hips: [gait.lean * 0.6, -twist, 3 * onLeft],
    spine: [gait.lean * 0.4, twist * 0.8, -2.5 * onLeft],
    chest: [dip * 0.8, twist, -1.2 * onLeft],
    head: [-gait.lean * 0.7 - dip * 0.6, -twist * 0.8, 0.7 * onLeft],
    arms: { left: arm(-leftAhead), right: arm(leftAhead) },
    feet: { left: footAt(gait, fraction(phase)), right: footAt(gait, fraction(phase + 0.5)) },
  };
}

function footAt(gait: Gait, phase: number): FootPose {
  if (phase <= gait.stance) return stanceFoot(gait, phase / gait.stance);
  return swingFoot(gait, (phase - gait.stance) / (1 - gait.stance));
}

function stanceFoot(gait: Gait, progress: number): FootPose {
  const travel = gait.speed * gait.seconds * gait.stance;
  const landing = Math.max(1 - progress / SOLE_DOWN, 0);
  const leaving = Math.max((progress - gait.heelRise) / (1 - gait.heelRise), 0);
  const pitch = gait.strike * landing ** 1.5 + gait.push * leaving ** 1.7;
  return plantedFoot([gait.track, 0, gait.reach - travel * progress], pitch);
}

function swingFoot(gait: Gait, progress: number): FootPose {
  const [from, to] = [stanceFoot(gait, 1), stanceFoot(gait, 0)];
  const groundSlope = -gait.speed * gait.seconds * (1 - gait.stance) * gait.followThrough;
  const slopes: Vec3[] = [
    [0, 0.35, groundSlope * 0.6],
    [0, -0.08, groundSlope],
  ];
  const path = times(3, (axis) =>
    hermite(from.ankle[axis], slopes[0][axis], to.ankle[axis], slopes[1][axis], progress),
  ) as Vec3;
  const lift = gait.lift * Math.sin(Math.PI * progress ** 0.7) ** 2;
  return {
    ankle: add(path, [0, lift, 0]),
    pitch: hermite(from.pitch, 60 + 500 * gait.lift, to.pitch, 0, progress),
    yaw: TOE_OUT,
    toes: from.toes * smoothstep(0.35, 0, progress),
  };
}
