import { times } from "../curve";
import type { Shape } from "../shape";
import { facing, rotate, type Vec3 } from "../vector";
import type { Probe } from "./probes";
import { createTracer } from "./tracer";

/** Metres. Nothing further away shades a point. */
const REACH = 1.8;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Ambient occlusion among the triangles of `occluders`. The result tells how enclosed a probe is,
 * from 0 in the open to 1. Every probe casts the same fan of rays, so even surfaces stay even.
 */
export async function createOcclusion(
  occluders: Shape,
  rays: number,
): Promise<(probe: Probe) => number> {
  const trace = await createTracer(occluders);
  const fan = cosineFan(rays);
  return ({ position, normal }) => {
    const frame = facing(normal, Math.abs(normal[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0]);
    const blocked = fan.reduce(
      (sum, direction) => sum + 1 - trace(position, rotate(direction, frame), REACH) ** 2,
      0,
    );
    return blocked / rays;
  };
}

/** Directions about +Z in a sunflower spiral, as dense as the light that they stand for. */
function cosineFan(rays: number): Vec3[] {
  return times(rays, (index) => {
    const spread = Math.sqrt((index + 0.5) / rays);
    const angle = index * GOLDEN_ANGLE;
    return [Math.cos(angle) * spread, Math.sin(angle) * spread, Math.sqrt(1 - spread ** 2)];
  });
}
