import { checkLimit } from "../core/model-limits";
import { offsetOf, sampleClip, widthOf, type Clip, type Motion } from "./clip";
import type { Track, TrackPath } from "./clip";
import type { Pose } from "./pose";
import { PosedSkeleton } from "./posed-skeleton";
import type { Skeleton } from "./skeleton";

/** Frames a second at which clips are examined and rewritten, unless a caller says otherwise. */
export const DEFAULT_FRAME_RATE = 60;

/** A value that strays less than this from rest, relative to its size, needs no track. */
const AT_REST = 1e-6;

/** Even times from 0 to `duration`, both included, as near to the frame rate as fits. */
export function frameTimes(duration: number, frameRate = DEFAULT_FRAME_RATE): number[] {
  if (duration <= 0) return [0];
  const spans = Math.max(1, Math.round(duration * frameRate));
  checkLimit("frames in a clip", spans + 1);
  return Array.from({ length: spans + 1 }, (_, frame) => (duration * frame) / spans);
}

/** Poses a skeleton at each time in turn, and collects what `read` makes of it. */
export function mapFrames<Result>(
  { skeleton, clip }: Motion,
  times: readonly number[],
  read: (posed: PosedSkeleton, frame: number) => Result,
): Result[] {
  checkLimit("frames times joints", times.length * skeleton.jointCount);
  const posed = new PosedSkeleton(skeleton);
  return times.map((time, frame) => {
    sampleClip(skeleton, clip, time, posed.local);
    posed.update();
    return read(posed, frame);
  });
}

/** A new clip: the motion at each time, as `edit` leaves it, starting from 0. */
export function editClip(
  motion: Motion,
  times: readonly number[],
  edit: (posed: PosedSkeleton, frame: number) => void = () => {},
): Clip {
  const poses = mapFrames(motion, times, (posed, frame) => {
    edit(posed, frame);
    return posed.local.slice();
  });
  const fromZero = times.map((time) => time - times[0]);
  return clipFromPoses(motion.skeleton, motion.clip.name, fromZero, poses);
}

/** A clip through the given poses, with a track for whatever leaves its rest value. */
export function clipFromPoses(
  skeleton: Skeleton,
  name: string,
  times: readonly number[],
  poses: readonly Pose[],
): Clip {
  const keyTimes = Float32Array.from(times);
  const tracks: Track[] = [];
  const addTrack = (target: number, path: TrackPath): void => {
    const at = offsetOf(skeleton, target, path);
    const width = widthOf(path);
    const values = new Float32Array(poses.length * width);
    for (let index = 0; index < values.length; index++) {
      values[index] = poses[Math.floor(index / width)][at + (index % width)];
    }
    const track: Track = { target, path, interpolation: "linear", times: keyTimes, values };
    if (leavesRest(skeleton, track)) tracks.push(track);
  };
  for (let joint = 0; joint < skeleton.jointCount; joint++) {
    for (const path of ["translation", "rotation", "scale"] as const) addTrack(joint, path);
  }
  skeleton.morphs.forEach((_, morph) => addTrack(morph, "weight"));
  return { name, duration: times[times.length - 1], tracks };
}

/** Whether a track does anything. Exporters often key every property of every joint. */
export function leavesRest(skeleton: Skeleton, track: Track): boolean {
  if (track.interpolation === "cubic") return true;
  const at = offsetOf(skeleton, track.target, track.path);
  const rest = skeleton.rest.subarray(at, at + widthOf(track.path));
  const tolerance = AT_REST * Math.hypot(...rest);
  return track.values.some(
    (value, index) => Math.abs(value - rest[index % rest.length]) > tolerance,
  );
}
