/** Where the sprigs sit on a tree one unit tall. */
import type { Vec3 } from "../../../core/geometry";
import type { Random } from "../../../core/random";
import { clamp, lerp } from "../../../core/scalar";
import { add, addScaled, mix, subtract, unit, UP } from "../../../core/vector";
import type { Habit } from "./habits";
import { anyDirection, type Clump } from "./skeleton";

export interface Sprig {
  centre: Vec3;
  /** From its stalk to its tip. */
  axis: Vec3;
  /** Out of its clump. It is lit as if it faced this way, so that clumps look round. */
  outwards: Vec3;
  /** From 0, deep in the shade of the others, to 1. */
  exposure: number;
  /** How far it hangs below the wood that carries it. */
  hang: number;
}

type Arrangement = (clump: Clump, count: number, habit: Habit, random: Random) => Sprig[];

const STRANDS_IN_A_CLUMP = 9;
/** The longest strands end this far above the ground. */
const LOWEST_STRAND = 0.14;
/** Over this much of its length, a strand arches out before it hangs straight. */
const ARCH_LENGTH = 0.09;

/** Rounded heaps of leaves, most of them near the surface. */
const masses: Arrangement = ({ centre, radius }, count, { clumps }, random) =>
  Array.from({ length: count }, () => {
    const outwards = unit(addScaled(anyDirection(random), UP, 0.3), UP);
    const depth = random.next() ** 0.3;
    const [x, y, z] = outwards;
    return {
      centre: addScaled(centre, [x, y * clumps.flatness, z], radius * depth),
      axis: unit(addScaled([x, 0.3 * y - 0.35, z], anyDirection(random), 0.7), UP),
      outwards,
      exposure: depth ** 2 * (0.7 + 0.3 * y),
      hang: 0,
    };
  });

/** Flowers that crowd along the twigs. */
const sprays: Arrangement = ({ centre, radius, twigs }, count, _habit, random) =>
  Array.from({ length: count }, () => {
    const [middle, tip] = random.pick(twigs);
    const along = random.between(-0.7, 1.3);
    const [from, to] = [middle.position, along < 0 ? middle.parent!.position : tip.position];
    const aside = anyDirection(random);
    const place = addScaled(mix(from, to, Math.abs(along)), aside, 0.3 * radius * random.next());
    return {
      centre: place,
      axis: unit(addScaled(unit(subtract(tip.position, from)), aside, 0.9), UP),
      outwards: unit(addScaled(unit(subtract(place, centre)), aside, 0.6), UP),
      exposure: clamp(0.75 + 0.15 * along + 0.15 * aside[1], 0, 1),
      hang: 0,
    };
  });

/** Tufts that stand up from a low dome with a flat underside. */
const pads: Arrangement = ({ centre, radius }, count, { clumps }, random) => {
  const lobing = random.between(0, 2 * Math.PI);
  return Array.from({ length: count }, () => {
    const [angle, out] = [random.between(0, 2 * Math.PI), Math.sqrt(random.next())];
    const reach = out * (0.88 + 0.16 * Math.sin(3 * angle + lobing));
    const layer = Math.sqrt(random.next());
    const rise = Math.sqrt(1 - out ** 2) * layer;
    const [x, z] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    return {
      centre: addScaled(centre, [x, rise * clumps.flatness, z], radius),
      axis: unit(addScaled([x, 0.55, z], anyDirection(random), 0.55), UP),
      outwards: unit([x, 1.6 * layer - 0.6, z], UP),
      exposure: layer ** 2,
      hang: 0,
    };
  });
};

/** Strings of leaves that arch out of the clump and fall. */
const strands: Arrangement = ({ centre, radius }, count, _habit, random) => {
  const away = unit([centre[0], 0, centre[2]]);
  const inStrand = Math.ceil(count / STRANDS_IN_A_CLUMP);
  return Array.from({ length: STRANDS_IN_A_CLUMP }, () => {
    const [x, y, z] = addScaled(anyDirection(random), away, 0.5);
    const outwards = unit([x, 0, z], [1, 0, 0]);
    const reach = radius * random.between(0.5, 1.4);
    const length = Math.min(centre[1] - LOWEST_STRAND, 0.55) * random.between(0.55, 1.1);
    const pointAt = (along: number): Vec3 => {
      const arch = 1 - Math.exp(-along / (0.5 * ARCH_LENGTH));
      const drop = along - arch * (ARCH_LENGTH + 0.02 * y);
      return add(centre, [outwards[0] * reach * arch, -drop, outwards[2] * reach * arch]);
    };
    return Array.from({ length: inStrand }, (_, index): Sprig => {
      const share = (index + random.next()) / inStrand;
      const along = share * (length + ARCH_LENGTH);
      const place = pointAt(along);
      const onwards = unit(subtract(pointAt(along + 0.01), place));
      return {
        centre: place,
        axis: unit(addScaled(onwards, anyDirection(random), 0.1)),
        outwards: unit(addScaled(outwards, UP, 1 - share)),
        exposure: lerp(0.45, 1, reach / (1.4 * radius)) * lerp(1, 0.8, share),
        hang: Math.max(centre[1] - place[1], 0),
      };
    });
  })
    .flat()
    .slice(0, count);
};

export const ARRANGEMENTS: Record<Habit["foliage"]["arrangement"], Arrangement> = {
  masses,
  sprays,
  pads,
  strands,
};
