/** Things that glow, each with the lamp that is baked for it. A hanging one hangs from the origin. */
import { colour, type Colour } from "../kit/colour";
import { steps, times } from "../kit/curve";
import { inRing, made, put, stand, swaying, type Lamp, type Part, type Prop } from "../kit/prop";
import { intoAtlas, place, type Shape } from "../kit/shape";
import { bar, block, faceted, outline } from "../kit/solids";
import { lathe, tube } from "../kit/surfaces";
import { add, around, distance, mix, type Vec2, type Vec3 } from "../kit/vector";
import { PAPERS, type Paper } from "./stuffs/papers";
import { HUES, PAPER, STONE, TIMBER, TRIMMING } from "./stuffs/stuffs";

const CORD = colour(0x2a1c16);
const TASSEL = colour(0xc8281c);
const RED_LIGHT = colour(0xffac54);
/** A lantern's share of the wind's sway, for each metre that it hangs. */
const SWING = 0.6;

export function lamp(position: Vec3, candela: number, tint: Colour = HUES.lamplight): Lamp {
  return { position, colour: tint, candela };
}

/** Stretches a lit paper once over a lofted shape. */
export function papered(shape: Shape, paper: Paper): Part {
  // Dark, so that other lights add little to its own glow.
  return made(PAPER, intoAtlas(shape, PAPERS[paper]), [0.1, 0.1, 0.1]);
}

/** Hangs a body, whose top is at the origin, from a cord, and gives it a tassel. */
function hung(body: Prop, drop: number, height: number): Prop {
  const cord = tube(
    [
      [0, 0, 0],
      [0, -drop, 0],
    ],
    0.007,
    3,
  );
  const tassel = lathe(outline(0.028, -0.27, 0.016, -0.09, 0, 0.03), 3);
  const lantern = [
    made(TRIMMING, cord, CORD),
    made(TRIMMING, place(tassel, { at: [0, -drop - height, 0] }), TASSEL),
    ...stand(body, [0, -drop, 0]),
  ];
  return swaying(lantern, ([, y]) => Math.min(-y * SWING, 1));
}

/** A round silk lantern on a cord `drop` metres long. */
export function roundLantern(drop: number, paper: "red" | "amber" = "red", sides = 10): Prop {
  const [radius, height] = [0.25, 0.42];
  const belly = steps(sides / 2, 0.3, Math.PI - 0.3).map((angle): Vec2 => [
    radius * Math.sin(angle),
    (-height / 2) * (1 + Math.cos(angle)),
  ]);
  const collars = lathe(outline(0, -height - 0.02, 0.085, -height - 0.02, 0.085, 0.02), 5);
  const body = [
    papered(lathe(belly, sides), paper),
    made(TRIMMING, collars, HUES.gilt),
    lamp([0, -height / 2, 0], 10, paper === "red" ? RED_LIGHT : HUES.lamplight),
  ];
  return hung(body, drop, height);
}

/** A six-sided lantern in a timber frame, on a cord `drop` metres long. */
export function palaceLantern(drop: number): Prop {
  const [radius, height] = [0.18, 0.44];
  const crown = outline(radius, -0.06, radius + 0.09, 0, 0, 0.02);
  const base = outline(0, -height - 0.06, radius + 0.025, -height - 0.04, radius, -height);
  const body = [
    papered(faceted(outline(radius, -height, radius, -0.06), 6), "framed"),
    made(TRIMMING, [faceted(crown, 6), faceted(base, 6)], HUES.chestnut),
    lamp([0, -height / 2, 0], 13),
  ];
  return hung(body, drop, height + 0.06);
}

/** Small lanterns, two red to each amber one, on a cord that sags `sag` metres. */
export function lanternString(from: Vec3, to: Vec3, sag: number): Prop {
  const at = (t: number): Vec3 => add(mix(from, to, t), [0, -4 * sag * t * (1 - t), 0]);
  const count = Math.round(distance(from, to) / 1.35);
  const lanterns = times(count, (index) =>
    put(roundLantern(0.14, index % 3 === 1 ? "amber" : "red", 8), {
      size: 0.7,
      at: at((index + 0.5) / count),
    }),
  );
  return [made(TRIMMING, tube(steps(2 * count).map(at), 0.009, 3), CORD), ...lanterns.flat()];
}

/** The height of the hook on a lantern pole, in metres. */
export const POLE_HOOK = 3.7;

/** A lacquered pole on a stone foot, from which strings are hung. */
export function lanternPole(): Prop {
  const shaft = outline(0.06, 0.3, 0.05, 2, 0.04, POLE_HOOK + 0.1);
  const finial = outline(0.03, 0, 0.08, 0.08, 0.03, 0.17, 0, 0.32);
  return [
    made(STONE, block([0, -0.3, 0], [0.34, 0.65, 0.34], 0.04), HUES.granite),
    made(TIMBER, lathe(shaft, 6), HUES.lacquer),
    made(TIMBER, place(lathe(finial, 6), { at: [0, POLE_HOOK + 0.08, 0] }), HUES.gilt),
  ];
}

/** A standing lantern of carved stone, 1.5 m tall. */
export function stoneLantern(): Prop {
  const foot = outline(0.3, -0.3, 0.3, 0.1, 0.12, 0.22, 0.1, 0.66, 0.26, 0.79, 0.26, 0.85, 0, 0.85);
  const cap = outline(0, 1.13, 0.4, 1.12, 0.42, 1.17, 0.2, 1.25, 0.06, 1.36, 0.09, 1.42, 0, 1.54);
  const corner = Math.PI / 6;
  const post = bar(around(corner, 0.18, 0.84), around(corner, 0.18, 1.14), 0.055);
  return [
    made(STONE, [faceted(foot, 6), faceted(cap, 6)], HUES.granite),
    ...inRing(6, [made(STONE, post, HUES.granite)]),
    papered(faceted(outline(0.16, 0.84, 0.16, 1.14), 6), "amber"),
    lamp([0, 1, 0], 15),
  ];
}
