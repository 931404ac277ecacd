import { EmberwalkError } from "../core/error";
import { checkLimit } from "../core/model-limits";
import { suggestName } from "../core/suggest";
import { ORIGIN, type Vector } from "../core/vector";
import {
  JOINT_STRIDE,
  rotationOf,
  scaleOf,
  setRotation,
  setScale,
  setTranslation,
  translationOf,
  type Pose,
} from "./pose";
import { NO_ROTATION, normalise, type Rotation } from "./rotation";

/** The parent of a root. */
export const NO_JOINT = -1;

/** A joint at rest, relative to its parent. */
export interface JointDefinition {
  name: string;
  /** The index of a joint earlier in the list, or `NO_JOINT`. */
  parent: number;
  /** Default: at its parent. */
  translation?: Vector;
  /** Default: none. */
  rotation?: Rotation;
  /** Default: 1 on each axis. */
  scale?: Vector;
}

export interface MorphDefinition {
  name: string;
  /** The weight at rest. */
  weight: number;
}

/** A tree of joints, and the morph targets that clips drive along with them. Read-only. */
export class Skeleton {
  readonly jointCount: number;
  readonly names: readonly string[];
  /** A parent always comes before its children. */
  readonly parents: Int32Array;
  readonly rest: Pose;
  private readonly subtrees: number[][];

  constructor(
    joints: readonly JointDefinition[],
    readonly morphs: readonly MorphDefinition[] = [],
  ) {
    this.jointCount = joints.length;
    this.names = joints.map((joint) => joint.name);
    this.parents = Int32Array.from(joints, (joint) => joint.parent);
    this.rest = new Float64Array(joints.length * JOINT_STRIDE + morphs.length);
    this.subtrees = joints.map(() => []);
    joints.forEach((joint, index) => {
      if (!Number.isInteger(joint.parent) || joint.parent >= index || joint.parent < NO_JOINT) {
        throw new EmberwalkError({
          message: `The joint "${joint.name}" does not come after its parent.`,
          hint: "List each joint after its parent.",
        });
      }
      setTranslation(this.rest, index, joint.translation ?? ORIGIN);
      setRotation(this.rest, index, normalise(joint.rotation ?? NO_ROTATION));
      setScale(this.rest, index, joint.scale ?? [1, 1, 1]);
      const line = this.lineOf(index);
      checkLimit("levels of joints", line.length);
      for (const ancestor of line) this.subtrees[ancestor].push(index);
    });
    this.rest.set(
      morphs.map((morph) => morph.weight),
      joints.length * JOINT_STRIDE,
    );
  }

  /** The index of the joint with this name. An unknown name is an error. */
  find(name: string): number {
    const joint = this.names.indexOf(name);
    if (joint !== NO_JOINT) return joint;
    throw new EmberwalkError({
      message: `There is no joint "${name}".`,
      hint: suggestName(name, this.names),
    });
  }

  /** @internal The joint and all below it, parents first. */
  subtreeOf(joint: number): readonly number[] {
    return this.subtrees[joint];
  }

  /** @internal */
  childrenOf(joint: number): number[] {
    return this.subtrees[joint].filter((other) => this.parents[other] === joint);
  }

  /** @internal From the root down to the joint, both included. */
  lineOf(joint: number): number[] {
    const line: number[] = [];
    for (let each = joint; each !== NO_JOINT; each = this.parents[each]) line.push(each);
    return line.reverse();
  }

  /** @internal The joints below `ancestor`, down to and including `joint`. */
  lineBetween(ancestor: number, joint: number): number[] {
    const line = this.lineOf(joint);
    return line.slice(line.indexOf(ancestor) + 1);
  }

  /** @internal Whether `joint` is `ancestor` or lies below it. */
  contains(ancestor: number, joint: number): boolean {
    let each = joint;
    while (each > ancestor) each = this.parents[each];
    return each === ancestor && each !== NO_JOINT;
  }

  /** @internal The lowest joint that contains them all, or `NO_JOINT`. */
  commonAncestor(joints: readonly number[]): number {
    let shared = joints[0] ?? NO_JOINT;
    for (const joint of joints) {
      while (shared !== NO_JOINT && !this.contains(shared, joint)) shared = this.parents[shared];
    }
    return shared;
  }

  /** @internal A weight for each joint: 1 for this one and all below it, else 0. See `blendPose`. */
  maskFrom(joint: number): Float32Array {
    const mask = new Float32Array(this.jointCount);
    for (const each of this.subtrees[joint]) mask[each] = 1;
    return mask;
  }

  /** The joints as editable data, from which a changed skeleton can be built. */
  definitions(): Required<JointDefinition>[] {
    return this.names.map((name, joint) => ({
      name,
      parent: this.parents[joint],
      translation: translationOf(this.rest, joint),
      rotation: rotationOf(this.rest, joint),
      scale: scaleOf(this.rest, joint),
    }));
  }
}
