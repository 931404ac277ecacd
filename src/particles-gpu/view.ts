import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { Matrix, Vector3, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { scaleColor, type Rgb } from "../core/color";
import type { Vec3 } from "../core/geometry";
import { chooseLights, type LocalLight } from "../core/local-light";
import { NEARBY_LIGHTS } from "./drawing/shader-sources";

/** The scene's light in brief, for the particles that are lit. */
export interface Surroundings {
  /** The linear radiance of a white surface in the shade, facing up. */
  skyColor: Rgb;
  /** The same, facing down. */
  groundColor: Rgb;
  /** Irradiance from the sun or moon, which a white surface reflects 1/π of. */
  sunColor: Rgb;
  /** Unit vector towards the sun or moon. */
  sunDirection: Vec3;
  /** Default: the scene's own fog. */
  haze?: Haze;
}

/** What veils things that are far off. Densities are per metre. */
export interface Haze {
  color: Rgb;
  density: number;
  /** More of it near the ground: `density` up to the height `level`, thinning by e each `thickness`. */
  layer?: { density: number; level: number; thickness: number };
}

export const DAYLIGHT: Readonly<Surroundings> = {
  skyColor: [0.36, 0.42, 0.52],
  groundColor: [0.2, 0.19, 0.17],
  sunColor: [2.4, 2.25, 2],
  sunDirection: [0.48, 0.8, 0.36],
};

export const VIEW_UNIFORMS = [
  ...["viewProjection", "eye", "viewRight", "viewUp", "viewBack", "clipPlane"],
  ...["fog", "fogLayer", "fogColor", "nearPlane", "pixelsPerMetre", "lag", "flashShare"],
  ...["skyColor", "groundColor", "sunColor", "toSun", "lights", "lightCount"],
];

const FLOATS_PER_LIGHT = 12;
/** Between the cosines of a spot's inner and outer cones. */
const LEAST_CONE_EDGE = 0.001;
/** Babylon keeps its fog in gamma space. */
const GAMMA = 2.2;

/** What the shaders know of the view that is being drawn: a camera's own, or a mirror's. */
export class View {
  readonly eye = new Vector3();
  surroundings = DAYLIGHT;
  /** How long before the last step this frame lies, in seconds. */
  lag = 0;
  /** The share of their depth that twinkles keep. */
  flashShare = 1;
  /** For a draw that is to leave no mark. */
  clipsAll = false;
  private readonly toWorld = new Matrix();
  private readonly fog = new Vector4();
  private readonly fogLayer = new Vector3();
  private fogColor: Rgb = [0, 0, 0];
  private readonly lights = new Float32Array(NEARBY_LIGHTS * FLOATS_PER_LIGHT);
  private lightCount = 0;

  constructor(private readonly scene: Scene) {}

  /** Takes up the scene's present view matrix and fog. */
  read(): void {
    this.scene.getViewMatrix().invertToRef(this.toWorld);
    this.toWorld.getTranslationToRef(this.eye);
    const { haze } = this.surroundings;
    const { density = 0, level = 0, thickness = 1 } = haze?.layer ?? {};
    this.fogLayer.set(density, level, thickness);
    if (!haze) return this.readSceneFog();
    this.fog.set(haze.density / GAMMA, 0, 0, 0);
    this.fogColor = haze.color;
  }

  private readSceneFog(): void {
    const { fogEnabled, fogMode, fogDensity, fogStart, fogEnd, fogColor } = this.scene;
    this.fogColor = [fogColor.r ** GAMMA, fogColor.g ** GAMMA, fogColor.b ** GAMMA];
    const mode = fogEnabled ? fogMode : Scene.FOGMODE_NONE;
    this.fog.set(
      mode === Scene.FOGMODE_EXP ? fogDensity : 0,
      mode === Scene.FOGMODE_EXP2 ? fogDensity ** 2 : 0,
      fogStart,
      mode === Scene.FOGMODE_LINEAR ? 1 / (fogEnd - fogStart) : 0,
    );
  }

  /** Keeps the lights that matter most from the eye. */
  chooseLights(sources: readonly LocalLight[]): void {
    const shining = sources.filter(({ intensity }) => intensity > 0);
    const chosen = chooseLights(shining, this.eye.asArray(), NEARBY_LIGHTS);
    chosen.forEach(({ light: { position, range, color, intensity, spot }, fade }, index) => {
      const { direction = [0, 0, 0], innerCosine = 0, outerCosine = -1 } = spot ?? {};
      const shine = scaleColor(color, intensity * fade);
      const inner = Math.max(innerCosine, outerCosine + LEAST_CONE_EDGE);
      const values = [...position, range, ...shine, outerCosine, ...direction, inner];
      this.lights.set(values, index * FLOATS_PER_LIGHT);
    });
    this.lightCount = chosen.length;
  }

  /** @param height Of the picture being drawn, in pixels. */
  bind(effect: Effect, camera: Camera, height: number): void {
    const { scene, surroundings } = this;
    const axes = this.toWorld.m;
    const back = scene.useRightHandedSystem ? 1 : -1;
    effect.setMatrix("viewProjection", scene.getTransformMatrix());
    effect.setVector3("eye", this.eye);
    effect.setFloat3("viewRight", axes[0], axes[1], axes[2]);
    effect.setFloat3("viewUp", axes[4], axes[5], axes[6]);
    effect.setFloat3("viewBack", back * axes[8], back * axes[9], back * axes[10]);
    effect.setFloat("nearPlane", camera.minZ);
    effect.setFloat("pixelsPerMetre", (Math.abs(scene.getProjectionMatrix().m[5]) * height) / 2);
    effect.setFloat("lag", this.lag);
    effect.setFloat("flashShare", this.flashShare);
    const clip = this.clipsAll ? null : scene.clipPlane;
    if (clip) effect.setFloat4("clipPlane", clip.normal.x, clip.normal.y, clip.normal.z, clip.d);
    else effect.setFloat4("clipPlane", 0, 0, 0, Number(this.clipsAll));
    effect.setVector4("fog", this.fog);
    effect.setVector3("fogLayer", this.fogLayer);
    effect.setFloat3("fogColor", ...this.fogColor);
    effect.setFloat3("skyColor", ...surroundings.skyColor);
    effect.setFloat3("groundColor", ...surroundings.groundColor);
    effect.setFloat3("sunColor", ...surroundings.sunColor);
    effect.setFloat3("toSun", ...surroundings.sunDirection);
    effect.setFloatArray4("lights", this.lights);
    effect.setInt("lightCount", this.lightCount);
  }
}
