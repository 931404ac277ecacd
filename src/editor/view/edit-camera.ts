import {
  headingToDirection,
  RADIANS_PER_DEGREE,
  wrapDegrees,
  type Bounds,
  type Vec3,
} from "../../core/geometry";
import { Listeners } from "../../core/listeners";
import { clamp } from "../../core/scalar";
import {
  add,
  addScaled,
  distance,
  dot,
  mix,
  raise,
  scale,
  subtract,
  unit,
  UP,
} from "../../core/vector";
import { EYE_HEIGHT } from "../../navigation/body";
import type { Hit } from "../../navigation/collision-world";
import { gazeAlong, poseFromGaze, rightOf, type CameraPose, type Gaze } from "../../roam/pose";
import type { Ray } from "../../roam/projection";

/** The first surface along a ray, within some metres. */
export type Cast = (ray: Ray, reach: number) => Hit | undefined;

/** As a new scene camera has it, so that "camera from this view" changes nothing. */
const FOV = 55;
const STEEPEST_DEGREES = 89;
const WALL_GAP_METRES = 0.3;
/** How far from a thing it stands to show it. */
const SHOWING_METRES = 4.5;
const SHOWING_PITCH = -18;
/** From how many sides it looks for a clear view of a thing. */
const SIDES = 8;
const SURVEY_GAZE = { heading: 35, pitch: -32 };
/** Every notch of the wheel covers a share of at least this, so that it can pass through a wall. */
const LEAST_REACH_METRES = 1.5;
const PLAN = {
  leastHalfHeight: 1,
  mostHalfHeight: 5000,
  halfHeight: 9,
  cutMetres: 2.1,
  skyMetres: 60,
};

/** The camera that the author edits through. It touches no DOM. */
export class EditCamera {
  pose: CameraPose = poseFromGaze([0, EYE_HEIGHT, 0], { heading: 0, pitch: 0 }, FOV);
  private gaze: Gaze = { heading: 0, pitch: 0 };
  /** In the plan view: the view to come back to. */
  private beforePlan?: { position: Vec3; gaze: Gaze };
  private readonly listeners = new Listeners<void>();

  get heading(): number {
    return this.gaze.heading;
  }

  get isPlan(): boolean {
    return this.beforePlan !== undefined;
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** Turns on the spot, by degrees leftwards and upwards. */
  look(turn: Gaze): void {
    if (!this.isPlan) this.stand(this.pose.position, this.turned(turn), this.pose.fov);
  }

  /** Swings round a point, which stays where it is on the screen. It does not swing through a wall. */
  orbit(pivot: Vec3, turn: Gaze, cast: Cast): void {
    const { pose } = this;
    const gaze = this.turned(turn);
    const next = poseFromGaze(pose.position, gaze);
    const offset = subtract(pose.position, pivot);
    const axes = (each: CameraPose): Vec3[] => [rightOf(each), each.up, each.forward];
    const parts = axes(pose).map((axis) => dot(offset, axis));
    const wanted = axes(next).reduce(
      (sum, axis, index) => addScaled(sum, axis, parts[index]),
      pivot,
    );
    const travel = rayBetween(pose.position, wanted);
    const wall = cast(travel, distance(pose.position, wanted) + WALL_GAP_METRES / 2);
    if (!wall) return this.stand(wanted, gaze, pose.fov);
    // It slides along the wall, towards the pivot.
    const inwards = rayBetween(wanted, pivot).direction;
    const depth = dot(subtract(wall.point, wanted), wall.normal) + WALL_GAP_METRES;
    const slide = depth / dot(inwards, wall.normal);
    const canSlide = slide > 0 && slide < distance(wanted, pivot) - WALL_GAP_METRES;
    this.stand(canSlide ? addScaled(wanted, inwards, slide) : pose.position, gaze, pose.fov);
  }

  /** Moves by metres to the right of the picture, up it, and into it. */
  shift(right: number, up: number, forward = 0): void {
    const { pose } = this;
    const across = addScaled(scale(rightOf(pose), right), pose.up, up);
    this.moveBy(addScaled(across, pose.forward, forward));
  }

  /** Moves by metres ahead, to the right and upwards. Ahead is level, as for someone walking. */
  fly(ahead: number, right: number, up: number): void {
    const forward = scale(headingToDirection(this.gaze.heading), ahead);
    this.moveBy(raise(addScaled(forward, rightOf(this.pose), right), up));
  }

  /** Multiplies the distance to a point, which stays where it is on the screen. */
  zoom(towards: Vec3, factor: number): void {
    const { position, orthoHalfHeight } = this.pose;
    if (orthoHalfHeight === undefined) {
      const reach = Math.max(distance(position, towards), LEAST_REACH_METRES);
      return this.moveBy(scale(unit(subtract(towards, position)), reach * (1 - factor)));
    }
    const halfHeight = clamp(orthoHalfHeight * factor, PLAN.leastHalfHeight, PLAN.mostHalfHeight);
    const [x, , z] = mix(towards, position, halfHeight / orthoHalfHeight);
    this.show({ ...this.pose, position: [x, position[1], z], orthoHalfHeight: halfHeight });
  }

  /** Takes the view of a scene camera. */
  lookFrom(position: Vec3, target: Vec3, fov: number): void {
    this.stand(position, gazeAlong(subtract(target, position)), fov);
  }

  /** Stands where a point is well seen: on this side of it if there is room, and in the same room. */
  approach(point: Vec3, cast: Cast): void {
    const { position } = this.pose;
    if (this.isPlan) return this.moveBy([point[0] - position[0], 0, point[2] - position[2]]);
    const centre = raise(point, WALL_GAP_METRES);
    const views = Array.from({ length: SIDES }, (_, side) => {
      const turn = Math.ceil(side / 2) * (side % 2 === 0 ? -1 : 1) * (360 / SIDES);
      return viewOf(centre, { heading: this.gaze.heading + turn, pitch: SHOWING_PITCH }, cast);
    });
    const roomiest = Math.max(...views.map(({ room }) => room));
    const best = views.find(({ room }) => room >= 0.7 * roomiest)!;
    this.stand(best.position, best.gaze);
  }

  /** Looks over the shoulder of someone who stands at a place. */
  standBehind({ position, heading }: { position: Vec3; heading: number }, cast: Cast): void {
    const head = raise(position, EYE_HEIGHT);
    // Little above the head, since lamps and signs that hang higher may stop no ray.
    const aside = viewOf(head, { heading: heading + 20, pitch: -4 }, cast);
    const hasRoom = aside.room > SHOWING_METRES / 3;
    this.stand(hasRoom ? aside.position : head, { heading, pitch: hasRoom ? -11 : -8 });
  }

  /** Shows all of a box, from above and outside. */
  survey({ min, max }: Bounds): void {
    const [centre, radius] = [mix(min, max, 1 / 2), distance(min, max) / 2];
    if (this.isPlan) {
      const position: Vec3 = [centre[0], this.pose.position[1], centre[2]];
      return this.show({ ...this.pose, position, orthoHalfHeight: radius });
    }
    const away = radius / Math.sin((FOV / 2) * RADIANS_PER_DEGREE);
    const { forward } = poseFromGaze(centre, SURVEY_GAZE);
    this.stand(addScaled(centre, forward, -away), SURVEY_GAZE);
  }

  /**
   * Swaps to or from a view from straight above, which indoors is cut beneath the ceiling.
   * @param focus A point on the floor that is to be shown.
   */
  togglePlan(
    focus: Vec3,
    cast: Cast,
    frame = { centre: focus, halfHeight: PLAN.halfHeight },
  ): void {
    const { beforePlan, pose, gaze } = this;
    if (beforePlan) {
      return this.stand(beforePlan.position, beforePlan.gaze);
    }
    const roof = cast({ origin: raise(focus, EYE_HEIGHT), direction: [...UP] }, PLAN.skyMetres);
    const below = Math.min(PLAN.cutMetres, EYE_HEIGHT + (roof?.distance ?? 0) - WALL_GAP_METRES);
    const centre: Vec3 = [
      frame.centre[0],
      focus[1] + (roof ? below : PLAN.skyMetres),
      frame.centre[2],
    ];
    this.beforePlan = { position: pose.position, gaze };
    this.gaze = { heading: Math.round(gaze.heading / 90) * 90, pitch: -90 };
    this.show({ ...poseFromGaze(centre, this.gaze, FOV), orthoHalfHeight: frame.halfHeight });
  }

  private turned({ heading, pitch }: Gaze): Gaze {
    return {
      heading: wrapDegrees(this.gaze.heading + heading),
      pitch: clamp(this.gaze.pitch + pitch, -STEEPEST_DEGREES, STEEPEST_DEGREES),
    };
  }

  private moveBy(offset: Vec3): void {
    this.show({ ...this.pose, position: add(this.pose.position, offset) });
  }

  private stand(position: Vec3, gaze: Gaze, fov = FOV): void {
    this.beforePlan = undefined;
    this.gaze = gaze;
    this.show(poseFromGaze(position, gaze, fov));
  }

  private show(pose: CameraPose): void {
    this.pose = pose;
    this.listeners.tell();
  }
}

function rayBetween(from: Vec3, to: Vec3): Ray {
  return { origin: from, direction: unit(subtract(to, from)) };
}

/** The place from which a point is seen along a gaze, as far back as the walls allow. */
function viewOf(point: Vec3, gaze: Gaze, cast: Cast): { position: Vec3; gaze: Gaze; room: number } {
  const direction = scale(poseFromGaze(point, gaze).forward, -1);
  const wall = cast({ origin: point, direction }, SHOWING_METRES + WALL_GAP_METRES);
  const room = wall ? Math.max(wall.distance - WALL_GAP_METRES, wall.distance / 2) : SHOWING_METRES;
  return { position: addScaled(point, direction, room), gaze, room };
}
