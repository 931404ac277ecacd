/** The vessels in which the scene file's effects stand. */
import { colour } from "../kit/colour";
import { smoothPath, steps } from "../kit/curve";
import { inRing, made, stand, type Prop } from "../kit/prop";
import { deform, place, type Shape } from "../kit/shape";
import { bar, faceted, outline } from "../kit/solids";
import { lathe, tube } from "../kit/surfaces";
import { around, TURN, type Vec2, type Vec3 } from "../kit/vector";
import { BRONZE, HUES, STONE } from "./stuffs/stuffs";

const CHARCOAL = colour(0x38302c);
const ASH = colour(0x77726c);

/** A smooth limb along a profile of distance out (towards +Z) and height. */
function limb(profile: Vec2[], radius: (along: number) => number): Shape {
  const path = smoothPath(profile, 7).map(([z, y]): Vec3 => [0, y, z]);
  return tube(path, radius, 6);
}

/** A wide bowl on three legs. Its bed of charcoal is 0.6 m up. */
export function brazier(): Prop {
  const outside = outline(0, 0.32, 0.26, 0.35, 0.42, 0.46, 0.45, 0.57, 0.43, 0.62, 0.53, 0.67);
  const bowl = lathe([...outside, ...outline(0.53, 0.7, 0.42, 0.66, 0.38, 0.56)], 20);
  const leg = limb(
    outline(0.27, 0.46, 0.42, 0.33, 0.36, 0.12, 0.44, -0.02),
    (t) => 0.085 - 0.05 * Math.sin(t * 2.2),
  );
  const ring = steps(10, 0, TURN).map((a): Vec3 => [
    Math.sin(a) * 0.07,
    0.5 + Math.cos(a) * 0.07,
    -0.47,
  ]);
  const log = tube(
    [
      [0.3, 0.6, 0.08],
      [0.29, 0.6, 0.08],
      [0, 0.66, -0.08],
      [-0.01, 0.66, -0.08],
    ],
    (t) => (t % 1 ? 0.042 : 0),
    5,
  );
  return [
    made(BRONZE, bowl),
    ...inRing(3, [made(BRONZE, [leg, tube(ring, 0.013, 4)])]),
    made(STONE, lathe(outline(0.41, 0.58, 0.2, 0.6, 0, 0.6), 10), CHARCOAL),
    ...inRing(5, [made(STONE, log, CHARCOAL)]),
  ];
}

/** A temple tripod on a stone plinth, with sticks standing in ash 1.12 m up. */
export function incenseBurner(): Prop {
  const plinth = outline(
    0.68,
    0,
    0.68,
    0.12,
    0.58,
    0.16,
    0.56,
    0.26,
    0.62,
    0.3,
    0.62,
    0.36,
    0,
    0.36,
  );
  const belly = smoothPath(outline(0, 0.58, 0.3, 0.63, 0.44, 0.82, 0.36, 1.02, 0.33, 1.1), 8);
  const body = lathe([...belly, ...outline(0.42, 1.16, 0.42, 1.19, 0.32, 1.18, 0.3, 1.08)], 18);
  const leg = limb(
    outline(0.22, 0.76, 0.34, 0.62, 0.29, 0.46, 0.36, 0.34),
    (t) => 0.1 - 0.055 * Math.sin(t * 2.1),
  );
  const ear = limb(
    outline(0.38, 0.92, 0.53, 1.04, 0.5, 1.3, 0.64, 1.5),
    (t) => 0.05 - 0.04 * t ** 3,
  );
  const stick = bar(around(0, 0.04, 1.1), around(0, 0.09, 1.42), 0.01);
  return [
    made(STONE, faceted(plinth, 8), HUES.granite),
    made(BRONZE, body),
    ...inRing(3, [made(BRONZE, leg), made(STONE, stick, HUES.lacquer)]),
    ...stand(inRing(2, [made(BRONZE, ear)]), [0, 0, 0], 90),
    made(STONE, lathe(outline(0.32, 1.1, 0, 1.12), 10), ASH),
  ];
}

/** A bowl of `petals` scallops, from a profile. */
function lotusBowl(profile: Vec2[], petals: number): Shape {
  const widest = Math.max(...profile.map(([radius]) => radius));
  return deform(lathe(profile, petals * 4), ({ position: [x, y, z] }) => {
    const lobe = Math.abs(Math.cos((Math.atan2(x, z) * petals) / 2));
    const swell = 0.12 * lobe * (Math.hypot(x, z) / widest) ** 2;
    return [x * (1 + swell), y + swell * widest * 0.8, z * (1 + swell)];
  });
}

/** A lotus basin that stands in water at y = 0. Its spout is 0.62 m up. */
export function fountainBasin(): Prop {
  const stem = outline(0.5, -0.5, 0.5, 0.06, 0.28, 0.14, 0.55, 0.24, 0.76, 0.42);
  const bowl = lotusBowl([...stem, ...outline(0.8, 0.5, 0.72, 0.48, 0.45, 0.38, 0, 0.36)], 10);
  const spout = lathe(outline(0.16, 0.35, 0.08, 0.44, 0.13, 0.53, 0.05, 0.62, 0, 0.62), 8);
  return [made(STONE, bowl, HUES.granite), made(BRONZE, spout)];
}

/** A slender stand whose lotus cup, 1.25 m up, holds a light. */
export function lampStand(): Prop {
  const foot = outline(0.24, 0.1, 0.2, 0.16, 0.06, 0.24, 0.035, 0.4, 0.065, 0.48, 0.03, 0.56);
  const stem = lathe([...foot, ...outline(0.026, 1.04, 0.06, 1.1, 0.03, 1.17)], 8);
  const cup = lotusBowl(outline(0.02, 0, 0.12, 0.03, 0.19, 0.12, 0.11, 0.06, 0, 0.05), 6);
  return [
    made(STONE, faceted(outline(0.32, 0, 0.32, 0.08, 0.29, 0.11, 0, 0.11), 6), HUES.granite),
    made(BRONZE, [stem, place(cup, { at: [0, 1.16, 0] })]),
  ];
}
