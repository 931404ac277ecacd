import { scaleColor, type Rgb } from "../../core/color";
import type { Vec3 } from "../../core/geometry";
import type { SkyData } from "../../scene-file/sections/sky";
import type { Daylight } from "../sky/daylight";
import { ambientLight } from "../sky/sky-cube";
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
  /** `density` is per metre. */
  haze: { color: Rgb; density: number };
}

export function surroundingsOf(sky: SkyData, daylight: Daylight, key: DistantLight): Surroundings {
  return {
    skyColor: scaleColor(ambientLight(daylight, [0, 1, 0]), sky.ambient),
    groundColor: scaleColor(ambientLight(daylight, [0, -1, 0]), sky.ambient),
    sunColor: key.color,
    sunDirection: key.direction,
    haze: { color: daylight.horizon, density: sky.fog },
  };
}
