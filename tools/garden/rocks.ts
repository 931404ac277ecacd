import type { Random } from "../../src/core/random";
import { smoothstep } from "../../src/core/scalar";
import { times } from "../kit/curve";
import { isosurface, smoothMin } from "../kit/fields";
import { noise } from "../kit/noise";
import { made, type Prop } from "../kit/prop";
import { deform, paint, place, projectUvs, shadeFlat, type Shape } from "../kit/shape";
import { ellipsoid } from "../kit/surfaces";
import {
  add,
  around,
  cross,
  distance,
  dot,
  length,
  mix,
  normalise,
  scale,
  subtract,
  TURN,
  UP,
  type Vec3,
} from "../kit/vector";
import { HUES, ROCK } from "./stuffs/stuffs";

/** A weathered block about `at`: a ball, split along random planes and flat on top. */
export function boulder(random: Random, at: Vec3, radii: Vec3): Prop {
  const cuts = times(9, (index) => ({
    normal:
      index === 0 ? UP : normalise(around(random.between(0, TURN), 1, random.between(-0.3, 0.9))),
    depth: random.between(0.58, 0.85),
  }));
  const split = deform(ellipsoid([0, 0, 0], 1, 8), ({ position }) =>
    cuts.reduce(
      (point, { normal, depth }) =>
        subtract(point, scale(normal, Math.max(dot(point, normal) - depth, 0) * 0.92)),
      position,
    ),
  );
  const angles: Vec3 = [random.between(-7, 7), random.between(0, 360), random.between(-7, 7)];
  const shape = place(split, { size: scale(radii, 1.25), angles, at });
  return mossy(shadeFlat(shape, 0.45), random.between(0.6, 1));
}

/** A lake rock, as scholars prize them: tall, lean, wrinkled and pierced. It stands on y = 0. */
export function scholarRock(random: Random, height: number): Prop {
  const lumps = times(7, (index) => ({
    centre: [
      0.1 * Math.sin(index * 1.7) + random.between(-0.07, 0.07),
      index * 0.145,
      random.between(-0.04, 0.04),
    ] as Vec3,
    radius: random.between(0.125, 0.175) * (index === 6 ? 0.75 : 1),
  }));
  const holes = times(8, (index) => ({
    centre: add(lumps[1 + (index % 5)].centre, [
      random.between(-0.13, 0.13),
      random.between(-0.07, 0.07),
      0,
    ]),
    axis: normalise([random.between(-0.7, 0.7), random.between(-0.3, 0.3), 1]),
    radius: random.between(0.03, 0.052),
  }));
  const offset: Vec3 = [random.between(0, 99), 0, 0];
  const field = (point: Vec3): number => {
    const body = lumps.reduce(
      (nearest, { centre, radius }) => smoothMin(nearest, distance(point, centre) - radius, 0.05),
      1,
    );
    const wrinkles = 0.04 * noise(add(scale(point, 9), offset)) + 0.014 * noise(scale(point, 21));
    return holes.reduce((solid, { centre, axis, radius }) => {
      const fromHole = length(cross(subtract(point, centre), axis)) - radius;
      return -smoothMin(-solid, fromHole, 0.03);
    }, body + wrinkles);
  };
  const form = isosurface(field, { min: [-0.45, -0.1, -0.33], max: [0.45, 1.1, 0.33] }, 0.036);
  return mossy(place(form, { size: height }), 1.15);
}

/** Moss grows on what faces up, and what stands in the pond is dark with wet. */
function mossy(shape: Shape, brightness: number): Prop {
  const painted = paint(projectUvs(shape), ({ position, normal }) => {
    const moss = smoothstep(0.75, 1.5, normal[1] + 0.7 * noise(scale(position, 1.3)));
    const wet = 1 - 0.55 * smoothstep(-0.05, -0.3, position[1]);
    return scale(mix(HUES.rock, HUES.moss, 0.8 * moss), brightness * wet);
  });
  return [made(ROCK, painted)];
}
