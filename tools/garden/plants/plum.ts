import type { Random } from "../../../src/core/random";
import { clamp, lerp } from "../../../src/core/scalar";
import { steps } from "../../kit/curve";
import { made, swaying, type Prop } from "../../kit/prop";
import { edit } from "../../kit/shape";
import { tube } from "../../kit/surfaces";
import { add, scale, type Vec3 } from "../../kit/vector";
import { FOLIAGE, HUES, TRIMMING } from "../stuffs/stuffs";
import { card } from "./foliage";

/** How many times a limb forks, and how many of the last forks carry flowers. */
const FORKS = 4;
const FLOWERING = 2;
const FACING: Vec3 = [0, 0.3, 0.95];

/** A plum in flower, trained flat to show against a wall behind it as a painting does on paper. */
export function plum(random: Random, height: number): Prop {
  const tree = limb(random, [0, -0.1, 0], 0.1, 0.36 * height, FORKS);
  return swaying(tree, ([, y]) => 0.2 * clamp(y / height, 0, 1) ** 2);
}

/** A crooked limb that leans `angle` radians towards +X, with all that grows from it. */
function limb(random: Random, from: Vec3, angle: number, length: number, forks: number): Prop {
  const path = steps(3).map((t) => {
    const crook = t % 1 === 0 ? 0 : random.between(-0.09, 0.09);
    return add(from, scale([Math.sin(angle) * t + crook, Math.cos(angle) * t, 0.06 * t], length));
  });
  const radius = 0.005 * 1.7 ** forks;
  const wood = made(
    TRIMMING,
    tube(path, (t) => radius * lerp(1.3, 0.75, t), 5),
    scale(HUES.bark, 0.3),
  );
  const sprays = path.slice(2).map((at) => {
    const spray = card(
      "blossom",
      add(at, [0, 0, random.between(0.01, 0.08)]),
      FACING,
      random.between(0.16, 0.26),
    );
    return made(
      FOLIAGE,
      edit(spray, () => ({ normal: FACING })),
    );
  });
  const children = (forks > 0 ? [-1, 1] : []).flatMap((side) => {
    const turned = 0.7 * angle + side * random.between(0.25, 0.6);
    return limb(
      random,
      path[side < 0 ? 2 : 3],
      turned,
      length * random.between(0.62, 0.8),
      forks - 1,
    );
  });
  return [wood, ...(forks < FLOWERING ? sprays : []), ...children];
}
