/** What grows within the walls, and the rocks among it. The trees are in the scene file. */
import { Random } from "../../src/core/random";
import { times } from "../kit/curve";
import { fromPlot } from "../kit/fields";
import { noise } from "../kit/noise";
import { stand, type Prop } from "../kit/prop";
import { outline } from "../kit/solids";
import { atHeight, scale, type Vec2, type Vec3 } from "../kit/vector";
import { FORECOURT, GROUNDS } from "./plan";
import { plum } from "./plants/plum";
import { bamboo, grassTuft, shrub } from "./plants/undergrowth";
import { boulder, boulderForms, fencedRound, scholarRock } from "./rocks";
import { fromWalls, intoLawn, lawnHeight } from "./terrain";

/** How many spots are tried for undergrowth. Most are on the open lawn, and stay bare. */
const TRIES = 2440;

export function planting(): Prop {
  return [...groves(), ...besideGate(), ...standingRocks(), ...undergrowth()];
}

/** Each plant is seeded by its place, so that adding one leaves the others as they were. */
export function planted([x, z]: Vec2, grow: (random: Random) => Prop, yaw = 0): Prop {
  return stand(grow(new Random(`${x} ${z}`)), [x, lawnHeight([x, 0, z]) - 0.03, z], yaw);
}

function groves(): Prop {
  const clumps = outline(
    ...[-4.5, 22.6, -4.8, 26.6, 4.9, 27.2, 30.6, 19.4, 20.6, 19.4, 30.8, -1.6, -25.4, 19.2],
    ...[22.6, -5.4, 27.9, -5.6, 22.6, -9.6, 28.6, -9.8, 24.2, -13.6, 30.2, -13.6, 21.4, -13],
    ...[24.6, -17.4, 30, -18.4, 19.6, -18, 21.8, -19, 29.4, -23.6, 26, -25.4, 22, -25],
    ...[17.6, -23.6, 14.2, -19.4, -25.4, -5, -25.2, -14, -6.4, -27],
  );
  return clumps.flatMap((at) =>
    planted(at, (random) => bamboo(random, 12, random.between(5.2, 6.8))),
  );
}

/** What frames the moon gate for a visitor who has just arrived. */
function besideGate(): Prop {
  const tufts = outline(-2.7, 21.6, -1.9, 21.45, 1.85, 21.5, 2.75, 21.9);
  return [
    ...planted([-2.42, 21.36], (random) => plum(random, 2.3)),
    ...tufts.flatMap((at) => planted(at, (random) => grassTuft(random, 0.6))),
  ];
}

function standingRocks(): Prop {
  /** Each one's x, z and height. */
  const rocks: Vec3[] = [
    [2.36, 21.5, 1.6],
    [-20.4, 3.4, 3.2],
    [25.5, 18.6, 3.4],
    [25.5, -21.5, 2.2],
  ];
  return rocks.flatMap(([x, z, height]) => planted([x, z], () => scholarRock(`${x} ${z}`, height)));
}

/** Grass beside the paths, shrubs and stones in drifts behind it, and shrubs along the walls. */
function undergrowth(): Prop {
  const random = new Random("undergrowth");
  const forms = boulderForms();
  const [fromGrounds, fromForecourt] = [GROUNDS, FORECOURT].map((plot) => fromPlot(plot));
  return times(TRIES, () => {
    const at: Vec2 = [
      random.between(GROUNDS.west, GROUNDS.east),
      random.between(GROUNDS.north, FORECOURT.south),
    ];
    const [point, luck] = [atHeight(at), random.next()];
    if (Math.min(fromGrounds(point), fromForecourt(point)) > 0 || fromWalls(point) < 0.7) return [];
    const depth = intoLawn(point);
    if (depth < 0.3) return [];
    if (depth < 0.85) return planted(at, (own) => grassTuft(own, own.between(0.45, 0.75)));
    const inDrift = depth < 2 && noise(scale(point, 0.3)) > 0;
    if (!inDrift && (fromWalls(point) > 1.5 || luck > 0.6)) return [];
    if (luck < 0.16) {
      const size = random.between(0.35, 0.7);
      return planted(at, (own) => [
        ...boulder(own, forms, [0, 0.1, 0], scale([1, 0.8, 0.8], size)),
        ...fencedRound([0, 0, 0], 0.7 * size, 1.4 * size),
      ]);
    }
    const sprig = noise(scale(point, 0.5)) > 0.35 ? "blossom" : "laurel";
    return planted(at, (own) => shrub(own, sprig, Math.min(own.between(0.55, 1), 0.7 * depth)));
  }).flat();
}
