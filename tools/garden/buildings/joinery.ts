/** Timber parts. Flat ones lie in the plane z = 0, centred on x = 0. */
import { pairs, spaced, steps } from "../../kit/curve";
import { made, type Prop } from "../../kit/prop";
import { merge, withMirrorImage, type Shape } from "../../kit/shape";
import { bar, block, outline } from "../../kit/solids";
import { lathe, tube } from "../../kit/surfaces";
import type { Vec2, Vec3 } from "../../kit/vector";
import { HUES, STONE, TIMBER } from "../stuffs/stuffs";

/** A lacquered column on a stone drum. */
export function column(height: number, radius: number): Prop {
  const drum = outline(1.3, 0, 1.65, 0.07, 1.6, 0.15, 1.2, 0.22, 0.9, 0.22);
  const shaft = steps(3).map((t): Vec2 => [radius * (1 - 0.12 * t * t), 0.2 + (height - 0.2) * t]);
  const base = drum.map(([share, y]): Vec2 => [share * radius, y]);
  return [made(STONE, lathe(base, 10), HUES.granite), made(TIMBER, lathe(shaft, 10), HUES.lacquer)];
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

/** A beam whose underside is at y = 0, with a hanging fret and a bracket at each end. */
export function frettedBeam(span: number): Prop {
  const half = span / 2;
  const [upper, lower, width] = [-0.12, -0.26, 0.028];
  const meander = pairs(spaced(0, half, 0.42)).map(([from, to]) => {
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
    made(TIMBER, block([0, 0, 0], [span, 0.24, 0.15]), HUES.lacquer),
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
  const slats = spaced(-half, half, 0.17).map((x) => {
    const neck = outline(0.12, 0, 0.24, 0.12, 0.25, 0.28, 0.36, 0.44);
    const path = neck.map(([z, y]): Vec3 => [x, seat + y, z]);
    return tube(path, 0.018, 3);
  });
  const rail = block([0, seat + 0.42, 0.36], [span + 0.1, 0.06, 0.06]);
  return [
    made(STONE, block([0, 0, 0], [span - 0.3, seat - 0.06, 0.2]), HUES.brick),
    made(TIMBER, [block([0, seat - 0.06, 0], [span, 0.06, 0.38]), rail, ...slats], HUES.lacquer),
  ];
}
