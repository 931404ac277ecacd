import { RADIANS_PER_DEGREE } from "../../../core/geometry";
import { lerp } from "../../../core/scalar";
import type { TreeKind } from "../../../scene-file/sections/scenery";

/** How one kind of tree grows. Lengths are shares of its height, unless they say otherwise. */
export interface Habit {
  trunk: {
    radius: number;
    /** Where the lowest limb may leave it, and where it ends. */
    fork: number;
    top: number;
    /** How far it and its limbs wander from a straight line. */
    crook: number;
  };
  /** How steeply a limb likes to rise, in metres for each metre outwards. */
  climb: number;
  /** The way that a limb's end points: above 0 upwards, below it downwards. */
  tipRise: number;
  /** The crown is made of clumps, each at the end of a limb. */
  clumps: {
    count: number;
    /** How far out and how high one stands, from the lowest at 0 to the highest at 1. */
    outline: (share: number) => [outwards: number, height: number];
    /** Of the lowest and of the highest. */
    radius: [number, number];
    /** Height over width. */
    flatness: number;
    twigs: number;
  };
  foliage: {
    arrangement: "masses" | "sprays" | "strands" | "pads";
    /** Sprigs on a tree 6 m tall, and the length of each in metres. */
    count: number;
    metres: number;
    /** A sprig's width over its length. */
    aspect: number;
    colors: string[];
  };
  barkColor: string;
  /** How far the twigs move in a breeze. */
  sway: number;
}

export const HABITS: Readonly<Record<TreeKind, Habit>> = {
  broadleaf: {
    trunk: { radius: 0.028, fork: 0.24, top: 0.62, crook: 0.016 },
    climb: 0.6,
    tipRise: 0.5,
    clumps: {
      count: 24,
      outline: dome({ radius: 0.32, middle: 0.56, rise: 0.33, lowestDegrees: -25 }),
      radius: [0.13, 0.14],
      flatness: 0.75,
      twigs: 3,
    },
    foliage: {
      arrangement: "masses",
      count: 2600,
      metres: 0.44,
      aspect: 1,
      colors: ["#4a7a35", "#67973f", "#93b04c"],
    },
    barkColor: "#66564a",
    sway: 0.014,
  },
  blossom: {
    trunk: { radius: 0.032, fork: 0.18, top: 0.4, crook: 0.034 },
    climb: 0.45,
    tipRise: 0.1,
    clumps: {
      count: 24,
      outline: dome({ radius: 0.42, middle: 0.54, rise: 0.35, lowestDegrees: -8 }),
      radius: [0.16, 0.15],
      flatness: 0.65,
      twigs: 5,
    },
    foliage: {
      arrangement: "sprays",
      count: 2800,
      metres: 0.36,
      aspect: 1,
      colors: ["#f2a0bb", "#fbc6d6", "#ffeaf0"],
    },
    barkColor: "#4a3833",
    sway: 0.012,
  },
  willow: {
    trunk: { radius: 0.036, fork: 0.26, top: 0.52, crook: 0.028 },
    climb: 1.1,
    tipRise: -0.3,
    clumps: {
      count: 22,
      outline: dome({ radius: 0.32, middle: 0.62, rise: 0.32, lowestDegrees: 0 }),
      radius: [0.1, 0.11],
      flatness: 0.4,
      twigs: 2,
    },
    foliage: {
      arrangement: "strands",
      count: 3000,
      metres: 0.62,
      aspect: 0.36,
      colors: ["#6f9a42", "#93b653", "#b9cc6c"],
    },
    barkColor: "#5c5040",
    sway: 0.012,
  },
  pine: {
    trunk: { radius: 0.03, fork: 0.32, top: 0.9, crook: 0.05 },
    climb: 0,
    tipRise: 0.25,
    clumps: {
      count: 15,
      outline: (share) => [0.37 * (1 - share) ** 0.7, lerp(0.4, 0.96, share)],
      radius: [0.18, 0.13],
      flatness: 0.34,
      twigs: 5,
    },
    foliage: {
      arrangement: "pads",
      count: 2600,
      metres: 0.36,
      aspect: 1,
      colors: ["#33603f", "#477a48", "#6a9452"],
    },
    barkColor: "#6e4d3c",
    sway: 0.006,
  },
};

/** Part of an ellipsoid, with as many clumps on each equal piece of its surface. */
function dome(shape: {
  radius: number;
  middle: number;
  rise: number;
  lowestDegrees: number;
}): Habit["clumps"]["outline"] {
  return (share) => {
    const sine = lerp(Math.sin(shape.lowestDegrees * RADIANS_PER_DEGREE), 1, share);
    return [shape.radius * Math.sqrt(1 - sine ** 2), shape.middle + shape.rise * sine];
  };
}
