import { linearColor, scaleColor, type Rgb } from "../../../core/color";
import type { Vec3 } from "../../../core/geometry";
import type { Random } from "../../../core/random";
import { clamp, lerp } from "../../../core/scalar";
import {
  addScaled,
  centroid,
  cross,
  flatten,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  UP,
} from "../../../core/vector";
import type { TreeData } from "../../../scene-file/sections/scenery";
import { colorAlong } from "../placing/copies";
import { ARRANGEMENTS, type Sprig } from "./foliage";
import { HABITS } from "./habits";
import { anyDirection, growSkeleton, type Clump, type Joint } from "./skeleton";

/** A leaf's card or a ring of wood, in metres from the tree's foot. */
interface TreePoint {
  position: Vec3;
  /** How far it moves in a breeze. */
  bend: number;
  /** From its middle to its edge, each way: a leaf's tip and side, or two radii of a ring. */
  spans: [Vec3, Vec3];
  color: Rgb;
}

export interface Leaf extends TreePoint {
  normal: Vec3;
}

export interface Ring extends TreePoint {
  /** Metres of wood between it and the root. */
  reach: number;
  /** Whether wood joins it to the ring before it. */
  isJoined: boolean;
}

export interface TreeShape {
  /** The trunk first, and the twigs last. */
  rings: Ring[];
  /** In no order, so that the first so many are spread over the whole crown. */
  leaves: Leaf[];
}

/** The habits' figures are for a tree this tall, in metres. */
const USUAL_HEIGHT = 6;
/** A branch that carries a share of the twigs has that share of the trunk's radius, to this power. */
const TAPER = 0.52;
const ROOT_FLARE = 0.55;
const ROOT_FLARE_HEIGHT = 0.045;
const DEEPEST_SHADE = 0.4;
/** A strand's end moves this many times as far as the wood, for each tree's height that it hangs. */
const HANGING_SWAY = 7;

/** @param mostLeaves Where it would have more, it has this many, and they are larger. */
export function growTree(data: TreeData, random: Random, mostLeaves: number): TreeShape {
  const habit = HABITS[data.kind];
  const { branches, clumps } = growSkeleton(habit, data, random);
  const twigs = branches[0][0].load;
  const rings = branches.flatMap((branch) => ringsOf(branch, twigs, data));

  const stature = Math.max(data.height / USUAL_HEIGHT, 0.25);
  const wanted = habit.foliage.count * data.density * stature * data.spread;
  const count = Math.min(wanted, mostLeaves);
  const usualMetres = (habit.foliage.metres * data.height) / USUAL_HEIGHT / Math.sqrt(stature);
  const metres = (data.leafSize ?? usualMetres) * Math.sqrt(Math.max(wanted / mostLeaves, 1));
  const leaves = leavesOf(clumps, count, metres, data, random)
    .map((leaf) => ({ leaf, order: random.next() }))
    .sort((first, second) => first.order - second.order);
  return { rings, leaves: leaves.map(({ leaf }) => leaf) };
}

function bendAt(position: Vec3, hang: number, { sway, kind, height }: TreeData): number {
  const carrier = addScaled(position, UP, hang);
  return (sway ?? HABITS[kind].sway * height) * (length(carrier) ** 2 + HANGING_SWAY * hang);
}

function ringsOf(branch: Joint[], twigs: number, data: TreeData): Ring[] {
  const { trunk, barkColor } = HABITS[data.kind];
  const color = linearColor(data.barkColor ?? barkColor);
  const joints = branch[0].parent ? [branch[0].parent, ...branch] : branch;
  let side: Vec3 | undefined;
  return joints.map(({ position, reach, load }, index) => {
    const [before, after] = [joints[index - 1], joints[index + 1]];
    const along = unit(subtract(after?.position ?? position, before?.position ?? position), UP);
    // Each ring is turned as little as possible from the last, so that the wood does not twist.
    side = unit(flatten(side ?? perpendicular(along), along), perpendicular(along));
    const flare = 1 + ROOT_FLARE * Math.exp(-Math.max(position[1], 0) / ROOT_FLARE_HEIGHT);
    const girth = (Math.min(load, branch[0].load) / twigs) ** TAPER * (after ? flare : 0.5);
    const radius = trunk.radius * girth * data.height;
    return {
      position: scale(position, data.height),
      bend: bendAt(position, 0, data),
      spans: [scale(side, radius), scale(cross(along, side), radius)],
      color,
      reach: reach * data.height,
      isJoined: index > 0,
    };
  });
}

function leavesOf(
  clumps: Clump[],
  count: number,
  metres: number,
  data: TreeData,
  random: Random,
): Leaf[] {
  const habit = HABITS[data.kind];
  const colors = (data.leafColors ?? (data.leaf ? ["#ffffff"] : habit.foliage.colors)).map(
    linearColor,
  );
  const heart = centroid(clumps.map(({ centre }) => centre));
  const area = clumps.reduce((sum, { radius }) => sum + radius ** 2, 0);

  const leafOf = ({ centre, axis, outwards, exposure, hang }: Sprig, hue: number): Leaf => {
    const half = (metres / 2) * random.between(0.8, 1.2);
    const side = unit(cross(axis, addScaled(outwards, anyDirection(random), 1.1)), UP);
    const rounded = addScaled(addScaled(outwards, unit(subtract(centre, heart)), 0.6), UP, 0.3);
    const tone = clamp(0.4 * hue + 0.35 * exposure + random.between(-0.1, 0.35), 0, 1);
    return {
      position: scale(centre, data.height),
      bend: bendAt(centre, hang, data),
      spans: [scale(axis, half), scale(side, half)],
      color: scaleColor(colorAlong(colors, tone), lerp(DEEPEST_SHADE, 1, exposure)),
      normal: unit(addScaled(rounded, anyDirection(random), 0.6), UP),
    };
  };
  return clumps.flatMap((clump) => {
    const share = Math.floor((count * clump.radius ** 2) / area);
    const hue = random.next();
    const sprigs = ARRANGEMENTS[habit.foliage.arrangement](clump, share, habit, random);
    return sprigs.map((sprig) => leafOf(sprig, hue));
  });
}
