import { lerp } from "../../src/core/scalar";
import { curveThrough, smoothPath, steps, times } from "../kit/curve";
import { merge, paint, place, withMirrorImage, type Shape } from "../kit/shape";
import { outline } from "../kit/solids";
import { circle, ellipsoid, lathe, surface, sweep, tube } from "../kit/surfaces";
import { add, around, normalise, scale, subtract, TURN, type Vec2, type Vec3 } from "../kit/vector";
import { CHIN, CROWN, facePoint, headPoint } from "./head";
import { GOLD, type Look } from "./looks";
import { bind, chainWeights } from "./skeleton";

/** The height of the hairline at angles from the parting, in radians. */
const HAIRLINE = [
  [0, 1.636],
  [0.4, 1.622],
  [0.85, 1.592],
  [1.2, 1.548],
  [1.55, 1.566],
  [1.95, 1.525],
  [Math.PI, 1.488],
];
const SKULL_CENTRE: Vec3 = [0, 1.57, -0.005];
const STRANDS = 16;

export function createHair(look: Look): Shape {
  const dressing = { topknot, buns, coil, cap }[look.hairstyle](look);
  const tresses = look.hairstyle === "cap" ? [] : paint(withMirrorImage(fringe(look)), look.hair);
  const hair = merge(scalp(look), tresses, dressing, look.beard ? beard(look, look.beard) : []);
  // What hangs down the back stays with the back.
  return bind(hair, ([, y]) => chainWeights(y, "chest", [1.33, 1.48, "head"]));
}

function aboveHead({ build }: Look, angle: number, y: number, lift: number): Vec3 {
  const point = headPoint(build, angle, y);
  return add(point, scale(normalise(subtract(point, SKULL_CENTRE)), lift));
}

/** Hair combed up from the hairline, in ridges. */
function scalp(look: Look): Shape {
  const hairline = curveThrough(HAIRLINE);
  const rows = [0, 0.06, 0.25, 0.5, 0.7, 0.85, 0.95, 1];
  const form = surface(steps(2 * STRANDS, -Math.PI, Math.PI), rows, (angle, rise) => {
    const ridge = 0.0016 * Math.cos(angle * STRANDS) * (1 - rise ** 4);
    const y = lerp(hairline(Math.abs(angle))[0], CROWN, rise);
    return aboveHead(look, angle, y, rise === 0 ? -0.001 : 0.011 + ridge);
  });
  return paint(form, look.hair);
}

/** A flat tress that swells and ends in a point. */
function lock(points: Vec3[], width: number, outward: Vec3): Shape {
  const section = circle(6).map(([x, y]): Vec2 => [x, y * 0.5]);
  const size = (along: number): number => width * Math.sin(Math.PI * lerp(0.12, 1, along)) ** 0.7;
  return sweep(smoothPath(points, 8), section, { size, up: outward });
}

/** The tresses that fall from the parting past the left temple. */
function fringe(look: Look): Shape {
  const on = (angle: number, y: number, lift: number): Vec3 => aboveHead(look, angle, y, lift);
  const outward: Vec3 = [0.3, 0.6, 1];
  const short = [on(0, 1.662, 0.008), on(0.3, 1.635, 0.013), on(0.7, 1.605, 0.011)];
  const long = [on(0.1, 1.672, 0.008), on(0.75, 1.63, 0.015), on(1.1, 1.565, 0.011)];
  return merge(
    lock([...short, on(1.05, 1.575, 0.008)], 0.016, outward),
    lock([...long, [0.076, 1.47, 0.036]], 0.015, outward),
  );
}

function tail(look: Look, top: Vec3, end: number, width: number): Shape {
  const path: Vec3[] = [top, [0, top[1] - 0.02, -0.132], [0, 1.5, -0.135], [0, end, -0.135]];
  return paint(lock(path, width, [0, 1, -1]), look.hair);
}

function hairpin(from: Vec3, to: Vec3): Shape {
  const shaft = tube([from, to], (along) => lerp(0.0012, 0.0036, along), 5);
  return paint(merge(shaft, ellipsoid(to, 0.007, 6)), GOLD);
}

function topknot(look: Look): Shape {
  const clasp: Vec2[] = [
    [0.034, -0.008],
    [0.027, 0.004],
    [0.031, 0.018],
  ];
  const knot = merge(
    paint(ellipsoid([0, 0.03, 0], [0.034, 0.027, 0.036]), look.hair),
    paint(lathe(clasp, 10), GOLD),
    hairpin([-0.06, 0.014, 0], [0.06, 0.014, 0]),
  );
  const ribbon = lock(
    [
      [0.015, 1.68, -0.085],
      [0.035, 1.63, -0.128],
      [0.042, 1.53, -0.132],
      [0.05, 1.42, -0.125],
    ],
    0.009,
    [0, 1, -1],
  );
  return merge(
    place(knot, { angles: [-42, 0, 0], at: [0, 1.668, -0.072] }),
    tail(look, [0, 1.675, -0.1], 1.36, 0.036),
    paint(withMirrorImage(ribbon), look.dress.robe),
  );
}

function flower(look: Look): Shape {
  const petals = times(5, (petal) =>
    ellipsoid(around((petal / 5) * TURN, 0.011), [0.008, 0.004, 0.008], 5),
  );
  return merge(
    paint(merge(petals), look.dress.sash),
    paint(ellipsoid([0, 0.003, 0], 0.005, 5), GOLD),
  );
}

function buns(look: Look): Shape {
  const bun = merge(
    paint(ellipsoid([0.07, 1.672, -0.03], [0.04, 0.038, 0.04]), look.hair),
    place(flower(look), { angles: [65, 35, 0], at: [0.072, 1.66, 0.022] }),
    hairpin([0.04, 1.66, -0.03], [0.125, 1.69, -0.02]),
  );
  return merge(
    withMirrorImage(bun),
    tail(look, [0, 1.62, -0.09], look.build.head > 1 ? 1.44 : 1.2, 0.058),
  );
}

/** Hair piled high and pinned, with a flower at the side. */
function coil(look: Look): Shape {
  const piled = merge(
    ellipsoid([0, 1.69, -0.04], [0.062, 0.036, 0.058]),
    ellipsoid([0.008, 1.735, -0.05], [0.04, 0.032, 0.036]),
  );
  return merge(
    paint(piled, look.hair),
    place(flower(look), { size: 1.5, angles: [65, 40, 0], at: [0.055, 1.685, 0.012] }),
    withMirrorImage(hairpin([0.02, 1.7, -0.04], [0.115, 1.735, -0.04])),
    tail(look, [0, 1.62, -0.09], 1.15, 0.06),
  );
}

/** A scholar's tall cap of black gauze, with two ribbons behind. */
function cap({ dress }: Look): Shape {
  const crown = lathe(
    outline(0.096, 0, 0.097, 0.04, 0.088, 0.075, 0.092, 0.13, 0.07, 0.15, 0, 0.155),
    12,
  );
  const ribbon = lock(
    [
      [0.02, 1.65, -0.11],
      [0.05, 1.57, -0.135],
      [0.07, 1.42, -0.135],
    ],
    0.018,
    [0, 1, -1],
  );
  const gauze = place(crown, { size: [1, 1, 1.13], angles: [-10, 0, 0], at: [0, 1.612, -0.004] });
  return merge(
    paint(merge(gauze, withMirrorImage(ribbon)), dress.boots),
    paint(ellipsoid([0, 1.655, 0.1], [0.016, 0.012, 0.006], 6), GOLD),
  );
}

function beard({ build, hair }: Look, length: number): Shape {
  const on = (x: number, y: number): Vec3 => facePoint(build, x, y, 0.004);
  const moustache = lock(
    [on(0.002, 1.504), on(0.022, 1.498), add(on(0.032, 1.47), [0, -0.02, 0.012])],
    0.007,
    [0, 0, 1],
  );
  const chin = lock(
    [on(0, 1.474), [0, CHIN - 0.02, 0.1], [0, CHIN - length, 0.135]],
    0.032,
    [0, 0, 1],
  );
  return paint(merge(chin, withMirrorImage(moustache)), hair);
}
