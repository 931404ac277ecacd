/** The wood of a tree one unit tall. Its crown is laid out first, and limbs grow to reach it. */
import { RADIANS_PER_DEGREE, type Vec3 } from "../../../core/geometry";
import type { Random } from "../../../core/random";
import { lerp } from "../../../core/scalar";
import {
  add,
  addScaled,
  distance,
  levelDistance,
  mix,
  subtract,
  unit,
  UP,
  type Vector,
} from "../../../core/vector";
import type { Habit } from "./habits";

export interface Joint {
  position: Vec3;
  parent?: Joint;
  /** The length of wood between it and the root. */
  reach: number;
  /** How many twigs it carries, which decides how thick it is. */
  load: number;
}

export interface Clump {
  centre: Vec3;
  radius: number;
  twigs: Joint[][];
}

export interface Skeleton {
  /** The trunk, the limbs and then the twigs. All but the trunk start at their first joint's parent. */
  branches: Joint[][];
  clumps: Clump[];
}

interface Stance {
  spread: number;
  /** Degrees, towards −Z. */
  lean: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const TRUNK_JOINTS = 11;
/** The trunk starts under the ground, so that it does not float on a slope. */
const ROOT_DEPTH = 0.05;
const LIMB_SEGMENT = 0.075;
/** Against a new limb's own length, the cost of the wood that already leads to its start. */
const DETOUR_COST = 0.5;
const SAG_COST = 1.2;

export function growSkeleton(habit: Habit, stance: Stance, random: Random): Skeleton {
  const spineAt = createSpine(habit, stance, random);
  const trunk = chain(
    undefined,
    Array.from({ length: TRUNK_JOINTS }, (_, joint) =>
      spineAt(lerp(-ROOT_DEPTH, habit.trunk.top, (joint / (TRUNK_JOINTS - 1)) ** 1.25)),
    ),
  );
  const clumps = layOutCrown(habit, stance, spineAt, random);
  const fork = spineAt(habit.trunk.fork);
  const starts = trunk.filter(({ position }) => position[1] >= fork[1]);
  // The longest limbs grow first, and the shorter ones branch off them. The leader is the trunk's.
  const leader = clumps[clumps.length - 1];
  const others = clumps.slice(0, -1);
  others.sort((a, b) => distance(b.centre, fork) - distance(a.centre, fork));
  const limbs = [leader, ...others].map((clump) => {
    const start = clump === leader ? trunk[TRUNK_JOINTS - 1] : bestStart(starts, clump, habit);
    const limb = growLimb(start, clump, habit, random);
    starts.push(...limb.slice(0, -1));
    clump.twigs = Array.from({ length: habit.clumps.twigs }, (_, twig) =>
      growTwig(limb[Math.max(limb.length - 1 - (twig % 2), 0)], clump, habit, random),
    );
    return limb;
  });
  const twigs = clumps.flatMap((clump) => clump.twigs);
  for (const twig of twigs) {
    for (let joint = twig.at(-1); joint; joint = joint.parent) joint.load++;
  }
  return { branches: [[...trunk, ...limbs[0]], ...limbs.slice(1), ...twigs], clumps };
}

/** Uniform over the sphere. */
export function anyDirection(random: Random): Vec3 {
  const up = random.between(-1, 1);
  const angle = random.between(0, 2 * Math.PI);
  const level = Math.sqrt(1 - up ** 2);
  return [level * Math.cos(angle), up, level * Math.sin(angle)];
}

/** The line up the middle of the tree. It leans most near the ground, and then recovers. */
function createSpine(habit: Habit, { lean }: Stance, random: Random): (height: number) => Vec3 {
  const [first, second] = [random.between(0, 2 * Math.PI), random.between(0, 2 * Math.PI)];
  const wander = (angle: number, phase: number): number =>
    habit.trunk.crook * (Math.sin(angle + phase) - Math.sin(phase));
  const slope = Math.tan(lean * RADIANS_PER_DEGREE);
  return (height) => [
    wander(8 * height, first),
    height,
    wander(5 * height, second) - slope * height * (1 - 0.4 * height),
  ];
}

function layOutCrown(
  { clumps }: Habit,
  { spread }: Stance,
  spineAt: (height: number) => Vec3,
  random: Random,
): Clump[] {
  const start = random.between(0, 2 * Math.PI);
  return Array.from({ length: clumps.count }, (_, index) => {
    const share = (index + random.between(0.3, 0.9)) / clumps.count;
    const [outwards, height] = clumps.outline(share);
    const angle = start + index * GOLDEN_ANGLE + random.between(-0.3, 0.3);
    const reach = outwards * spread * random.between(0.65, 1.15);
    return {
      centre: addScaled(spineAt(height), [Math.cos(angle), 0, Math.sin(angle)], reach),
      radius: lerp(...clumps.radius, share) * Math.sqrt(spread) * random.between(0.75, 1.2),
      twigs: [],
    };
  });
}

function bestStart(starts: readonly Joint[], { centre }: Clump, { climb }: Habit): Joint {
  const cost = ({ position, reach }: Joint): number => {
    const sag = position[1] + climb * levelDistance(position, centre) - centre[1];
    return distance(position, centre) + DETOUR_COST * reach + SAG_COST * Math.max(sag, 0);
  };
  return starts.reduce((best, joint) => (cost(joint) < cost(best) ? joint : best));
}

/** A curve that leaves its parent at a narrow angle, and ends just under the clump's middle. */
function growLimb(start: Joint, clump: Clump, habit: Habit, random: Random): Joint[] {
  const from = start.position;
  const to = addScaled(clump.centre, UP, -0.35 * clump.radius * habit.clumps.flatness);
  const span = distance(from, to);
  const straight = unit(subtract(to, from), UP);
  const onwards = start.parent ? unit(subtract(from, start.parent.position)) : UP;
  const leaving = addScaled(from, unit(addScaled(straight, onwards, 0.6)), span / 3);
  const arriving = addScaled(to, unit(addScaled(straight, UP, habit.tipRise)), -span / 3);
  const segments = Math.max(Math.round(span / LIMB_SEGMENT), 2);
  const points = Array.from({ length: segments }, (_, segment) => {
    const point = bezier([from, leaving, arriving, to], (segment + 1) / segments);
    return addScaled(point, anyDirection(random), 0.4 * habit.trunk.crook);
  });
  return chain(start, points);
}

function growTwig(start: Joint, { centre, radius }: Clump, habit: Habit, random: Random): Joint[] {
  const [x, y, z] = anyDirection(random);
  const tip = addScaled(centre, [x, (0.3 + 0.7 * y) * habit.clumps.flatness, z], 0.85 * radius);
  const bend = addScaled([0, -0.08 * radius, 0], anyDirection(random), 0.12 * radius);
  return chain(start, [add(mix(start.position, tip, 0.5), bend), tip]);
}

function chain(start: Joint | undefined, points: Vec3[]): Joint[] {
  let parent = start;
  return points.map((position) => {
    const reach = parent ? parent.reach + distance(parent.position, position) : 0;
    parent = { position, parent, reach, load: 0 };
    return parent;
  });
}

function bezier(points: readonly Vector[], share: number): Vec3 {
  const fewer = points.slice(1).map((point, index) => mix(points[index], point, share));
  return fewer.length === 1 ? fewer[0] : bezier(fewer, share);
}
