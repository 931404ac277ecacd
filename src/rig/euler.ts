import type { Quat, Vec3 } from "../core/geometry";
import { aboutAxis, multiply, NO_ROTATION, wrapAngle, type Rotation } from "./rotation";

/**
 * Axes in the order in which their matrices are written, as BVH lists its channels: "ZXY" is
 * Rz·Rx·Ry, so each turn is about the axes that the turns before it have moved.
 */
export type EulerOrder = (typeof EULER_ORDERS)[number];

export const EULER_ORDERS = [
  ...["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"],
  ...["XYX", "XZX", "YXY", "YZY", "ZXZ", "ZYZ"],
] as const;

/** Within this many radians of gimbal lock, the first and last axes count as one. */
const LOCKED = 1e-7;

/** @param angles Radians, one for each letter of `order`. */
export function eulerToRotation(angles: readonly number[], order: EulerOrder): Quat {
  let rotation: Quat = [...NO_ROTATION];
  axesOf(order).forEach((axisIndex, place) => {
    const axis: Vec3 = [0, 0, 0];
    axis[axisIndex] = 1;
    rotation = multiply(rotation, aboutAxis(axis, angles[place]));
  });
  return rotation;
}

/**
 * Radians, one for each letter of `order`. In gimbal lock the last is 0.
 * After Bernardes and Viollet, "Quaternion to Euler angles conversion" (2022).
 */
export function rotationToEuler(rotation: Rotation, order: EulerOrder): Vec3 {
  const [outer, j, i] = axesOf(order);
  const repeats = outer === i;
  const k = 3 - i - j;
  const parity = ((i - j) * (j - k) * (k - i)) / 2;
  const [w, qi, qj, qk] = [rotation[3], rotation[i], rotation[j], rotation[k] * parity];
  const [a, b, c, d] = repeats ? [w, qi, qj, qk] : [w - qj, qi + qk, qj + w, qk - qi];

  const middle = 2 * Math.atan2(Math.hypot(c, d), Math.hypot(a, b));
  let halfSum = Math.atan2(b, a);
  let halfDifference = Math.atan2(d, c);
  if (middle < LOCKED) halfDifference = halfSum;
  if (middle > Math.PI - LOCKED) halfSum = halfDifference;
  const first = wrapAngle(halfSum + halfDifference);
  const last = wrapAngle(halfSum - halfDifference);
  return repeats ? [first, middle, last] : [first * parity, middle - Math.PI / 2, last];
}

function axesOf(order: EulerOrder): number[] {
  return [...order].map((letter) => "XYZ".indexOf(letter));
}
