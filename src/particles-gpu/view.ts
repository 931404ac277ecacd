import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { Matrix, Vector3, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { luminance, type Rgb } from "../core/color";
import type { Vec3 } from "../core/geometry";
import type { LightSource } from "../particles/look/effect-lights";
import { NEARBY_LIGHTS } from "./shader-sources";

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
}

export const DAYLIGHT: Readonly<Surroundings> = {
  skyColor: [0.36, 0.42, 0.52],
  groundColor: [0.2, 0.19, 0.17],
  sunColor: [2.4, 2.25, 2],
  sunDirection: [0.48, 0.8, 0.36],
};

export const VIEW_UNIFORMS = [
  ...["viewProjection", "eye", "viewRight", "viewUp", "viewBack", "clipPlane"],
  ...["fog", "fogColor", "nearPlane", "pixelsPerMetre", "lag"],
  ...["skyColor", "groundColor", "sunColor", "toSun", "lights", "lightCount"],
];

const FLOATS_PER_LIGHT = 8;
/** Babylon keeps its fog colour in gamma space. */
const GAMMA = 2.2;

/** What the shaders know of the view that is being drawn: a camera's own, or a mirror's. */
export class View {
  readonly eye = new Vector3();
  surroundings = DAYLIGHT;
  /** How long before the last step this frame lies, in seconds. */
  lag = 0;
  private readonly toWorld = new Matrix();
  private readonly fog = new Vector4();
  private readonly lights = new Float32Array(NEARBY_LIGHTS * FLOATS_PER_LIGHT);
  private lightCount = 0;

  constructor(private readonly scene: Scene) {}

  /** Takes up the scene's present view matrix and fog. */
  read(): void {
    const { fogEnabled, fogMode, fogDensity, fogStart, fogEnd } = this.scene;
    this.scene.getViewMatrix().invertToRef(this.toWorld);
    this.toWorld.getTranslationToRef(this.eye);
    const mode = fogEnabled ? fogMode : Scene.FOGMODE_NONE;
    this.fog.set(
      mode === Scene.FOGMODE_EXP ? fogDensity : 0,
      mode === Scene.FOGMODE_EXP2 ? fogDensity ** 2 : 0,
      fogStart,
      mode === Scene.FOGMODE_LINEAR ? 1 / (fogEnd - fogStart) : 0,
    );
  }

  /** Keeps the lights that matter most from the eye. */
  chooseLights(sources: readonly LightSource[]): void {
    const { x, y, z } = this.eye;
    const weightOf = ({ position, color, intensity }: LightSource): number => {
      const distance = Math.hypot(position[0] - x, position[1] - y, position[2] - z);
      return (luminance(color) * intensity) / (1 + distance * distance);
    };
    const chosen =
      sources.length > NEARBY_LIGHTS
        ? sources.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, NEARBY_LIGHTS)
        : sources;
    chosen.forEach(({ position, range, color, intensity }, index) => {
      const shine = color.map((channel) => channel * intensity);
      this.lights.set([...position, range, ...shine], index * FLOATS_PER_LIGHT);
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
    const { clipPlane: clip, fogColor } = scene;
    if (clip) effect.setFloat4("clipPlane", clip.normal.x, clip.normal.y, clip.normal.z, clip.d);
    else effect.setFloat4("clipPlane", 0, 0, 0, 0);
    effect.setVector4("fog", this.fog);
    effect.setFloat3("fogColor", fogColor.r ** GAMMA, fogColor.g ** GAMMA, fogColor.b ** GAMMA);
    effect.setFloat3("skyColor", ...surroundings.skyColor);
    effect.setFloat3("groundColor", ...surroundings.groundColor);
    effect.setFloat3("sunColor", ...surroundings.sunColor);
    effect.setFloat3("toSun", ...surroundings.sunDirection);
    effect.setFloatArray4("lights", this.lights);
    effect.setInt("lightCount", this.lightCount);
  }
}
