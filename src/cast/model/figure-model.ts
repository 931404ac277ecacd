import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { EmberwalkError, type Problem } from "../../core/error";
import { boundsOf, type Bounds } from "../../core/geometry";
import { suggestName } from "../../core/suggest";
import { ORIGIN, type Vector } from "../../core/vector";
import type { Clip } from "../../rig/clip";
import { findRoles, looseLimbJoints, type FoundRoles } from "../../rig/humanoid/find-roles";
import { asHumanoid, pelvisOf, type Humanoid } from "../../rig/humanoid/humanoid";
import type { Roles } from "../../rig/humanoid/roles";
import { setRotation, setTranslation } from "../../rig/pose";
import { reparentJoints } from "../../rig/reparent";
import { invert, rotate } from "../../rig/rotation";
import { Skeleton } from "../../rig/skeleton";
import { Skin } from "../../rig/skin";
import type { FigureData } from "../../scene-file/sections/figure";
import { nodeNameOf } from "../../stage/models/shape";
import { readParts, restingVertices, type Part } from "./read-parts";
import { ownNames, readClip, readRig } from "./read-rig";

/** A model made ready to be a figure: upright on y = 0, facing +Z, in its own units. */
export interface FigureModel {
  /** Its file, for messages. */
  name: string;
  skeleton: Skeleton;
  roles: Roles;
  /** The humanoid that it is, or the reason why it is none. */
  humanoid?: Humanoid;
  notHumanoid?: Problem;
  skin: Skin;
  isSkinned: boolean;
  parts: readonly Part[];
  /** Round its rest pose. */
  bounds: Bounds;
  /** Its own clips by name, each read on first use: a pack may hold a hundred. */
  clips: ReadonlyMap<string, () => Clip>;
}

export type Warn = (problem: Problem) => void;

/** Reads a loaded model, leaving the container as it is. Fields in warnings are the entry's own. */
export function readFigureModel(
  name: string,
  container: AssetContainer,
  { roles: overrides, hide = [] }: Pick<FigureData, "roles" | "hide">,
  warn: Warn,
): FigureModel {
  const rig = readRig(container);
  const shown = shownMeshes(container, hide, warn);
  const { parts, bindings, reweighted } = readParts(shown, rig);
  if (reweighted > 0) {
    const message = `The skin weights of ${reweighted} vertices did not add up to 1, and were scaled.`;
    warn({ file: name, message, hint: "Normalise the weights when you export the model." });
  }

  const found = findRolesOrWarn(rig.skeleton, overrides, warn);
  const loose = looseLimbJoints(rig.skeleton, found.roles);
  const mended = loose.size > 0 ? reparentJoints(rig.skeleton, loose) : undefined;
  const jointOf = (old: number): number => mended?.newIndex[old] ?? old;
  const roles: Roles = Object.fromEntries(
    Object.entries(found.roles).map(([role, joint]) => [role, jointOf(joint)]),
  );
  const { morphs } = rig.skeleton;
  const skeleton = new Skeleton((mended?.skeleton ?? rig.skeleton).definitions(), morphs);
  const skin = new Skin(
    skeleton,
    bindings.map((binding) => ({ ...binding, joint: jointOf(binding.joint) })),
  );

  const isSkinned = container.skeletons.length > 0;
  const measure = (): Bounds => boundsAtRest(parts, skin, skeleton);
  const asLoaded = tryHumanoid(skeleton, roles);
  if (asLoaded.humanoid || isSkinned) standUp(skeleton, asLoaded.humanoid, measure);
  if (asLoaded.humanoid && found.guessed) warn(guessedRoles(name, skeleton, roles));

  const clips = new Map<string, () => Clip>();
  for (const group of container.animationGroups) {
    const read = (): Clip => mended?.convert(readClip(group, rig)) ?? readClip(group, rig);
    let clip: Clip | undefined;
    if (!clips.has(group.name)) clips.set(group.name, () => (clip ??= read()));
  }
  const standing = tryHumanoid(skeleton, roles);
  return { name, skeleton, roles, ...standing, skin, isSkinned, parts, bounds: measure(), clips };
}

function shownMeshes(container: AssetContainer, hide: string[], warn: Warn): AbstractMesh[] {
  const meshes = container.meshes.filter((mesh) => mesh.getTotalVertices() > 0);
  const names = new Set([...meshes.flatMap(ownNames), ...container.transformNodes.map(nameOf)]);
  hide.forEach((name, index) => {
    if (names.has(name)) return;
    const hint = suggestName(name, new Set(meshes.map(nodeNameOf)));
    warn({ field: `hide[${index}]`, message: `The model has no part "${name}".`, hint });
  });
  const holders = container.transformNodes.filter((node) => hide.includes(node.name));
  return meshes.filter(
    (mesh) =>
      mesh.isVisible &&
      !ownNames(mesh).some((name) => hide.includes(name)) &&
      !holders.some((holder) => mesh.isDescendantOf(holder)),
  );
}

function nameOf(node: { name: string }): string {
  return node.name;
}

function findRolesOrWarn(
  skeleton: Skeleton,
  overrides: FigureData["roles"],
  warn: Warn,
): FoundRoles {
  try {
    return findRoles(skeleton, overrides);
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
    warn({ ...error.problems[0], field: "roles" });
    return findRoles(skeleton);
  }
}

function tryHumanoid(
  skeleton: Skeleton,
  roles: Roles,
): Pick<FigureModel, "humanoid" | "notHumanoid"> {
  try {
    return { humanoid: asHumanoid(skeleton, roles) };
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
    return { notHumanoid: error.problems[0] };
  }
}

/** Turns and shifts the added root, which no clip moves, so that the figure stands on the origin. */
function standUp(skeleton: Skeleton, body: Humanoid | undefined, measure: () => Bounds): void {
  let middle: Vector = ORIGIN;
  if (body) {
    setRotation(skeleton.rest, 0, invert(body.stance));
    middle = rotate(invert(body.stance), pelvisOf(body, body.rest));
  }
  setTranslation(skeleton.rest, 0, [-middle[0], -measure().min[1], -middle[2]]);
}

function boundsAtRest(parts: readonly Part[], skin: Skin, skeleton: Skeleton): Bounds {
  const boxes = parts.map((part) => boundsOf(skin.deform(restingVertices(part), skeleton.rest)));
  return boundsOf(boxes.length > 0 ? boxes.flatMap(({ min, max }) => [...min, ...max]) : ORIGIN);
}

function guessedRoles(file: string, skeleton: Skeleton, roles: Roles): Problem {
  const examples = (["hips", "head", "leftHand", "leftFoot"] as const).map(
    (role) => `${role} is "${skeleton.names[roles[role] as number]}"`,
  );
  return {
    file,
    message: `The joints' roles were guessed from the skeleton's shape: ${examples.join(", ")}.`,
    hint: 'If it moves wrongly, name them under "roles" in the scene file.',
  };
}
