import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { Color3, Color4 } from "@babylonjs/core/Maths/math.color.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { scaleColor, type Rgb } from "../../../core/color";
import { chooseLights, type LocalLight } from "../../../core/local-light";
import { DAYLIGHT, type Surroundings } from "../../../particles-gpu/view";
import { createQuad } from "../../../stage/quad";
import fragmentSource from "./floor.fragment.glsl";
import vertexSource from "./floor.vertex.glsl";

type Lighting = "night" | "day";

/** How the studio is set up. */
export interface Dressing {
  lighting: Lighting;
  isOnWater: boolean;
}

const LIGHTS = 4;
const ALBEDOS: Record<"ground" | "water", Rgb> = {
  ground: [0.2, 0.2, 0.2],
  water: [0.03, 0.11, 0.18],
};

/** The colours are linear. `ambient` is what a white floor would give back. */
const LIGHTINGS: Record<Lighting, { surroundings: Surroundings; backdrop: Rgb; ambient: Rgb }> = {
  night: {
    surroundings: {
      skyColor: [0.07, 0.085, 0.13],
      groundColor: [0.03, 0.03, 0.04],
      sunColor: [0.35, 0.42, 0.6],
      sunDirection: DAYLIGHT.sunDirection,
    },
    backdrop: [0.0035, 0.0045, 0.009],
    ambient: [0.055, 0.065, 0.1],
  },
  day: { surroundings: DAYLIGHT, backdrop: [0.2, 0.28, 0.4], ambient: [0.85, 0.86, 0.9] },
};

/** A floor with a grid of metres, which catches an effect's light. It is for WebGL2 alone. */
export class Studio {
  private readonly floor: Mesh;
  private readonly material: ShaderMaterial;

  constructor(private readonly scene: Scene) {
    this.material = new ShaderMaterial(
      "studio floor",
      scene,
      { vertexSource, fragmentSource },
      {
        attributes: ["position"],
        uniforms: ["world", "viewProjection"],
        defines: [`#define LIGHTS ${LIGHTS}`],
      },
    );
    this.material.backFaceCulling = false;
    this.floor = createQuad("studio floor", scene);
    this.floor.rotation.x = -Math.PI / 2;
    this.floor.material = this.material;
    this.update({ lighting: "night", isOnWater: false }, 1, []);
  }

  /**
   * @param reach Metres from the middle to where the floor fades out.
   * @returns The light that particles are to get.
   */
  update(
    { lighting, isOnWater }: Dressing,
    reach: number,
    lights: readonly LocalLight[],
  ): Surroundings {
    const { surroundings, backdrop, ambient } = LIGHTINGS[lighting];
    const places = new Array<number>(4 * LIGHTS).fill(0);
    const colors = [...places];
    chooseLights(lights, [0, 0, 0], LIGHTS).forEach(({ light, fade }, index) => {
      places.splice(4 * index, 4, ...light.position, light.range);
      colors.splice(4 * index, 3, ...scaleColor(light.color, light.intensity * fade));
    });
    this.scene.clearColor = new Color4(...backdrop, 1);
    this.floor.scaling.setAll(reach);
    this.material
      .setArray4("lightPlaces", places)
      .setArray4("lightColors", colors)
      .setColor3("albedo", Color3.FromArray(ALBEDOS[isOnWater ? "water" : "ground"]))
      .setColor3("ambient", Color3.FromArray(ambient))
      .setColor3("backdrop", Color3.FromArray(backdrop))
      .setFloat("reach", reach);
    return surroundings;
  }
}
