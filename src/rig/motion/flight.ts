import { subtract } from "../../core/vector";
import { editClip, frameTimes, mapFrames } from "../bake-clip";
import type { Clip } from "../clip";
import { pelvisOf, type Humanoid } from "../humanoid/humanoid";
import { clearanceOf } from "../humanoid/sole";
import { legsOf } from "./cut-cycle";

/** The part of a jump that is spent in the air. */
export interface Flight {
  clip: Clip;
  /** True where it runs from take-off to landing; false where it is a pose to hold or repeat. */
  isArc: boolean;
}

/** Feet that are this many leg lengths up have left the ground. */
const OFF_THE_GROUND = 0.1;

/**
 * Cuts the crouch and the landing off a jump, and takes out its rise and travel, because the body
 * that plays it is already being carried through the air.
 */
export function flightOf(body: Humanoid, clip: Clip): Flight {
  const motion = { skeleton: body.skeleton, clip };
  const { soles, length } = legsOf(body);
  const times = frameTimes(clip.duration);
  const aloft = mapFrames(motion, times, (posed) =>
    soles.every((sole) => clearanceOf(sole, posed) > length * OFF_THE_GROUND),
  );
  const isArc = !aloft[0] && aloft.includes(true);
  const kept = isArc ? times.slice(aloft.indexOf(true), aloft.lastIndexOf(true) + 1) : times;
  const standing = pelvisOf(body, body.rest);
  const flight = editClip(motion, kept, (posed) => {
    const [x, y, z] = subtract(pelvisOf(body, posed), standing);
    posed.setPosition(body.hips, subtract(posed.position(body.hips), [x, Math.max(y, 0), z]));
  });
  return { clip: flight, isArc };
}
