import type { Bounds } from "../../src/core/geometry";
import { Random } from "../../src/core/random";
import { smoothstep } from "../../src/core/scalar";
import { times } from "../kit/curve";
import { isosurface, smoothMin, type Field } from "../kit/fields";
import { noise } from "../kit/noise";
import { made, type Prop } from "../kit/prop";
import { paint, place, projectUvs, shadeFlat, type Shape } from "../kit/shape";
import { simplify } from "../kit/simplify";
import { outline } from "../kit/solids";
import { lathe } from "../kit/surfaces";
import {
  add,
  cross,
  distance,
  length,
  mix,
  multiply,
  normalise,
  scale,
  subtract,
  type Vec3,
} from "../kit/vector";
import { HUES, PROXY, ROCK } from "./stuffs/stuffs";

/** The surface of a field, in about `triangles` triangles. */
export function carve(field: Field, box: Bounds, cell: number, triangles: number): Shape {
  return simplify(isosurface(field, box, cell), triangles);
}

/** A few weathered blocks of about unit radius, flat on top and undercut along their beds. */
export function boulderForms(): Shape[] {
  return times(7, (index) => {
    const field: Field = (point) => {
      const own = add(point, [index * 17, 0, 0]);
      const body = -smoothMin(0.95 - length(point), 0.66 - point[1], 0.15);
      return body + 0.26 * noise(multiply(own, [1.3, 3, 1.3])) + 0.09 * noise(scale(own, 3.6));
    };
    return carve(field, { min: [-1.5, -0.7, -1.5], max: [1.5, 1.3, 1.5] }, 0.11, 110);
  });
}

/** One of the forms, turned at random and stretched to `radii` about `at`. */
export function boulder(random: Random, forms: Shape[], at: Vec3, radii: Vec3): Prop {
  const form = forms[Math.floor(random.between(0, forms.length))];
  const angles: Vec3 = [random.between(-8, 8), random.between(0, 360), random.between(-8, 8)];
  const shape = place(form, { size: multiply(radii, [1, 1.2, 1]), angles, at });
  return mossy(shadeFlat(shape, 0.1), random.between(0.7, 1.1));
}

/** A lake rock, as scholars prize them: tall, lean, wrinkled and pierced. It stands on y = 0. */
export function scholarRock(seed: string, height: number): Prop {
  const random = new Random(seed);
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
    radius: random.between(0.036, 0.058),
  }));
  const offset: Vec3 = [random.between(0, 99), 0, 0];
  const field: Field = (point) => {
    const body = lumps.reduce(
      (nearest, { centre, radius }) => smoothMin(nearest, distance(point, centre) - radius, 0.05),
      1,
    );
    if (body > 0.1) return body;
    const wrinkles = 0.04 * noise(add(scale(point, 9), offset)) + 0.014 * noise(scale(point, 21));
    return holes.reduce((solid, { centre, axis, radius }) => {
      const fromHole = length(cross(subtract(point, centre), axis)) - radius;
      return -smoothMin(-solid, fromHole, 0.03);
    }, body + wrinkles);
  };
  const form = carve(field, { min: [-0.45, -0.1, -0.33], max: [0.45, 1.1, 0.33] }, 0.026, 1300);
  return [
    ...mossy(place(form, { size: height }), 1.25),
    ...fencedRound([0, 0, 0], 0.2 * height, height),
  ];
}

/** An unseen cone about `at`, too steep to stand on, which a body meets in place of a rock. */
export function fencedRound(at: Vec3, radius: number, height: number): Prop {
  return [
    made(PROXY, place(lathe(outline(radius, 0, 0.8 * radius, 0.6 * height, 0, height), 6), { at })),
  ];
}

/** Moss grows on what faces up, and what stands in the pond is dark with wet. */
export function mossy(shape: Shape, brightness: number): Prop {
  const painted = paint(projectUvs(shape), ({ position, normal }) => {
    const moss = smoothstep(0.75, 1.5, normal[1] + 0.7 * noise(scale(position, 1.3)));
    const wet = 1 - 0.55 * smoothstep(-0.05, -0.3, position[1]);
    return scale(mix(HUES.rock, HUES.moss, 0.8 * moss), brightness * wet);
  });
  return [made(ROCK, painted)];
}
