import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { OVERLAY_LAYER } from "../../stage/marker/decal";
import { createShaderMaterial } from "../../stage/shaders";
import { ATLAS, type Box } from "./marker-atlas";
import fragmentGlsl from "./marker.fragment.glsl";
import fragmentWgsl from "./marker.fragment.wgsl";
import vertexGlsl from "./marker.vertex.glsl";
import vertexWgsl from "./marker.vertex.wgsl";

/** A part of the atlas, in texels, shown on a part of the canvas, in its own pixels. */
export interface Patch {
  from: Box;
  to: Box;
  opacity: number;
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

/**
 * Draws patches of an atlas over the finished picture, all in one draw call. As a part of the scene
 * they would be blurred by anti-aliasing, and dimmed by exposure.
 */
export class MarkerMesh {
  private readonly mesh: Mesh;
  /** For each corner: where it is in clip space, and then its opacity. */
  private readonly positions: Float32Array;
  private readonly uvs: Float32Array;
  private isEmpty = true;

  constructor(scene: Scene, atlas: BaseTexture, capacity: number) {
    const shaders = {
      vertex: { glsl: vertexGlsl, wgsl: vertexWgsl },
      fragment: { glsl: fragmentGlsl, wgsl: fragmentWgsl },
    };
    const material = createShaderMaterial("emberwalkHotspots", scene, shaders, {
      attributes: ["position", "uv"],
      uniforms: [],
      needAlphaBlending: true,
    });
    material.setTexture("atlas", atlas);
    material.depthFunction = Constants.ALWAYS;
    material.disableDepthWrite = true;

    this.positions = new Float32Array(capacity * CORNERS.length * 3);
    this.uvs = new Float32Array(capacity * CORNERS.length * 2);
    const firsts = Array.from({ length: capacity }, (_, patch) => patch * CORNERS.length);
    this.mesh = new Mesh("hotspots", scene);
    this.mesh.setVerticesData("position", this.positions, true);
    this.mesh.setVerticesData("uv", this.uvs, true);
    this.mesh.setIndices(firsts.flatMap((first) => TRIANGLES.map((corner) => first + corner)));
    Object.assign(this.mesh, { material, isPickable: false, isVisible: false });
    scene.onAfterCameraRenderObservable.add(({ layerMask }) => {
      if (!this.isEmpty && layerMask & OVERLAY_LAYER) this.draw();
    });
  }

  /** Later patches cover earlier ones. With none, nothing is drawn. */
  show(patches: readonly Patch[], canvas: { width: number; height: number }): void {
    const { mesh, positions, uvs } = this;
    this.isEmpty = patches.length === 0;
    if (this.isEmpty) return;
    positions.fill(0);
    let vertex = 0;
    for (const { from, to, opacity } of patches) {
      for (const [across, down] of CORNERS) {
        const x = (to[0] + across * to[2]) / canvas.width;
        const y = (to[1] + down * to[3]) / canvas.height;
        const u = (from[0] + across * from[2]) / ATLAS.width;
        const v = (from[1] + down * from[3]) / ATLAS.height;
        positions.set([2 * x - 1, 1 - 2 * y, opacity], vertex * 3);
        uvs.set([u, 1 - v], vertex++ * 2);
      }
    }
    mesh.updateVerticesData("position", positions);
    mesh.updateVerticesData("uv", uvs);
  }

  /** It is visible only meanwhile, so that none of the scene's passes takes it up. */
  private draw(): void {
    const { mesh } = this;
    mesh.isVisible = true;
    mesh.render(mesh.subMeshes[0], true);
    mesh.isVisible = false;
    mesh.getEngine().setAlphaMode(Constants.ALPHA_DISABLE);
  }
}
