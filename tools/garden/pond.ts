/** The pond's edge, its crossings and what floats on it. */
import { Random } from "../../src/core/random";
import { lerp, smoothstep } from "../../src/core/scalar";
import { pairs } from "../kit/curve";
import { contour, fromPlot, grown, union, type Field, type Plot } from "../kit/fields";
import { made, stand, type Prop } from "../kit/prop";
import { outline } from "../kit/solids";
import { loft, sheet } from "../kit/surfaces";
import { add, atHeight, distance, mix, type Vec3 } from "../kit/vector";
import {
  ARCH,
  archDeckAt,
  archedBridge,
  legsOf,
  ZIGZAG_DECK,
  zigzagBridge,
} from "./buildings/bridges";
import { STAIR_WIDTH } from "./buildings/terraces";
import {
  ARCHED_BRIDGE,
  HALL_TERRACE,
  LANDING,
  PAVILION,
  PAVILION_TERRACE,
  ROCKERY,
  SHORE,
  WATER_LEVEL,
  ZIGZAG,
} from "./plan";
import { floatingLantern, lotusPatch } from "./plants/lotus";
import { grassTuft } from "./plants/undergrowth";
import { boulder, boulderForms } from "./rocks";
import { FENCE } from "./stuffs/stuffs";
import { fromShore } from "./terrain";

/** Metres: too high to clear with a running jump from a bench, a rail or a stair. */
const FENCE_HEIGHT = 3.2;
/** The fence stands this far up the bank, and this far in from a deck's edge. */
const FENCE_SETBACK = { bank: 0.25, deck: 0.25 };
/** The pond and the rockery lie within this. */
const SURROUNDINGS: Plot = { west: -22, east: 17, north: -23, south: 20 };

/** Something that is walked on over the water, and the height of its floor at a point. */
interface Deck {
  field: Field;
  height: (point: Vec3) => number;
}

function decks(): Deck[] {
  const level = (plot: Plot, height: number): Deck => ({
    field: fromPlot(plot),
    height: () => height,
  });
  const about = ([x, , z]: Vec3, halfX: number, halfZ: number): Plot => ({
    west: x - halfX,
    east: x + halfX,
    north: z - halfZ,
    south: z + halfZ,
  });
  const [stair, reach] = [STAIR_WIDTH / 2, 2.7];
  return [
    ...[LANDING, HALL_TERRACE, PAVILION_TERRACE].map((plot) => level(plot, plot.height)),
    ...legsOf(ZIGZAG).map((leg) => level(leg, ZIGZAG_DECK)),
    level(about(add(PAVILION, [0, 0, reach]), stair, reach), PAVILION[1]),
    level(about(add(PAVILION, [reach, 0, 0]), reach, stair), PAVILION[1]),
    {
      field: fromPlot(about(ARCHED_BRIDGE, ARCH.end, ARCH.width / 2)),
      height: ([x]) => archDeckAt(x - ARCHED_BRIDGE[0]) + 0.15,
    },
  ];
}

export function pond(): Prop {
  return [
    ...stand(archedBridge(), ARCHED_BRIDGE),
    ...zigzagBridge(ZIGZAG),
    ...rockyEdge(),
    ...pondLife(),
    ...fence(),
  ];
}

/**
 * An unseen fence round all the water that no deck covers, and round the rockery. It stops bodies
 * alone, so cameras, pointers and petals pass through it.
 */
function fence(): Prop {
  const all = decks();
  const fromDecks = union(...all.map(({ field }) => field));
  const fromRockery: Field = ([x, , z]) =>
    Math.hypot((x - ROCKERY[0] + 0.6) / 1.4, z - ROCKERY[2] + 3) - 4.2;
  const closed = union(grown(fromShore, FENCE_SETBACK.bank), fromRockery);
  const line = contour(sheet(SURROUNDINGS, 0, 0.3), (point) =>
    Math.max(closed(point), -fromDecks(point) - FENCE_SETBACK.deck),
  );
  const top = (point: Vec3): Vec3 => {
    const near = all.filter(({ field }) => field(point) < 0.7);
    const floor = Math.max(0.1, ...near.map(({ height }) => height(point)));
    return add(point, [0, floor + FENCE_HEIGHT, 0]);
  };
  const panels = line
    .filter((ends) => distance(...ends) > 0)
    .map((ends) => loft([ends, ends.map(top)]));
  return [made(FENCE, panels)];
}

/** Boulders all along the shore, low on the south so that the water shows from the gate. */
function rockyEdge(): Prop {
  const random = new Random("shore");
  const forms = boulderForms();
  const fromDecks = union(...decks().map(({ field }) => field));
  const spots = pairs(SHORE.map((point) => atHeight(point))).flatMap(([from, to]) =>
    distance(from, to) > 1 ? [from, mix(from, to, 0.5)] : [from],
  );
  return spots
    .filter((spot) => fromDecks(spot) > 0.5)
    .flatMap((spot) => {
      const bulk = random.next() ** 2;
      const height = lerp(0.36, 0.8, smoothstep(14, 0, spot[2]) * bulk) + 0.16 * bulk;
      const radii: Vec3 = [lerp(0.62, 0.9, bulk), height, random.between(0.5, 0.62)];
      const rock = boulder(random, forms, add(spot, [0, -0.14, 0]), radii);
      if (random.next() > 0.35) return rock;
      const reeds = grassTuft(random, random.between(0.7, 1.1));
      return [...rock, ...stand(reeds, add(spot, [0.35, -0.1, 0.25]))];
    });
}

function pondLife(): Prop {
  const random = new Random("pond");
  /** Each one's x, z and radius. */
  const patches: Vec3[] = [
    [-3.6, 14.6, 1.4],
    [-7.4, 13, 1.9],
    [3.6, 14.4, 1.3],
    [8.2, 11.7, 0.8],
    [11.6, 7.2, 1.7],
    [8.6, 15.2, 0.8],
    [-11.4, 6, 1.5],
    [3.4, 6.8, 1],
    [1, -8, 1.3],
    [11, -8, 1.3],
  ];
  const candles = outline(
    ...[-1.5, 13.4, 1.3, 12, -0.2, 9.4, -3.2, 10.2, 2.4, 8.6, -5.4, 7, -1.8, 5.2, 1.6, 3.2],
    ...[-8, 3.4, -8.9, -0.6, 3.4, -1.4, 1.4, -4.6, 5, -7.6, -9.6, -6.4, -11.6, -8.4, 7.8, 8.2],
    ...[12.4, 11.2, -10.4, 10],
  );
  return [
    ...patches.flatMap(([x, z, radius]) => stand(lotusPatch(random, radius), [x, WATER_LEVEL, z])),
    ...candles.flatMap((at) => stand(floatingLantern(), atHeight(at, WATER_LEVEL))),
  ];
}
