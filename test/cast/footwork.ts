// Judges feet from outside, by nothing but where their joints are.
import { distance, levelDistance } from "../../src/core/vector";
import { Walker } from "../../src/roam/walker";

/** A joint within this many metres of its standing height touches the ground. */
const TOUCHING = 0.01;
/** A joint that moves less than this many metres in a step is still. */
const STILL = 0.0005;

/** How high the ankle and the toes of a cast's figure are, standing on level ground at y = 0. */
export function soleHeights(cast, id = "visitor") {
  return ["leftFoot", "leftToes"].map((role) => cast.joint(id, role)[1]);
}

export function snapshot(cast, id = "visitor") {
  const at = (role) => cast.joint(id, role);
  const leg = (side) => ["UpperLeg", "LowerLeg", "Foot", "Toes"].map((part) => at(side + part));
  return { hips: at("hips"), legs: [leg("left"), leg("right")] };
}

/** Drives the avatar with the real walker. Each stage is seconds, a velocity, and whether to jump. */
export function drive(cast, world, start, stages, onStep = () => {}) {
  const walker = new Walker(world, start, 0);
  cast.avatar.place(walker.current);
  const frames = [];
  for (const [seconds, velocity, jump] of stages) {
    for (let step = 0; step < seconds * 60; step++) {
      walker.step({ velocity, jump: jump && step === 0 });
      cast.step(walker.current);
      frames.push({ ...snapshot(cast), body: walker.current });
      onStep(frames);
    }
  }
  return frames;
}

/**
 * @returns The number of footfalls; and in metres the longest slide in one of them, the furthest
 * that a still foot is from the ground, and the deepest that any foot sinks into it.
 */
export function judge(frames, world, heights) {
  const verdict = { footfalls: 0, slide: 0, gap: 0, sinking: 0 };
  for (const foot of [0, 1]) {
    const track = frames.map(({ legs }) => {
      const points = legs[foot].slice(2);
      const gaps = points.map(([x, y, z], place) => {
        const ground = world.groundBelow([x, y + 0.3, z], 3);
        return y - heights[place] - (ground?.point[1] ?? -Infinity);
      });
      return { points, gap: Math.min(...gaps) };
    });
    let slide = 0;
    track.slice(1).forEach((now, index) => {
      const before = track[index];
      const moved = Math.min(...now.points.map((at, i) => levelDistance(at, before.points[i])));
      if (now.gap < TOUCHING && before.gap >= TOUCHING) verdict.footfalls++;
      slide = now.gap < TOUCHING && before.gap < TOUCHING ? slide + moved : 0;
      verdict.slide = Math.max(verdict.slide, slide);
      verdict.sinking = Math.max(verdict.sinking, -now.gap);
      const isStill = now.points.some((at, i) => distance(at, before.points[i]) < STILL);
      if (isStill) verdict.gap = Math.max(verdict.gap, Math.abs(now.gap));
    });
  }
  return verdict;
}

/** The largest share by which a thigh or a shin differs from its length in the first frame. */
export function legStretch(frames) {
  const bonesOf = ({ legs }) =>
    legs.flatMap(([hip, knee, ankle]) => [distance(hip, knee), distance(knee, ankle)]);
  const first = bonesOf(frames[0]);
  const changes = frames.flatMap((frame) =>
    bonesOf(frame).map((bone, index) => Math.abs(bone / first[index] - 1)),
  );
  return Math.max(...changes);
}
