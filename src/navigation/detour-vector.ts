import type { Vector3 } from "recast-navigation";
import type { Vec3 } from "../core/geometry";

export function toDetour([x, y, z]: Vec3): Vector3 {
  return { x, y, z };
}

export function fromDetour({ x, y, z }: Vector3): Vec3 {
  return [x, y, z];
}
