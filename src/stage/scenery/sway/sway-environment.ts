import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { boundsOf } from "../../../core/geometry";
import { SWAY_SHARE_KIND } from "../../models/custom-attributes";
import { nodeNameOf } from "../../models/shape";
import { transformPoints } from "../../models/transform";
import type { Form } from "../form/form";
import type { Setting } from "../setting";
import { BREEZE_CODE } from "./breeze";
import { swayColumn, swayOfMaterial, type Stature } from "./sway-column";
import fragmentGlsl from "./sway.fragment.glsl";
import fragmentWgsl from "./sway.fragment.wgsl";
import vertexGlsl from "./sway.vertex.glsl";
import vertexWgsl from "./sway.vertex.wgsl";

/**
 * Makes the environment's plants sway.
 *
 * @param byName Metres for each material, which take the place of the material's own.
 */
export function swayEnvironment(
  setting: Setting,
  meshes: readonly AbstractMesh[],
  byName: Record<string, number> = {},
): void {
  if (setting.breeze.isStill) return;
  const form: Form = {
    name: "SWAY",
    vertex: [BREEZE_CODE, { glsl: vertexGlsl, wgsl: vertexWgsl }],
    fragment: [{ glsl: fragmentGlsl, wgsl: fragmentWgsl }],
    attributes: ["sway"],
    values: { breeze: setting.breeze.value },
  };
  const named = new Map(Object.entries(byName));
  // What has a skeleton or morph targets moves in its own way, and so does all of its material.
  const deformed = meshes.filter((mesh) => mesh.skeleton ?? mesh.morphTargetManager);
  const spared = new Set(deformed.map((mesh) => mesh.material));
  for (const mesh of meshes) {
    const { material } = mesh;
    if (!(mesh instanceof Mesh && material instanceof PBRMaterial)) continue;
    const metres = named.get(material.name) ?? swayOfMaterial(material);
    if (metres === 0 || spared.has(material)) continue;
    const positions = transformPoints(mesh.getVerticesData("position")!, mesh.getWorldMatrix());
    mesh.setVerticesData("sway", swayColumn(mesh, positions, statureOf(mesh), metres), false, 2);
    mesh.removeVerticesData(SWAY_SHARE_KIND);
    setting.reform(mesh, material, form);
  }
}

/** Of the whole node, so that its leaves bend with its stems. */
function statureOf(mesh: AbstractMesh): Stature {
  const parts = (nodeNameOf(mesh) !== mesh.name && mesh.parent?.getChildMeshes(true)) || [mesh];
  let [foot, top] = [Infinity, -Infinity];
  for (const part of parts) {
    const points = transformPoints(part.getVerticesData("position") ?? [], part.getWorldMatrix());
    const { min, max } = boundsOf(points);
    [foot, top] = [Math.min(foot, min[1]), Math.max(top, max[1])];
  }
  return { foot, top };
}
