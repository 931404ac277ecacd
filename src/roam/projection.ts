import { RADIANS_PER_DEGREE, type Vec3 } from "../core/geometry";
import { add, addScaled, dot, scale, subtract, unit } from "../core/vector";
import { type CameraPose, NEAR_PLANE, rightOf } from "./pose";

/** CSS pixels from the canvas's top left. */
export type Pixel = [number, number];

/** A camera and the size of its canvas in CSS pixels. */
export interface View {
  pose: CameraPose;
  width: number;
  height: number;
}

export interface Ray {
  origin: Vec3;
  /** A unit vector. */
  direction: Vec3;
}

/** How many pixels a metre covers at a point. */
export function pixelsPerMetre(view: View, point: Vec3): number {
  return view.height / 2 / halfHeightAt(view.pose, depthOf(view.pose, point));
}

/** Where a point is drawn, which may be off the canvas. Undefined behind the camera. */
export function worldToPixel(view: View, point: Vec3): Pixel | undefined {
  const { pose, width, height } = view;
  if (depthOf(pose, point) < NEAR_PLANE) return undefined;
  const offset = scale(subtract(point, pose.position), pixelsPerMetre(view, point));
  return [width / 2 + dot(offset, rightOf(pose)), height / 2 - dot(offset, pose.up)];
}

/** The line of sight through a pixel. */
export function pixelToRay({ pose, width, height }: View, [x, y]: Pixel): Ray {
  const inPixels = addScaled(scale(rightOf(pose), x - width / 2), pose.up, height / 2 - y);
  const offset = scale(inPixels, halfHeightAt(pose, 1) / (height / 2));
  if (pose.orthoHalfHeight !== undefined) {
    return { origin: add(pose.position, offset), direction: pose.forward };
  }
  const along = add(pose.forward, offset);
  return { origin: addScaled(pose.position, along, pose.near ?? 0), direction: unit(along) };
}

export function isOnCanvas({ width, height }: View, [x, y]: Pixel): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function pixelDistance(a: Pixel, b: Pixel): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function depthOf(pose: CameraPose, point: Vec3): number {
  return dot(subtract(point, pose.position), pose.forward);
}

function halfHeightAt(pose: CameraPose, depth: number): number {
  return pose.orthoHalfHeight ?? depth * Math.tan((pose.fov / 2) * RADIANS_PER_DEGREE);
}
