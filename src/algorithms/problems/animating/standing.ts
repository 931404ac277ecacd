import { boundsOf } from "../../../core/geometry";
import { ORIGIN } from "../../../core/vector";
import type { Clip } from "../../../rig/clip";
import { findRoles, looseLimbJoints } from "../../../rig/humanoid/find-roles";
import { asHumanoid, pelvisOf, type Humanoid } from "../../../rig/humanoid/humanoid";
import type { Roles } from "../../../rig/humanoid/roles";
import { reparentJoints } from "../../../rig/reparent";
import { invert, rotate } from "../../../rig/rotation";
import { NO_JOINT, Skeleton } from "../../../rig/skeleton";
import type { CharacterWith } from "../../character";
import { blendVectors } from "../../deform";
import { composeMatrix } from "../../matrix";

type Rigged = CharacterWith<"skeleton">;

/** A humanoid as retargeting wants it: under one more root, which stands it on y = 0 facing +Z. */
interface Standing {
  body: Humanoid;
  /** The character that it was made from, with any loose feet or hands hung from their limbs. */
  character: Rigged;
  /** One of that character's clips for `body`. */
  toBody: (clip: Clip) => Clip;
  fromBody: (clip: Clip) => Clip;
}

/** @throws EmberwalkError if the character is no humanoid. */
export function standUp(given: Rigged): Standing {
  const { character, roles } = withLimbsJoined(given);
  const { skeleton, mesh } = character;
  const asItIs = asHumanoid(skeleton, roles);
  const rotation = invert(asItIs.stance);
  const joints = skeleton.names.flatMap((_, joint) => asItIs.rest.position(joint));
  const turn = composeMatrix(ORIGIN, rotation, [1, 1, 1]);
  const floor = boundsOf(blendVectors(mesh?.positions ?? Float64Array.from(joints), [turn])).min[1];
  const [x, , z] = rotate(rotation, pelvisOf(asItIs, asItIs.rest));

  const standing = new Skeleton(
    [
      { name: "(floor)", parent: NO_JOINT, rotation, translation: [-x, -floor, -z] },
      ...skeleton.definitions().map((joint) => ({ ...joint, parent: joint.parent + 1 })),
    ],
    skeleton.morphs,
  );
  const renumber = (clip: Clip, shift: number): Clip => ({
    ...clip,
    tracks: clip.tracks.map((track) =>
      track.path === "weight" ? track : { ...track, target: track.target + shift },
    ),
  });
  return {
    body: asHumanoid(
      standing,
      mapRoles(roles, (joint) => joint + 1),
    ),
    character,
    toBody: (clip) => renumber(clip, 1),
    fromBody: (clip) => renumber(clip, -1),
  };
}

/** An animator's IK rig leaves the feet under the root, where no leg would carry them. */
export function withLimbsJoined(character: Rigged): { character: Rigged; roles: Roles } {
  const { roles } = findRoles(character.skeleton);
  const loose = looseLimbJoints(character.skeleton, roles);
  if (loose.size === 0) return { character, roles };
  const { skeleton, newIndex, convert } = reparentJoints(character.skeleton, loose);
  const { weights: table, clips } = character;
  const weights = table && { ...table, joints: table.joints.map((joint) => newIndex[joint]) };
  return {
    character: { ...character, skeleton, weights, clips: clips.map(convert) },
    roles: mapRoles(roles, (joint) => newIndex[joint]),
  };
}

function mapRoles(roles: Roles, renumber: (joint: number) => number): Roles {
  return Object.fromEntries(Object.entries(roles).map(([role, joint]) => [role, renumber(joint)]));
}
