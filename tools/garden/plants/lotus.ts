/** Lotus, living and of paper, on water at y = 0. */
import type { Random } from "../../../src/core/random";
import { clamp } from "../../../src/core/scalar";
import { colour } from "../../kit/colour";
import { times } from "../../kit/curve";
import { made, swaying, type Prop } from "../../kit/prop";
import { deform, merge, paint, place, withBackFaces, type Shape } from "../../kit/shape";
import { outline } from "../../kit/solids";
import { lathe, surface, tube } from "../../kit/surfaces";
import { add, around, mix, TURN, type Vec3 } from "../../kit/vector";
import { lamp, papered } from "../lanterns";
import { TRIMMING } from "../stuffs/stuffs";

const PAD = { heart: colour(0x9cc468), rim: colour(0x4c8c54) };
const PETAL = { foot: colour(0xfff0e6), tip: colour(0xee7fa2) };

/** Floating pads within `radius` of the origin, some leaves held clear, and a flower or two. */
export function lotusPatch(random: Random, radius: number): Prop {
  const count = Math.round(radius ** 1.5 * 15);
  const plants = times(count, (index) => {
    const foot = around(index * 2.4, radius * Math.sqrt((index + 0.5) / count));
    if (index % 3 !== 0) {
      const at = add(foot, [0, 0.012 + 0.004 * (index % 5), 0]);
      return place(leaf(0.02), {
        at,
        size: random.between(0.19, 0.32),
        angles: [0, index * 50, 0],
      });
    }
    const head = add(foot, around(random.between(0, TURN), 0.1, random.between(0.22, 0.55)));
    const stalk = paint(tube([add(foot, [0, -0.2, 0]), head], 0.008, 3), PAD.rim);
    const angles: Vec3 = [random.between(5, 25), random.between(0, 360), 0];
    const top = index % 9 === 3 ? place(flower(), { size: 0.19 }) : place(leaf(0.3), { size: 0.3 });
    return merge(stalk, place(top, { at: head, angles }));
  });
  return swaying([made(TRIMMING, plants)], ([, y]) => clamp(0.5 * y, 0, 1));
}

/** A round leaf of unit radius, whose rim stands `dish` above its heart. */
function leaf(dish: number): Shape {
  const waved = deform(lathe(outline(1, dish, 0, 0), 10), ({ position: [x, y, z] }) => [
    x,
    y * (1 + 0.4 * Math.sin(3 * Math.atan2(x, z))),
    z,
  ]);
  const painted = paint(waved, ({ position: [x, , z] }) =>
    mix(PAD.heart, PAD.rim, Math.hypot(x, z)),
  );
  return dish > 0.1 ? withBackFaces(painted) : painted;
}

function petals(): Shape[] {
  const petal = surface([1, -1], [0, 0.55, 1], (side, t) => [
    side * 0.26 * Math.sin(Math.PI * t),
    t ** 1.8 * 0.6,
    t,
  ]);
  return times(12, (index) =>
    withBackFaces(place(petal, { angles: [index % 2 ? -38 : 0, index * 30, 0] })),
  );
}

function flower(): Shape {
  return paint(merge(petals()), ({ position }) => mix(PETAL.foot, PETAL.tip, position[1]));
}

/** A paper lotus with a candle in it, set afloat for the festival. */
export function floatingLantern(): Prop {
  const paper = petals().map((petal, index) =>
    papered(place(petal, { size: 0.2, at: [0, 0.015, 0] }), index % 2 ? "amber" : "red"),
  );
  return [...paper, lamp([0, 0.25, 0], 3)];
}
