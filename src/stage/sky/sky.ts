import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import type { RawCubeTexture } from "@babylonjs/core/Materials/Textures/rawCubeTexture.js";
import { Vector2, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { createQuad } from "../quad";
import { createShaderMaterial } from "../shaders";
import { createTilingTexture } from "../data-textures";
import type { AmbientSample } from "./ambient";
import type { Atmosphere } from "./atmosphere";
import { createCloudNoise } from "./cloud-noise";
import { depthAbove } from "./haze";
import { createPanoramaTexture } from "./panorama-file";
import { createSkyCube, paintSkyCube } from "./sky-cube";
import fragmentGlsl from "./sky.fragment.glsl";
import fragmentWgsl from "./sky.fragment.wgsl";
import vertexGlsl from "./sky.vertex.glsl";
import vertexWgsl from "./sky.vertex.wgsl";

const NOISE_TEXELS = 256;
/** The clouds' pattern passes overhead once in this time. */
const CLOUD_PERIOD_SECONDS = 1500;

/** The sky behind the scene, and the cube map through which it lights it. */
export class Sky {
  readonly cube: RawCubeTexture;
  private readonly material: ShaderMaterial;
  private readonly cloudShade = new Vector4();
  private readonly haze = new Vector4();
  private readonly spread = new Vector2();

  constructor(
    scene: Scene,
    private readonly atmosphere: Atmosphere,
  ) {
    this.cube = createSkyCube(scene);
    scene.environmentTexture = this.cube;
    scene.environmentIntensity = atmosphere.settings.ambient;

    const [red, green] = [1, 2].map(createCloudNoise);
    const noise = createTilingTexture("clouds", scene, NOISE_TEXELS, (u, v) => [
      red(u, v),
      green(u, v),
    ]);
    const { image } = atmosphere;
    this.material = createSkyMaterial(scene)
      .setTexture("clearSky", this.cube)
      .setTexture("noise", noise)
      .setTexture("panorama", image ? createPanoramaTexture(scene, image.pixels) : noise)
      .setVector2("spread", this.spread)
      .setVector4("cloudShade", this.cloudShade)
      .setVector4("haze", this.haze);

    const backdrop = createQuad("sky", scene);
    backdrop.material = this.material;
    backdrop.alwaysSelectAsActiveMesh = true;
  }

  /** Shows the atmosphere as it now is. */
  repaint(ambient: readonly AmbientSample[]): void {
    const { daylight, imageTurn } = this.atmosphere;
    paintSkyCube(this.cube, this.atmosphere, ambient);
    this.cloudShade.set(...daylight.cloudShade, 0);
    this.material
      .setVector4("sun", new Vector4(...daylight.sunDirection, daylight.sunDisc))
      .setVector4("moon", new Vector4(...daylight.moonDirection, daylight.moon))
      .setVector4("cloudLit", new Vector4(...daylight.cloudLit, daylight.cloudCover))
      .setVector2("image", new Vector2(daylight.image, imageTurn))
      .setFloat("stars", daylight.stars);
  }

  update(camera: Camera, time: number): void {
    const up = Math.tan(camera.fov / 2);
    this.spread.set(up * camera.getEngine().getAspectRatio(camera, true), up);
    this.cloudShade.w = (time / CLOUD_PERIOD_SECONDS) % 1;
    const { haze } = this.atmosphere;
    this.haze.set(...haze.color, depthAbove(haze, camera.position.y));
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
