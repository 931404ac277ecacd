import type { Quat, Vec3 } from "../../../core/geometry";
import { MOST } from "../../../core/model-limits";
import type { Clip, Track } from "../../../rig/clip";
import { NO_JOINT, Skeleton, type JointDefinition } from "../../../rig/skeleton";
import { keyWidthOf } from "../../check-character";
import type { ByteReader, ByteWriter } from "./bytes";

export interface MotionSection {
  skeleton: Skeleton;
  clips: Clip[];
}

const PATHS = ["translation", "rotation", "scale", "weight"] as const;
const INTERPOLATIONS = ["step", "linear", "cubic"] as const;

export function writeMotion(out: ByteWriter, { skeleton, clips }: MotionSection): void {
  out.list(skeleton.definitions(), ({ name, parent, translation, rotation, scale }) => {
    out.text(name).u32(parent - NO_JOINT);
    out.f64(...translation, ...rotation, ...scale);
  });
  out.list(skeleton.morphs, ({ name, weight }) => out.text(name).f64(weight));
  out.list(clips, ({ name, duration, tracks }) => {
    const timelines = [...new Set(tracks.map(({ times }) => times))];
    out.text(name).f64(duration);
    out.list(timelines, (times) => out.u32(times.length).packed(Float32Array.from(times)));
    out.list(tracks, ({ path, target, interpolation, times, values }) => {
      out.u32(PATHS.indexOf(path), target, INTERPOLATIONS.indexOf(interpolation));
      out.u32(timelines.indexOf(times)).packed(Float32Array.from(values));
    });
  });
}

export function readMotion(reader: ByteReader): MotionSection {
  const depths: number[] = [];
  const joints = reader.list("joints", () => readJoint(reader, depths), MOST.joints);
  if (joints.length === 0) reader.fail("The skeleton has no joints.");
  const morphs = reader.list(
    "morph targets",
    () => ({ name: reader.text("a morph target's name"), weight: reader.f64(1, "its weight")[0] }),
    MOST["morph targets"],
  );
  const skeleton = new Skeleton(joints, morphs);
  return { skeleton, clips: reader.list("clips", () => readClip(reader, skeleton)) };
}

/** @param depths The level of each joint so far, to which this one's is added. */
function readJoint(reader: ByteReader, depths: number[]): JointDefinition {
  const name = reader.text("a joint's name");
  const parent = reader.u32("a joint's parent", depths.length) + NO_JOINT;
  const depth = parent === NO_JOINT ? 1 : depths[parent] + 1;
  const deepest = MOST["levels of joints"];
  if (depth > deepest) reader.fail(`Joints are nested more than ${deepest} deep.`);
  depths.push(depth);
  return {
    name,
    parent,
    translation: reader.f64(3, "a joint's translation") as Vec3,
    rotation: reader.f64(4, "a joint's rotation") as Quat,
    scale: reader.f64(3, "a joint's scale") as Vec3,
  };
}

function readClip(reader: ByteReader, skeleton: Skeleton): Clip {
  const name = reader.text("a clip's name");
  const [duration] = reader.f64(1, "a clip's duration");
  if (duration < 0) reader.fail(`The clip "${name}" lasts ${duration} seconds.`);
  const timelines = reader.list("timelines", () => {
    const keys = reader.u32("the number of keys");
    if (keys === 0) reader.fail("A timeline has no keys.");
    const times = reader.floats(Float32Array, keys, "a timeline");
    const rises = (time: number, key: number): boolean => key === 0 || time >= times[key - 1];
    reader.each(times, rises, (time) => `The time ${time} comes after a later one.`);
    return times;
  });
  const tracks = reader.list("tracks", (): Track => {
    const path = reader.oneOf(PATHS, "a track's property");
    const targets = path === "weight" ? skeleton.morphs.length : skeleton.jointCount;
    const [target] = reader.indices(Uint32Array, 1, targets, "a track's target");
    const interpolation = reader.oneOf(INTERPOLATIONS, "a track's interpolation");
    const times = reader.oneOf(timelines, "a track's timeline");
    const count = times.length * keyWidthOf({ path, interpolation });
    const values = reader.floats(Float32Array, count, "a track's values");
    return { target, path, interpolation, times, values };
  });
  return { name, duration, tracks };
}
