import { Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { raise } from "../../core/vector";
import type { NavMesh } from "../../navigation/navmesh";
import { OVERLAY_LAYER } from "../../stage/marker/decal";
import { createShaderMaterial } from "../../stage/shaders";
import type { Visit } from "../visit";
import fragmentGlsl from "./walkable-area.fragment.glsl";
import fragmentWgsl from "./walkable-area.fragment.wgsl";
import vertexGlsl from "./walkable-area.vertex.glsl";
import vertexWgsl from "./walkable-area.vertex.wgsl";

/** Clear of rugs and of the floor itself. */
const LIFT_METRES = 0.06;
/** Linear colour and opacity. */
const TINT = [0.03, 0.62, 0.5, 0.32] as const;

/** Tints the floor on which routes can be found, from the first frame at which there are any. */
export class WalkableArea {
  shown = false;
  private mesh?: Mesh;

  constructor({ parts: { stage, roam } }: Visit) {
    stage.onDraw.add(() => {
      if (this.shown && roam.navMesh) this.mesh ??= createMesh(roam.navMesh, stage.scene);
      if (this.mesh) this.mesh.isVisible = this.shown;
    });
  }
}

function createMesh(navMesh: NavMesh, scene: Scene): Mesh {
  const { positions, indices } = navMesh.triangles();
  for (let start = 0; start < positions.length; start += 3) {
    const [x, y, z] = positions.subarray(start, start + 3);
    positions.set(raise(navMesh.onGround([x, y, z]), LIFT_METRES), start);
  }
  const mesh = new Mesh("walkable area", scene);
  mesh.setVerticesData("position", positions).setIndices(indices, null);
  mesh.layerMask = OVERLAY_LAYER;
  const shaders = {
    vertex: { glsl: vertexGlsl, wgsl: vertexWgsl },
    fragment: { glsl: fragmentGlsl, wgsl: fragmentWgsl },
  };
  mesh.material = createShaderMaterial("emberwalkWalkableArea", scene, shaders, {
    uniforms: ["viewProjection"],
    needAlphaBlending: true,
  }).setVector4("tint", new Vector4(...TINT));
  return mesh;
}
