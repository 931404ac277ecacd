import { smoothstep } from "../../src/core/scalar";
import { edit, merge, place, type Shape, type Weights } from "../kit/shape";
import { add, facing, multiply, normalise, rotate, type Vec3 } from "../kit/vector";
import { enlarged, eyeCentre } from "./head";
import type { Build } from "./looks";

/** A joint of the rest pose, which is an A pose facing +Z in which no joint is rotated. */
export interface Joint {
  parent: string | null;
  /** In the model's space. */
  position: Vec3;
}

/** Joints by VRM role, parents first. */
export type Skeleton = Record<string, Joint>;

export type Side = "left" | "right";
export const SIDES: Side[] = ["left", "right"];

/** Distances from the shoulder along the arm, in metres. */
export const ELBOW = 0.275;
export const WRIST = 0.52;
export const KNUCKLES = WRIST + 0.085;
export const FINGER_JOINTS = KNUCKLES + 0.036;

/** Heights in metres. */
const HIP_HEIGHT = 0.9;
export const KNEE_HEIGHT = 0.49;
export const ANKLE_HEIGHT = 0.08;

/** The points on which a foot rolls, from its ankle. */
export const HEEL: Vec3 = [0, -ANKLE_HEIGHT, -0.05];
export const BALL: Vec3 = [0, -0.065, 0.115];

export const ARM_DIRECTION = normalise([0.68, -0.73, 0]);

/** Turns arm space into the model's: +Z runs down the left arm, +Y is forward, −X the palm. */
export const ARM_ROTATION = facing(ARM_DIRECTION, [0, 0, 1]);

export function shoulderOf(build: Build): Vec3 {
  return [0.166 * build.shoulders, 1.332, -0.012];
}

/** The distance of each leg from the middle, in metres. */
export function legOffset(build: Build): number {
  return 0.083 * build.hips;
}

/** A point of the left side, as it is on the given side. */
export function onSide(side: Side, point: Vec3): Vec3 {
  return multiply(point, [side === "left" ? 1 : -1, 1, 1]);
}

export function createSkeleton(build: Build): Skeleton {
  const onArm = (point: Vec3): Vec3 => add(shoulderOf(build), rotate(point, ARM_ROTATION));
  const ankle: Vec3 = [legOffset(build), ANKLE_HEIGHT, 0];
  const skeleton: Skeleton = {
    hips: { parent: null, position: [0, 0.95, 0] },
    spine: { parent: "hips", position: [0, 1.05, 0] },
    chest: { parent: "spine", position: [0, 1.19, -0.005] },
    neck: { parent: "chest", position: [0, 1.41, -0.015] },
    head: { parent: "neck", position: [0, 1.49, -0.005] },
  };
  const leftJoints: [role: string, parent: string, position: Vec3][] = [
    ["Eye", "head", enlarged(build, eyeCentre(build))],
    ["Shoulder", "chest", [0.03, 1.37, -0.005]],
    ["UpperArm", "Shoulder", onArm([0, 0, 0])],
    ["LowerArm", "UpperArm", onArm([0, 0, ELBOW])],
    ["Hand", "LowerArm", onArm([0, 0, WRIST])],
    ["IndexProximal", "Hand", onArm([0, 0.026, KNUCKLES])],
    ["MiddleProximal", "Hand", onArm([0, 0, KNUCKLES])],
    ["MiddleIntermediate", "MiddleProximal", onArm([0, 0, FINGER_JOINTS])],
    ["UpperLeg", "hips", [ankle[0], HIP_HEIGHT, 0]],
    ["LowerLeg", "UpperLeg", [ankle[0], KNEE_HEIGHT, 0.012]],
    ["Foot", "LowerLeg", ankle],
    ["Toes", "Foot", add(ankle, BALL)],
  ];
  for (const side of SIDES) {
    for (const [role, parent, position] of leftJoints) {
      skeleton[side + role] = {
        parent: parent in skeleton ? parent : side + parent,
        position: onSide(side, position),
      };
    }
  }
  return skeleton;
}

/** Where, along some measure, the weight starts and finishes passing to a joint. */
export type Handover = [start: number, end: number, joint: string];

/** Weights along a chain: all on `first`, then passed to each further joint in turn. */
export function chainWeights(value: number, first: string, ...handovers: Handover[]): Weights {
  return handovers.reduce<Weights>(
    (weights, [start, end, joint]) =>
      mixWeights(weights, { [joint]: 1 }, smoothstep(start, end, value)),
    { [first]: 1 },
  );
}

export function mixWeights(from: Weights, to: Weights, fraction: number): Weights {
  const joints = Object.keys({ ...from, ...to });
  return Object.fromEntries(
    joints.map((joint) => [
      joint,
      (from[joint] ?? 0) * (1 - fraction) + (to[joint] ?? 0) * fraction,
    ]),
  );
}

/** Binds a shape to one joint, or to weights that depend on position. */
export function bind(shape: Shape, to: string | ((position: Vec3) => Weights)): Shape {
  return edit(shape, ({ position }) => ({
    weights: typeof to === "string" ? { [to]: 1 } : to(position),
  }));
}

/** A bound part of the left side, together with its twin on the right. */
export function onBothSides(left: Shape): Shape {
  const right = edit(place(left, { size: [-1, 1, 1] }), ({ weights = {} }) => ({
    weights: Object.fromEntries(
      Object.entries(weights).map(([joint, weight]) => [joint.replace("left", "right"), weight]),
    ),
  }));
  return merge(left, right);
}
