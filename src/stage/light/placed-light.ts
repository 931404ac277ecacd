import { vec3 } from "gl-matrix";
import { linearColor } from "../../core/color";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../core/geometry";
import type { LightData } from "../../scene-file/sections/lights";
import type { LocalLight } from "../../core/local-light";

/** A spot is at full strength across this share of its cone. */
const HOT_SPOT_SHARE = 0.6;

/** A lamp from the scene file. */
export function placedLight(data: LightData): LocalLight {
  const { position, intensity, range, direction } = data;
  const halfAngle = (data.angle / 2) * RADIANS_PER_DEGREE;
  const spot = direction && {
    direction: vec3.normalize([0, 0, 0], direction) as Vec3,
    innerCosine: Math.cos(halfAngle * HOT_SPOT_SHARE),
    outerCosine: Math.cos(halfAngle),
  };
  return { position, color: linearColor(data.color), intensity, range, spot };
}
