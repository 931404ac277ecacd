import { VertexBuffer } from "@babylonjs/core/Buffers/buffer.js";
import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { Vector3, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { linearColor } from "../../core/color";
import { RADIANS_PER_DEGREE } from "../../core/geometry";
import type { WaterData } from "../../scene-file/sections/water";
import { litAsGround, type Surroundings } from "../light/surroundings";
import { OVERLAY_LAYER } from "../marker/decal";
import { createQuad } from "../quad";
import { createShaderMaterial } from "../shaders";
import { HAZE_SHADER, layerVector } from "../sky/haze";
import { createTilingTexture } from "../data-textures";
import { Mirror } from "./mirror";
import { createRipples } from "./ripples";
import fragmentGlsl from "./water.fragment.glsl";
import fragmentWgsl from "./water.fragment.wgsl";
import vertexGlsl from "./water.vertex.glsl";
import vertexWgsl from "./water.vertex.wgsl";

interface WaterOptions {
  camera: Camera;
  viewDepth: BaseTexture;
  skyCube: BaseTexture;
  /** The reflection's size against the view's. */
  reflectionScale: number;
  /** Meshes that are left out of the reflection. */
  unreflected: ReadonlySet<AbstractMesh>;
}

interface Surface {
  data: WaterData;
  mesh: Mesh;
  material: ShaderMaterial;
  /** The shader's `surface` vector. */
  state: Vector4;
}

const RIPPLE_TEXELS = 128;
/** The ripples' pattern comes round again after this long. */
const DRIFT_PERIOD_SECONDS = 150;
/** Surfaces this close in height share one reflection. */
const SAME_LEVEL_METRES = 0.05;
/** In a smaller reflection a figure is a blur, which is not worth its draws. */
const LEAST_SCALE_FOR_FIGURES = 0.4;

/**
 * Level surfaces of water. The scene is mirrored once a frame, in the level of the surface that
 * fills most of the view; surfaces at other levels reflect the sky.
 */
export class Water {
  readonly mirror: Mirror;
  private readonly surfaces: Surface[];

  constructor(
    surfaces: readonly WaterData[],
    private readonly options: WaterOptions,
  ) {
    const { camera, reflectionScale } = options;
    this.mirror = new Mirror(camera, reflectionScale, (mesh) => this.reflects(mesh));
    const ripples = createTilingTexture(
      "ripples",
      camera.getScene(),
      RIPPLE_TEXELS,
      createRipples(),
    );
    this.surfaces = surfaces.map((data) => this.createSurface(data, ripples));
    this.mirror.show(surfaces[0].position[1]);
  }

  /** Gives the surfaces other places and looks. Their number stays, and `setSurroundings` follows. */
  reshape(surfaces: readonly WaterData[]): void {
    this.surfaces.forEach((surface, index) => shape(surface, surfaces[index]));
  }

  setSurroundings(surroundings: Surroundings): void {
    const { sunColor, sunDirection, haze } = surroundings;
    for (const { data, material } of this.surfaces) {
      const deepColor = litAsGround(surroundings, linearColor(data.color));
      material
        .setVector3("deepColor", Vector3.FromArray(deepColor))
        .setVector3("sunDirection", Vector3.FromArray(sunDirection))
        .setVector3("sunColor", Vector3.FromArray(sunColor))
        .setVector4("haze", new Vector4(...haze.color, haze.density))
        .setVector3("fogLayer", Vector3.FromArray(layerVector(haze)));
    }
  }

  /** @param mirrors Whether the scene is reflected, or only the sky. */
  update(time: number, mirrors: boolean): void {
    const level = mirrors ? this.mostProminent()?.data.position[1] : undefined;
    this.mirror.show(level);
    for (const { data, state } of this.surfaces) {
      state.y = (time / DRIFT_PERIOD_SECONDS) % 1;
      state.w =
        level !== undefined && Math.abs(data.position[1] - level) < SAME_LEVEL_METRES ? 1 : 0;
    }
  }

  private reflects(mesh: AbstractMesh): boolean {
    if (this.options.unreflected.has(mesh)) return false;
    const isFigure = mesh.isVerticesDataPresent(VertexBuffer.MatricesIndicesKind);
    if (isFigure && this.options.reflectionScale < LEAST_SCALE_FOR_FIGURES) return false;
    return mesh.layerMask !== OVERLAY_LAYER && !this.surfaces.some((each) => each.mesh === mesh);
  }

  private mostProminent(): Surface | undefined {
    const { camera } = this.options;
    if (camera.mode !== Camera.PERSPECTIVE_CAMERA) return undefined;
    // The frustum is that of the matrices last asked for, and the camera has moved since.
    camera.getViewMatrix();
    camera.getProjectionMatrix();
    let best: Surface | undefined;
    let largest = 0;
    for (const surface of this.surfaces) {
      const { mesh, data } = surface;
      if (camera.position.y <= mesh.position.y || !camera.isInFrustum(mesh)) continue;
      const area = data.size[0] * data.size[1];
      const share = area / (area + Vector3.DistanceSquared(camera.position, mesh.position));
      if (share > largest) [best, largest] = [surface, share];
    }
    return best;
  }

  private createSurface(data: WaterData, ripples: BaseTexture): Surface {
    const mesh = createQuad(`water ${data.id}`, this.options.camera.getScene());
    // Water is drawn before the other see-through meshes, which stand above it.
    mesh.alphaIndex = 0;
    const state = new Vector4();
    const material = this.createMaterial()
      .setTexture("ripples", ripples)
      .setTexture("mirror", this.mirror.texture)
      .setVector4("surface", state);
    mesh.material = material;
    return shape({ data, mesh, material, state }, data);
  }

  private createMaterial(): ShaderMaterial {
    const { camera, viewDepth, skyCube } = this.options;
    const shaders = {
      vertex: { glsl: vertexGlsl, wgsl: vertexWgsl },
      fragment: { glsl: HAZE_SHADER.glsl + fragmentGlsl, wgsl: HAZE_SHADER.wgsl + fragmentWgsl },
    };
    const material = createShaderMaterial("emberwalkWater", camera.getScene(), shaders, {
      uniforms: ["world", "viewProjection"],
      needAlphaBlending: true,
    });
    material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    return material
      .setTexture("viewDepth", viewDepth)
      .setTexture("clearSky", skyCube)
      .setVector3("eye", camera.position);
  }
}

function shape(surface: Surface, data: WaterData): Surface {
  const { mesh, state } = surface;
  surface.data = data;
  mesh.position.fromArray(data.position);
  mesh.rotation.set(Math.PI / 2, data.heading * RADIANS_PER_DEGREE, 0);
  mesh.scaling.set(data.size[0] / 2, data.size[1] / 2, 1);
  mesh.freezeWorldMatrix();
  state.set(data.ripple, 0, data.shape === "ellipse" ? 1 : 0, 0);
  return surface;
}
