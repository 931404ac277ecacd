import { lerp } from "../../../src/core/scalar";
import type { Colour } from "../colour";
import type { Lamp } from "../prop";
import { areaNormal, type Shape } from "../shape";
import { add, dot, length, scale, subtract } from "../vector";
import type { Probe } from "./probes";
import { createTracer } from "./tracer";

/**
 * Only triangles over this area, in square metres, stop lamplight: walls, floors and roofs. The
 * shadow of a rail or a column is too fine for vertices to carry.
 */
const SMALLEST_SCREEN = 0.07;
/** A lantern is no point: its light stops growing at about this distance, in metres. */
const SOURCE_RADIUS = 0.75;
/** A ray ends this far short of its lamp, in metres, clear of the lamp's own housing. */
const HOUSING = 0.3;
/** A lamp's light ends where it would have fallen to this irradiance. */
const FAINTEST = 0.3;
/** The share of a lamp's light that reaches a face turned away, standing in for what bounces. */
const BOUNCE = { opaque: 0.16, translucent: 0.6 };

/**
 * The light that `lamps` cast past the triangles of `screens`. The result is the radiance of a
 * white surface at a probe, rolled off so that no channel passes 1.
 */
export async function createLamplight(
  lamps: Lamp[],
  screens: Shape,
): Promise<(probe: Probe, translucent: boolean) => Colour> {
  const triangles = screens.triangles.filter(
    (triangle) => length(areaNormal(screens, triangle)) / 2 > SMALLEST_SCREEN,
  );
  const trace = await createTracer({ ...screens, triangles });
  return ({ position, normal }, translucent) => {
    let sum: Colour = [0, 0, 0];
    for (const lamp of lamps) {
      const squared =
        (lamp.position[0] - position[0]) ** 2 +
        (lamp.position[1] - position[1]) ** 2 +
        (lamp.position[2] - position[2]) ** 2;
      const irradiance = lamp.candela / (squared + SOURCE_RADIUS ** 2) - FAINTEST;
      if (irradiance <= 0) continue;
      const distance = Math.sqrt(squared);
      const toLamp = scale(subtract(lamp.position, position), 1 / distance);
      const facing = dot(normal, toLamp);
      // From behind, the ray would meet the surface itself, so it is the bounce that is traced.
      const origin = facing < 0 ? add(position, scale(normal, HOUSING / 3)) : position;
      if (trace(origin, toLamp, Math.max(distance - HOUSING, 0)) < 1) continue;
      const share = lerp(BOUNCE[translucent ? "translucent" : "opaque"], 1, Math.max(facing, 0));
      sum = add(sum, scale(lamp.colour, (irradiance * share) / Math.PI));
    }
    const peak = Math.max(...sum);
    return peak > 0 ? scale(sum, -Math.expm1(-peak) / peak) : sum;
  };
}
