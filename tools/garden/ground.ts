/** The paving, the beds, and the pond's basin and rocky edge. */
import { Random } from "../../src/core/random";
import { lerp, smoothstep } from "../../src/core/scalar";
import { colour, WHITE, type Colour } from "../kit/colour";
import { pairs, spaced } from "../kit/curve";
import { distanceFromLoop, keepInside, type Field } from "../kit/fields";
import { noise } from "../kit/noise";
import { made, stand, type Prop } from "../kit/prop";
import { deform, merge, paint, projectUvs, type Shape } from "../kit/shape";
import { block, moulding, rectangle } from "../kit/solids";
import { surface } from "../kit/surfaces";
import { add, distance, mix, multiply, scale, type Vec2, type Vec3 } from "../kit/vector";
import {
  BAMBOO_YARD,
  BEDS,
  BRIDGE,
  COURT,
  FORECOURT,
  POND_FLOOR,
  SHORE,
  TERRACE,
  WATER_STAIR,
} from "./plan";
import { grassTuft } from "./plants/undergrowth";
import { boulder } from "./rocks";
import { EARTH, HUES, MASONRY, PAVING, ROCK, STONE } from "./stuffs/stuffs";

/** Metres between the vertices that carry the ground's baked shade. */
const CELL = 0.5;
const PATH_HALF_WIDTH = 1.15;
/** The width of the flagged walk round the pond. */
const QUAY = 1.15;
const SILT = colour(0x4a5240);
const MOSS_STAIN = colour(0xa8b892);

const fromShore: Field = ([x, , z]) => distanceFromLoop(SHORE, [x, z]);
const fromBeds: Field = ([x, , z]) => Math.min(...BEDS.map((bed) => distanceFromLoop(bed, [x, z])));

export function ground(): Prop {
  const yard = ({ x, halfWidth }: typeof FORECOURT, north: number, south: number): Shape =>
    sheet(x - halfWidth, x + halfWidth, north, south);
  const plot = merge(
    sheet(COURT.west, COURT.east, COURT.north, COURT.south),
    yard(FORECOURT, COURT.south, FORECOURT.end),
    yard(BAMBOO_YARD, BAMBOO_YARD.end, COURT.north),
  );
  const paved = keepInside(plot, (point) => Math.max(-fromShore(point), -0.3 - fromBeds(point)));
  const fromFlags: Field = (point) => {
    const path = Math.max(Math.abs(point[0]) - PATH_HALF_WIDTH, -point[2]);
    return Math.min(path, fromShore(point) - QUAY);
  };
  const pebbles = keepInside(paved, (point) => -fromFlags(point));
  return [
    made(PAVING, worn(pebbles, WHITE)),
    made(MASONRY, worn(keepInside(paved, fromFlags), HUES.flagstone)),
    ...beds(plot),
    ...basin(plot),
    ...rockyEdge(),
  ];
}

/** The height of the soil at a point of a bed. */
export function bedHeight(point: Vec3): number {
  const mound = smoothstep(0, -1.3, fromBeds(point));
  return 0.04 + mound * (0.2 + 0.1 * noise(scale(point, 0.8)));
}

function sheet(west: number, east: number, north: number, south: number): Shape {
  return surface(spaced(west, east, CELL), spaced(south, north, CELL), (x, z) => [x, 0, z]);
}

/** Broad stains, which hide the repeat of a texture. */
function worn(shape: Shape, tint: Colour): Shape {
  return paint(projectUvs(shape), ({ position }) => {
    const damp = smoothstep(0, 0.8, noise(scale(position, 0.45)));
    const wear = 0.88 + 0.12 * noise(scale(position, 1.1));
    return scale(multiply(tint, mix(WHITE, MOSS_STAIN, 0.55 * damp)), wear);
  });
}

function onGround([x, z]: Vec2): Vec3 {
  return [x, 0, z];
}

function beds(plot: Shape): Prop {
  const soil = deform(keepInside(plot, fromBeds), ({ position }) =>
    add(position, [0, bedHeight(position), 0]),
  );
  const kerbs = BEDS.map((bed) =>
    moulding(bed.map(onGround), rectangle(0.16, 0.17, 0.03).slice(1, 7)),
  );
  return [made(EARTH, projectUvs(soil)), made(STONE, kerbs, HUES.brick)];
}

function basin(plot: Shape): Prop {
  const bowl = deform(keepInside(plot, fromShore), ({ position: [x, , z] }) => [
    x,
    POND_FLOOR * smoothstep(-0.04, -0.4, fromShore([x, 0, z])),
    z,
  ]);
  const stair = [0, 1, 2].map((step) =>
    block([0, POND_FLOOR - 0.1, -0.38 * step], [2.2, 0.72 - 0.2 * step, 0.7], 0.025),
  );
  return [
    made(ROCK, projectUvs(bowl), SILT),
    ...stand([made(STONE, stair, HUES.granite)], WATER_STAIR),
  ];
}

/** Boulders all along the shore, low on the south so that the water shows from the gate. */
function rockyEdge(): Prop {
  const random = new Random("shore");
  const isBuilt = (point: Vec3): boolean => {
    const half = TERRACE.side / 2;
    const [x, , z] = point;
    const terrace = Math.abs(x - TERRACE.at[0]) < half && Math.abs(z - TERRACE.at[2]) < half + 0.2;
    const bridge = Math.abs(x - BRIDGE[0]) < 4 && Math.abs(z - BRIDGE[2]) < 1.3;
    return terrace || bridge || distance(point, WATER_STAIR) < 1.35;
  };
  const spots = pairs(SHORE.map(onGround)).flatMap(([from, to]) =>
    distance(from, to) > 0.75 ? [from, mix(from, to, 0.5)] : [from],
  );
  return spots
    .filter((spot) => !isBuilt(spot))
    .flatMap((spot) => {
      const bulk = random.next() ** 2;
      const height = lerp(0.34, 0.62, smoothstep(1, -5, spot[2]) * bulk) + 0.16 * bulk;
      const radii: Vec3 = [lerp(0.44, 0.7, bulk), height, random.between(0.36, 0.5)];
      const rock = boulder(random, add(spot, [0, -0.16, 0]), radii);
      if (random.next() > 0.3) return rock;
      return [
        ...rock,
        ...stand(grassTuft(random, random.between(0.5, 0.8)), add(spot, [0.3, 0, 0.2])),
      ];
    });
}
