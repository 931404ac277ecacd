/** What the hall's exhibits stand on, and its instruments. Each faces +Z. */
import { colour } from "../../kit/colour";
import { smoothPath, steps } from "../../kit/curve";
import { inRing, made, type Prop } from "../../kit/prop";
import { merge, place, withMirrorImage } from "../../kit/shape";
import { bar, block, outline } from "../../kit/solids";
import { lathe, loft, tube } from "../../kit/surfaces";
import type { Vec3 } from "../../kit/vector";
import { beam } from "../buildings/joinery";
import { BRONZE, HUES, TIMBER } from "../stuffs/stuffs";

const EBONY = colour(0x2c1814);
const SILK_STRING = colour(0x8a7858);

/** A table on splayed legs, with an apron under its top. */
export function table(width: number, depth: number, height: number): Prop {
  const [x, z] = [width / 2 - 0.12, depth / 2 - 0.07];
  const legs = [-x, x].map((at) => bar([at * 1.06, 0, z * 1.08], [at, height - 0.05, z], 0.06));
  const apron = block([0, height - 0.16, z], [width - 0.1, 0.11, 0.025], 0);
  return [
    made(TIMBER, block([0, height - 0.05, 0], [width, 0.05, depth], 0.012), HUES.chestnut),
    ...inRing(2, [made(TIMBER, [...legs, apron], HUES.chestnut)]),
  ];
}

/** A seven-stringed zither, lying along X. */
export function zither(): Prop {
  const waist = smoothPath(
    outline(-0.62, 0.07, -0.4, 0.072, -0.3, 0.06, 0.3, 0.1, 0.45, 0.08, 0.62, 0.095),
    10,
  );
  const body = loft(
    waist.map(([x, half]) =>
      steps(4, 0, Math.PI).map((angle): Vec3 => [
        x,
        0.05 * Math.sin(angle) ** 0.5,
        -half * Math.cos(angle),
      ]),
    ),
  );
  const strings = steps(6, -1, 1).map((side) =>
    tube(
      [
        [-0.61, 0.052, 0.025 * side],
        [0.54, 0.07, 0.06 * side],
      ],
      0.002,
      3,
    ),
  );
  const bridge = block([0.55, 0, 0], [0.03, 0.07, 0.17], 0);
  return [made(TIMBER, [body, bridge], EBONY), made(TIMBER, strings, SILK_STRING)];
}

/** Five bronze bells, each smaller than the last, in a lacquered frame. */
export function chime(): Prop {
  const [half, top] = [1.25, 1.75];
  const bell = lathe(
    outline(0, -0.7, 0.44, -1, 0.38, -0.4, 0.3, -0.12, 0.06, -0.08, 0.05, 0.3),
    10,
  );
  const bells = steps(4).map((t) => {
    const size = 0.6 - 0.28 * t;
    return place(bell, {
      size: [0.85 * size, size, 0.65 * size],
      at: [-0.85 + 2.1 * t - 0.35 * t * t, top - 0.25 * size, 0],
    });
  });
  const upright = merge(
    block([half, 0, 0], [0.12, top + 0.3, 0.12]),
    block([half, 0, 0], [0.2, 0.16, 0.7], 0.04),
  );
  const crossbar = place(beam(2 * half, 0.15, 0.1), { at: [0, top, 0] });
  return [made(TIMBER, [withMirrorImage(upright), crossbar], HUES.lacquer), made(BRONZE, bells)];
}
