import { Light } from "@babylonjs/core/Lights/light.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Vector3, type Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Node } from "@babylonjs/core/node.js";
import { scaleColor } from "../../core/color";
import type { TriangleSoup } from "../../core/geometry";
import type { DistantLight } from "../light/key-light";
import type { LocalLight } from "../../core/local-light";
import { lightGain } from "./light-gain";

/** A light with no range of its own ends where its irradiance falls to this. */
const FAINTEST_IRRADIANCE = 0.01;
/** A directional light other than the sun stands in as a point this far off. */
const DISTANT_METRES = 5000;

/** The lights that came with a model (KHR_lights_punctual), as the stage's own kinds of light. */
export class ModelLights {
  /** The model's brightest directional light, which takes the sun's place. */
  readonly sun?: DistantLight;
  private readonly lamps: Light[];
  private readonly gain: number = 1;

  /** @param surface The model's triangles, on which the lights' strength is judged. */
  constructor(
    lights: readonly Light[],
    private readonly metresPerUnit: number,
    surface: TriangleSoup,
  ) {
    this.gain = lightGain(
      lights.map((light) => this.asLocal(light)),
      surface,
    );
    const sun = lights
      .filter(isDirectional)
      .sort((a, b) => b.intensity - a.intensity)
      .at(0);
    this.lamps = lights.filter((light) => light !== sun);
    this.sun = sun && {
      direction: axisOf(worldOf(sun)).negate().asArray(),
      color: scaleColor(sun.diffuse.asArray(), sun.intensity * this.gain),
    };
  }

  /** Where the other lights are now, for they may ride on animated nodes. */
  current(): LocalLight[] {
    return this.lamps.map((light) => this.asLocal(light));
  }

  private asLocal(light: Light): LocalLight {
    const world = worldOf(light);
    const intensity = light.intensity * this.gain;
    const shared = { color: light.diffuse.asArray(), baked: true };
    if (isDirectional(light)) {
      return {
        ...shared,
        position: world.getTranslation().subtract(axisOf(world).scale(DISTANT_METRES)).asArray(),
        intensity: intensity * DISTANT_METRES ** 2,
        range: 10 * DISTANT_METRES,
      };
    }
    const spot =
      light.getTypeID() === Light.LIGHTTYPEID_SPOTLIGHT ? (light as SpotLight) : undefined;
    return {
      ...shared,
      position: world.getTranslation().asArray(),
      intensity,
      range: Math.min(light.range * this.metresPerUnit, Math.sqrt(intensity / FAINTEST_IRRADIANCE)),
      spot: spot && {
        direction: axisOf(world).asArray(),
        innerCosine: Math.cos(spot.innerAngle / 2),
        outerCosine: Math.cos(spot.angle / 2),
      },
    };
  }
}

function isDirectional(light: Light): boolean {
  return light.getTypeID() === Light.LIGHTTYPEID_DIRECTIONALLIGHT;
}

/** The loader hangs each light on its glTF node. */
function worldOf(light: Light): Matrix {
  return (light.parent as Node).computeWorldMatrix();
}

/** A glTF light shines along its node's −Z. */
function axisOf(world: Matrix): Vector3 {
  return Vector3.TransformNormal(new Vector3(0, 0, -1), world).normalize();
}
