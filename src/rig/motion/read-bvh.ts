import { EmberwalkError } from "../../core/error";
import type { Quat, Vec3 } from "../../core/geometry";
import { FORWARD, LEFT, UP } from "../../core/vector";
import type { Motion, Track } from "../clip";
import { aboutAxis, degrees, multiply, NO_ROTATION } from "../rotation";
import { NO_JOINT, Skeleton } from "../skeleton";

/** What an "End Site" is called, after the name of the joint that it ends. */
export const END_SITE_SUFFIX = " end";

interface BvhJoint {
  name: string;
  parent: number;
  translation: Vec3;
  channels: { axis: number; rotates: boolean }[];
}

/** Deeper than any body, and shallow enough that a hostile file cannot exhaust the stack. */
const MOST_DEPTH = 256;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const EXPORT_AGAIN = "Export the motion again as BVH, or mend that line.";

/**
 * Reads a BVH file as it is, in its own units and axes; see `normaliseMotion`. End sites become
 * joints. Rows past the declared count are left out. Anything broken is an error with its line.
 * @param file The file's name, for messages and for naming the clip.
 */
export function readBvh(text: string, file = "motion.bvh"): Motion {
  const words = new Words(text, file);
  const joints: BvhJoint[] = [];
  words.expect("HIERARCHY");
  words.expect("ROOT");
  do readJoint(words, joints, NO_JOINT, 0);
  while (words.accept("ROOT"));

  words.expect("MOTION");
  words.expect("Frames:");
  const frameCount = words.number("the number of frames");
  if (!Number.isInteger(frameCount) || frameCount < 1) {
    words.fail(`The number of frames is ${frameCount}, but must be a whole number from 1 up.`);
  }
  words.expect("Frame");
  words.expect("Time:");
  const frameSeconds = words.number("the frame time");
  if (frameSeconds <= 0) words.fail(`The frame time is ${frameSeconds}, but must be above 0.`);

  const channelCount = joints.reduce((count, joint) => count + joint.channels.length, 0);
  const rows: number[][] = [];
  while (rows.length < frameCount) {
    const row = words.row();
    if (!row) words.fail(`The file ends after ${rows.length} of its ${frameCount} frames.`);
    else if (row.length === channelCount) rows.push(row);
    else words.fail(`The frame has ${row.length} numbers, but there are ${channelCount} channels.`);
  }

  const times = Float32Array.from(rows, (_, frame) => frame * frameSeconds);
  const name = file.replace(/^.*[/\\]|\.bvh$/gi, "");
  const clip = { name, duration: times[frameCount - 1], tracks: tracksOf(joints, rows, times) };
  return { skeleton: new Skeleton(joints), clip };
}

function readJoint(words: Words, joints: BvhJoint[], parent: number, depth: number): void {
  if (depth > MOST_DEPTH) words.fail(`Joints are nested more than ${MOST_DEPTH} deep.`);
  const index = joints.length;
  const name = words.name() || `joint${index}`;
  words.expect("{");
  joints.push({ name, parent, translation: readOffset(words), channels: readChannels(words) });
  while (!words.accept("}")) {
    if (words.accept("End")) {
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

function readOffset(words: Words): Vec3 {
  words.expect("OFFSET");
  return [words.number("an offset"), words.number("an offset"), words.number("an offset")];
}

function readChannels(words: Words): BvhJoint["channels"] {
  if (!words.accept("CHANNELS")) return [];
  const channels: BvhJoint["channels"] = [];
  for (let left = words.number("the number of channels"); left > 0; left--) {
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

/** The words of a file, read in order, with the line that they are on. */
class Words {
  private readonly lines: string[];
  /** Of the words in hand, counted from 1. */
  private line = 0;
  private inHand: string[] = [];

  constructor(
    text: string,
    private readonly file: string,
  ) {
    this.lines = text.trimEnd().split(/\r\n|\r|\n/);
  }

  /** Takes the next word if it is this keyword, in any letter case. */
  accept(keyword: string): boolean {
    const found = this.peek()?.toLowerCase() === keyword.toLowerCase();
    if (found) this.inHand.shift();
    return found;
  }

  expect(keyword: string, what = `"${keyword}"`): void {
    if (!this.accept(keyword)) this.unexpected(what);
  }

  matching(pattern: RegExp, what: string): string {
    if (!pattern.test(this.peek() ?? "")) this.unexpected(what);
    return this.inHand.shift() as string;
  }

  number(what: string): number {
    const value = Number(this.matching(NUMBER, `a number for ${what}`));
    if (!Number.isFinite(Math.fround(value))) this.fail(`The number for ${what} is too large.`);
    return value;
  }

  /** The rest of this line, up to any brace. */
  name(): string {
    const brace = this.inHand.indexOf("{");
    return this.inHand.splice(0, brace < 0 ? this.inHand.length : brace).join(" ");
  }

  /** The numbers of the next line that has any, or undefined at the end of the file. */
  row(): number[] | undefined {
    if (this.peek() === undefined) return undefined;
    return Array.from({ length: this.inHand.length }, () => this.number("a channel"));
  }

  fail(message: string): never {
    throw new EmberwalkError({ file: this.file, line: this.line, message, hint: EXPORT_AGAIN });
  }

  private unexpected(what: string): never {
    const word = this.peek();
    const found = word === undefined ? "the end of the file" : `"${word.slice(0, 40)}"`;
    this.fail(`Expected ${what}, but found ${found}.`);
  }

  private peek(): string | undefined {
    while (this.inHand.length === 0 && this.line < this.lines.length) {
      const text = this.lines[this.line++].replace(/^\s*(#|\/\/).*/, "");
      const spaced = text.replace(/^(\s*frames?(?:\s+time)?)\s*:/i, "$1: ");
      this.inHand = spaced.match(/[{}]|[^\s{}]+/g) ?? [];
    }
    return this.inHand[0];
  }
}
