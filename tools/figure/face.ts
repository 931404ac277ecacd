import { lerp } from "../../src/core/scalar";
import { colour, WHITE, type Colour } from "../kit/colour";
import { bell, steps } from "../kit/curve";
import { merge, paint, place, type Shape } from "../kit/shape";
import { ellipsoid, lathe, surface } from "../kit/surfaces";
import { mix, multiply, scale, TURN, type Vec2 } from "../kit/vector";
import {
  CHIN,
  CROWN,
  EYE_HEIGHT,
  EYE_OFFSET,
  facePoint,
  headPoint,
  MOUTH_HEIGHT,
  NOSE_TIP,
} from "./head";
import type { Look } from "./looks";
import { bind, chainWeights, onBothSides } from "./skeleton";

const INK = colour(0x1b1214);
const IRIS = colour(0x4b2a1a);
const EYE_WHITE = colour(0xf4efe8);
const BLUSH = colour(0xf7c4bc);
const EYE_HALF_WIDTH = 0.0175;

/** Rows of the head's grid, close together where the face has detail. */
const ROWS = [CHIN, 1.446, 1.452, ...steps(15, 1.462, 1.582), 1.6, 1.62, 1.64, 1.668, CROWN];

/** The head with its features, and the neck. */
export function createFace(look: Look): Shape {
  const ear = place(ellipsoid([0, 0, 0], [0.007, 0.023, 0.014], 8), {
    angles: [-10, -25, -8],
    at: [0.084, 1.545, -0.004],
  });
  const leftHalf = merge(
    bind(merge(paint(ear, scale(look.skin, 0.85)), eye(look), brow(look)), "head"),
    bind(iris(look), "leftEye"),
  );
  return merge(bind(merge(skull(look), mouth(look)), "head"), onBothSides(leftHalf), neck(look));
}

function skull({ build, skin }: Look): Shape {
  const angles = steps(30, -1, 1).map((t) => Math.PI * (0.3 * t + 0.7 * t ** 3));
  const form = surface(angles, ROWS, (angle, y) => headPoint(build, angle, y));
  return paint(form, ({ position: [x, y, z] }) => {
    const cheeks = bell(Math.abs(x), 0.05, 0.022) * bell(y, 1.525, 0.018);
    const underNose = bell(x, 0, 0.013) * bell(y, NOSE_TIP - 0.007, 0.006);
    const lids = bell(Math.abs(x), EYE_OFFSET, 0.02) * bell(y, EYE_HEIGHT + 0.008, 0.01);
    const flush = z > 0 ? 0.5 * cheeks + underNose + 0.6 * lids : 0;
    return multiply(skin, mix(WHITE, BLUSH, Math.min(flush, 1)));
  });
}

function neck({ build, skin }: Look): Shape {
  const profile: Vec2[] = [
    [0.075, 1.33],
    [0.052, 1.39],
    [0.042, 1.42],
    [0.04, 1.46],
    [0.046, 1.51],
  ];
  const form = place(lathe(profile, 12), { size: [build.limbs, 1, 1], at: [0, 0, -0.008] });
  const shaded = paint(form, ({ position }) => scale(skin, position[1] > 1.44 ? 0.68 : 0.9));
  return bind(shaded, ([, y]) =>
    chainWeights(y, "chest", [1.38, 1.43, "neck"], [1.44, 1.5, "head"]),
  );
}

/** A brush stroke on the face: for `t` from −1 to 1, its x and its lower and upper edge. */
function stroke(
  { build }: Look,
  tint: Colour,
  lift: number,
  edges: (t: number) => [x: number, lower: number, upper: number],
): Shape {
  const form = surface(steps(10, -1, 1), steps(1), (t, across) => {
    const [x, lower, upper] = edges(t);
    return facePoint(build, x, lerp(lower, upper, across), lift);
  });
  return paint(form, tint);
}

function eye(look: Look): Shape {
  const x = (t: number): number => EYE_OFFSET + t * EYE_HALF_WIDTH;
  const corners = (t: number): number => EYE_HEIGHT + 0.0022 * t - 0.001;
  const upper = (t: number): number => corners(t) + 0.0092 * (1 - t * t) * (1 - 0.2 * t);
  const lower = (t: number): number => corners(t) - 0.0062 * (1 - t * t);
  const lashes = (t: number): number => 0.0008 + 0.003 * bell(t, 0.45, 0.9);
  return merge(
    stroke(look, EYE_WHITE, 0.0008, (t) => [x(t), lower(t), upper(t)]),
    stroke(look, INK, 0.0026, (t) => [x(t * 1.08), upper(t) - 0.0006, upper(t) + lashes(t)]),
    stroke(look, scale(look.lips, 0.6), 0.002, (t) => [x(t), lower(t) - 0.0008, lower(t)]),
  );
}

function iris(look: Look): Shape {
  const disc = ([x, y]: Vec2, radius: number, lift: number, tint: Colour): Shape => {
    const form = surface(steps(10, 0, TURN), [radius, 0], (angle, reach) =>
      facePoint(look.build, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, lift),
    );
    return paint(form, tint);
  };
  const centre: Vec2 = [EYE_OFFSET - 0.0005, EYE_HEIGHT + 0.001];
  return merge(
    disc(centre, 0.008, 0.0014, IRIS),
    disc(centre, 0.0044, 0.0018, INK),
    disc([centre[0] + 0.0026, centre[1] + 0.0028], 0.0016, 0.0022, WHITE),
  );
}

function brow(look: Look): Shape {
  return stroke(look, look.hair, 0.0012, (t) => {
    const middle = EYE_HEIGHT + 0.0235 + 0.0018 * t - 0.0035 * (t - 0.15) ** 2;
    const half = (look.brow / 2) * Math.sqrt(1.02 - t * t) * (1 - 0.35 * t);
    return [EYE_OFFSET + 0.002 + 0.022 * t, middle - half, middle + half];
  });
}

function mouth(look: Look): Shape {
  const x = (t: number): number => t * 0.019 * look.build.jaw;
  const smile = (t: number): number => MOUTH_HEIGHT + 0.0034 * t * t;
  const top = (t: number): number => 0.004 * (1 - t * t) - 0.0012 * bell(t, 0, 0.15);
  return merge(
    stroke(look, look.lips, 0.0008, (t) => [
      x(t * 0.9),
      smile(t) - 0.0056 * (1 - t * t),
      smile(t) + top(t),
    ]),
    stroke(look, scale(look.lips, 0.3), 0.0018, (t) => [
      x(t),
      smile(t) - 0.0006,
      smile(t) + 0.0005,
    ]),
  );
}
