import { easeFraction, smoothstep } from "../../core/scalar";
import { add, addScaled, length, ORIGIN, scale, subtract, type Vector } from "../../core/vector";
import { editClip, frameTimes, mapFrames } from "../bake-clip";
import type { Clip, Motion } from "../clip";
import type { Humanoid } from "../humanoid/humanoid";
import { SIDES } from "../humanoid/roles";
import { ballOf, clearanceOf, soleOf, type Sole } from "../humanoid/sole";
import { solveTwoBones } from "../ik/two-bone";

/** A foot is less and less on the ground between these leg lengths up, and leg lengths a second. */
const LOW = [0.025, 0.06] as const;
const SLOW = [0.35, 0.8] as const;
/** No foot is held further than this many leg lengths from where it was recorded. */
const MOST_HOLD = 0.12;
/** A foot on the move clears the floor by this many leg lengths. */
const LEAST_LIFT = 0.02;
/** A foot is held fast up to the first of these leg lengths above the floor, and free from the second. */
const GRIP = [0.0135, 0.02] as const;
const RELEASE_HALF_LIFE = 0.06;

/**
 * Cleans up the feet of motion capture, whose markers tremble and drift: a foot that is low and
 * slow is put on the floor and held still there, and one that moves is lifted clear of it.
 * @param frameRate Frames a second. Default 60.
 */
export function pinFeet(body: Humanoid, clip: Clip, frameRate?: number): Clip {
  const motion = { skeleton: body.skeleton, clip };
  const times = frameTimes(clip.duration, frameRate);
  const shifts = SIDES.map((side) =>
    shiftsOf(motion, soleOf(body, side), body.legs[side].length, times),
  );
  return editClip(motion, times, (posed, frame) => {
    SIDES.forEach((side, index) => {
      const leg = body.legs[side];
      const rotation = posed.rotation(leg.end);
      solveTwoBones(posed, leg, add(posed.position(leg.end), shifts[index][frame]));
      posed.setRotation(leg.end, rotation);
    });
  });
}

/** How far to move one foot in each frame. */
function shiftsOf(motion: Motion, sole: Sole, legLength: number, times: number[]): Vector[] {
  const frames = mapFrames(motion, times, (posed) => ({
    points: [posed.position(sole.ankle), ballOf(sole, posed)],
    clearance: clearanceOf(sole, posed),
  }));
  const seconds = times[1] ?? 1;
  let hold = ORIGIN;
  let lastHeight = 0;
  return frames.map(({ points, clearance }, frame) => {
    // It rolls about whichever end moves less.
    const before = frames[Math.max(frame - 1, 0)].points;
    const [[x, y, z]] = points
      .map((point, end) => subtract(point, before[end]))
      .sort((a, b) => length(a) - length(b));
    const speed = length([x, y, z]) / seconds / legLength;
    const moving = smoothstep(...SLOW, speed);
    const contact = (1 - smoothstep(...LOW, clearance / legLength)) * (1 - moving);
    const height = Math.max(clearance * (1 - contact), legLength * LEAST_LIFT * moving);

    // It leaves the floor before it moves along it, and stops before it lands.
    const grip = 1 - smoothstep(...GRIP, Math.min(height, lastHeight) / legLength);
    lastHeight = height;
    hold = addScaled(hold, [x, 0, z], -grip);
    hold = scale(hold, 1 - (1 - grip) * easeFraction(RELEASE_HALF_LIFE, seconds));
    hold = scale(hold, Math.min(1, (legLength * MOST_HOLD) / length(hold)));
    return [hold[0], height - clearance, hold[2]];
  });
}
