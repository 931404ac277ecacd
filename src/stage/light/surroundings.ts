import { scaleColor, type Rgb } from "../../core/color";
import type { Vec3 } from "../../core/geometry";
import { ambientLight, type AmbientSample } from "../sky/ambient";
import type { Atmosphere } from "../sky/atmosphere";
import type { Haze } from "../sky/haze";
import type { DistantLight } from "./key-light";

/** The scene's light in brief, for what is not drawn with a PBR material. */
export interface Surroundings {
  /** The radiance of a white surface in the shade, facing up. */
  skyColor: Rgb;
  /** The same, facing down. */
  groundColor: Rgb;
  /** Irradiance from the sun or moon. */
  sunColor: Rgb;
  /** Unit vector towards the sun or moon. */
  sunDirection: Vec3;
  haze: Haze;
}

export function surroundingsOf(
  { settings, haze }: Atmosphere,
  ambient: readonly AmbientSample[],
  key: DistantLight,
): Surroundings {
  return {
    skyColor: scaleColor(ambientLight(ambient, [0, 1, 0]), settings.ambient),
    groundColor: scaleColor(ambientLight(ambient, [0, -1, 0]), settings.ambient),
    sunColor: key.color,
    sunDirection: key.direction,
    haze,
  };
}

/** The radiance of level ground of some colour, in the open. */
export function litAsGround({ skyColor, sunColor, sunDirection }: Surroundings, color: Rgb): Rgb {
  const sunShare = Math.max(sunDirection[1], 0) / Math.PI;
  return color.map(
    (albedo, channel) => albedo * (skyColor[channel] + sunColor[channel] * sunShare),
  ) as Rgb;
}
