import { smoothstep } from "../../core/scalar";
import { editClip, frameTimes, mapFrames } from "../bake-clip";
import type { Clip, Motion } from "../clip";
import { JOINT_STRIDE, ROTATION, rotationOf, setRotation } from "../pose";
import { invert, multiply, NO_ROTATION, slerp } from "../rotation";

interface CloseLoopOptions {
  /** The seconds at the end over which the gap is closed. Default 0.5, or all of a shorter clip. */
  seconds?: number;
  /** Frames a second. Default 60. */
  frameRate?: number;
}

/** Eases the end of a clip into its first pose, so that it repeats with no jump. */
export function closeLoop(motion: Motion, options: CloseLoopOptions = {}): Clip {
  const { skeleton, clip } = motion;
  if (clip.duration === 0) return clip;
  const times = frameTimes(clip.duration, options.frameRate);
  const start = Math.max(0, clip.duration - (options.seconds ?? 0.5));
  const [first, last] = mapFrames(motion, [0, clip.duration], (posed) => posed.local.slice());
  const isRotation = (index: number): boolean => {
    const part = (index % JOINT_STRIDE) - ROTATION;
    return index < skeleton.jointCount * JOINT_STRIDE && part >= 0 && part < 4;
  };

  return editClip(motion, times, ({ local }, frame) => {
    const share = smoothstep(start, clip.duration, times[frame]);
    if (share === 0) return;
    for (let index = 0; index < local.length; index++) {
      if (!isRotation(index)) local[index] += (first[index] - last[index]) * share;
    }
    for (let joint = 0; joint < skeleton.jointCount; joint++) {
      const gap = multiply(invert(rotationOf(last, joint)), rotationOf(first, joint));
      const closed = multiply(rotationOf(local, joint), slerp(NO_ROTATION, gap, share));
      setRotation(local, joint, closed);
    }
  });
}
