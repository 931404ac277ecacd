/** What stands round each effect. */
import type { Vec3 } from "../../src/core/geometry";
import { Random } from "../../src/core/random";
import { lerp, smoothstep } from "../../src/core/scalar";
import { colour } from "../kit/colour";
import { steps, times } from "../kit/curve";
import { isosurface } from "../kit/fields";
import { noise } from "../kit/noise";
import { deform, merge, paint, place, shadeFlat, type Shape } from "../kit/shape";
import { bar, faceted, outline } from "../kit/solids";
import { ellipsoid, lathe, surface } from "../kit/surfaces";
import { add, around, mix, multiply, scale, TURN } from "../kit/vector";
import { CHARCOAL, ROCK } from "./finishes";

const MOSS = colour(0x46582c);

export function stone(at: Vec3, radii: Vec3): Shape {
  const lumpy = deform(ellipsoid([0, 0, 0], radii, 9), ({ position }) =>
    scale(position, 1 + 0.4 * noise(add(scale(position, 1.3 / radii[0]), scale(at, 7)))),
  );
  return paint(place(shadeFlat(lumpy, 0.5), { at }), ROCK);
}

/** Logs that lean together in a ring of stones. */
export function hearth(): Shape {
  const random = new Random("hearth");
  const round = (count: number, make: (index: number) => Shape): Shape[] =>
    times(count, (index) =>
      place(make(index), { angles: [0, (360 * index) / count + random.between(-6, 6), 0] }),
    );
  const kerb = round(14, (index) =>
    stone([random.between(0.58, 0.63), 0.03, index / 900], [0.1, random.between(0.07, 0.11), 0.14]),
  );
  const log = lathe(outline(0, 0, 0.04, 0, 0.045, 0.03, 0.04, 0.25, 0.025, 0.44, 0, 0.47), 7);
  const logs = round(6, () =>
    place(log, { angles: [0, 0, random.between(58, 78)], at: [0.44, 0.03, 0.03] }),
  );
  const ash = faceted(outline(0.58, 0, 0.5, 0.01, 0, 0.01), 12);
  return merge(kerb, paint(merge(logs, ash), CHARCOAL));
}

/** An open iron lantern, whose flame is 0.15 m above its foot. */
export function lantern(): Shape {
  const base = faceted(outline(0.13, 0, 0.13, 0.02, 0.03, 0.04, 0.02, 0.08, 0, 0.08), 6);
  const cap = faceted(outline(0, 0.32, 0.17, 0.31, 0.17, 0.32, 0.04, 0.4, 0, 0.45), 6);
  const bars = times(6, (index) => {
    const angle = (TURN * (index + 0.5)) / 6;
    return bar(around(angle, 0.12), around(angle, 0.13, 0.32), 0.008);
  });
  return paint(merge(base, cap, bars), CHARCOAL);
}

/** Layered rock with a notch 3 m up, from which water falls towards +Z. */
export function cliff(): Shape {
  const field = (point: Vec3): number => {
    const [x, y, z] = point;
    const flank = smoothstep(0.8, 1.5, Math.abs(x));
    const strata =
      noise(multiply(point, [0.6, 3.2, 0.6])) + noise(multiply(point, [2.1, 0.7, 2.1]));
    const crags = (0.24 * strata + 0.3 * noise(scale(point, 0.7))) * lerp(0.2, 1, flank);
    const top = y - 2.88 - 0.55 * flank + 0.32 * Math.max(Math.abs(x) - 1.5, 0) ** 2;
    const front = z + 0.12 - flank * (1.25 - 0.3 * y);
    return Math.max(top, front, -z - 2.2 + 0.25 * y) + crags;
  };
  const rock = isosurface(field, { min: [-5.6, -0.4, -3], max: [5.6, 4.4, 2.2] }, 0.2);
  return paint(shadeFlat(rock, 0.6), ({ position, normal }) => {
    const wetness = smoothstep(1.6, 0.7, Math.abs(position[0]));
    const mossiness = smoothstep(0.35, 0.8, normal[1] + 0.3 * noise(position));
    return scale(mix(ROCK, MOSS, mossiness), 1 - 0.7 * wetness);
  });
}

/** Ground with a ragged rim, which swells to about `height` metres. */
export function mound(at: Vec3, radius: number, height: number): Shape {
  return surface(steps(40, 0, TURN), steps(10, 1, 0), (angle, out) => {
    const rim = radius * (1 + 0.14 * noise(add(around(angle, 1.8), at)));
    const point = add(at, around(angle, rim * out));
    const swell = smoothstep(1, 0.85, out) * (1 + 0.6 * noise(scale(point, 0.45)));
    return add(point, [0, height * swell - 0.01, 0]);
  });
}

/** Country that rises from `near` metres away to a ring of hills. */
export function hills(near: number, far: number): Shape {
  const land = surface(steps(120, 0, TURN), steps(14, 1, 0), (angle, out) => {
    const [x, , z] = around(angle, lerp(near, far, out));
    const ridges = 0.55 + 0.4 * noise([x / 90, 0, z / 90]) + 0.12 * noise([x / 27, 3, z / 27]);
    return [x, 46 * smoothstep(0.12, 0.85, out) * ridges - 0.6, z];
  });
  const [meadow, distant] = [colour(0x3d4f2c), colour(0x3f5262)];
  return paint(land, ({ position: [x, , z] }) =>
    mix(meadow, distant, smoothstep(near, far, Math.hypot(x, z))),
  );
}
