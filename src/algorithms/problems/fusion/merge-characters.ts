import { triangleCount, vertexCount } from "../../../mesh/triangle-mesh";
import { NO_JOINT, Skeleton } from "../../../rig/skeleton";
import {
  createMaterial,
  type CharacterWith,
  type Material,
  type WeightTable,
} from "../../character";
import { blendVectors, moveVertices } from "../../deform";
import { joinPieces } from "../../join-pieces";
import { linearPartOf, type Matrix } from "../../matrix";
import { buildWeightTable, influencesOf, type Influence } from "../../weight-table";
import type { Meshed } from "../editing/apply-edit";
import { graftSkeleton, unusedName, type Junction } from "./graft-skeleton";
import { mergeClips } from "./merge-clips";

/**
 * A body and a part as one character, their meshes side by side and not yet joined. The body's
 * vertices and triangles keep their numbers, and the part's follow.
 *
 * @param placement From the part's space to the body's.
 */
export function mergeCharacters(
  body: Meshed,
  part: Meshed,
  junction: Junction,
  placement: Matrix,
): Meshed {
  const [carrier, carried] = [body, part].map(withSkeleton);
  const graft = graftSkeleton(carrier.skeleton, carried.skeleton, junction, placement);
  const joined = joinPieces(
    [
      {
        mesh: body.mesh,
        table: renumberWeights(body, graft.fromBody, graft.socket),
        morphs: (body.morphs ?? []).map((moves) => new Float64Array(moves)),
        firstMorph: 0,
      },
      {
        mesh: moveVertices(part.mesh, [placement]),
        table: renumberWeights(part, graft.fromPart, graft.mount),
        morphs: (part.morphs ?? []).map((moves) => blendVectors(moves, [linearPartOf(placement)])),
        firstMorph: carrier.skeleton.morphs.length,
      },
    ],
    graft.skeleton.morphs.length,
  ) as Pick<Meshed, "mesh" | "weights" | "morphs">;

  const { materials, numbers } = mergeMaterials([body, part]);
  const notices = new Set([body.copyright, part.copyright].filter(Boolean));
  const still = {
    mesh: { ...joined.mesh, materials: numbers },
    materials,
    clips: [],
    copyright: [...notices].join("; ") || undefined,
  };
  if (!body.skeleton && !part.skeleton) return still;
  const clips = mergeClips(carrier, carried, graft);
  return { ...joined, ...still, skeleton: graft.skeleton, clips };
}

/** A mesh alone moves as one joint would move it. */
function withSkeleton(character: Meshed): CharacterWith<"skeleton"> {
  return {
    ...character,
    skeleton: character.skeleton ?? new Skeleton([{ name: "Root", parent: NO_JOINT }]),
  };
}

/** @param heir The joint that takes the weight of those that are gone, and vertices with none. */
function renumberWeights({ mesh, weights }: Meshed, numbers: number[], heir: number): WeightTable {
  const renumber = ([joint, weight]: Influence): Influence => [
    numbers[joint] === NO_JOINT ? heir : numbers[joint],
    weight,
  ];
  return buildWeightTable(vertexCount(mesh), (vertex) => {
    const influences = weights ? influencesOf(weights, vertex) : [];
    return influences.length > 0 ? influences.map(renumber) : [[heir, 1]];
  });
}

/** The materials that are in use, and the number of each triangle's. */
function mergeMaterials(characters: Meshed[]): { materials: Material[]; numbers?: Uint16Array } {
  const plain = createMaterial();
  const ofTriangles = characters.flatMap(({ mesh, materials }) =>
    Array.from(
      { length: triangleCount(mesh) },
      (_, triangle) => materials.at(mesh.materials?.[triangle] ?? 0) ?? plain,
    ),
  );
  const used = new Map([...new Set(ofTriangles)].map((material, number) => [material, number]));
  if (used.size === 1 && used.has(plain)) return { materials: [] };
  const materials: Material[] = [];
  for (const each of used.keys()) {
    materials.push({ ...each, name: each.name && unusedName(each.name, materials) });
  }
  return { materials, numbers: Uint16Array.from(ofTriangles, (each) => used.get(each) as number) };
}
