import { add, centroid, levelDistance, subtract, UP, type Vector } from "../../core/vector";
import { editClip, frameTimes, mapFrames } from "../bake-clip";
import type { Clip, Motion } from "../clip";
import { facingOf, pelvisOf, type Humanoid } from "../humanoid/humanoid";
import { soleOf } from "../humanoid/sole";
import { aboutAxis, rotate, wrapAngle } from "../rotation";
import { closeLoop } from "./close-loop";
import { strideTimes, type Legs } from "./gait";
import { takeOutRootMotion } from "./root-motion";

/** A radian of turning counts against a cycle as much as this many leg lengths of its stride. */
const TURN_PENALTY = 3;
/** A cycle that covers less than this many leg lengths is on a treadmill. */
const LEAST_TRAVEL = 0.3;

export function legsOf(body: Humanoid): Legs {
  return { soles: [soleOf(body, "left"), soleOf(body, "right")], length: body.legs.left.length };
}

/**
 * Cuts the longest, straightest stride out of a recording of someone walking about, and makes it a
 * loop on the spot that faces +Z. Undefined where there is no whole stride.
 */
export function cutCycle(body: Humanoid, clip: Clip): Clip | undefined {
  const motion = { skeleton: body.skeleton, clip };
  const times = frameTimes(clip.duration);
  const facings = mapFrames(motion, times, (posed) => facingOf(body, posed));
  const facingForward = editClip(motion, times, (posed, frame) => {
    posed.turn(body.hips, aboutAxis(UP, -facings[frame]));
  });
  const starts = strideTimes({ ...motion, clip: facingForward }, legsOf(body));
  const marks = mapFrames(motion, starts, (posed) => ({
    place: pelvisOf(body, posed),
    facing: facingOf(body, posed),
  }));
  const strides = marks.slice(1).map((end, index) => {
    const travel = levelDistance(end.place, marks[index].place) / body.legs.left.length;
    const turn = Math.abs(wrapAngle(end.facing - marks[index].facing));
    return { index, travel, score: travel - turn * TURN_PENALTY };
  });
  if (strides.length === 0) return undefined;

  const { index, travel } = strides.sort((a, b) => b.score - a.score)[0];
  const [x, , z] = subtract(marks[index + 1].place, marks[index].place);
  const course = travel > LEAST_TRAVEL ? Math.atan2(x, z) : marks[index].facing;
  const straighten = aboutAxis(UP, -course);
  const within = frameTimes(starts[index + 1] - starts[index]).map((time) => starts[index] + time);
  const stride = editClip(motion, within, (posed) => {
    posed.setPosition(body.hips, rotate(straighten, posed.position(body.hips)));
    posed.turn(body.hips, straighten);
  });
  const inPlace = takeOutRootMotion({ ...motion, clip: stride }, body.hips, { style: "steady" });
  const looped = closeLoop({ ...motion, clip: inPlace.clip }, { seconds: stride.duration });
  return centreOverOrigin(body, { ...motion, clip: looped });
}

function centreOverOrigin(body: Humanoid, motion: Motion): Clip {
  const times = frameTimes(motion.clip.duration);
  const [x, , z] = centroid(mapFrames(motion, times, (posed) => pelvisOf(body, posed)));
  const offset: Vector = [-x, 0, -z];
  return editClip(motion, times, (posed) => {
    posed.setPosition(body.hips, add(posed.position(body.hips), offset));
  });
}
