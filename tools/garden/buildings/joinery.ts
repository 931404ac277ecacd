/** Timber parts. Flat ones lie in the plane z = 0, centred on x = 0. */
import { pairs, spaced, steps } from "../../kit/curve";
import { made, type Prop } from "../../kit/prop";
import { merge, place, withMirrorImage, type Shape } from "../../kit/shape";
import { bar, block, moulding, outline, rectangle } from "../../kit/solids";
import { lathe, tube } from "../../kit/surfaces";
import type { Vec2, Vec3 } from "../../kit/vector";
import { HUES, STONE, TIMBER } from "../stuffs/stuffs";

/** A lacquered column on a stone drum. */
export function column(height: number, radius: number): Prop {
  const drum = outline(1.35, 0, 1.7, 0.1, 1.35, 0.21, 0.9, 0.22);
  const shaft = steps(3).map((t): Vec2 => [radius * (1 - 0.12 * t * t), 0.2 + (height - 0.2) * t]);
  const base = drum.map(([share, y]): Vec2 => [share * radius, y]);
  return [made(STONE, lathe(base, 8), HUES.granite), made(TIMBER, lathe(shaft, 8), HUES.lacquer)];
}

/** Bars along a path of x and y. Each runs a little long, so that corners close. */
export function bars(path: Vec2[], width: number): Shape {
  return merge(
    pairs(path).map(([[fromX, fromY], [toX, toY]]) => {
      const over = width / 2 / Math.hypot(toX - fromX, toY - fromY);
      const [x, y] = [(toX - fromX) * over, (toY - fromY) * over];
      return bar([fromX - x, fromY - y, 0], [toX + x, toY + y, 0], width);
    }),
  );
}

/** A square beam along X, with its underside at y = 0. */
export function beam(span: number, height = 0.24, width = 0.15): Shape {
  const path = spaced(-span / 2, span / 2, 1.6).map((x): Vec3 => [x, height / 2, 0]);
  return moulding(path, rectangle(width, height, 0.015));
}

/** A railing of linked squares under a handrail, too high to climb. */
export function railing(span: number): Prop {
  const [low, high, top] = [0.14, 0.78, 1.05];
  const cells = pairs(spaced(-span / 2, span / 2, 0.6)).map(([from, to]) => {
    const [left, right, middle] = [from + 0.15, to - 0.15, (from + to) / 2];
    return merge(
      bars(outline(left, 0.3, left, 0.62, right, 0.62, right, 0.3, left, 0.3), 0.03),
      bars(outline(middle, low, middle, 0.3), 0.03),
      bars(outline(middle, 0.62, middle, top), 0.03),
      bars(outline(to, low, to, high), 0.03),
    );
  });
  const rails = [low, high].map((y) => bar([-span / 2, y, 0], [span / 2, y, 0], 0.05));
  const handrail = place(beam(span, 0.07, 0.09), { at: [0, top - 0.02, 0] });
  return [made(TIMBER, [...cells, ...rails, handrail], HUES.lacquer)];
}

/** A beam whose underside is at y = 0, with a hanging fret and a bracket at each end. */
export function frettedBeam(span: number): Prop {
  const half = span / 2;
  const [upper, lower, width] = [-0.12, -0.26, 0.028];
  const meander = pairs(spaced(0, half, 0.5)).map(([from, to]) => {
    const [left, right] = [from + 0.1, to - 0.1];
    return merge(
      bars(outline(left, lower, left, upper, right, upper, right, lower), width),
      bars(outline((from + to) / 2, upper, (from + to) / 2, 0), width),
    );
  });
  const bracket = outline(half - 0.52, lower, half - 0.52, -0.4, half - 0.28, -0.4);
  const drop = outline(half - 0.28, lower, half - 0.28, -0.58, half, -0.58);
  const fret = merge(meander, bars(bracket, width), bars(drop, width));
  return [
    made(TIMBER, beam(span), HUES.lacquer),
    made(TIMBER, bar([-half, 0.03, 0], [half, 0.03, 0], 0.16, 0.02), HUES.gilt),
    made(
      TIMBER,
      [withMirrorImage(fret), bars(outline(-half, lower, half, lower), 0.036)],
      HUES.chestnut,
    ),
  ];
}

/** A seat between two columns, with a swan-necked back that leans out towards +Z. */
export function leaningBench(span: number): Prop {
  const seat = 0.5;
  const half = span / 2 - 0.05;
  const slats = spaced(-half, half, 0.21).map((x) => {
    const neck = outline(0.12, 0, 0.27, 0.16, 0.36, 0.44);
    const path = neck.map(([z, y]): Vec3 => [x, seat + y, z]);
    return tube(path, 0.018, 3);
  });
  const rail = block([0, seat + 0.42, 0.36], [span + 0.1, 0.06, 0.06], 0);
  return [
    made(STONE, block([0, 0, 0], [span - 0.3, seat - 0.06, 0.2], 0), HUES.brick),
    made(TIMBER, [block([0, seat - 0.06, 0], [span, 0.06, 0.38]), rail, ...slats], HUES.lacquer),
  ];
}
