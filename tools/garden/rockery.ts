/** The mountain of lake rocks. Its cliff faces +Z, and the waterfall's lip is above the origin. */
import { Random } from "../../src/core/random";
import { lerp } from "../../src/core/scalar";
import { smoothMin, type Field } from "../kit/fields";
import { noise } from "../kit/noise";
import { stand, type Prop } from "../kit/prop";

import { shadeFlat } from "../kit/shape";
import { multiply, scale, type Vec3 } from "../kit/vector";
import { lamp, stoneLantern } from "./lanterns";
import { shrub } from "./plants/undergrowth";
import { carve, mossy, scholarRock } from "./rocks";
import { HUES } from "./stuffs/stuffs";

/** Each crag's x, z, height and radius at the foot, in metres. */
const CRAGS = [
  [-2.3, -1.2, 5.4, 2],
  [2.2, -1.5, 4.6, 1.9],
  [0, -1.6, 3.8, 2.2],
  [-0.6, -3.9, 6.9, 2.6],
  [-4.2, -2.8, 3.6, 2.1],
  [2.8, -4, 3, 2],
  [-3.5, 1, 2, 1.4],
  [3.5, 0.2, 1.8, 1.3],
  [-3.4, -5, 2.2, 1.8],
];
/** The channel that the water leaves by: its half width, the lip's height, and how far back it runs. */
const CHUTE = { halfWidth: 1.05, lip: 3.22, length: 1.7 };

export function rockery(): Prop {
  const form = carve(mountain, { min: [-7.4, -0.9, -7.6], max: [5.8, 7.8, 3.4] }, 0.16, 6500);
  const random = new Random("rockery");
  const ledges: Vec3[] = [
    [2.2, 4.4, -1.5],
    [-4.2, 3.4, -2.6],
    [3.5, 1.6, 0.2],
    [-2.3, 5.2, -1.2],
    [2.8, 2.8, -4],
  ];
  return [
    ...mossy(shadeFlat(form, 0.22), 1.1),
    ...ledges.flatMap((at, index) => stand(shrub(random, index % 2 ? "maple" : "laurel", 0.8), at)),
    ...stand(scholarRock("summit", 2.4), [-0.6, 6.3, -3.9]),
    ...stand(stoneLantern(), [-3.5, 1.9, 1]),
    lamp([0.4, 0.6, 3], 26, HUES.underwater),
    lamp([0, 4.4, -0.4], 12),
    lamp([4.6, 1, 2], 14),
    lamp([-4, 3.4, 0.6], 8),
  ];
}

const mountain: Field = (point) => {
  const [x, y, z] = point;
  const heap = CRAGS.reduce((nearest, [atX, atZ, height, radius]) => {
    const side = Math.hypot(x - atX, z - atZ) - radius * lerp(1, 0.5, y / height);
    return smoothMin(nearest, Math.max(side, 2 * (y - height)), 0.4);
  }, Infinity);
  if (heap > 0.8 || heap < -2.4) return heap;
  const beds = 0.45 * noise(multiply(point, [0.6, 2.1, 0.6]));
  const hollows = 0.9 * Math.max(noise(scale(point, 1.5)) - 0.25, 0);
  const fissures = 0.34 * Math.abs(noise(multiply(point, [2.4, 0.9, 2.4]))) - 0.1;
  const overLip = Math.max(CHUTE.lip - y, -CHUTE.length - z);
  const chute = Math.max(Math.abs(x) - CHUTE.halfWidth, Math.min(-0.25 - z, overLip));
  return Math.max(heap + beds + hollows + fissures - 0.1, -chute + Math.max(beds, 0) * 0.3);
};
