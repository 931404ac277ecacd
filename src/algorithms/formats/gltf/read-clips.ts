import type { Accessor, AnimationChannel, Root } from "@gltf-transform/core";
import { clipFromPoses } from "../../../rig/bake-clip";
import type { Clip, Track } from "../../../rig/clip";
import { keyWidthOf } from "../../check-character";
import { floatsOf } from "./accessors";
import type { NodeRig } from "./read-skeleton";

const INTERPOLATIONS: Partial<Record<string, Track["interpolation"]>> = {
  STEP: "step",
  CUBICSPLINE: "cubic",
};

/** The file's animations, each of which also holds the file's pose wherever that is not at rest. */
export function readClips(root: Root, rig: NodeRig, warn: (text: string) => void): Clip[] {
  const held = clipFromPoses(rig.skeleton, "pose", [0], [rig.filePose]);
  const timesByInput = new Map<Accessor, Float32Array>();
  const timesOf = (input: Accessor): Float32Array => {
    const times = timesByInput.get(input) ?? floatsOf(input, 1);
    timesByInput.set(input, times);
    return times;
  };
  const clips = root.listAnimations().map((animation, index): Clip => {
    const own = animation.listChannels().flatMap((channel) => tracksOf(channel, rig, timesOf));
    const byProperty = new Map(
      [...held.tracks, ...own].map((track) => [`${track.target} ${track.path}`, track]),
    );
    return {
      name: animation.getName() || `animation${index}`,
      duration: own.reduce((most, { times }) => Math.max(most, times[times.length - 1]), 0),
      tracks: [...byProperty.values()],
    };
  });
  if (held.tracks.length === 0) return clips;
  const kept = clips.length > 0 ? "Its clips move as they did" : 'Its own is the clip "pose"';
  warn(`The model now rests in the pose in which its skin was bound. ${kept}.`);
  return clips.length > 0 ? clips : [held];
}

function tracksOf(
  channel: AnimationChannel,
  { jointOf, firstMorphOf, skeleton }: NodeRig,
  timesOf: (input: Accessor) => Float32Array,
): Track[] {
  const [node, path, sampler] = [
    channel.getTargetNode(),
    channel.getTargetPath(),
    channel.getSampler(),
  ];
  const [input, output] = [sampler?.getInput(), sampler?.getOutput()];
  if (!node || !sampler || !input?.getCount() || !output) return [];
  const interpolation = INTERPOLATIONS[sampler.getInterpolation()] ?? "linear";
  const [times, values] = [timesOf(input), floatsOf(output)];
  if (path === "translation" || path === "rotation" || path === "scale") {
    const target = jointOf.get(node);
    return target === undefined ? [] : [{ target, path, interpolation, times, values }];
  }
  const first = firstMorphOf.get(node);
  if (path !== "weights" || first === undefined) return [];
  const size = times.length * keyWidthOf({ path: "weight", interpolation });
  const count = Math.floor(values.length / size);
  return Array.from({ length: Math.min(count, skeleton.morphs.length - first) }, (_, morph) => ({
    target: first + morph,
    path: "weight",
    interpolation,
    times,
    values: new Float32Array(size).map((_, at) => values[at * count + morph]),
  }));
}
