/** Steps, kerbs and balustrades. */
import { Random } from "../../../src/core/random";
import { pairs, spaced, steps, times } from "../../kit/curve";
import { between, editParts, made, type Prop } from "../../kit/prop";
import { edit, merge, paint, place, type Shape } from "../../kit/shape";
import { block, moulding, outline, rectangle } from "../../kit/solids";
import { lathe } from "../../kit/surfaces";
import { add, distance, mix, scale, type Vec3 } from "../../kit/vector";
import { HUES, STONE } from "../stuffs/stuffs";

/** Metres. */
export const RISER = 0.15;
export const TREAD = 0.33;

/** Blocks of stone, each of its own shade. */
export function weathered(seed: string, blocks: Shape[]): Prop {
  const random = new Random(seed);
  const shaded = blocks.map((stone) => paint(stone, scale(HUES.granite, random.between(0.75, 1))));
  return [made(STONE, shaded)];
}

/** A flight whose top riser is at x = 0 and `height`, and which falls towards +X. */
export function flight(height: number, width: number): Prop {
  const count = Math.round(height / RISER);
  const riser = height / count;
  const treads = times(count - 1, (step) => {
    const foot: Vec3 = [(step + 0.45) * TREAD, height - (step + 2) * riser - 0.03, 0];
    return block(foot, [TREAD * 1.1, riser + 0.03, width], 0.02);
  });
  return weathered("steps", treads);
}

/** A level bar with bevelled edges and open ends, centred on x = 0 with its base at `y`. */
export function stoneBeam(length: number, y: number, width: number, height: number): Shape {
  const path = [-1, 1].map((end): Vec3 => [(end * length) / 2, y + height / 2, 0]);
  return moulding(path, rectangle(width, height, 0.018));
}

/** A line of kerb stones whose tops are level with the two points. */
export function kerb(from: Vec3, to: Vec3): Prop {
  return between(from, to, (length) => {
    const stones = pairs(spaced(-length / 2, length / 2, 1.9)).map(([start, end]) =>
      block([(start + end) / 2, -0.16, 0], [end - start, 0.16, 0.4], 0.02),
    );
    return weathered(`kerb ${length}`, stones);
  });
}

/** A post with a lotus-bud head, on which a rail `height` metres high ends. */
export function budPost(height: number): Shape {
  const bud = lathe(outline(0.045, 0, 0.088, 0.07, 0, 0.21), 6);
  const path: Vec3[] = [-0.15, height + 0.03, height + 0.07].map((y) => [0, y, 0]);
  const shaft = moulding(path, rectangle(0.17, 0.17, 0.02), { size: (t) => (t < 1 ? 1 : 0.3) });
  return merge(shaft, place(bud, { at: [0, height + 0.06, 0] }));
}

/** Posts at the points, joined by pierced panels. */
export function balustrade(points: Vec3[], height = 0.72): Prop {
  const post = budPost(height);
  const vase = lathe(outline(0.03, 0.3, 0.065, 0.4, 0.028, 0.5, 0.05, height - 0.08), 4);
  const panels = pairs(points).flatMap(([from, to]) =>
    between(from, to, (span) => {
      const level = merge(
        stoneBeam(span, -0.1, 0.09, 0.42),
        stoneBeam(span, height - 0.1, 0.11, 0.09),
        [-0.2, 0.2].map((share) => place(vase, { at: [share * span, 0, 0] })),
      );
      return sloped(weathered(from.join(), [level]), (to[1] - from[1]) / span);
    }),
  );
  return [
    ...weathered(
      "posts",
      points.map((at) => place(post, { at })),
    ),
    ...panels,
  ];
}

/** Shears a prop so that it climbs `gradient` metres for each metre along X. */
export function sloped(prop: Prop, gradient: number): Prop {
  return editParts(prop, ({ shape }) => ({
    shape: edit(shape, ({ position }) => ({
      position: add(position, [0, position[0] * gradient, 0]),
    })),
  }));
}

/** Points along a path with corners, about `spacing` metres apart. */
export function postsAlong(corners: Vec3[], spacing: number): Vec3[] {
  const later = pairs(corners).flatMap(([from, to]) =>
    steps(Math.max(Math.round(distance(from, to) / spacing), 1))
      .slice(1)
      .map((along) => mix(from, to, along)),
  );
  return [corners[0], ...later];
}
