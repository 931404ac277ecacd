import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Bucket } from "../../particles/look/traits";
import type { Program } from "./program";

export function isSorted(group: number): boolean {
  return group === Bucket.half || group === Bucket.sorted;
}

/** Carries one simulator's particles to the shaders. A group is a `Bucket`, or `TRAIL_GROUP`. */
export interface Feed {
  /** Takes up the simulator's present state. */
  refresh(): void;
  /** False where the group is certainly empty. */
  has(group: number): boolean;
  /** Orders the sorted buckets from far to near, for the draws that follow. */
  sort(camera: Camera): void;
  /** Draws a group with a program that is already bound. */
  draw(group: number, program: Program): void;
  dispose(): void;
}
