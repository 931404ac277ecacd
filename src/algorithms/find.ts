/** A character's parts, joints and clips as users name them. What is not there is an error. */
import { EmberwalkError } from "../core/error";
import { suggestName } from "../core/suggest";
import type { Clip } from "../rig/clip";
import { matchClipName } from "../rig/clip-names";
import { findRoles } from "../rig/humanoid/find-roles";
import type { Role } from "../rig/humanoid/roles";
import type { Skeleton } from "../rig/skeleton";
import { hasPart, type Character, type CharacterPart, type CharacterWith } from "./character";

const PARTS: Record<CharacterPart, { noun: string; hint: string }> = {
  mesh: { noun: "a mesh", hint: "Use a GLB, glTF, VCC, OBJ or OFF file with faces." },
  skeleton: { noun: "a skeleton", hint: "Use a rigged GLB, glTF or VCC file, or a BVH file." },
  clips: { noun: "a clip", hint: "Use an animated file, or give it clips with motion.retarget." },
  weights: { noun: "skin weights", hint: "Use a rigged file, or skin it first." },
};

/** @param user Who asks, to start a sentence: "geodesic.exact". */
export function requirePart<Part extends CharacterPart>(
  character: Character,
  part: Part,
  user: string,
): CharacterWith<Part> {
  if (hasPart(character, part)) return character;
  const { noun, hint } = PARTS[part];
  throw new EmberwalkError({ message: `${user} needs ${noun}, and there is none.`, hint });
}

/** @param wanted A joint's name in any letter case, its humanoid role, or its number from 0. */
export function findJoint(skeleton: Skeleton, wanted: string | number): number {
  const { names } = skeleton;
  const byName = (name: string): number | undefined => {
    const match = matchClipName(name, names);
    if (match !== undefined) return names.indexOf(match);
    const { roles } = findRoles(skeleton);
    return Object.hasOwn(roles, name) ? roles[name as Role] : undefined;
  };
  return find("joint", names, wanted, byName);
}

/** @param wanted A clip's name in any letter case, or its number from 0. */
export function findClip(clips: readonly Clip[], wanted: string | number): number {
  const names = clips.map(({ name }) => name);
  return find("clip", names, wanted, (name) => {
    const match = matchClipName(name, names);
    return match === undefined ? undefined : names.indexOf(match);
  });
}

function find(
  kind: string,
  names: readonly string[],
  wanted: string | number,
  byName: (name: string) => number | undefined,
): number {
  const text = String(wanted);
  const number = /^\d+$/.test(text) && Number(text) < names.length ? Number(text) : undefined;
  const index = typeof wanted === "number" ? number : (byName(text) ?? number);
  if (index !== undefined) return index;
  throw new EmberwalkError({
    message: `There is no ${kind} "${text}".`,
    hint: suggestName(text, names),
  });
}
