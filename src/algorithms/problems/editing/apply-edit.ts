import { blendRows, type MeshEdit } from "../../../mesh/edit/mesh-builder";
import { tidyMesh } from "../../../mesh/edit/tidy";
import { describeTopology } from "../../../mesh/surface/topology";
import type { CharacterWith } from "../../character";
import type { Result } from "../../method";
import { buildWeightTable, influencesOf, type Influence } from "../../weight-table";

export type Meshed = CharacterWith<"mesh">;
export type Skinned = CharacterWith<"mesh" | "skeleton" | "weights">;

/** The character with an edited mesh, which its weights and morph targets follow. */
export function applyEdit<Edited extends Meshed>(character: Edited, edit: MeshEdit): Edited {
  const { weights, morphs } = character;
  const { mesh, origins } = edit;
  return {
    ...character,
    mesh,
    morphs: morphs?.map((moves) => new Float32Array(blendRows(moves, 3, origins))),
    weights:
      weights &&
      buildWeightTable(origins.length, (vertex) =>
        origins[vertex].flatMap(([old, share]) =>
          influencesOf(weights, old).map(([joint, weight]): Influence => [joint, weight * share]),
        ),
      ),
  };
}

/** An edited character as a result: with no unused vertex or material, and with its counts. */
export function finishEdit(edited: Meshed, figures: Result["figures"] = {}): Result {
  const character = applyEdit(edited, tidyMesh(edited.mesh));
  const { mesh, materials } = character;
  if (mesh.materials && mesh.materials.every((material) => material < materials.length)) {
    const used = [...new Set(mesh.materials)].sort((a, b) => a - b);
    mesh.materials = mesh.materials.map((material) => used.indexOf(material));
    character.materials = used.map((material) => materials[material]);
  }
  const { faces, pieces, boundaryEdges, nonManifoldEdges, pinchedVertices } =
    describeTopology(mesh);
  const shape = { closed: boundaryEdges === 0, manifold: nonManifoldEdges + pinchedVertices === 0 };
  return { character, figures: { triangles: faces, pieces, ...shape, ...figures } };
}
