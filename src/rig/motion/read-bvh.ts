import type { Quat, Vec3 } from "../../core/geometry";
import { checkLimit } from "../../core/model-limits";
import { CUT_SHORT } from "../../core/text-lines";
import { FORWARD, LEFT, UP } from "../../core/vector";
import type { Motion, Track } from "../clip";
import { aboutAxis, degrees, multiply, NO_ROTATION } from "../rotation";
import { NO_JOINT, Skeleton } from "../skeleton";
import { BvhWords } from "./bvh-words";

/** What an "End Site" is called, after the name of the joint that it ends. */
export const END_SITE_SUFFIX = " end";

interface BvhJoint {
  name: string;
  parent: number;
  translation: Vec3;
  channels: { axis: number; rotates: boolean }[];
}

/** A position and a rotation for each axis. */
const MOST_CHANNELS = 6;
/** The frame rates from 10,000 a second to one a minute. */
const FRAME_SECONDS = { least: 1e-4, most: 60 };

/**
 * Reads a BVH file as it is, in its own units and axes; see `normaliseMotion`. End sites become
 * joints. One row past the declared count, as some exporters write, is left out.
 * Anything broken is an error with its line.
 * @param text With "\n" at the end of each line.
 * @param file The file's name, for messages and for naming the clip.
 */
export function readBvh(text: string, file = "motion.bvh"): Motion {
  const words = new BvhWords(text, file);
  const joints: BvhJoint[] = [];
  words.expect("HIERARCHY");
  words.expect("ROOT");
  do readJoint(words, joints, NO_JOINT, 1);
  while (words.accept("ROOT"));

  words.expect("MOTION");
  words.expect("Frames:");
  const frameCount = words.count("the number of frames");
  checkLimit("frames in a clip", frameCount, words.place);
  checkLimit("frames times joints", frameCount * joints.length, words.place);
  const frameSeconds = readFrameTime(words, frameCount);
  const rows = readRows(words, joints, frameCount);

  const times = Float32Array.from(rows, (_, frame) => frame * frameSeconds);
  const name = file.replace(/^.*[/\\]|\.bvh$/gi, "");
  const tracks = frameCount > 0 ? tracksOf(joints, rows, times) : [];
  return { skeleton: new Skeleton(joints), clip: { name, duration: times.at(-1) ?? 0, tracks } };
}

function readFrameTime(words: BvhWords, frameCount: number): number {
  words.expect("Frame");
  words.expect("Time:");
  const seconds = words.number("the frame time");
  const { least, most } = FRAME_SECONDS;
  if (frameCount <= 1) return 0;
  if (seconds >= least && seconds <= most) return seconds;
  return words.fail(`The frame time is ${seconds}, but must be from ${least} to ${most} seconds.`);
}

function readRows(words: BvhWords, joints: readonly BvhJoint[], frameCount: number): number[][] {
  const channelCount = joints.reduce((count, joint) => count + joint.channels.length, 0);
  const rows: number[][] = [];
  while (rows.length < frameCount) {
    const row = words.row();
    if (!row)
      words.fail(`The file ends after ${rows.length} of its ${frameCount} frames.`, CUT_SHORT);
    if (row.length !== channelCount) {
      words.fail(`The frame has ${row.length} numbers, but there are ${channelCount} channels.`);
    }
    rows.push(row);
  }
  words.skipLine();
  if (words.isAtEnd()) return rows;
  const message = `The file goes on after its ${frameCount} frames.`;
  return words.fail(message, 'Correct the number after "Frames:".');
}

function readJoint(words: BvhWords, joints: BvhJoint[], parent: number, depth: number): void {
  checkRoom(words, joints, depth);
  const index = joints.length;
  const name = words.name() || `joint${index}`;
  words.expect("{");
  joints.push({ name, parent, translation: readOffset(words), channels: readChannels(words) });
  while (!words.accept("}")) {
    if (words.accept("End")) {
      checkRoom(words, joints, depth + 1);
      words.name();
      words.expect("{");
      const translation = readOffset(words);
      joints.push({ name: name + END_SITE_SUFFIX, parent: index, translation, channels: [] });
      words.expect("}");
    } else {
      words.expect("JOINT", `"JOINT", "End Site" or the "}" that closes "${name}"`);
      readJoint(words, joints, index, depth + 1);
    }
  }
}

/** The limit on depth also keeps the recursion within the stack. */
function checkRoom({ place }: BvhWords, joints: readonly BvhJoint[], depth: number): void {
  checkLimit("joints", joints.length + 1, place);
  checkLimit("levels of joints", depth, place);
}

function readOffset(words: BvhWords): Vec3 {
  words.expect("OFFSET");
  return [words.number("an offset"), words.number("an offset"), words.number("an offset")];
}

function readChannels(words: BvhWords): BvhJoint["channels"] {
  if (!words.accept("CHANNELS")) return [];
  const count = words.count("the number of channels");
  if (count > MOST_CHANNELS)
    words.fail(`A joint may have ${MOST_CHANNELS} channels, not ${count}.`);
  const channels: BvhJoint["channels"] = [];
  while (channels.length < count) {
    const what = 'a channel such as "Xposition" or "Zrotation"';
    const channel = words.matching(/^[xyz](position|rotation)$/i, what).toLowerCase();
    channels.push({ axis: "xyz".indexOf(channel[0]), rotates: channel.endsWith("rotation") });
  }
  return channels;
}

function tracksOf(joints: readonly BvhJoint[], rows: number[][], times: Float32Array): Track[] {
  const axes = [LEFT, UP, FORWARD];
  const tracks: Track[] = [];
  let firstColumn = 0;
  joints.forEach(({ channels, translation }, target) => {
    const translations = new Float32Array(rows.length * 3);
    const rotations = new Float32Array(rows.length * 4);
    rows.forEach((row, frame) => {
      let rotation: Quat = [...NO_ROTATION];
      translations.set(translation, frame * 3);
      channels.forEach(({ axis, rotates }, index) => {
        const value = row[firstColumn + index];
        if (rotates) rotation = multiply(rotation, aboutAxis(axes[axis], degrees(value)));
        else translations[frame * 3 + axis] = value;
      });
      rotations.set(rotation, frame * 4);
    });
    const common = { target, times, interpolation: "linear" } as const;
    if (channels.some((channel) => !channel.rotates)) {
      tracks.push({ ...common, path: "translation", values: translations });
    }
    if (channels.some((channel) => channel.rotates)) {
      tracks.push({ ...common, path: "rotation", values: rotations });
    }
    firstColumn += channels.length;
  });
  return tracks;
}
