/** What grows and what is set among it, within the walls. */
import { Random } from "../../src/core/random";
import { times } from "../kit/curve";
import { distanceFromLoop } from "../kit/fields";
import { stand, type Prop } from "../kit/prop";
import { outline } from "../kit/solids";
import type { Vec2 } from "../kit/vector";
import { bedHeight } from "./ground";
import { BEDS, WATER_LEVEL } from "./plan";
import { pine, spreadingTree, willow } from "./plants/trees";
import { bamboo, floatingLantern, grassTuft, lotusPatch, shrub } from "./plants/undergrowth";
import { boulder, scholarRock } from "./rocks";

type Grow = (random: Random) => Prop;

export function planting(): Prop {
  return [...trees(), ...rockery(), ...undergrowth(), ...pondLife()];
}

/** Each plant is seeded by its place, so that adding one leaves the others as they were. */
function plant([x, z]: Vec2, yaw: number, grow: Grow): Prop {
  return stand(grow(new Random(`${x} ${z}`)), [x, bedHeight([x, 0, z]) - 0.03, z], yaw);
}

function trees(): Prop {
  const groves = outline(
    -13.9,
    -12.4,
    -14,
    -1.5,
    -13.4,
    -18,
    -10.6,
    -18.2,
    -7.4,
    -17.9,
    -4.1,
    15.2,
    13.6,
    10.6,
    -13.8,
    6.6,
  );
  return [
    ...plant([-8.9, 0.5], 10, (random) => willow(random, 6.8)),
    ...plant([9.4, 0.9], 170, (random) => spreadingTree(random, "blossom", 5.2)),
    ...plant([-2.2, -12.2], 160, (random) => pine(random, 6.8)),
    ...plant([-7.4, -12.3], 0, (random) => spreadingTree(random, "maple", 4.8)),
    ...plant([-10.6, 10.4], 40, (random) => spreadingTree(random, "blossom", 4.8)),
    ...plant([8.6, 10.8], 120, (random) => pine(random, 5)),
    ...plant([4, 14.6], 180, (random) => spreadingTree(random, "maple", 3.8)),
    ...groves.flatMap((at) => plant(at, 0, (random) => bamboo(random, 9, 5.4))),
  ];
}

function rockery(): Prop {
  const heap = outline(-6.2, -10.6, -5.2, -11.2, -3.6, -10.8, -4.2, -12, -5.8, -12.2, -2.6, -10.2);
  const singles = outline(-13.6, -6.8, -12.6, 8.2, -8, 11, 11.4, 9.4, -7.4, 1, 8, 1.5, -9.2, -17.5);
  const lying =
    (size: number): Grow =>
    (random) =>
      boulder(random, [0, size * 0.2, 0], [size, size * random.between(0.7, 1.1), size * 0.8]);
  return [
    ...plant([-4.7, -11.2], 0, (random) => scholarRock(random, 3.9)),
    ...plant([-11, -17.5], 0, (random) => scholarRock(random, 2.1)),
    ...plant([-13.7, -5], 90, (random) => scholarRock(random, 2.5)),
    ...heap.flatMap((at) => plant(at, 0, lying(0.85))),
    ...singles.flatMap((at) => plant(at, 0, lying(0.5))),
  ];
}

/** Shrubs in the depth of each bed, and grass along its edge. */
function undergrowth(): Prop {
  return BEDS.flatMap((bed, index) => {
    const random = new Random(`bed ${index}`);
    const span = (axis: number): [number, number] => {
      const values = bed.map((point) => point[axis]);
      return [Math.min(...values) + 0.7, Math.max(...values) - 0.7];
    };
    const [[west, east], [north, south]] = [span(0), span(1)];
    const tries = Math.ceil((east - west + 1) * (south - north + 1) * 0.9);
    return times(tries, () => {
      const at: Vec2 = [random.between(west, east), random.between(north, south)];
      const depth = -distanceFromLoop(bed, at);
      if (depth < 0.15) return [];
      if (depth < 0.6 || random.next() < 0.55) return plant(at, 0, (own) => grassTuft(own, 0.6));
      const sprig = random.next() < 0.25 ? "blossom" : "laurel";
      return plant(at, 0, (own) => shrub(own, sprig, own.between(0.5, 0.8)));
    }).flat();
  });
}

function pondLife(): Prop {
  const random = new Random("pond");
  const patches = outline(-7, -1.5, 7.3, -1.6, 2.6, 0.7, -4.6, -8.4, -2.2, -2.3);
  const candles = outline(-4.2, -1.2, 0.9, 0.9, 3.6, -2.2, 5.4, -0.6, -5.6, -3.1, 1.7, -2.6);
  return [
    ...patches.flatMap(([x, z], index) =>
      stand(lotusPatch(random, index < 2 ? 1.25 : 0.75), [x, WATER_LEVEL, z]),
    ),
    ...candles.flatMap(([x, z]) => stand(floatingLantern(), [x, WATER_LEVEL, z])),
  ];
}
