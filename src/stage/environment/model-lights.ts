import { Light } from "@babylonjs/core/Lights/light.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Vector3, type Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Node } from "@babylonjs/core/node.js";
import { scaleColor, type Rgb } from "../../core/color";
import type { DistantLight } from "../light/key-light";
import type { LocalLight } from "../light/local-light";

/**
 * Some exporters write photometric values (a sun of thousands of lux), others write values near 1.
 * A model with any light above these limits is taken as photometric, and all its lights are
 * divided by the lumens in a watt, which is the factor that such exporters multiply by.
 */
const PHOTOMETRIC = { candela: 1000, lux: 50, lumensPerWatt: 683 };
/** A light with no range of its own ends where its irradiance falls to this. */
const FAINTEST_IRRADIANCE = 0.01;
/** A second directional light stands in as a point this far off. */
const DISTANT_METRES = 5000;

interface Source {
  node: Node;
  color: Rgb;
  intensity: number;
  /** Metres. */
  range: number;
  directional: boolean;
  cone?: { innerCosine: number; outerCosine: number };
}

/** The lights that came with a model (KHR_lights_punctual), as the stage's own kinds of light. */
export class ModelLights {
  /** The model's brightest directional light, which takes the sun's place. */
  readonly sun?: DistantLight;
  private readonly sources: Source[];

  constructor(lights: readonly Light[], metresPerUnit: number) {
    const isPhotometric = lights.some(
      (light) => light.intensity > (isDirectional(light) ? PHOTOMETRIC.lux : PHOTOMETRIC.candela),
    );
    const gain = isPhotometric ? 1 / PHOTOMETRIC.lumensPerWatt : 1;
    const sources = lights.map((light) => sourceOf(light, gain, metresPerUnit));
    const [sun] = sources
      .filter((each) => each.directional)
      .sort((a, b) => b.intensity - a.intensity);
    this.sources = sources.filter((each) => each !== sun);
    this.sun = sun && {
      direction: axisOf(sun.node.computeWorldMatrix(true)).negate().asArray(),
      color: scaleColor(sun.color, sun.intensity),
    };
  }

  /** Where the other lights are now, for they may ride on animated nodes. */
  current(): LocalLight[] {
    return this.sources.map(({ node, color, intensity, range, directional, cone }) => {
      const world = node.computeWorldMatrix();
      const position = world.getTranslation();
      if (directional) axisOf(world).scaleAndAddToRef(-DISTANT_METRES, position);
      return {
        position: position.asArray(),
        color,
        intensity: directional ? intensity * DISTANT_METRES ** 2 : intensity,
        range: directional ? 10 * DISTANT_METRES : range,
        spot: cone && { ...cone, direction: axisOf(world).asArray() },
        baked: true,
      };
    });
  }
}

function sourceOf(light: Light, gain: number, metresPerUnit: number): Source {
  const intensity = light.intensity * gain;
  const spot = light.getTypeID() === Light.LIGHTTYPEID_SPOTLIGHT ? (light as SpotLight) : undefined;
  return {
    node: light.parent as Node,
    color: light.diffuse.asArray(),
    intensity,
    range: Math.min(light.range * metresPerUnit, Math.sqrt(intensity / FAINTEST_IRRADIANCE)),
    directional: isDirectional(light),
    cone: spot && {
      innerCosine: Math.cos(spot.innerAngle / 2),
      outerCosine: Math.cos(spot.angle / 2),
    },
  };
}

function isDirectional(light: Light): boolean {
  return light.getTypeID() === Light.LIGHTTYPEID_DIRECTIONALLIGHT;
}

/** A glTF light shines along its node's −Z. */
function axisOf(world: Matrix): Vector3 {
  return Vector3.TransformNormal(new Vector3(0, 0, -1), world).normalize();
}
