/** The cross-collared robe, with its sash and skirt. */
import { lerp, smoothstep } from "../../src/core/scalar";
import { bell, curveThrough, smoothPath, spaced, steps } from "../kit/curve";
import { flip, merge, paint, type Shape, type Weights } from "../kit/shape";
import { ellipsoid, loft, surface, tube } from "../kit/surfaces";
import { add, cross, normalise, scale, subtract, type Vec2, type Vec3 } from "../kit/vector";
import { GOLD, LINEN, type Look } from "./looks";
import { bind, chainWeights, mixWeights } from "./skeleton";

/** Level sections: height, half width, front and back. */
const SECTIONS = [
  [0.08, 0.28, 0.235, -0.25],
  [0.4, 0.25, 0.185, -0.19],
  [0.62, 0.222, 0.152, -0.16],
  [0.8, 0.194, 0.128, -0.14],
  [0.92, 0.168, 0.112, -0.122],
  [1.02, 0.134, 0.098, -0.09],
  [1.1, 0.138, 0.103, -0.092],
  [1.22, 0.158, 0.116, -0.108],
  [1.31, 0.172, 0.1, -0.108],
  [1.365, 0.168, 0.072, -0.092],
  [1.396, 0.118, 0.052, -0.076],
  [1.422, 0.05, 0.036, -0.058],
];
const WAIST = 1.02;
const SASH_HALF_WIDTH = 0.046;
const NECKLINE = 1.422;
const PLEATS = 9;
const AROUND = steps(36, -Math.PI, Math.PI);

export function createRobe(look: Look): Shape {
  const angles = steps(24, -Math.PI, Math.PI);
  const rows = [...steps(7, WAIST, 1.34), 1.365, 1.382, 1.396, 1.41, NECKLINE];
  const bodice = paint(
    surface(angles, rows, (angle, y) => robePoint(look, angle, y)),
    ({ position }) => scale(look.dress.robe, 1 - 0.35 * bell(position[1], 1.06, 0.05)),
  );
  return bind(merge(bodice, collar(look), skirt(look), sash(look)), robeWeights);
}

/** How much of what hangs at a height follows the thigh rather than the hips. */
export function thighShare(y: number): number {
  return smoothstep(0.98, 0.74, y);
}

function robeWeights([x, y]: Vec3): Weights {
  const trunk = chainWeights(y, "hips", [0.98, 1.1, "spine"], [1.1, 1.26, "chest"]);
  const across = lerp(0.075, 0.16, smoothstep(0.7, 0.3, y));
  const pair = (bone: string): Weights =>
    chainWeights(x, `right${bone}`, [-across, across, `left${bone}`]);
  const legs = mixWeights(pair("UpperLeg"), pair("LowerLeg"), 0.85 * smoothstep(0.52, 0.3, y));
  const shoulder = { [x > 0 ? "leftShoulder" : "rightShoulder"]: 1 };
  const shoulderShare = smoothstep(0.07, 0.17, Math.abs(x)) * smoothstep(1.24, 1.35, y);
  return mixWeights(mixWeights(trunk, legs, thighShare(y)), shoulder, shoulderShare);
}

/** A point of the robe, at an angle in radians from the front, `lift` metres off the cloth. */
function robePoint({ build }: Look, angle: number, y: number, lift = 0): Vec3 {
  const [width, front, back] = curveThrough(SECTIONS)(y);
  const lower = lerp(build.hips, build.waist, smoothstep(0.88, WAIST, y));
  const girth = lerp(lower, build.shoulders, smoothstep(1.1, 1.3, y));
  const pleat = 0.009 * smoothstep(WAIST, 0.7, y) * Math.cos(angle * PLEATS);
  const slim = lerp(1, girth, 0.7);
  const forward = Math.cos(angle);
  const depth = forward > 0 ? front * slim + build.bust * bell(y, 1.235, 0.06) : -back * slim;
  const out = pleat + lift;
  const rise = lift * smoothstep(1.33, 1.4, y);
  return [Math.sin(angle) * (width * girth + out), y + rise, forward * (depth + out)];
}

/** A strip of cloth along a path of angles and heights on the robe. */
function band(look: Look, path: Vec2[], halfWidth: number, lift: number): Shape {
  const points = path.map(([angle, y]) => robePoint(look, angle, y, lift));
  const last = points.length - 1;
  const rows = points.map((point, index) => {
    const [angle, y] = path[index];
    const level = subtract(robePoint(look, angle + 0.01, y), robePoint(look, angle, y));
    const rising = subtract(robePoint(look, angle, y), robePoint(look, angle, y - 0.01));
    const normal = normalise(cross(level, rising));
    const along = subtract(points[Math.min(index + 1, last)], points[Math.max(index - 1, 0)]);
    const side = scale(normalise(cross(along, normal)), halfWidth);
    const tuck = scale(normal, -lift - 0.002);
    return [
      add(point, scale(side, -1.15), tuck),
      add(point, scale(side, -0.85)),
      add(point, scale(side, 0.85)),
      add(point, scale(side, 1.15), tuck),
    ];
  });
  return loft(rows);
}

/** The left lapel crosses over the right, as it always does in this dress. */
function collar(look: Look): Shape {
  const lapel: Vec2[] = [
    [Math.PI, 1.408],
    [2.2, 1.41],
    [1.35, 1.408],
    [0.62, 1.375],
    [0.1, 1.3],
    [-0.42, 1.2],
    [-0.85, 1.05],
  ];
  const over = smoothPath(lapel, 18);
  const under = over.slice(0, 13).map(([angle, y]): Vec2 => [-angle, y]);
  const lining = (path: Vec2[]): Vec2[] =>
    path.slice(0, 14).map(([angle, y]) => [angle * 0.8, Math.min(y + 0.026, NECKLINE)]);
  const undershirt = surface(steps(4, -1, 1), [1.31, 1.365, 1.396, 1.41, NECKLINE], (across, y) =>
    robePoint(look, across * lerp(0.1, 1.1, smoothstep(1.3, NECKLINE, y)), y, 0.002),
  );
  return merge(
    paint(undershirt, scale(LINEN, 0.8)),
    paint(merge([over, under].map((path) => band(look, lining(path), 0.016, 0.003))), LINEN),
    paint(band(look, under, 0.018, 0.006), look.dress.border),
    paint(band(look, over, 0.0225, 0.008), GOLD),
    paint(band(look, over, 0.018, 0.011), look.dress.border),
  );
}

/** The robe between heights, each with its lift. */
function hoop(look: Look, rows: [y: number, lift: number][], angles = AROUND): Shape {
  return loft(rows.map(([y, lift]) => angles.map((angle) => robePoint(look, angle, y, lift))));
}

function skirt(look: Look): Shape {
  const { hem, skirt: cloth, border } = look.dress;
  const flat = (heights: number[]): Shape =>
    hoop(
      look,
      heights.map((y) => [y, 0]),
    );
  const pleated = paint(flat(spaced(hem + 0.058, WAIST, 0.1)), ({ position: [x, y, z] }) => {
    const crease = (1 - Math.cos(Math.atan2(x, z * 1.4) * PLEATS)) * smoothstep(WAIST, 0.75, y);
    return scale(cloth, 1 - 0.1 * crease - 0.35 * bell(y, WAIST - 0.04, 0.05));
  });
  return merge(
    pleated,
    paint(flat([hem + 0.048, hem + 0.058]), GOLD),
    paint(flat([hem, hem + 0.048]), border),
    paint(flip(flat([hem, hem + 0.15])), scale(cloth, 0.25)),
  );
}

function sash(look: Look): Shape {
  const angles = steps(18, -Math.PI, Math.PI);
  const [low, high] = [WAIST - SASH_HALF_WIDTH, WAIST + SASH_HALF_WIDTH];
  const wrap = hoop(
    look,
    [
      [low - 0.003, -0.002],
      [low, 0.008],
      [WAIST, 0.013],
      [high, 0.013],
      [high + 0.003, -0.002],
    ],
    angles,
  );
  const cord = angles.map((angle) => robePoint(look, angle, WAIST, 0.015));
  const end = (from: number, to: number, y: number): Shape => {
    const path = steps(6).map((t): Vec2 => [lerp(from, to, t), lerp(WAIST, y, t)]);
    return band(look, path, 0.02, 0.012);
  };
  return merge(
    paint(merge(wrap, end(0.3, 0.66, 0.74), end(0.5, 0.95, 0.79)), look.dress.sash),
    paint(tube(cord, 0.005, 4), GOLD),
    paint(ellipsoid(robePoint(look, 0, WAIST, 0.016), [0.026, 0.02, 0.008], 8), GOLD),
  );
}
