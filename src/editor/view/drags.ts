/** Turns the pointer's way across the view into changes of the thing that it holds. */
import { directionToHeading, type Vec3 } from "../../core/geometry";
import {
  addScaled,
  distance,
  dot,
  DOWN,
  raise,
  subtract,
  UP,
  type Vector,
} from "../../core/vector";
import { STEP_HEIGHT } from "../../navigation/body";
import {
  pixelDistance,
  pixelToRay,
  worldToPixel,
  type Pixel,
  type Ray,
  type View,
} from "../../roam/projection";
import { roundTo } from "../../ui/number-text";
import { tidyPoint, type PlacedPoint } from "../document/points";
import { floatingAt, spotAt, type SurfaceFinder } from "./spot";
import type { Change, Sizing, Turning } from "./transform";

/** @param stepped Keeps to round numbers. Returns undefined where the pointer leads nowhere. */
export type Drag = (pixel: Pixel, stepped: boolean) => Change | undefined;

export interface DragStart {
  view: View;
  pixel: Pixel;
  placed: PlacedPoint;
  /** Absent when things do not snap to surfaces. */
  surfaces?: SurfaceFinder;
  /** The id of the prop that is held, which must not land on itself. */
  prop?: string;
  /** It may hang on a wall, as a lamp does. */
  floats: boolean;
}

export const AXES: Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const STEPS = { metres: 0.25, degrees: 15, factor: 0.25 };
/** Within this of a surface, a thing stands or hangs on it. */
const TOUCHING_METRES = { floor: 0.08, wall: 0.5 };
/** A line of sight flatter than this slope crosses a level plane too far away to be steered. */
const GRAZING = 0.12;
const FARTHEST_METRES = 2000;

/** Over the surfaces if the thing touches one; otherwise on its own level. */
export function freeDrag(start: DragStart): Drag {
  const { view, placed, surfaces, prop } = start;
  const { path, point } = placed;
  const shown = worldToPixel(view, point) ?? start.pixel;
  const held = ([x, y]: Pixel): Pixel => [
    x + shown[0] - start.pixel[0],
    y + shown[1] - start.pixel[1],
  ];
  const behind = spotAt(view, shown, surfaces, prop).hit;
  const stands = !start.floats || standsOnFloor(start);
  const hangs = !stands && !!behind && distance(behind.point, point) < TOUCHING_METRES.wall;
  const sight = pixelToRay(view, shown).direction;
  const normal = Math.abs(sight[1]) < GRAZING ? view.pose.forward : UP;

  return (pixel, stepped) => {
    const spot =
      surfaces && (hangs || stands) ? spotAt(view, held(pixel), surfaces, prop) : undefined;
    const onSurface =
      spot?.hit && (hangs ? floatingAt(spot, Math.max(point[1] - behind.point[1], 0)) : spot.floor);
    const to = onSurface ?? onPlane(pixelToRay(view, held(pixel)), point, normal);
    if (!to) return undefined;
    const step = (part: number): number => (stepped ? roundTo(part, STEPS.metres) : part);
    return { path, value: tidyPoint([step(to[0]), to[1], step(to[2])]) };
  };
}

/** Along one of the world's axes. What stands on a floor follows its steps and slopes. */
export function axisDrag(start: DragStart, axis: number): Drag {
  const { view, placed } = start;
  const from = alongLine(pixelToRay(view, start.pixel), placed.point, AXES[axis]) ?? 0;
  const followsFloor = axis !== 1 && standsOnFloor(start);
  let height = placed.point[1];
  return (pixel, stepped) => {
    const along = alongLine(pixelToRay(view, pixel), placed.point, AXES[axis]);
    if (along === undefined) return undefined;
    const to = addScaled(placed.point, AXES[axis], along - from);
    if (stepped) to[axis] = roundTo(to[axis], STEPS.metres);
    if (followsFloor) to[1] = height = floorUnder(start, [to[0], height, to[2]]) ?? height;
    return { path: placed.path, value: tidyPoint(to) };
  };
}

export function turnDrag({ view, pixel: first, placed }: DragStart, turning: Turning): Drag {
  const isEdgeOn = Math.abs(pixelToRay(view, first).direction[1]) < GRAZING;
  const headingAt = (pixel: Pixel): number | undefined => {
    if (isEdgeOn) return pixel[0];
    const point = onPlane(pixelToRay(view, pixel), placed.point, UP);
    return point && directionToHeading(point[0] - placed.point[0], point[2] - placed.point[2]);
  };
  const from = headingAt(first) ?? 0;
  return (pixel, stepped) => {
    const to = headingAt(pixel);
    if (to === undefined) return undefined;
    return turning.turnTo(roundTo(turning.heading + to - from, stepped ? STEPS.degrees : 1));
  };
}

/**
 * The size follows the pointer's distance from the thing.
 * @param along One of the thing's own axes, and the way that it points. Default: all of them.
 */
export function sizeDrag(
  start: DragStart,
  sizing: Sizing,
  along?: { axis: number; direction: Vec3 },
): Drag {
  const { view, placed } = start;
  const centre = worldToPixel(view, placed.point) ?? start.pixel;
  const reach = (pixel: Pixel): number | undefined =>
    along
      ? alongLine(pixelToRay(view, pixel), placed.point, along.direction)
      : pixelDistance(pixel, centre);
  const first = reach(start.pixel);
  return (pixel, stepped) => {
    const now = reach(pixel);
    if (!first || now === undefined) return undefined;
    const factor = stepped
      ? Math.max(roundTo(now / first, STEPS.factor), STEPS.factor)
      : now / first;
    return sizing.resize(factor, along?.axis);
  };
}

function standsOnFloor(start: DragStart): boolean {
  const { point } = start.placed;
  return Math.abs((floorUnder(start, point) ?? Infinity) - point[1]) < TOUCHING_METRES.floor;
}

function floorUnder({ surfaces, prop }: DragStart, point: Vec3): number | undefined {
  return surfaces?.cast({ origin: raise(point, STEP_HEIGHT), direction: [...DOWN] }, prop)
    ?.point[1];
}

function onPlane({ origin, direction }: Ray, point: Vec3, normal: Vector): Vec3 | undefined {
  const along = dot(subtract(point, origin), normal) / dot(direction, normal);
  return along > 0 && along < FARTHEST_METRES ? addScaled(origin, direction, along) : undefined;
}

/** How far along a line its point nearest to a ray is. Undefined if that is behind the eye. */
function alongLine({ origin, direction }: Ray, point: Vec3, axis: Vector): number | undefined {
  const cosine = dot(direction, axis);
  const gap = subtract(origin, point);
  const along = (dot(gap, axis) - cosine * dot(gap, direction)) / (1 - cosine ** 2);
  const isAhead = dot(subtract(addScaled(point, axis, along), origin), direction) > 0;
  return isAhead && Math.abs(along) < FARTHEST_METRES ? along : undefined;
}
