import { vec3 } from "gl-matrix";
import { luminance, type Rgb } from "../../core/color";
import type { Vec3 } from "../../core/geometry";
import { lerp } from "../../core/scalar";
import type { Atmosphere } from "./atmosphere";

/** The light that comes from one of many evenly spread directions. */
export interface AmbientSample {
  direction: Vec3;
  color: Rgb;
}

const SAMPLES = 512;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * The share of the key light that comes back from the surfaces it lights, as a broad glow from its
 * own side. It gives shaded rooms a direction, so that walls, floor and ceiling can be told apart.
 */
const KEY_BOUNCE = 0.2;

/** The light from all round, along the directions of a Fibonacci spiral. */
export function sampleAmbient(atmosphere: Atmosphere): AmbientSample[] {
  const { keyDirection, keyColor, ambientGain, ambientGreying } = atmosphere.daylight;
  return Array.from({ length: SAMPLES }, (_, index) => {
    const y = 1 - (2 * index + 1) / SAMPLES;
    const radius = Math.sqrt(1 - y * y);
    const turn = index * GOLDEN_ANGLE;
    const direction: Vec3 = [radius * Math.cos(turn), y, radius * Math.sin(turn)];
    const direct = atmosphere.radiance(direction, [0, 0, 0]);
    const grey = luminance(direct);
    const fromKey = KEY_BOUNCE * Math.max(vec3.dot(direction, keyDirection), 0) ** 3;
    const color = direct.map(
      (value, channel) =>
        lerp(value, grey, ambientGreying) * ambientGain + fromKey * keyColor[channel],
    );
    return { direction, color: color as Rgb };
  });
}

/** The light that the samples shed on a surface facing along `normal`, as radiance of white. */
export function ambientLight(samples: readonly AmbientSample[], normal: Vec3): Rgb {
  const sum: Rgb = [0, 0, 0];
  for (const { direction, color } of samples) {
    const weight = (4 * Math.max(vec3.dot(direction, normal), 0)) / samples.length;
    vec3.scaleAndAdd(sum, sum, color, weight);
  }
  return sum;
}
