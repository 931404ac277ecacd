import type { Bounds, Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { add, addScaled, cross, distance, dot, mix, scale, subtract } from "../../core/vector";
import { unit, UP, type Vector } from "../../core/vector";

/** A part of the canvas, in CSS pixels from its top left. */
export interface Area {
  left: number;
  width: number;
  height: number;
}

export type Pixel = [x: number, y: number];

export interface Ray {
  origin: Vec3;
  direction: Vec3;
}

/** Radians, over the height of the view. */
export const FIELD_OF_VIEW = 0.5;
const RADIANS_PER_PIXEL = 0.008;
const STEEPEST = Math.PI / 2 - 0.01;
/** A framed model is this many times smaller than the view. */
const MARGIN = 1.28;
const ZOOM_RANGE = [0.01, 30] as const;

/** A camera that circles a point. All panes look through it. */
export class Orbit {
  target: Vec3 = [0, 0, 0];
  /** The diagonal of what was framed. */
  size = 1;
  private yaw = 0.5;
  private pitch = 0.16;
  /** 1 where the model just fits, whatever the pane's shape. */
  private zoom = 1;
  private extent: Vec3 = [1, 1, 1];
  /** The half width and half height of the model, as it was seen when it was framed. */
  private half: Pixel = [1, 1];

  frame({ min, max }: Bounds): void {
    this.target = mix(min, max, 0.5);
    this.size = distance(min, max) || 1;
    this.extent = subtract(max, min);
    const [right, up] = this.axes();
    const halfAlong = (axis: Vector): number => dot(this.extent, axis.map(Math.abs) as Vec3) / 2;
    this.half = [halfAlong(right), halfAlong(up) || this.size / 2];
    this.zoom = 1;
  }

  turn([x, y]: Pixel): void {
    this.yaw -= x * RADIANS_PER_PIXEL;
    this.pitch = clamp(this.pitch + y * RADIANS_PER_PIXEL, -STEEPEST, STEEPEST);
  }

  pan([x, y]: Pixel, area: Area): void {
    const [right, up] = this.axes();
    const perPixel = this.distanceIn(area) / focalLength(area);
    this.target = addScaled(addScaled(this.target, right, -x * perPixel), up, y * perPixel);
  }

  /** Goes nearer by a factor below 1, keeping what is under the pixel in its place. */
  zoomAt([x, y]: Pixel, factor: number, area: Area): void {
    const zoom = clamp(this.zoom * factor, ...ZOOM_RANGE);
    const share = zoom / this.zoom - 1;
    this.pan([(x - area.left - area.width / 2) * share, (y - area.height / 2) * share], area);
    this.zoom = zoom;
  }

  /** The view's right, its up, and the way back to the eye. */
  axes(): [Vec3, Vec3, Vec3] {
    const level = Math.cos(this.pitch);
    const back: Vec3 = [
      Math.sin(this.yaw) * level,
      Math.sin(this.pitch),
      Math.cos(this.yaw) * level,
    ];
    const right = unit(cross(UP, back));
    return [right, cross(back, right), back];
  }

  distanceIn({ width, height }: Area): number {
    const half = Math.max(this.half[1], (this.half[0] * height) / width);
    return ((half * MARGIN) / Math.tan(FIELD_OF_VIEW / 2) + this.size / 8) * this.zoom;
  }

  eye(area: Area): Vec3 {
    return addScaled(this.target, this.axes()[2], this.distanceIn(area));
  }

  /** Undefined for a point behind the eye. */
  project(point: Vector, area: Area): Pixel | undefined {
    const offset = subtract(point, this.eye(area));
    const [x, y, z] = this.axes().map((axis) => dot(axis, offset));
    const factor = focalLength(area) / -z;
    return z < 0
      ? [area.left + area.width / 2 + x * factor, area.height / 2 - y * factor]
      : undefined;
  }

  rayThrough([x, y]: Pixel, area: Area): Ray {
    const [right, up, back] = this.axes();
    const across = add(
      scale(right, x - area.left - area.width / 2),
      scale(up, area.height / 2 - y),
    );
    return { origin: this.eye(area), direction: unit(addScaled(across, back, -focalLength(area))) };
  }

  /** The point under a pixel that is as far into the view as `anchor`. */
  pointAtDepthOf(anchor: Vector, pixel: Pixel, area: Area): Vec3 {
    const { origin, direction } = this.rayThrough(pixel, area);
    const [, , back] = this.axes();
    return addScaled(origin, direction, dot(subtract(anchor, origin), back) / dot(direction, back));
  }
}

/** In pixels. */
function focalLength({ height }: Area): number {
  return height / 2 / Math.tan(FIELD_OF_VIEW / 2);
}
