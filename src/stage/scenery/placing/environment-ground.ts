import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Node } from "@babylonjs/core/node.js";
import { worldTriangles } from "../../environment/triangles";
import type { GroundSurface } from "./ground";

/** The environment's meshes as ground, solid or not. Leaves, glass and what is hidden are left out. */
export function environmentGround(meshes: readonly AbstractMesh[]): GroundSurface[] {
  return meshes.filter(isOpaque).map((mesh) => ({
    soup: worldTriangles([mesh]),
    names: [...(mesh.material ? [mesh.material.name] : []), ...namesOf(mesh)],
  }));
}

function isOpaque(mesh: AbstractMesh): boolean {
  const { material } = mesh;
  return (
    mesh.isVisible &&
    !material?.needAlphaTestingForMesh(mesh) &&
    !material?.needAlphaBlendingForMesh(mesh)
  );
}

function namesOf(node: Node | null): string[] {
  return node ? [node.name, ...namesOf(node.parent)] : [];
}
