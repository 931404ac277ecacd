/** The lines by which things with no body are seen: views, zones, reaches and routes. */
import {
  headingToDirection,
  RADIANS_PER_DEGREE,
  type Bounds,
  type Vec3,
} from "../../core/geometry";
import {
  add,
  addScaled,
  cross,
  perpendicular,
  raise,
  ring,
  scale,
  subtract,
  unit,
} from "../../core/vector";
import { gazeAlong, poseFromGaze, rightOf } from "../../roam/pose";
import type { SceneData } from "../../scene-file/schema";
import type { CameraData } from "../../scene-file/sections/cameras";
import type { CharacterData, CrowdData } from "../../scene-file/sections/characters";
import type { LightData } from "../../scene-file/sections/lights";
import type { TourData } from "../../scene-file/sections/tours";
import { turned } from "./transform";

export interface Line {
  points: Vec3[];
  /** "faint" is a reach or an aim, and "broken" a way that cannot be walked. */
  kind?: "faint" | "broken";
}

/** The corners of the way on foot between two points. Undefined where there is none. */
export type Router = (from: Vec3, to: Vec3) => Vec3[] | undefined;

interface Area {
  position: Vec3;
  shape: string;
  heading: number;
}

const RING_POINTS = 48;
const FRUSTUM = { depth: 0.6, aspect: 16 / 9 };
const ARROW_METRES = 0.7;
const LONGEST_CONE_METRES = 3;

/** All that is drawn of the selected entry. */
export function outlinesOf(
  scene: SceneData,
  list: string,
  id: string | undefined,
  route: Router,
): Line[] {
  const draw = <Entry extends { id: string }>(
    entries: Entry[],
    lines: (entry: Entry) => Line[],
  ): Line[] => entries.filter((entry) => entry.id === id).flatMap(lines);
  switch (list) {
    case "cameras":
      return draw(scene.cameras, cameraLines);
    case "lights":
      return draw(scene.lights, lightLines);
    case "zones":
      return draw(scene.zones, zoneLines);
    case "water":
      return draw(scene.water, (water) => [{ points: areaEdge(water, ...water.size) }]);
    case "characters":
      return draw(scene.characters, (each) => [
        arrow(each.position, each.heading),
        ...walkLines(each, route),
      ]);
    case "crowds":
      return draw(scene.crowds, (each) => [
        circle(each.position, each.radius),
        ...walkLines(each, route),
      ]);
    case "sounds":
      return draw(scene.sounds, ({ position, range }) =>
        position ? [circle(position, range)] : [],
      );
    case "tours":
      return draw(scene.tours, (tour) => tourLines(tour, scene.cameras));
    case "props":
    case "trees":
    case "sprites":
      return draw<SceneData[typeof list][number]>(scene[list], ({ scatter }) =>
        scatter.map((area) => ({ points: areaEdge(area, ...area.size) })),
      );
    default:
      return [];
  }
}

export function arrow(position: Vec3, heading: number): Line {
  const tip = addScaled(position, headingToDirection(heading), ARROW_METRES);
  const barb = (turn: number): Vec3 =>
    addScaled(tip, headingToDirection(heading + turn), ARROW_METRES / 4);
  return { points: [position, tip, barb(145), tip, barb(-145)] };
}

export function zoneLines(zone: SceneData["zones"][number]): Line[] {
  const [width, height, depth] = zone.size;
  const floor = areaEdge(zone, width, depth);
  const quarter = (floor.length - 1) / 4;
  const uprights = [0, 1, 2, 3].map((corner) => floor[corner * quarter]);
  return [
    { points: floor },
    { points: floor.map((point) => raise(point, height)) },
    ...uprights.map((point) => ({ points: [point, raise(point, height)] })),
  ];
}

/** The edges of a box, whose corners are put into the world by `place`. */
export function boxLines({ min, max }: Bounds, place: (corner: Vec3) => Vec3): Line[] {
  const size: Vec3 = subtract(max, min);
  const position: Vec3 = [min[0] + size[0] / 2, min[1], min[2] + size[2] / 2];
  const lines = zoneLines({ id: "", position, size, shape: "box", heading: 0 });
  return lines.map(({ points }) => ({ points: points.map(place) }));
}

/** A level circle, or one across a direction. */
export function circle(centre: Vec3, radius: number, across?: Vec3): Line {
  const first = across ? perpendicular(across) : ([1, 0, 0] as Vec3);
  const second = across ? cross(across, first) : ([0, 0, 1] as Vec3);
  const points = ring(RING_POINTS, radius).map(([x, , z]) =>
    addScaled(addScaled(centre, first, x), second, z),
  );
  return { points: [...points, points[0]] };
}

function areaEdge({ position, shape, heading }: Area, width: number, depth: number): Vec3[] {
  const isRound = shape === "ellipse" || shape === "cylinder";
  const corners = isRound
    ? ring(RING_POINTS, 1)
    : ring(4, Math.SQRT2).map((each) => turned(each, 45));
  const points = corners.map(([x, , z]) =>
    add(position, turned([(x * width) / 2, 0, (z * depth) / 2], heading)),
  );
  return [...points, points[0]];
}

function cameraLines({ position, target, fov, type }: CameraData): Line[] {
  if (!target || type === "track") return [];
  const pose = poseFromGaze(position, gazeAlong(subtract(target, position)));
  const halfHeight = FRUSTUM.depth * Math.tan((fov / 2) * RADIANS_PER_DEGREE);
  const middle = addScaled(position, pose.forward, FRUSTUM.depth);
  const corner = (right: number, up: number): Vec3 =>
    addScaled(
      addScaled(middle, rightOf(pose), right * halfHeight * FRUSTUM.aspect),
      pose.up,
      up * halfHeight,
    );
  const corners = [corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1)];
  const radius = Math.hypot(position[0] - target[0], position[2] - target[2]);
  const orbit = circle([target[0], position[1], target[2]], radius);
  return [
    { points: [...corners, corners[0]] },
    ...corners.map((each) => ({ points: [position, each] })),
    { points: [position, target], kind: "faint" },
    ...(type === "orbit" ? [{ ...orbit, kind: "faint" as const }] : []),
  ];
}

function lightLines({ position, direction, angle, range }: LightData): Line[] {
  if (!direction) return [{ ...circle(position, range), kind: "faint" }];
  const half = (angle / 2) * RADIANS_PER_DEGREE;
  const [axis, length] = [unit(direction), Math.min(range, LONGEST_CONE_METRES)];
  const mouth = circle(
    add(position, scale(axis, length * Math.cos(half))),
    length * Math.sin(half),
    axis,
  );
  const sides = [0, 1, 2, 3].map((side) => mouth.points[(side * RING_POINTS) / 4]);
  return [mouth, ...sides.map((side) => ({ points: [position, side] }))];
}

function walkLines({ position, behaviour }: CharacterData | CrowdData, route: Router): Line[] {
  if (behaviour.type === "greet")
    return [{ ...circle(position, behaviour.distance), kind: "faint" }];
  if (behaviour.type === "wander" && behaviour.radius) {
    return [{ ...circle(position, behaviour.radius), kind: "faint" }];
  }
  if (behaviour.type !== "patrol") return [];
  const stops = [position, ...behaviour.route, behaviour.route[0]];
  return stops.slice(1).map((to, index): Line => {
    const points = route(stops[index], to);
    return points
      ? { points, kind: index === 0 ? "faint" : undefined }
      : { points: [stops[index], to], kind: "broken" };
  });
}

function tourLines({ stops }: TourData, cameras: CameraData[]): Line[] {
  const points = stops.flatMap(({ camera, position, via }) => {
    const place = cameras.find(({ id }) => id === camera)?.position ?? position;
    return place ? [...via, place] : [];
  });
  return [{ points }];
}
