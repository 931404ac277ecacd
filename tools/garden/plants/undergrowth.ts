/** Bamboo, shrubs, grass and lotus, each standing on the origin. */
import type { Random } from "../../../src/core/random";
import { lerp } from "../../../src/core/scalar";
import { colour } from "../../kit/colour";
import { steps, times } from "../../kit/curve";
import { made, type Prop } from "../../kit/prop";
import { deform, merge, paint, place, withBackFaces, type Shape } from "../../kit/shape";
import { outline } from "../../kit/solids";
import { lathe, surface, tube } from "../../kit/surfaces";
import { add, around, mix, scale, TURN, type Vec3 } from "../../kit/vector";
import { papered } from "../lanterns";
import type { Sprig } from "../stuffs/leaves";
import { FOLIAGE, TRIMMING } from "../stuffs/stuffs";
import { card, leafMass } from "./foliage";

const CANE = { young: colour(0x5c8440), old: colour(0xa0a650) };
const PAD = { heart: colour(0x86a85a), rim: colour(0x3f7444) };
const PETAL = { foot: colour(0xfff0e6), tip: colour(0xee7fa2) };

/** A clump of canes that fan out as they rise. */
export function bamboo(random: Random, canes: number, height: number): Prop {
  return times(canes, (index) => {
    const angle = index * 2.4;
    const spread = Math.sqrt((index + 0.5) / canes);
    const tall = height * random.between(0.7, 1);
    const at = (t: number): Vec3 => around(angle, spread * (0.55 + 0.9 * t ** 2.5), tall * t);
    const cane = tube(steps(5).map(at), (t) => lerp(0.03, 0.007, t), 4);
    const leaves = [0.52, 0.72, 0.92].map((t) =>
      leafMass(random, {
        sprig: "bamboo",
        centre: at(t),
        radii: [0.4, 0.55, 0.4],
        cards: 3,
        cardSize: 1.05,
      }),
    );
    return [made(TRIMMING, cane, mix(CANE.young, CANE.old, random.next())), made(FOLIAGE, leaves)];
  }).flat();
}

export function shrub(random: Random, sprig: Sprig, radius: number): Prop {
  const radii = scale([1, 0.75, 1], radius * 0.8);
  const mass = { sprig, centre: [0, radius * 0.5, 0] as Vec3, radii, cards: 20, cardSize: radius };
  return [made(FOLIAGE, leafMass(random, mass))];
}

export function grassTuft(random: Random, height: number): Prop {
  const start = random.between(0, TURN);
  const blades = times(3, (index) =>
    card("grass", [0, height * 0.45, 0], around(start + (index * TURN) / 3, 1, 0.25), height),
  );
  return [made(FOLIAGE, blades)];
}

/** Floating pads within `radius` of the origin, some leaves held clear, and a flower or two. */
export function lotusPatch(random: Random, radius: number): Prop {
  const count = Math.round(radius * 13);
  const plants = times(count, (index) => {
    const foot = around(index * 2.4, radius * Math.sqrt((index + 0.5) / count));
    if (index % 3 !== 0) {
      const at = add(foot, [0, 0.012 + 0.004 * (index % 5), 0]);
      return place(leaf(0.02), {
        at,
        size: random.between(0.15, 0.26),
        angles: [0, index * 50, 0],
      });
    }
    const head = add(foot, around(random.between(0, TURN), 0.1, random.between(0.22, 0.55)));
    const stalk = paint(tube([add(foot, [0, -0.2, 0]), head], 0.008, 3), PAD.rim);
    const angles: Vec3 = [random.between(5, 25), random.between(0, 360), 0];
    const top =
      index % 9 === 3 ? place(flower(), { size: 0.16 }) : place(leaf(0.3), { size: 0.25 });
    return merge(stalk, place(top, { at: head, angles }));
  });
  return [made(TRIMMING, plants)];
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
  return petals().map((petal, index) =>
    papered(place(petal, { size: 0.19, at: [0, 0.015, 0] }), index % 2 ? "amber" : "red"),
  );
}
