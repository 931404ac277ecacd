import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector2, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import type { SkyData } from "../../scene-file/sections/sky";
import { createQuad } from "../quad";
import { createShaderMaterial } from "../shaders";
import { createTilingTexture } from "../tiling-texture";
import { cloudNoise } from "./cloud-noise";
import { daylightOf, type Daylight } from "./daylight";
import { createSkyCube } from "./sky-cube";
import fragmentGlsl from "./sky.fragment.glsl";
import fragmentWgsl from "./sky.fragment.wgsl";
import vertexGlsl from "./sky.vertex.glsl";
import vertexWgsl from "./sky.vertex.wgsl";

const NOISE_TEXELS = 256;
/** The clouds' pattern passes overhead once in this time. */
const CLOUD_PERIOD_SECONDS = 1500;
/** Haze dims the sky as a layer this thick would. */
const HAZE_HEIGHT_METRES = 3;
/** Babylon's PBR shader raises the fog factor to this power. */
const FOG_GAMMA = 2.2;

/** The sky behind the scene, the light that it sheds and the haze under it. */
export class Sky {
  readonly daylight: Daylight;
  readonly cube: BaseTexture;
  private readonly material: ShaderMaterial;
  private readonly cloudShade: Vector4;
  private readonly spread = new Vector2();

  constructor(scene: Scene, settings: SkyData) {
    const daylight = (this.daylight = daylightOf(settings));
    this.cube = createSkyCube(scene, daylight);
    scene.environmentTexture = this.cube;
    scene.environmentIntensity = settings.ambient;
    scene.fogMode = settings.fog > 0 ? Scene.FOGMODE_EXP : Scene.FOGMODE_NONE;
    scene.fogDensity = settings.fog / FOG_GAMMA;
    scene.fogColor = Color3.FromArray(daylight.horizon).toGammaSpace();

    const noise = createTilingTexture("clouds", scene, NOISE_TEXELS, (u, v) => [
      cloudNoise(u, v, 1),
      cloudNoise(u, v, 2),
    ]);
    this.cloudShade = new Vector4(...daylight.cloudShade, 0);
    this.material = createSkyMaterial(scene)
      .setTexture("clearSky", this.cube)
      .setTexture("noise", noise)
      .setVector2("spread", this.spread)
      .setVector4("sun", new Vector4(...daylight.keyDirection, daylight.sunDisc))
      .setVector4("moon", new Vector4(...daylight.moonDirection, daylight.moon))
      .setVector4("cloudLit", new Vector4(...daylight.cloudLit, daylight.cloudCover))
      .setVector4("cloudShade", this.cloudShade)
      .setVector4("haze", new Vector4(...daylight.horizon, settings.fog * HAZE_HEIGHT_METRES))
      .setFloat("stars", daylight.stars);

    const backdrop = createQuad("sky", scene);
    backdrop.material = this.material;
    backdrop.alwaysSelectAsActiveMesh = true;
    backdrop.applyFog = false;
  }

  update(camera: Camera, time: number): void {
    const up = Math.tan(camera.fov / 2);
    this.spread.set(up * camera.getEngine().getAspectRatio(camera, true), up);
    this.cloudShade.w = (time / CLOUD_PERIOD_SECONDS) % 1;
  }
}

function createSkyMaterial(scene: Scene): ShaderMaterial {
  const shaders = {
    vertex: { glsl: vertexGlsl, wgsl: vertexWgsl },
    fragment: { glsl: fragmentGlsl, wgsl: fragmentWgsl },
  };
  // Alpha-tested meshes are drawn after opaque ones, so the sky is shaded only where it shows.
  const material = createShaderMaterial("emberwalkSky", scene, shaders, {
    uniforms: ["view"],
    needAlphaTesting: true,
  });
  material.disableDepthWrite = true;
  return material;
}
