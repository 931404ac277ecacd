/** The stone platforms at the water's edge, with their steps and rails. */
import { pairs, spaced, steps } from "../../kit/curve";
import { between, made, stand, type Prop } from "../../kit/prop";
import { deform, place, projectUvs } from "../../kit/shape";
import { block, outline } from "../../kit/solids";
import { sheet, surface, tube } from "../../kit/surfaces";
import { add, atHeight, mix, type Vec2, type Vec3 } from "../../kit/vector";
import {
  HALL,
  HALL_PLINTH,
  HALL_TERRACE,
  LANDING,
  PAVILION,
  PAVILION_TERRACE,
  type Platform,
} from "../plan";
import { BRONZE, HUES, MASONRY } from "../stuffs/stuffs";
import { balustrade, budPost, flight, kerb, postsAlong, weathered } from "./stonework";

/** Metres. */
export const STAIR_WIDTH = 1.7;
const FOOTING = -0.9;
const RAIL_INSET = 0.14;

export function terraces(): Prop {
  return [...landing(), ...pavilionTerrace(), ...hallTerrace()];
}

/** A paved top with a kerb, on masonry that goes down to the pond's bed. */
function platform(plot: Platform): Prop {
  const { west, east, north, south, height } = plot;
  const corners = outline(west, south, east, south, east, north, west, north, west, south);
  const sides = pairs(corners).flatMap(([from, to]) =>
    between(atHeight(from), atHeight(to), (length) => {
      const columns = spaced(-length / 2, length / 2, 1);
      const face = surface(columns, spaced(FOOTING, height - 0.02, 0.6), (x, y) => [x, y, 0]);
      const [start, end, top] = [-length / 2 - 0.06, length / 2 - 0.34, height + 0.012];
      return [
        made(MASONRY, projectUvs(face), HUES.flagstone),
        ...kerb([start, top, -RAIL_INSET], [end, top, -RAIL_INSET]),
      ];
    }),
  );
  return [made(MASONRY, projectUvs(sheet(plot, height, 0.7)), HUES.flagstone), ...sides];
}

function rail(corners: Vec2[], height: number): Prop {
  return balustrade(
    postsAlong(
      corners.map((corner) => atHeight(corner, height)),
      1.5,
    ),
  );
}

/** Its edge has only a chain between low posts, which hides none of the water. */
function landing(): Prop {
  const { west, east, north, height } = LANDING;
  const posts = spaced(west + RAIL_INSET, east - RAIL_INSET, 1.8).map((x): Vec3 => [
    x,
    height,
    north + RAIL_INSET,
  ]);
  const chains = pairs(posts).map(([from, to]) =>
    tube(
      steps(6).map((t) => add(mix(from, to, t), [0, 0.3 - 0.7 * t * (1 - t), 0])),
      0.014,
      4,
    ),
  );
  return [
    ...platform(LANDING),
    ...weathered(
      "landing",
      posts.map((at) => place(budPost(0.32), { at })),
    ),
    made(BRONZE, chains),
  ];
}

/** Steps go down from it to the zigzag bridge on the south, and to the shore on the east. */
function pavilionTerrace(): Prop {
  const { west, east, height } = PAVILION_TERRACE;
  const half = (east - west) / 2;
  const [edge, gap] = [half - RAIL_INSET, STAIR_WIDTH / 2 + 0.1];
  const cheek = deform(block([0.85, -0.6, 0], [1.7, height + 0.65, 0.26], 0.03), ({ position }) => {
    const [x, y, z] = position;
    return [x, y > 0 ? y - (x / 1.7) * (height - 0.2) : y, z];
  });
  const cheeks = weathered(
    "cheeks",
    [-gap, gap].map((z) => place(cheek, { at: [0, 0, z] })),
  );
  const stair = stand([...flight(height, STAIR_WIDTH), ...cheeks], [half + 0.06, 0, 0]);
  const fittings = [
    ...rail(outline(edge, -gap, edge, -edge, -edge, -edge, -edge, edge, -gap, edge), height),
    ...rail(outline(gap, edge, edge, edge, edge, gap), height),
    ...stair,
    ...stand(stair, [0, 0, 0], -90),
  ];
  return [...platform(PAVILION_TERRACE), ...stand(fittings, [PAVILION[0], 0, PAVILION[2]])];
}

function hallTerrace(): Prop {
  const { height } = HALL_TERRACE;
  const [west, east] = [HALL_TERRACE.west + RAIL_INSET, HALL_TERRACE.east - RAIL_INSET];
  const south = HALL_TERRACE.south - RAIL_INSET;
  const [back, path] = [south - 1.3, south - 2.6];
  return [
    ...platform(HALL_TERRACE),
    ...platform(HALL_PLINTH),
    ...rail(outline(west, back, west, south, east, south, east, back), height),
    ...stand(flight(height, 2.2), [HALL_TERRACE.east + 0.06, 0, path]),
    ...stand(flight(height, 2.2), [HALL_TERRACE.west - 0.06, 0, path], 180),
    ...stand(flight(HALL[1] - height, 4), [HALL[0], height, HALL_PLINTH.south + 0.06], -90),
  ];
}
