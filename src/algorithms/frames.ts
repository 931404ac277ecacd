import { RADIANS_PER_DEGREE, type Quat, type Vec3 } from "../core/geometry";
import { clipFromPoses, frameTimes, mapFrames } from "../rig/bake-clip";
import { sampleClip, type Clip } from "../rig/clip";
import { eulerToRotation, rotationToEuler, type EulerOrder } from "../rig/euler";
import { rotationOf, scaleOf, setRotation, setScale, setTranslation } from "../rig/pose";
import { translationOf, type Pose } from "../rig/pose";
import { degrees, normalise } from "../rig/rotation";
import type { Skeleton } from "../rig/skeleton";
import { localMatrix } from "./deform";
import { decomposeMatrix } from "./matrix";

/** The ways to write where a joint is, relative to its parent. */
export interface JointForms {
  /** Sixteen numbers, column-major. */
  matrix: number[];
  quaternion: { translation: Vec3; rotation: Quat; scale: Vec3 };
  /** `angles` are degrees, one for each letter of `order`. */
  euler: { translation: Vec3; angles: Vec3; order: EulerOrder; scale: Vec3 };
}

export type JointForm = keyof JointForms;

/** A clip as a table. */
interface Frames<Joint = JointForms[JointForm]> {
  /** Seconds. */
  times: number[];
  /** For each time, each joint. */
  joints: Joint[][];
}

interface FrameOptions {
  /** Frames a second. Default 30. */
  frameRate?: number;
  /** For Euler angles. Default "ZXY". */
  order?: EulerOrder;
}

/** A clip as matrices, quaternions or Euler angles at even times. */
export function readFrames<Form extends JointForm>(
  skeleton: Skeleton,
  clip: Clip,
  form: Form,
  { frameRate = 30, order }: FrameOptions = {},
): Frames<JointForms[Form]> {
  const times = frameTimes(clip.duration, frameRate);
  const joints = mapFrames({ skeleton, clip }, times, ({ local }) =>
    skeleton.names.map((_, joint) => readJoint(local, joint, form, order)),
  );
  return { times, joints };
}

/** The way back from `readFrames`. Each joint may be in any of the forms. */
export function clipFromFrames(skeleton: Skeleton, name: string, frames: Frames): Clip {
  const poses = frames.joints.map((joints) => {
    const pose = skeleton.rest.slice();
    joints.forEach((value, joint) => writeJoint(pose, joint, value));
    return pose;
  });
  return clipFromPoses(skeleton, name, frames.times, poses);
}

/** A new pose: the clip's at a time in seconds or, with no clip, the one at rest. */
export function poseAt(skeleton: Skeleton, clip?: Clip, time = 0): Pose {
  const pose = skeleton.rest.slice();
  if (clip) sampleClip(skeleton, clip, time, pose);
  return pose;
}

export function readJoint<Form extends JointForm>(
  pose: Pose,
  joint: number,
  form: Form,
  order: EulerOrder = "ZXY",
): JointForms[Form] {
  const [translation, scale] = [translationOf(pose, joint), scaleOf(pose, joint)];
  const rotation = rotationOf(pose, joint);
  const inDegrees = (angle: number): number => angle / RADIANS_PER_DEGREE;
  const angles = (): Vec3 => rotationToEuler(rotation, order).map(inDegrees) as Vec3;
  const readers: { [Each in JointForm]: () => JointForms[Each] } = {
    matrix: () => localMatrix(pose, joint),
    quaternion: () => ({ translation, rotation, scale }),
    euler: () => ({ translation, angles: angles(), order, scale }),
  };
  return readers[form]();
}

export function writeJoint(pose: Pose, joint: number, value: JointForms[JointForm]): void {
  const parts = Array.isArray(value) ? decomposeMatrix(value) : value;
  const rotation =
    "angles" in parts ? eulerToRotation(parts.angles.map(degrees), parts.order) : parts.rotation;
  setTranslation(pose, joint, parts.translation);
  setRotation(pose, joint, normalise(rotation));
  setScale(pose, joint, parts.scale);
}
