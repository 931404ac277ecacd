import { centroid, distance, UP } from "../../core/vector";
import { frameTimes, mapFrames } from "../bake-clip";
import type { Clip } from "../clip";
import { angleBetween, between, degrees, invert, multiply, NO_ROTATION, rotate } from "../rotation";
import type { Rotation } from "../rotation";
import type { Humanoid } from "./humanoid";
import type { Side } from "./roles";
import { ballOf, soleOf, type Sole } from "./sole";

interface FootCalibration {
  sole: Sole;
  /** Turns the foot of the rest pose to how it stands when flat. */
  levelling: Rotation;
}

const SURVEY_RATE = 30;
/** A foot is taken to stand flat in this share of the frames: those where it is lowest and stillest. */
const STANDING_SHARE = 0.2;
/** How much a metre a second counts against a metre of height, in judging that. */
const SPEED_SECONDS = 0.1;
/** A foot that seems to stand more askew than this never stood at all. */
const MOST_LEVELLING = degrees(50);

/** How each foot of a captured clip stands on the floor, which its rest pose seldom shows. */
export function calibrateFeet(body: Humanoid, clip: Clip): Record<Side, FootCalibration> {
  return { left: calibrate(body, clip, "left"), right: calibrate(body, clip, "right") };
}

function calibrate(body: Humanoid, clip: Clip, side: Side): FootCalibration {
  const sole = soleOf(body, side);
  const atRest = body.rest.rotation(sole.ankle);
  const times = frameTimes(clip.duration, SURVEY_RATE);
  const frames = mapFrames({ skeleton: body.skeleton, clip }, times, (posed) => ({
    ankle: posed.position(sole.ankle),
    ball: ballOf(sole, posed),
    up: rotate(multiply(atRest, invert(posed.rotation(sole.ankle))), UP),
  }));
  const standing = frames
    .map((frame, index) => {
      const { ankle } = frames[index + 1] ?? frames[index - 1] ?? frame;
      const speed = distance(frame.ankle, ankle) * SURVEY_RATE;
      return { ...frame, unrest: frame.ankle[1] + speed * SPEED_SECONDS };
    })
    .sort((a, b) => a.unrest - b.unrest)
    .slice(0, Math.ceil(frames.length * STANDING_SHARE));

  const levelling = between(rotate(body.stance, UP), centroid(standing.map((frame) => frame.up)));
  if (angleBetween(NO_ROTATION, levelling) > MOST_LEVELLING) {
    return { sole, levelling: NO_ROTATION };
  }
  const ankleHeight = centroid(standing.map((frame) => frame.ankle))[1];
  const ballHeight = centroid(standing.map((frame) => frame.ball))[1];
  return { sole: { ...sole, ankleHeight, ballHeight }, levelling };
}
