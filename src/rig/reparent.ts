import { clipFromPoses, frameTimes, mapFrames } from "./bake-clip";
import type { Clip } from "./clip";
import { JOINT_STRIDE, setScale, type Pose } from "./pose";
import { PosedSkeleton } from "./posed-skeleton";
import { NO_JOINT, Skeleton } from "./skeleton";

/** A skeleton whose tree has changed, and the way over from the old one. */
interface Reparented {
  skeleton: Skeleton;
  /** The new index of each old joint. */
  newIndex: readonly number[];
  /** The same movement in the world, for the new tree. */
  convert: (clip: Clip) => Clip;
}

/**
 * Hangs joints under new parents while everything stays where it is, at rest and in every clip.
 * @param newParents By joint. None may lie below its joint.
 */
export function reparentJoints(old: Skeleton, newParents: ReadonlyMap<number, number>): Reparented {
  const parentOf = (joint: number): number => newParents.get(joint) ?? old.parents[joint];
  const order = new Set<number>();
  const visit = (joint: number): void => {
    if (joint === NO_JOINT || order.has(joint)) return;
    visit(parentOf(joint));
    order.add(joint);
  };
  old.names.forEach((_, joint) => visit(joint));
  const oldIndex = [...order];
  const newIndex = old.names.map((_, joint) => oldIndex.indexOf(joint));

  const definitions = old.definitions();
  const joints = oldIndex.map((joint) => ({
    ...definitions[joint],
    parent: newIndex[parentOf(joint)] ?? NO_JOINT,
  }));
  const skeleton = new Skeleton(joints, old.morphs);
  const posed = new PosedSkeleton(skeleton);

  const convertPose = (source: PosedSkeleton): Pose => {
    posed.local.set(source.local);
    oldIndex.forEach((joint, index) => {
      const at = joint * JOINT_STRIDE;
      posed.local.set(source.local.subarray(at, at + JOINT_STRIDE), index * JOINT_STRIDE);
    });
    posed.update();
    for (const joint of oldIndex.filter((each) => newParents.has(each))) {
      const [x, y, z] = source.scale(joint);
      const [px, py, pz] = source.scale(parentOf(joint));
      setScale(posed.local, newIndex[joint], [x / (px || 1), y / (py || 1), z / (pz || 1)]);
      posed.setPosition(newIndex[joint], source.position(joint));
      posed.setRotation(newIndex[joint], source.rotation(joint));
    }
    return posed.local.slice();
  };
  skeleton.rest.set(convertPose(new PosedSkeleton(old)));

  const convert = (clip: Clip): Clip => {
    const times = frameTimes(clip.duration);
    const poses = mapFrames({ skeleton: old, clip }, times, convertPose);
    return clipFromPoses(skeleton, clip.name, times, poses);
  };
  return { skeleton, newIndex, convert };
}
