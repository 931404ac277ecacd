/** Things that glow. A hanging lantern hangs from the origin; only a `lamp` lights anything. */
import { lerp } from "../../src/core/scalar";
import { colour } from "../kit/colour";
import { steps, times } from "../kit/curve";
import { inRing, made, put, stand, type Lamp, type Part, type Prop } from "../kit/prop";
import { edit, place, type Shape } from "../kit/shape";
import { bar, faceted, outline } from "../kit/solids";
import { lathe, surface, tube } from "../kit/surfaces";
import { add, around, distance, mix, type Vec2, type Vec3 } from "../kit/vector";
import { HUES, PAPER, STONE, TRIMMING } from "./stuffs/stuffs";

const CORD = colour(0x2a1c16);
const TASSEL = colour(0xc8281c);

/** The span of u that each paper has in its atlas. */
const PAPERS = { red: [0.025, 0.475], amber: [0.525, 0.975] };

export type Paper = keyof typeof PAPERS;

export function lamp(position: Vec3, candela: number, range: number): Lamp {
  return { position, colour: HUES.lamplight, candela, range };
}

/** Stretches a lit paper once over a lofted shape. */
export function papered(shape: Shape, paper: Paper): Part {
  const extent = (axis: number): number =>
    Math.max(...shape.vertices.map(({ uv }) => Math.abs(uv[axis])));
  const [width, height] = [extent(0), extent(1)];
  const [left, right] = PAPERS[paper];
  const mapped = edit(shape, ({ uv: [u, v] }) => ({
    uv: [lerp(left, right, u / width), lerp(0.04, 0.96, -v / height)],
  }));
  // Dark, so that the lamp beside it adds little to its own glow.
  return made(PAPER, mapped, [0.15, 0.15, 0.15]);
}

/** A lit paper window that faces +Z, with the middle of its sill at the origin. */
export function litPanel(width: number, height: number): Prop {
  const panel = surface([-width / 2, width / 2], [0, height], (x, y) => [x, y, 0]);
  return [papered(panel, "amber")];
}

function hangings(drop: number, height: number): Prop {
  const cord = bar([0, 0, 0], [0, -drop, 0], 0.012);
  const tassel = lathe(outline(0.03, -0.26, 0.018, -0.09, 0.003, -0.06, 0.003, 0.02), 4);
  return [
    made(TRIMMING, cord, CORD),
    made(TRIMMING, place(tassel, { at: [0, -drop - height, 0] }), TASSEL),
  ];
}

/** A round silk lantern on a cord `drop` metres long. */
export function roundLantern(drop: number, paper: Paper = "red"): Prop {
  const [radius, height] = [0.24, 0.4];
  const belly = steps(5, 0.35, Math.PI - 0.35).map((angle): Vec2 => [
    radius * Math.sin(angle),
    (-height / 2) * Math.cos(angle),
  ]);
  const collars = lathe(outline(0, -0.22, 0.085, -0.22, 0.085, 0.22, 0, 0.22), 6);
  const body = [papered(lathe(belly, 10), paper), made(TRIMMING, collars, HUES.gilt)];
  return [...hangings(drop, height), ...stand(body, [0, -drop - height / 2, 0])];
}

/** A six-sided lantern in a timber frame, on a cord `drop` metres long. */
export function palaceLantern(drop: number): Prop {
  const [radius, height] = [0.17, 0.42];
  const corner = Math.PI / 6;
  const stile = bar(around(corner, radius, 0), around(corner, radius, height), 0.02);
  const crown = outline(radius, height - 0.02, radius + 0.08, height + 0.04, 0, height + 0.06);
  const base = outline(0, -0.04, radius + 0.025, -0.02, radius, 0.03);
  const body = [
    papered(faceted(outline(radius, 0, radius, height), 6), "amber"),
    made(TRIMMING, [faceted(crown, 6), faceted(base, 6)], HUES.chestnut),
    ...inRing(6, [made(TRIMMING, stile, HUES.chestnut)]),
  ];
  return [...hangings(drop, height + 0.06), ...stand(body, [0, -drop - height - 0.04, 0])];
}

/** Small lanterns, two red to each amber one, on a cord that sags `sag` metres. */
export function lanternString(from: Vec3, to: Vec3, sag: number): Prop {
  const at = (t: number): Vec3 => add(mix(from, to, t), [0, -4 * sag * t * (1 - t), 0]);
  const count = Math.round(distance(from, to) / 1.25);
  const lanterns = times(count, (index) =>
    put(roundLantern(0.14, index % 3 === 1 ? "amber" : "red"), {
      size: 0.68,
      at: at((index + 0.5) / count),
    }),
  );
  return [made(TRIMMING, tube(steps(2 * count).map(at), 0.009, 3), CORD), ...lanterns.flat()];
}

/** A standing lantern of carved stone, 1.5 m tall. */
export function stoneLantern(): Prop {
  const foot = outline(0.3, -0.1, 0.3, 0.1, 0.22, 0.17, 0.12, 0.22, 0.1, 0.66, 0.25, 0.78);
  const cap = outline(0, 1.13, 0.4, 1.12, 0.42, 1.17, 0.2, 1.25, 0.06, 1.36, 0.09, 1.42, 0, 1.54);
  const corner = Math.PI / 6;
  const post = bar(around(corner, 0.18, 0.84), around(corner, 0.18, 1.14), 0.055);
  const stone = [faceted([...foot, ...outline(0.26, 0.85, 0, 0.85)], 6), faceted(cap, 6)];
  return [
    made(STONE, stone, HUES.granite),
    ...inRing(6, [made(STONE, post, HUES.granite)]),
    papered(faceted(outline(0.16, 0.84, 0.16, 1.14), 6), "amber"),
  ];
}
