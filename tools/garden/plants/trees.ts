/** Trees, each standing on the origin and leaning towards +X. */
import type { Random } from "../../../src/core/random";
import { lerp } from "../../../src/core/scalar";
import { WHITE } from "../../kit/colour";
import { smoothPath, steps, times } from "../../kit/curve";
import { made, type Prop } from "../../kit/prop";
import { merge, withBackFaces, type Shape } from "../../kit/shape";
import { surface, tube } from "../../kit/surfaces";
import { add, around, mix, normalise, scale, TURN, type Vec3 } from "../../kit/vector";
import { sprigUv, type Sprig } from "../stuffs/leaves";
import { BARK, FOLIAGE, HUES } from "../stuffs/stuffs";
import { leafMass } from "./foliage";

const TRUNK_SEGMENTS = 10;
/** Radians between one bough and the next, which spreads any number of them evenly. */
const BOUGH_TURN = 2.4;

function jitter(random: Random, amount: number): Vec3 {
  return times(3, () => random.between(-amount, amount)) as Vec3;
}

/** The path of a trunk that winds `wind` metres from side to side. */
function trunkPath(random: Random, height: number, lean: number, wind: number): Vec3[] {
  const knots = steps(4).map((t, index): Vec3 => {
    const bend = index === 0 ? 0 : wind * (index % 2 ? 1 : -1);
    return [lean * t + bend, height * t - 0.15, random.between(-wind, wind) * t];
  });
  return smoothPath(knots, TRUNK_SEGMENTS);
}

function trunk(path: Vec3[], radius: number, tip: number): Shape {
  return tube(path, (t) => lerp(radius, tip, t) + 0.6 * radius * Math.exp(-14 * t), 8);
}

/** A crooked bough that bows `arch` metres upwards. */
function bough(random: Random, from: Vec3, to: Vec3, radius: number, arch: number): Vec3[] {
  const knee = (t: number): Vec3 => add(mix(from, to, t), [0, arch, 0], jitter(random, radius * 2));
  return smoothPath([from, knee(0.35), knee(0.7), to], 6);
}

function tapered(path: Vec3[], radius: number): Shape {
  return tube(path, (t) => lerp(radius, 0.012, t), 5);
}

/** A spreading tree, `height` metres tall, whose boughs each end in a cloud of leaves. */
export function spreadingTree(random: Random, sprig: Sprig, height: number): Prop {
  const path = trunkPath(random, height * 0.55, height * 0.1, height * 0.028);
  const boughs = 11;
  const limbs = times(boughs, (index) => {
    const up = index / (boughs - 1);
    const from = path[Math.round(lerp(5, TRUNK_SEGMENTS, up))];
    const reach = height * lerp(0.42, 0.1, up ** 1.5) * random.between(0.8, 1.1);
    const end = add(around(index * BOUGH_TURN, reach, height * lerp(0.55, 0.9, up)), [
      from[0],
      0,
      0,
    ]);
    const radii = scale([1, 0.55, 1], height * 0.16);
    return {
      wood: tapered(bough(random, from, end, height * 0.014, -0.1), height * 0.014),
      leaves: leafMass(random, { sprig, centre: end, radii, cards: 13, cardSize: height * 0.2 }),
    };
  });
  const wood = [trunk(path, height * 0.034, height * 0.012), ...limbs.map((limb) => limb.wood)];
  return [
    made(BARK, wood, HUES.bark),
    made(
      FOLIAGE,
      limbs.map((limb) => limb.leaves),
    ),
  ];
}

/** A pine trained into level clouds. */
export function pine(random: Random, height: number): Prop {
  const path = trunkPath(random, height, height * 0.2, height * 0.05);
  const tiers = [4, 5, 6, 6, 7, 8, 8, 9, 10].map((knot, index) => {
    const reach = height * 0.52 * (1.02 - knot / TRUNK_SEGMENTS) * random.between(0.9, 1.3);
    const end = add(path[knot], around(index * BOUGH_TURN + 1.5, reach, 0.1));
    const width = height * lerp(0.19, 0.12, knot / TRUNK_SEGMENTS);
    const pad = { centre: add(end, [0, 0.15, 0]), radii: [width, 0.16, width] as Vec3 };
    return {
      wood: tapered(bough(random, path[knot], end, 0.07, 0.12), 0.07),
      leaves: leafMass(random, { ...pad, sprig: "pine", cards: 24, cardSize: 0.8 }),
    };
  });
  const wood = [trunk(path, height * 0.034, 0.04), ...tiers.map((tier) => tier.wood)];
  return [
    made(BARK, wood, HUES.bark),
    made(
      FOLIAGE,
      tiers.map((tier) => tier.leaves),
    ),
  ];
}

export function willow(random: Random, height: number): Prop {
  const path = trunkPath(random, height * 0.58, height * 0.14, 0.14);
  const fork = path[TRUNK_SEGMENTS];
  const boughs = times(10, (index) => {
    const inner = index % 3 === 0;
    const reach = height * (inner ? 0.17 : 0.36) * random.between(0.85, 1.15);
    const end = add(fork, around(index * BOUGH_TURN, reach, height * (inner ? 0.4 : 0.22)));
    return bough(random, path[TRUNK_SEGMENTS - (index % 3)], end, 0.08, height * 0.09);
  });
  const curtains = boughs.flatMap((points) =>
    times(11, (index) => {
      const top = add(points[3 + (index % 4)], jitter(random, 0.25), [0, 0.15, 0]);
      const outward = Math.atan2(top[0] - fork[0], top[2] - fork[2]) + random.between(-1.1, 1.1);
      return curtain(
        top,
        outward,
        Math.min(random.between(2.2, 3.8), top[1] - 1.3),
        random.between(0.7, 1),
      );
    }),
  );
  const wood = [trunk(path, 0.27, 0.11), ...boughs.map((points) => tapered(points, 0.09))];
  return [made(BARK, wood, HUES.bark), made(FOLIAGE, curtains)];
}

/** Willow strands that arch out from `top` towards an angle, then fall `drop` metres. */
function curtain(top: Vec3, angle: number, drop: number, brightness: number): Shape {
  const falls = [1, 0.3, 0.08, 0];
  const sheet = surface([0, 1], falls, (across, fall) =>
    add(
      top,
      around(angle, 0.55 * fall ** 0.4, -drop * fall),
      around(angle + TURN / 4, (across - 0.5) * lerp(0.45, 0.8, fall ** 0.3)),
    ),
  );
  const vertices = sheet.vertices.map((vertex, index) => ({
    ...vertex,
    uv: sprigUv("willow", [index % 2, 1 - falls[index >> 1]]),
    normal: normalise(around(angle, 1, 0.7)),
    colour: scale(WHITE, brightness),
  }));
  return withBackFaces({ ...sheet, vertices });
}

/** A tree that is seen only over a wall: a few large clouds of leaves on a bare trunk. */
export function farTree(random: Random, sprig: Sprig, height: number): Prop {
  const clouds = times(7, (index) => {
    const up = index / 6;
    const centre = around(
      index * BOUGH_TURN,
      height * 0.26 * (1 - up ** 2),
      height * lerp(0.42, 0.84, up),
    );
    const radii = scale([1, 0.7, 1], height * 0.17);
    return leafMass(random, { sprig, centre, radii, cards: 8, cardSize: height * 0.27 });
  });
  const stem = tube(
    [
      [0, 0, 0],
      [0, height * 0.8, 0],
    ],
    (t) => height * 0.025 * (1 - t),
    5,
  );
  return [made(BARK, stem, HUES.bark), made(FOLIAGE, merge(clouds))];
}
