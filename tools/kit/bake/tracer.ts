import { bakeField } from "../../../src/particles/collision/bake";
import { trace } from "../../../src/particles/collision/trace";
import { Flight } from "../../../src/particles/cpu/flight";
import { Surface } from "../../../src/particles/storage/layer-parameters";
import type { Shape } from "../shape";
import type { Vec3 } from "../vector";

/** The share of `reach` metres along a unit direction that is clear: 1 where nothing is in the way. */
export type Tracer = (origin: Vec3, direction: Vec3, reach: number) => number;

/** The field is quick only for short paths, so a ray goes in strides that overlap a little. Metres. */
const STRIDE = 0.6;
const OVERLAP = 0.01;

/** Traces with the particles' collision field. */
export async function createTracer({ vertices, triangles }: Shape): Promise<Tracer> {
  const positions = new Float32Array(vertices.flatMap(({ position }) => position));
  const field = await bakeField({
    solid: { positions, indices: new Uint32Array(triangles.flat()) },
  });
  const path = new Flight();
  return (origin, direction, reach) => {
    for (let start = 0; field && start < reach; start += STRIDE) {
      const end = Math.min(start + STRIDE + OVERLAP, reach);
      path.fromX = origin[0] + direction[0] * start;
      path.fromY = origin[1] + direction[1] * start;
      path.fromZ = origin[2] + direction[2] * start;
      path.x = origin[0] + direction[0] * end;
      path.y = origin[1] + direction[1] * end;
      path.z = origin[2] + direction[2] * end;
      trace(field, path, Surface.solid);
      if (path.surface) return (start + path.reached * (end - start)) / reach;
    }
    return 1;
  };
}
