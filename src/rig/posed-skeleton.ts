import type { Quat, Vec3 } from "../core/geometry";
import { add, ORIGIN, subtract, type Vector } from "../core/vector";
import {
  JOINT_STRIDE,
  ROTATION,
  rotationOf,
  SCALE,
  scaleOf,
  setRotation,
  setScale,
  setTranslation,
  translationOf,
  type Pose,
} from "./pose";
import { invert, multiply, NO_ROTATION, normalise, rotate, type Rotation } from "./rotation";
import { NO_JOINT, type Skeleton } from "./skeleton";

/**
 * A skeleton in a pose, with its forward kinematics. The setters keep the world transforms true;
 * after writing to `local` directly, call `update`.
 *
 * World transforms are exact under uniform and mirroring scales. The shear that a stretched parent
 * gives a turned child is left out here, and kept by skinning.
 */
export class PosedSkeleton {
  readonly local: Pose;
  /** Laid out as a pose, with the placement of the whole as one more joint at the end. */
  private readonly world: Pose;

  /** It starts at rest, at the origin. */
  constructor(readonly skeleton: Skeleton) {
    this.local = skeleton.rest.slice();
    this.world = new Float64Array((skeleton.jointCount + 1) * JOINT_STRIDE);
    this.place(ORIGIN, NO_ROTATION, 1);
  }

  /** Stands the whole skeleton somewhere in the world, and updates it. */
  place(position: Vector, rotation: Rotation, size: number): void {
    const placement = this.skeleton.jointCount;
    setTranslation(this.world, placement, position);
    setRotation(this.world, placement, rotation);
    setScale(this.world, placement, [size, size, size]);
    this.update();
  }

  update(): void {
    for (let joint = 0; joint < this.skeleton.jointCount; joint++) this.updateJoint(joint);
  }

  /** In the world. */
  position(joint: number): Vec3 {
    return translationOf(this.world, joint);
  }

  /** In the world. */
  rotation(joint: number): Quat {
    return rotationOf(this.world, joint);
  }

  /** In the world. */
  scale(joint: number): Vec3 {
    return scaleOf(this.world, joint);
  }

  /** Where a point in a joint's own space lies in the world. */
  pointToWorld(joint: number, point: Vector): Vec3 {
    const [x, y, z] = this.scale(joint);
    const offset = rotate(this.rotation(joint), [point[0] * x, point[1] * y, point[2] * z]);
    return add(this.position(joint), offset);
  }

  /** Where a point of the world lies in a joint's own space. */
  pointToLocal(joint: number, point: Vector): Vec3 {
    const [x, y, z] = this.scale(joint);
    const offset = rotate(invert(this.rotation(joint)), subtract(point, this.position(joint)));
    return [offset[0] / (x || 1), offset[1] / (y || 1), offset[2] / (z || 1)];
  }

  /** The world axis of a turn about `axis` in the joint's own space, which a mirror reverses. */
  axisToWorld(joint: number, axis: Vector): Vec3 {
    const [x, y, z] = mirrored([...axis, 0], this.scale(this.parentOf(joint)));
    return rotate(this.rotation(joint), [x, y, z]);
  }

  setLocalRotation(joint: number, rotation: Rotation): void {
    setRotation(this.local, joint, rotation);
    this.updateFrom(joint);
  }

  /** Gives a joint this rotation in the world. Those below it follow. */
  setRotation(joint: number, rotation: Rotation): void {
    const parent = this.parentOf(joint);
    const relative = multiply(invert(this.rotation(parent)), rotation);
    this.setLocalRotation(joint, normalise(mirrored(relative, this.scale(parent))));
  }

  /** Turns a joint about its own position by a rotation given in the world. */
  turn(joint: number, rotation: Rotation): void {
    this.setRotation(joint, multiply(rotation, this.rotation(joint)));
  }

  /** Moves a joint to this point of the world, which changes the length of its bone. */
  setPosition(joint: number, position: Vector): void {
    setTranslation(this.local, joint, this.pointToLocal(this.parentOf(joint), position));
    this.updateFrom(joint);
  }

  private parentOf(joint: number): number {
    const parent = this.skeleton.parents[joint];
    return parent === NO_JOINT ? this.skeleton.jointCount : parent;
  }

  private updateFrom(joint: number): void {
    for (const each of this.skeleton.subtreeOf(joint)) this.updateJoint(each);
  }

  private updateJoint(joint: number): void {
    const { local, world } = this;
    const at = joint * JOINT_STRIDE;
    const parent = this.parentOf(joint) * JOINT_STRIDE;
    const sx = world[parent + SCALE];
    const sy = world[parent + SCALE + 1];
    const sz = world[parent + SCALE + 2];
    const px = world[parent + ROTATION];
    const py = world[parent + ROTATION + 1];
    const pz = world[parent + ROTATION + 2];
    const pw = world[parent + ROTATION + 3];

    // The scaled offset v, turned by the parent's p: v + w·t + p×t, where t = 2 p×v.
    const vx = local[at] * sx;
    const vy = local[at + 1] * sy;
    const vz = local[at + 2] * sz;
    const tx = 2 * (py * vz - pz * vy);
    const ty = 2 * (pz * vx - px * vz);
    const tz = 2 * (px * vy - py * vx);
    world[at] = world[parent] + vx + pw * tx + py * tz - pz * ty;
    world[at + 1] = world[parent + 1] + vy + pw * ty + pz * tx - px * tz;
    world[at + 2] = world[parent + 2] + vz + pw * tz + px * ty - py * tx;

    // The product of p and the joint's own q, as `mirrored` would give it.
    const qx = sy * sz < 0 ? -local[at + ROTATION] : local[at + ROTATION];
    const qy = sx * sz < 0 ? -local[at + ROTATION + 1] : local[at + ROTATION + 1];
    const qz = sx * sy < 0 ? -local[at + ROTATION + 2] : local[at + ROTATION + 2];
    const qw = local[at + ROTATION + 3];
    world[at + ROTATION] = pw * qx + px * qw + py * qz - pz * qy;
    world[at + ROTATION + 1] = pw * qy + py * qw + pz * qx - px * qz;
    world[at + ROTATION + 2] = pw * qz + pz * qw + px * qy - py * qx;
    world[at + ROTATION + 3] = pw * qw - px * qx - py * qy - pz * qz;

    world[at + SCALE] = sx * local[at + SCALE];
    world[at + SCALE + 1] = sy * local[at + SCALE + 1];
    world[at + SCALE + 2] = sz * local[at + SCALE + 2];
  }
}

/** A rotation as seen through the negative axes of a scale. It is its own inverse. */
function mirrored([x, y, z, w]: Rotation, [sx, sy, sz]: Vector): Quat {
  return [sy * sz < 0 ? -x : x, sx * sz < 0 ? -y : y, sx * sy < 0 ? -z : z, w];
}
