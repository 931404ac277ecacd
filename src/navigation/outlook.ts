import { directionToHeading, headingToDirection, type Vec3, wrapDegrees } from "../core/geometry";
import { addScaled, distance, levelDistance, raise, subtract, unit } from "../core/vector";
import { EYE_HEIGHT, STEP_HEIGHT } from "./body";
import type { CollisionWorld } from "./collision-world";
import { stepTowards } from "./standing";

/** The best way to face from a point. */
interface Outlook {
  heading: number;
  /** From 0, for a nose against a wall, to about 1. */
  score: number;
}

const HEADINGS = 24;
const HALF_VIEW_DEGREES = 40;
/** Depth beyond this many metres makes a view no better. */
const FULL_DEPTH = 12;
/** What a line of sight into nothing is worth beside one of full depth. */
const VOID_WORTH = 0.3;
/** The first steps should not end at a table or a brink: this many metres are enough. */
const FULL_RUN = 3.5;
const STRIDE = 0.35;
/** Wider and held higher than the body, so that a gentle ramp does not end the run. */
const TORSO = { radius: 0.3, bottom: STEP_HEIGHT + 0.1, top: EYE_HEIGHT };
/** Detail counts as seen when the line of sight gets this near it, in metres. */
const SIGHT_SLACK = 0.5;
/** Detail more than 27° above or below the horizon is out of the picture. */
const STEEPEST_SIGHT = 0.5;
const DEPTH_WEIGHT = 0.4;

/** Weighs each heading by the depth of its view, the detail in it, and the floor ahead. */
export function bestOutlook(world: CollisionWorld, feet: Vec3, detail: Vec3[]): Outlook {
  const eye = raise(feet, EYE_HEIGHT);
  const headings = Array.from({ length: HEADINGS }, (_, index) =>
    wrapDegrees((360 * index) / HEADINGS),
  );
  const depths = headings.map((heading) => {
    const hit = world.castRay(eye, headingToDirection(heading), 10 * FULL_DEPTH);
    return hit ? Math.min(hit.distance / FULL_DEPTH, 1) : VOID_WORTH;
  });
  const bearings = detail
    .filter((point) => Math.abs(point[1] - eye[1]) <= STEEPEST_SIGHT * levelDistance(point, eye))
    .filter((point) => isInSight(world, eye, point))
    .map((point) => directionToHeading(point[0] - eye[0], point[2] - eye[2]));

  const outlooks = headings.map((heading) => {
    const inView = (other: number): number =>
      Math.max(0, 1 - (wrapDegrees(other - heading) / HALF_VIEW_DEGREES) ** 2);
    const depth =
      sum(headings.map((other, index) => inView(other) * depths[index])) /
      sum(headings.map(inView));
    const interest = Math.sqrt(sum(bearings.map(inView)) / Math.max(detail.length, 1));
    const view = DEPTH_WEIGHT * depth + (1 - DEPTH_WEIGHT) * interest;
    return { heading, score: view * (freeRun(world, feet, heading) / FULL_RUN) ** 2 };
  });
  return outlooks.reduce((best, outlook) => (outlook.score > best.score ? outlook : best));
}

function isInSight(world: CollisionWorld, eye: Vec3, point: Vec3): boolean {
  return !world.castRay(eye, unit(subtract(point, eye)), distance(point, eye) - SIGHT_SLACK);
}

/** How many metres the visitor can walk straight ahead, up to a full run. */
function freeRun(world: CollisionWorld, feet: Vec3, heading: number): number {
  const direction = headingToDirection(heading);
  const clear = world.sweep(TORSO, feet, direction, FULL_RUN)?.distance ?? FULL_RUN;
  let at: Vec3 | undefined = feet;
  for (let run = 0; run < clear; run += STRIDE) {
    at = stepTowards(world, at, addScaled(at, direction, STRIDE));
    if (!at) return run;
  }
  return clear;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
