import { RADIANS_PER_DEGREE } from "../../core/geometry";
import { distance, length, ORIGIN, subtract, type Vector } from "../../core/vector";
import { frameTimes, mapFrames } from "../bake-clip";
import type { Motion } from "../clip";
import { rotationToEuler } from "../euler";
import { PosedSkeleton } from "../posed-skeleton";
import { invert, multiply, NO_ROTATION, rotate, type Rotation } from "../rotation";
import { NO_JOINT } from "../skeleton";
import { END_SITE_SUFFIX } from "./read-bvh";

interface WriteBvhOptions {
  /** Frames a second. Default 30. */
  frameRate?: number;
  /** The order of each joint's rotation channels. Default "ZXY". */
  order?: "XYZ" | "XZY" | "YXZ" | "YZX" | "ZXY" | "ZYX";
}

/** A joint as BVH sees it: in its parent's axes, which at rest are the world's. */
interface PlainJoint {
  offset: Vector;
  rotation: Rotation;
}

/** In a name, it would be read as the start of a comment. */
const COMMENT_MARK = /#(?!\d)|\/\//g;
const DECIMALS = 6;
/** An offset that changes by less than this share of its length needs no position channels. */
const RIGID = 1e-4;

/**
 * A motion as BVH text. BVH has no rest rotations or scales, so they are worked into the offsets:
 * every joint is where it was in each frame. Morph targets are left out.
 */
export function writeBvh(motion: Motion, options: WriteBvhOptions = {}): string {
  const { frameRate = 30, order = "ZXY" } = options;
  const { skeleton, clip } = motion;
  const rest = new PosedSkeleton(skeleton);
  const atRest = plainJoints(rest, rest);
  const times = frameTimes(clip.duration, frameRate);
  const frames = mapFrames(motion, times, (posed) => plainJoints(posed, rest));

  const lines = ["HIERARCHY"];
  const rows = frames.map((): number[] => []);
  const writeEnd = (offset: Vector, indent: string): void => {
    lines.push(`${indent}End Site`, `${indent}{`, `${indent}\tOFFSET ${format(offset)}`);
    lines.push(`${indent}}`);
  };
  const writeJoint = (joint: number, indent: string): void => {
    const { offset } = atRest[joint];
    const children = skeleton.childrenOf(joint);
    const isRoot = skeleton.parents[joint] === NO_JOINT;
    if (!isRoot && children.length === 0 && skeleton.names[joint].endsWith(END_SITE_SUFFIX)) {
      writeEnd(offset, indent);
      return;
    }
    const slides =
      isRoot ||
      frames.some((frame) => distance(frame[joint].offset, offset) > RIGID * length(offset) + 1e-9);
    const channels = [
      ...(slides ? [..."XYZ"].map((axis) => `${axis}position`) : []),
      ...[...order].map((axis) => `${axis}rotation`),
    ];
    const name = skeleton.names[joint].replace(/[\s{}]+/g, " ").replace(COMMENT_MARK, "_");
    lines.push(`${indent}${isRoot ? "ROOT" : "JOINT"} ${name}`, `${indent}{`);
    lines.push(`${indent}\tOFFSET ${format(offset)}`);
    lines.push(`${indent}\tCHANNELS ${channels.length} ${channels.join(" ")}`);
    frames.forEach((frame, index) => {
      if (slides) rows[index].push(...frame[joint].offset);
      const angles = rotationToEuler(frame[joint].rotation, order);
      rows[index].push(...angles.map((angle) => angle / RADIANS_PER_DEGREE));
    });
    for (const child of children) writeJoint(child, `${indent}\t`);
    if (children.length === 0) writeEnd(ORIGIN, `${indent}\t`);
    lines.push(`${indent}}`);
  };
  skeleton.parents.forEach((parent, joint) => parent === NO_JOINT && writeJoint(joint, ""));

  const frameSeconds = times[1] ?? 1 / frameRate;
  lines.push("MOTION", `Frames: ${times.length}`, `Frame Time: ${frameSeconds.toPrecision(9)}`);
  return [...lines, ...rows.map(format), ""].join("\n");
}

function plainJoints(posed: PosedSkeleton, rest: PosedSkeleton): PlainJoint[] {
  const turnOf = (joint: number): Rotation =>
    joint === NO_JOINT
      ? NO_ROTATION
      : multiply(posed.rotation(joint), invert(rest.rotation(joint)));
  return Array.from(posed.skeleton.parents, (parent, joint) => {
    const intoParent = invert(turnOf(parent));
    const origin = parent === NO_JOINT ? ORIGIN : posed.position(parent);
    return {
      offset: rotate(intoParent, subtract(posed.position(joint), origin)),
      rotation: multiply(intoParent, turnOf(joint)),
    };
  });
}

function format(values: readonly number[]): string {
  return values.map((value) => Number(value.toFixed(DECIMALS))).join(" ");
}
