import { texturesOf, type Character } from "../../algorithms/character";
import { boundsOf } from "../../core/geometry";
import { elementCount, type ObjMesh } from "../../mesh/obj-mesh";
import { objTriangleMesh } from "../../mesh/obj-triangles";
import { describeTopology, type Topology } from "../../mesh/surface/topology";
import { fileVertexCount, triangleCount, type TriangleMesh } from "../../mesh/triangle-mesh";
import { summariseTexture, tidied, type ModelSummary } from "./model-summary";

/** Past this, working out how the faces join would take most of a check's time. */
const MOST_TRIANGLES = 500_000;

export function summariseCharacter(character: Character, format: "off" | "vcc"): ModelSummary {
  const { mesh, skeleton, clips, materials } = character;
  const { min, max } = boundsOf(mesh?.positions ?? [0, 0, 0]);
  return {
    format,
    triangles: mesh ? triangleCount(mesh) : 0,
    vertices: mesh ? fileVertexCount(mesh) : 0,
    bounds: { min: tidied(min), max: tidied(max) },
    materials: materials.length,
    textures: texturesOf(materials).flatMap(({ bytes }, index) =>
      summariseTexture(`images[${index}]`, bytes),
    ),
    joints: skeleton?.jointCount ?? 0,
    clips: clips.map(({ name }) => name),
    cameras: [],
    lights: [],
    extensions: [],
  };
}

/** How a mesh's faces join, with its seams welded. */
export function summariseMesh(mesh: TriangleMesh | undefined): Topology | undefined {
  return mesh && triangleCount(mesh) <= MOST_TRIANGLES ? describeTopology(mesh) : undefined;
}

export function summariseObj(obj: ObjMesh): Topology | undefined {
  return elementCount(obj.faces) <= MOST_TRIANGLES
    ? summariseMesh(objTriangleMesh(obj))
    : undefined;
}
