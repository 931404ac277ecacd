import type { Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { centroid, mix, subtract, type Vector } from "../../core/vector";
import { editClip, frameTimes, mapFrames } from "../bake-clip";
import type { Clip, Motion } from "../clip";

/** Where a clip carries its figure over the ground, at even times from its start to its end. */
export type RootPath = readonly Vector[];

interface InPlace {
  clip: Clip;
  /** What was taken out. Adding it back gives the clip as it was. */
  path: RootPath;
}

interface RootMotionOptions {
  /**
   * "follow" takes out wherever the hips go, leaving them their sway. "steady" takes out one
   * constant velocity, which suits a cycle. Default "follow".
   */
  style?: "follow" | "steady";
  /** Frames a second. Default 60. */
  frameRate?: number;
}

/** Movement of the hips that is quicker than this is sway, and stays in the clip. */
const SWAY_SECONDS = 0.5;

/** Takes level travel out of a motion whose up is +Y. */
export function takeOutRootMotion(
  motion: Motion,
  hips: number,
  { style = "follow", frameRate }: RootMotionOptions = {},
): InPlace {
  const { duration } = motion.clip;
  const times = frameTimes(duration, frameRate);
  const last = times.length - 1;
  const track = mapFrames(motion, times, (posed): Vec3 => {
    const [x, , z] = posed.position(hips);
    return [x, 0, z];
  });
  const swayFrames = last > 0 ? Math.round(SWAY_SECONDS / 2 / times[1]) : 0;
  const smooth = track.map((_, frame) => {
    if (style === "steady") return mix(track[0], track[last], frame / (last || 1));
    const reach = Math.min(swayFrames, frame, last - frame);
    return centroid(track.slice(frame - reach, frame + reach + 1));
  });
  const path = smooth.map((point) => subtract(point, smooth[0]));
  const clip = editClip(motion, times, (posed, frame) => {
    posed.setPosition(hips, subtract(posed.position(hips), path[frame]));
  });
  return { clip, path };
}

/** The point of a path at `progress` through its clip, from 0 to 1. */
export function pointOnPath(path: RootPath, progress: number): Vec3 {
  const place = clamp(progress, 0, 1) * (path.length - 1);
  const frame = Math.floor(place);
  return mix(path[frame], path[frame + 1] ?? path[frame], place - frame);
}
