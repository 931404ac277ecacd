/** The form of the head, on which the face and the hair are laid. */
import { lerp, smoothstep } from "../../src/core/scalar";
import { bell, curveThrough } from "../kit/curve";
import { add, mix, type Vec3 } from "../kit/vector";
import type { Build } from "./looks";

/** Heights and distances from the middle, in metres. */
export const CHIN = 1.442;
export const CROWN = 1.686;
export const EYE_HEIGHT = 1.562;
export const EYE_OFFSET = 0.0355;
export const NOSE_TIP = 1.522;
export const MOUTH_HEIGHT = 1.489;

/** The head grows from here. */
const NAPE: Vec3 = [0, 1.47, -0.005];

/** Level sections: height, half width, front and back. */
const SECTIONS = [
  [CHIN, 0, 0.058, 0.058],
  [1.446, 0.019, 0.076, 0.03],
  [1.458, 0.039, 0.085, -0.005],
  [1.485, 0.064, 0.091, -0.05],
  [1.52, 0.078, 0.094, -0.08],
  [1.562, 0.084, 0.092, -0.098],
  [1.6, 0.086, 0.094, -0.103],
  [1.64, 0.077, 0.082, -0.093],
  [1.668, 0.054, 0.054, -0.068],
  [1.681, 0.029, 0.025, -0.04],
  [CROWN, 0, -0.008, -0.008],
];

/** Under 1, it flattens the face from an ellipse towards a box. */
const FACE_FLATNESS = 0.72;

function sectionAt(build: Build, y: number): { width: number; middle: number; depth: number } {
  const [width, front, back] = curveThrough(SECTIONS)(y);
  const jaw = lerp(build.jaw, 1, smoothstep(CHIN, EYE_HEIGHT, y));
  return { width: width * jaw, middle: (front + back) / 2, depth: (front - back) / 2 };
}

/** A point of the head at a height, and at an angle in radians from the front towards the left. */
export function headPoint(build: Build, angle: number, y: number): Vec3 {
  const { width, middle, depth } = sectionAt(build, y);
  const x = Math.sin(angle) * width;
  const forward = Math.cos(angle);
  if (forward <= 0) return [x, y, middle + depth * forward];
  return [x, y, middle + depth * forward ** FACE_FLATNESS + relief(x, y)];
}

/** The point of the face that is seen from the front at `x` and `y`, lifted `lift` metres. */
export function facePoint(build: Build, x: number, y: number, lift = 0): Vec3 {
  const angle = Math.asin(x / sectionAt(build, y).width);
  return add(headPoint(build, angle, y), [0, 0, lift]);
}

/** Where a point of the head goes when the head is made as large as the build has it. */
export function enlarged(build: Build, point: Vec3): Vec3 {
  return mix(NAPE, point, build.head);
}

/** The left eye's pivot. It lies square behind the iris, which so slides along the face. */
export function eyeCentre(build: Build): Vec3 {
  return add(facePoint(build, EYE_OFFSET, EYE_HEIGHT), [-0.006, 0, -0.018]);
}

function relief(x: number, y: number): number {
  const noseLength = y > NOSE_TIP ? 0.026 : 0.008;
  const noseWidth = lerp(0.0115, 0.007, smoothstep(NOSE_TIP, EYE_HEIGHT, y));
  const nose = 0.017 * bell(x, 0, noseWidth) * bell(y, NOSE_TIP, noseLength);
  const muzzle = 0.004 * bell(x, 0, 0.022) * bell(y, MOUTH_HEIGHT, 0.012);
  const sockets = -0.003 * bell(Math.abs(x), EYE_OFFSET, 0.022) * bell(y, EYE_HEIGHT, 0.016);
  return nose + muzzle + sockets;
}
