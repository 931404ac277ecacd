import { clamp } from "../../core/scalar";
import { distance, mix, type Vector } from "../../core/vector";
import { frameTimes, mapFrames } from "../bake-clip";
import type { Clip, Motion } from "../clip";
import { ballOf, clearanceOf, type Sole } from "../humanoid/sole";

/** One foot's part in a cycle. Phases run from 0 to 1, and 0 is halfway through the first stance. */
export interface Footfall {
  /** The phase at which it lands, which may be below 0. */
  strike: number;
  /** The share of the cycle for which it is down. */
  duty: number;
  /** Where its ankle is halfway from landing to leaving. */
  centre: Vector;
  /** How far ahead of that it lands. */
  lead: number;
  /** The share of its way over the ground that it has come halfway through its swing. */
  halfway: number;
}

/** A walk or run on the spot, measured, so that it can be blended in phase and kept to a speed. */
export interface Gait {
  clip: Clip;
  /** The speed over the ground at which its feet do not slide, in its skeleton's units a second. */
  speed: number;
  /** How many cycles, of one step with each foot, the clip holds. */
  cycles: number;
  /** The share of the clip that lies before phase 0. */
  start: number;
  feet: readonly Footfall[];
  /** How many times longer its stride could be before the legs no longer reach. */
  headroom: number;
}

/** A pair of legs. The skeleton faces +Z, on y = 0. */
export interface Legs {
  soles: readonly [Sole, Sole];
  length: number;
}

interface FootFrame {
  ankle: Vector;
  ball: Vector;
  clearance: number;
}

/** In a walk the feet pass each other by at least this much, in leg lengths. */
const LEAST_STEP = 0.12;
/** A foot is at its lowest for this share of a cycle, and down within this many leg lengths of that. */
const LEAST_DUTY = { walk: 0.5, run: 0.15 };
const CONTACT = 0.02;
/** A foot that strays less than this, in leg lengths, is at rest. */
const RESTING = 0.1;
/** No foot lands more than this many leg lengths ahead of the middle of its stance. */
const FURTHEST_LEAD = 0.46;
const HALFWAY = [0.15, 0.7] as const;
const FRAME_RATE = 120;
const SURVEY_RATE = 10;

/** Measures a looping clip that stays on the spot. Undefined where its legs do not stride. */
export function measureGait(motion: Motion, legs: Legs, kind: "walk" | "run"): Gait | undefined {
  const { clip } = motion;
  const times = frameTimes(clip.duration, FRAME_RATE).slice(0, -1);
  const feet = trackFeet(motion, legs, times);
  const cycles = strideStarts(feet, legs, true).length;
  if (cycles === 0) return undefined;

  const count = times.length;
  const stances = feet.map((frames) => longestStance(frames, legs, kind));
  const speeds = stances.flatMap(({ first, size }, foot) =>
    Array.from({ length: size }, (_, step) => {
      const [now, next] = [0, 1].map((ahead) => feet[foot][(first + step + ahead) % count]);
      return Math.max(now.ankle[2] - next.ankle[2], now.ball[2] - next.ball[2]) / times[1];
    }),
  );
  if (stances.some(({ size }) => size === 0)) return undefined;

  const speed = speeds.sort((a, b) => a - b)[Math.floor(speeds.length / 2)];
  const zero = stances[0].first + stances[0].size / 2;
  const footfalls = stances.map(({ first, size }, foot): Footfall => {
    const [landing, leaving] = [first, first + size].map((at) => feet[foot][at % count].ankle);
    const duty = (size / count) * cycles;
    const middle = ((first + size / 2 - zero) / count) * cycles;
    const strike = middle - Math.floor(middle + 1e-9) - duty / 2;
    const swing = count / cycles - size;
    const midSwing = feet[foot][Math.round(first + size + swing / 2) % count].ankle;
    const bodyTravel = speed * swing * times[1];
    const come = midSwing[2] - leaving[2] + bodyTravel / 2;
    return {
      strike,
      duty,
      centre: mix(landing, leaving, 0.5),
      lead: (landing[2] - leaving[2]) / 2,
      halfway: clamp(come / (landing[2] - leaving[2] + bodyTravel) || 0.5, ...HALFWAY),
    };
  });
  const headroom = (legs.length * FURTHEST_LEAD) / Math.max(...footfalls.map(({ lead }) => lead));
  return { clip, speed, cycles, start: zero / count, feet: footfalls, headroom };
}

/** The time in a gait's clip at a phase, which counts on through whole cycles. */
export function gaitTime({ clip, cycles, start }: Gait, phase: number): number {
  const progress = start + phase / cycles;
  return (progress - Math.floor(progress)) * clip.duration;
}

/** The times at which the first foot has just passed the second. */
export function strideTimes(motion: Motion, legs: Legs): number[] {
  const times = frameTimes(motion.clip.duration, FRAME_RATE);
  return strideStarts(trackFeet(motion, legs, times), legs, false).map((frame) => times[frame]);
}

/** Whether both feet stay on the ground, each in one place, all through a clip. */
export function feetRestIn(motion: Motion, legs: Legs): boolean {
  const slack = legs.length * RESTING;
  return trackFeet(motion, legs, frameTimes(motion.clip.duration, SURVEY_RATE)).every((frames) =>
    frames.every(
      ({ ball, clearance }) =>
        Math.abs(clearance) < slack && distance(ball, frames[0].ball) < slack,
    ),
  );
}

function trackFeet(motion: Motion, legs: Legs, times: readonly number[]): FootFrame[][] {
  const frames = mapFrames(motion, times, (posed) =>
    legs.soles.map((sole) => ({
      ankle: posed.position(sole.ankle),
      ball: ballOf(sole, posed),
      clearance: clearanceOf(sole, posed),
    })),
  );
  return legs.soles.map((_, foot) => frames.map((frame) => frame[foot]));
}

function strideStarts([first, second]: FootFrame[][], legs: Legs, loops: boolean): number[] {
  const gaps = first.map((frame, index) => frame.ankle[2] - second[index].ankle[2]);
  const least = legs.length * LEAST_STEP;
  const starts: number[] = [];
  let behind = loops && (gaps.findLast((gap) => Math.abs(gap) > least) ?? 0) < 0;
  gaps.forEach((gap, frame) => {
    if (behind && gap > least) starts.push(frame);
    if (Math.abs(gap) > least) behind = gap < 0;
  });
  return starts;
}

/** A foot is down while it is low and moves back. */
function longestStance(
  frames: readonly FootFrame[],
  legs: Legs,
  kind: "walk" | "run",
): { first: number; size: number } {
  const heights = frames.map((frame) => frame.clearance).sort((a, b) => a - b);
  const ceiling = heights[Math.floor(heights.length * LEAST_DUTY[kind])] + legs.length * CONTACT;
  const down = frames.map(({ ankle, ball, clearance }, index) => {
    const next = frames[(index + 1) % frames.length];
    return clearance < ceiling && (next.ankle[2] < ankle[2] || next.ball[2] < ball[2]);
  });
  let longest = { first: 0, size: 0 };
  down.forEach((_, first) => {
    if (down.at(first - 1)) return;
    let size = 0;
    while (size < down.length && down[(first + size) % down.length]) size++;
    if (size > longest.size) longest = { first, size };
  });
  return longest;
}
