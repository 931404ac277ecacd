import type { Problem } from "../../core/error";
import { problemsOf } from "../../project/project-reader";
import { readMotion } from "../../project/read-motion";
import { asHumanoid } from "../../rig/humanoid/humanoid";

/** What `check` reports of a BVH file. */
export interface MotionSummary {
  /** End sites included. */
  joints: number;
  frames: number;
  seconds: number;
}

/** @throws EmberwalkError if the bytes are not a sound BVH file. */
export function summariseMotion(
  bytes: Uint8Array,
  path: string,
): { summary: MotionSummary; warnings: Problem[] } {
  const { skeleton, clip } = readMotion(bytes, path).motion;
  const frames = clip.tracks.reduce((most, track) => Math.max(most, track.times.length), 0);
  const summary = { joints: skeleton.jointCount, frames, seconds: clip.duration };
  try {
    asHumanoid(skeleton);
    return { summary, warnings: [] };
  } catch (error) {
    return { summary, warnings: problemsOf(error, { file: path }) };
  }
}
