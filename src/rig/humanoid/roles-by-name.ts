import type { Skeleton } from "../skeleton";
import { allRoles, fingerRoles, FINGERS, SIDES, type Finger, type Roles, type Side } from "./roles";

/** A joint's name without its side, prefixes and punctuation: "mixamorig:LeftUpLeg" is "upleg". */
interface ParsedName {
  joint: number;
  side: Side | undefined;
  word: string;
  /** The word with the numbers that follow it. */
  numbered: string;
}

/** What exporters put before a name: Mixamo, Rigify, 3ds Max Biped, VRoid, Character Creator. */
const NOISE = /^(mixamorig|def|org|bip|b|j|c|cc|base|valve|biped|bone|jnt|joint|bn)$/;

/**
 * The words for each part, best first. They are listed from the end of a limb inwards because a
 * word is used once: "shoulder" is the upper arm only where no joint has a better name for it.
 */
const PAIRED_WORDS = [
  ["Eye", ["eye", "faceeye", "adjfaceeye"]],
  ["Hand", ["wrist", "hand", "palm2", "palm"]],
  ["LowerArm", ["lowerarm", "forearm", "elbow", "loarm", "radius"]],
  ["UpperArm", ["upperarm", "uparm", "arm", "shldr", "humerus", "shoulder"]],
  ["Shoulder", ["clavicle", "collar", "shoulder"]],
  ["Toes", ["toes", "toebase", "toe", "ball"]],
  ["Foot", ["ankle", "foot"]],
  ["LowerLeg", ["lowerleg", "calf", "shin", "knee", "loleg", "tibia", "leg2", "leg"]],
  ["UpperLeg", ["upperleg", "upleg", "thigh", "femur", "leg", "hip"]],
] as const;

const TRUNK_WORDS = [
  ["head", ["head", "spine6"]],
  ["neck", ["lowerneck", "neck", "spine4"]],
  ["hips", ["hips", "pelvis", "hip"]],
] as const;

/** 3ds Max numbers its fingers from the thumb, and their joints with a second digit. */
const FINGER_WORDS: Record<Finger, RegExp> = {
  Thumb: /^(hand|f)?thumb|^finger0/,
  Index: /^(hand|f)?index|^finger1/,
  Middle: /^(hand|f)?mid|^finger2/,
  Ring: /^(hand|f)?ring|^finger3/,
  Little: /^(hand|f)?(little|pinky)|^finger4/,
};

/** The roles that joint names give away, in Mixamo, Unreal, Rigify, VRM, CMU or 3ds Max style. */
export function rolesByName(skeleton: Skeleton): Roles {
  const roles: Roles = {};
  const free = new Set(skeleton.names.map(parseName));
  const take = (side: Side | undefined, words: readonly string[]): number | undefined => {
    for (const word of words) {
      const matches = [...free].filter(
        (name) => name.side === side && (name.word === word || name.numbered === word),
      );
      // Rigify has a control, an original and a deforming bone of each name.
      const match = matches.find(({ joint }) => /^DEF/.test(skeleton.names[joint])) ?? matches[0];
      if (free.delete(match)) return match.joint;
    }
    return undefined;
  };

  for (const [role, words] of TRUNK_WORDS) roles[role] = take(undefined, words);
  for (const side of SIDES) {
    for (const [part, words] of PAIRED_WORDS) roles[`${side}${part}`] = take(side, words);
    const ofSide = [...free].filter((name) => name.side === side);
    Object.assign(roles, findFingers(skeleton, side, ofSide));
  }
  for (const role of allRoles()) {
    if (skeleton.names.includes(role)) roles[role] = skeleton.names.indexOf(role);
    if (roles[role] === undefined) delete roles[role];
  }
  return roles;
}

function findFingers(skeleton: Skeleton, side: Side, names: readonly ParsedName[]): Roles {
  const roles: Roles = {};
  const digitsOf = ({ joint }: ParsedName): string => /\d*$/.exec(skeleton.names[joint])?.[0] ?? "";
  for (const finger of FINGERS) {
    const joints = names
      .filter((name) => FINGER_WORDS[finger].test(name.word + digitsOf(name)))
      .filter((name) => finger === "Thumb" || !name.word.includes("metacarpal"));
    // One joint alone is a marker of motion capture, not a finger.
    if (joints.length < 2) continue;
    fingerRoles(side, finger).forEach((role, index) => {
      if (index < joints.length) roles[role] = joints[index].joint;
    });
  }
  return roles;
}

function parseName(name: string, joint: number): ParsedName {
  const tokens = name
    .replace(/^.*[:|]/, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/([A-Z])([A-Z][a-z])/g, "$1 $2")
    .toLowerCase()
    .replace(/(left|right)/, " $1 ")
    .replace(/^([lr])(?=femur|tibia|foot|toes|clavicle|humerus|radius|wrist|hand)/, "$1 ")
    .match(/[a-z]+|\d+/g);
  let side: Side | undefined;
  let word = "";
  let number = "";
  for (const token of tokens ?? []) {
    if (token === "l" || token === "left") side = "left";
    else if (token === "r" || token === "right") side = "right";
    else if (/\d/.test(token)) number ||= word && String(Number(token));
    else if (!NOISE.test(token) || (word && /base|joint/.test(token))) word += token;
  }
  return { joint, side, word, numbered: word + number };
}
