import { clamp } from "../core/scalar";
import { blendRotations, JOINT_STRIDE, ROTATION, SCALE, TRANSLATION, type Pose } from "./pose";
import type { Skeleton } from "./skeleton";

export type TrackPath = "translation" | "rotation" | "scale" | "weight";

/** One property over time, laid out as in glTF. */
export interface Track {
  /** A joint's index or, for "weight", a morph target's. */
  target: number;
  path: TrackPath;
  /** "cubic" keys hold an incoming tangent, a value and an outgoing tangent, per second. */
  interpolation: "step" | "linear" | "cubic";
  /** Seconds, rising. Neighbouring tracks that share one array share one search. */
  times: Float32Array;
  values: Float32Array;
}

/** A movement of one skeleton. What has no track stays at rest. */
export interface Clip {
  name: string;
  /** Seconds. */
  duration: number;
  tracks: readonly Track[];
}

/** A clip with the skeleton that it moves. */
export interface Motion {
  skeleton: Skeleton;
  clip: Clip;
}

/** How many numbers a track's value has. */
export function widthOf(path: TrackPath): number {
  if (path === "rotation") return 4;
  return path === "weight" ? 1 : 3;
}

/** Where in a pose a track's value goes. */
export function offsetOf(skeleton: Skeleton, target: number, path: TrackPath): number {
  if (path === "rotation") return target * JOINT_STRIDE + ROTATION;
  if (path === "weight") return skeleton.jointCount * JOINT_STRIDE + target;
  return target * JOINT_STRIDE + (path === "scale" ? SCALE : TRANSLATION);
}

/** The time within a clip that has been repeating for `seconds`. */
export function loopTime(clip: Clip, seconds: number): number {
  return clip.duration > 0 ? seconds - clip.duration * Math.floor(seconds / clip.duration) : 0;
}

/** Writes the pose at `time` to `out`. Before the first key and after the last, that key holds. */
export function sampleClip(skeleton: Skeleton, clip: Clip, time: number, out: Pose): void {
  out.set(skeleton.rest);
  let searched: Float32Array | undefined;
  let key = 0;
  let nextKey = 0;
  let fraction = 0;
  for (const track of clip.tracks) {
    const { times, values, path } = track;
    if (times !== searched) {
      searched = times;
      key = keyAtOrBefore(times, time);
      nextKey = Math.min(key + 1, times.length - 1);
      const span = times[nextKey] - times[key];
      fraction = span > 0 ? clamp((time - times[key]) / span, 0, 1) : 0;
    }
    const at = offsetOf(skeleton, track.target, path);
    const share = track.interpolation === "step" ? 0 : fraction;
    if (track.interpolation === "cubic") {
      sampleCubic(track, key, nextKey, fraction, out, at);
    } else if (path === "rotation") {
      const even = evenFraction(values, key * 4, nextKey * 4, share);
      blendRotations(out, at, values, key * 4, values, nextKey * 4, even);
    } else {
      const width = widthOf(path);
      for (let part = 0; part < width; part++) {
        const from = values[key * width + part];
        out[at + part] = from + (values[nextKey * width + part] - from) * share;
      }
    }
  }
}

function keyAtOrBefore(times: Float32Array, time: number): number {
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Between keys closer than this (16°), a straight blend is within 0.01° of an even turn. */
const NEAR_KEYS_COSINE = 0.99;

/** The weight at which a straight blend of two quaternions has turned `fraction` of the way. */
function evenFraction(values: Float32Array, from: number, to: number, fraction: number): number {
  let cosine = 0;
  for (let part = 0; part < 4; part++) cosine += values[from + part] * values[to + part];
  if (Math.abs(cosine) > NEAR_KEYS_COSINE) return fraction;
  const angle = Math.acos(Math.abs(cosine));
  const toShare = Math.sin(angle * fraction);
  return toShare / (toShare + Math.sin(angle * (1 - fraction)));
}

function sampleCubic(
  { times, values, path }: Track,
  key: number,
  nextKey: number,
  t: number,
  out: Pose,
  at: number,
): void {
  const width = widthOf(path);
  const span = times[nextKey] - times[key];
  const toShare = t * t * (3 - 2 * t);
  for (let part = 0; part < width; part++) {
    const from = (key * 3 + 1) * width + part;
    const to = (nextKey * 3 + 1) * width + part;
    const slopes = values[from + width] * t * (1 - t) ** 2 - values[to - width] * t * t * (1 - t);
    out[at + part] = values[from] * (1 - toShare) + values[to] * toShare + slopes * span;
  }
  if (path === "rotation") blendRotations(out, at, out, at, out, at, 0);
}
