/** Bamboo, shrubs and grass, each standing on the origin. */
import type { Random } from "../../../src/core/random";
import { clamp, lerp } from "../../../src/core/scalar";
import { colour } from "../../kit/colour";
import { steps, times } from "../../kit/curve";
import { made, swaying, type Prop } from "../../kit/prop";
import { tube } from "../../kit/surfaces";
import { around, mix, scale, TURN, type Vec3 } from "../../kit/vector";
import type { Sprig } from "../stuffs/leaves";
import { FOLIAGE, TRIMMING } from "../stuffs/stuffs";
import { card, leafMass } from "./foliage";

const CANE = { young: colour(0x4c8c48), old: colour(0x86a84c) };
/** A low plant's share of the wind's sway, for each metre of height. */
const SUPPLENESS = 0.25;

/** A clump of canes that fan out as they rise. */
export function bamboo(random: Random, canes: number, height: number): Prop {
  const clump = times(canes, (index) => {
    const angle = index * 2.4;
    const spread = Math.sqrt((index + 0.5) / canes);
    const tall = height * random.between(0.7, 1);
    const at = (t: number): Vec3 => around(angle, spread * (0.85 + 1.1 * t ** 2.5), tall * t - 0.2);
    const cane = tube(steps(4).map(at), (t) => lerp(0.04, 0.01, t), 4);
    const leaves = [0.58, 0.76, 0.93].map((t) =>
      leafMass(random, {
        sprig: "bamboo",
        centre: at(t),
        radii: [0.4, 0.55, 0.4],
        cards: 2,
        cardSize: 1.3,
      }),
    );
    return [made(TRIMMING, cane, mix(CANE.young, CANE.old, random.next())), made(FOLIAGE, leaves)];
  });
  return swaying(clump.flat(), ([, y]) => clamp(y / height, 0, 1) ** 2);
}

export function shrub(random: Random, sprig: Sprig, radius: number): Prop {
  const radii = scale([1, 0.75, 1], radius * 0.75);
  const centre: Vec3 = [0, radius * 0.5, 0];
  const mass = leafMass(random, { sprig, centre, radii, cards: 16, cardSize: radius * 1.2 });
  return supple([made(FOLIAGE, mass)]);
}

export function grassTuft(random: Random, height: number): Prop {
  const start = random.between(0, TURN);
  const blades = times(3, (index) =>
    card("grass", [0, height * 0.45, 0], around(start + (index * TURN) / 3, 1, 0.25), height),
  );
  return supple([made(FOLIAGE, blades)]);
}

function supple(plant: Prop): Prop {
  return swaying(plant, ([, y]) => clamp(SUPPLENESS * y, 0, 1));
}
