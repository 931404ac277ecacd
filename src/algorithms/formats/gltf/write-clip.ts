import type { Accessor, Document, GLTF, Node } from "@gltf-transform/core";
import { frameTimes, mapFrames } from "../../../rig/bake-clip";
import { offsetOf, type Clip, type Track } from "../../../rig/clip";
import { translationOf } from "../../../rig/pose";
import type { Skeleton } from "../../../rig/skeleton";
import { keyWidthOf } from "../../check-character";
import { addAccessor } from "./write-accessor";
import type { Holder } from "./write-mesh";

/** What a clip can move. */
interface Targets {
  skeleton: Skeleton;
  joints: readonly Node[];
  holders: readonly Holder[];
}

type Keys = Pick<Track, "interpolation" | "times" | "values">;

const INTERPOLATIONS = { step: "STEP", linear: "LINEAR", cubic: "CUBICSPLINE" } as const;
const TYPES = { translation: "VEC3", rotation: "VEC4", scale: "VEC3", weights: "SCALAR" } as const;

export function writeClip(model: Document, clip: Clip, targets: Targets): void {
  const { skeleton, joints, holders } = targets;
  const animation = model.createAnimation(clip.name);
  const inputs = new Map<Float32Array, Accessor>();
  const add = (node: Node, path: GLTF.AnimationChannelTargetPath, keys: Keys): void => {
    const input = inputs.get(keys.times) ?? addAccessor(model, "SCALAR", keys.times);
    inputs.set(keys.times, input);
    const sampler = model
      .createAnimationSampler()
      .setInterpolation(INTERPOLATIONS[keys.interpolation])
      .setInput(input)
      .setOutput(addAccessor(model, TYPES[path], keys.values));
    const channel = model.createAnimationChannel().setTargetNode(node).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  };

  const byProperty = new Map(clip.tracks.map((track) => [`${track.target} ${track.path}`, track]));
  const tracks = [...byProperty.values()].map(withRisingTimes);
  const ofJoints = lasting(
    tracks.filter(({ path }) => path !== "weight"),
    clip.duration,
    skeleton,
  );
  for (const track of ofJoints) {
    if (track.path !== "weight") add(joints[track.target], track.path, withUnitRotations(track));
  }
  for (const { node, morphs } of holders) {
    const own = tracks.filter(({ path, target }) => path === "weight" && morphs.includes(target));
    if (own.length > 0) add(node, "weights", morphKeys({ ...clip, tracks: own }, morphs, skeleton));
  }
}

/** glTF allows no two keys at one time, none before 0, and no curve of one key. */
function withRisingTimes(track: Track): Track {
  const { times, values } = track;
  const isKept = (key: number): boolean =>
    key === times.length - 1 || (times[key] >= 0 && times[key] < times[key + 1]);
  const width = keyWidthOf(track);
  const kept = times.every((time, key) => time >= 0 && isKept(key))
    ? track
    : {
        ...track,
        times: times.filter((_, key) => isKept(key)).map((time) => Math.max(time, 0)),
        values: values.filter((_, at) => isKept(Math.floor(at / width))),
      };
  if (kept.interpolation !== "cubic" || kept.times.length > 1) return kept;
  return { ...kept, interpolation: "step", values: kept.values.slice(width / 3, (2 * width) / 3) };
}

/** A glTF animation needs a track, and lasts until its last key. So one key may have to be added. */
function lasting(tracks: Track[], duration: number, skeleton: Skeleton): Track[] {
  const end = Math.fround(duration);
  if (tracks.some(({ times }) => times[times.length - 1] >= end)) return tracks;
  const first: Track = tracks.at(0) ?? {
    target: 0,
    path: "translation",
    interpolation: "linear",
    times: Float32Array.of(0),
    values: Float32Array.from(translationOf(skeleton.rest, 0)),
  };
  if (end === 0) return [first];
  const width = keyWidthOf(first);
  const values = Float32Array.from([...first.values, ...first.values.slice(-width)]);
  if (first.interpolation === "cubic") values.fill(0, -(4 * width) / 3, -(2 * width) / 3);
  return [
    { ...first, times: Float32Array.from([...first.times, end]), values },
    ...tracks.slice(1),
  ];
}

function withUnitRotations(track: Track): Track {
  if (track.path !== "rotation") return track;
  const values = track.values.slice();
  const width = keyWidthOf(track);
  for (let at = (width - 4) / 2; at < values.length; at += width) {
    const size = Math.hypot(...values.subarray(at, at + 4));
    values.set(
      size > 0 ? values.subarray(at, at + 4).map((part) => part / size) : [0, 0, 0, 1],
      at,
    );
  }
  return { ...track, values };
}

/** glTF keys all of a mesh's morph targets at once. Tracks that do not line up are resampled. */
function morphKeys(clip: Clip, morphs: number[], skeleton: Skeleton): Keys {
  const { tracks } = clip;
  const count = morphs.length;
  const [{ times, interpolation, values }] = tracks;
  const linesUp = (track: Track): boolean =>
    track.interpolation === interpolation && track.times.join() === times.join();
  if (tracks.length === count && tracks.every(linesUp)) {
    const inOrder = tracks.toSorted((a, b) => a.target - b.target);
    const valueAt = (_: number, at: number): number =>
      inOrder[at % count].values[Math.floor(at / count)];
    return { interpolation, times, values: new Float32Array(values.length * count).map(valueAt) };
  }
  const even = frameTimes(clip.duration);
  const sampled = mapFrames({ skeleton, clip }, even, ({ local }) =>
    morphs.map((morph) => local[offsetOf(skeleton, morph, "weight")]),
  );
  return {
    interpolation: "linear",
    times: Float32Array.from(even),
    values: Float32Array.from(sampled.flat()),
  };
}
