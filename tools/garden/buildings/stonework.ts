/** Steps, balustrades, the terrace and the arched bridge. */
import { Random } from "../../../src/core/random";
import { pairs, spaced, steps, times } from "../../kit/curve";
import { keepInside } from "../../kit/fields";
import { inRing, made, stand, type Prop } from "../../kit/prop";
import { deform, flip, merge, paint, place, projectUvs, type Shape } from "../../kit/shape";
import { block, outline } from "../../kit/solids";
import { lathe, surface } from "../../kit/surfaces";
import { add, distance, mix, scale, subtract, type Vec3 } from "../../kit/vector";
import { HUES, MASONRY, STONE } from "../stuffs/stuffs";

/** Metres. */
const RISER = 0.15;
const TREAD = 0.33;

/** Blocks of stone, each of its own shade. */
function weathered(seed: string, blocks: Shape[]): Prop {
  const random = new Random(seed);
  const shaded = blocks.map((stone) => paint(stone, scale(HUES.granite, random.between(0.75, 1))));
  return [made(STONE, shaded)];
}

/** A flight whose top riser is at x = 0 and `height`, and which falls towards +X. */
export function flight(height: number, width: number): Prop {
  const count = Math.round(height / RISER);
  const riser = height / count;
  const treads = times(count - 1, (step) => {
    const foot: Vec3 = [(step + 0.45) * TREAD, height - (step + 2) * riser - 0.03, 0];
    return block(foot, [TREAD * 1.1, riser + 0.03, width], 0.02);
  });
  return weathered("steps", treads);
}

/** Posts with lotus-bud heads at the points, joined by pierced panels. */
export function balustrade(points: Vec3[], height = 0.72): Prop {
  const bud = lathe(outline(0.05, 0, 0.085, 0.05, 0.075, 0.11, 0, 0.2), 6);
  const post = merge(
    block([0, -0.15, 0], [0.17, height + 0.22, 0.17]),
    place(bud, { at: [0, height + 0.06, 0] }),
  );
  const panels = pairs(points).map(([from, to]) => {
    const [runX, rise, runZ] = subtract(to, from);
    const span = Math.hypot(runX, runZ);
    const vase = lathe(outline(0.03, 0.34, 0.06, 0.42, 0.028, 0.52, 0.05, height - 0.08), 5);
    const level = merge(
      block([0, -0.1, 0], [span, 0.45, 0.09]),
      block([0, height - 0.1, 0], [span, 0.09, 0.11], 0.025),
      [-0.2, 0.2].map((share) => place(vase, { at: [share * span, 0, 0] })),
    );
    const sloped = {
      ...level,
      vertices: level.vertices.map((vertex) => ({
        ...vertex,
        position: add(vertex.position, [0, (vertex.position[0] / span) * rise, 0]),
      })),
    };
    const yaw = (Math.atan2(-runZ, runX) * 180) / Math.PI;
    return place(sloped, { angles: [0, yaw, 0], at: mix(from, to, 0.5) });
  });
  return weathered("balustrade", [...points.map((at) => place(post, { at })), ...panels]);
}

/** Points along a path with corners, about `spacing` metres apart. */
function postsAlong(corners: Vec3[], spacing: number): Vec3[] {
  const later = pairs(corners).flatMap(([from, to]) =>
    steps(Math.round(distance(from, to) / spacing))
      .slice(1)
      .map((along) => mix(from, to, along)),
  );
  return [corners[0], ...later];
}

/** A square platform about the origin, with a flight of steps on its east and west. */
export function terrace(side: number, height: number): Prop {
  const half = side / 2;
  const [stairWidth, coping, footing] = [2.4, 0.16, -0.9];
  const across = spaced(-half, half, 0.5);
  const floor = surface(across, across, (x, north) => [x, height, -north]);
  const face = surface(across, spaced(footing, height - 0.02, 0.35), (x, y) => [x, y, half]);
  const kerb = pairs(spaced(-half - 0.06, half - 0.34, 1.3)).map(([from, to]) =>
    block([(from + to) / 2, height - coping, half - 0.14], [to - from, coping + 0.012, 0.4], 0.02),
  );
  const [edge, gap] = [half - 0.14, stairWidth / 2 + 0.1];
  const corners = outline(-edge, gap, -edge, edge, edge, edge, edge, gap);
  const rail = postsAlong(
    corners.map(([x, z]) => [x, height, z]),
    1.35,
  );
  const cheek = deform(block([0.85, -0.4, 0], [1.7, height + 0.45, 0.26], 0.03), ({ position }) => {
    const [x, y, z] = position;
    return [x, y > 0 ? y - (x / 1.7) * (height - 0.14) : y, z];
  });
  const cheeks = [-gap, gap].map((z) => place(cheek, { at: [0, 0, z] }));
  const stair = [...flight(height, stairWidth), ...weathered("cheeks", cheeks)];
  return [
    made(MASONRY, projectUvs(floor), HUES.flagstone),
    ...inRing(4, [made(MASONRY, projectUvs(face), HUES.flagstone), ...weathered("coping", kerb)]),
    ...inRing(2, [...balustrade(rail), ...stand(stair, [half + 0.06, 0, 0])]),
  ];
}

export interface Bridge {
  /** The arch's radius, and the height of its centre, which is best at the water's level. */
  radius: number;
  springing: number;
  width: number;
}

/** A stepped bridge along X, whose arch and its reflection make a full moon. */
export function archedBridge({ radius, springing, width }: Bridge): Prop {
  const [ring, landing] = [0.26, 0.75];
  const top = springing + radius + ring + 0.1;
  const end = landing + (Math.round(top / RISER) - 1) * TREAD;
  const deckAt = (x: number): number =>
    Math.min(top, top - ((Math.abs(x) - landing) * (top - RISER)) / (end - landing));
  const side = width / 2 + 0.14;

  const columns = [...spaced(-end, -landing, 0.4), 0, ...spaced(landing, end, 0.4)];
  const wall = surface(columns, steps(7), (x, up) => [x, -0.9 + up * (deckAt(x) + 0.9), side]);
  const spandrel = keepInside(wall, ([x, y]) => radius + ring / 2 - Math.hypot(x, y - springing));
  const vault = surface(steps(16, -0.3, Math.PI + 0.3), [-side, 0, side], (angle, z) => [
    Math.cos(angle) * (radius + 0.02),
    springing + Math.sin(angle) * (radius + 0.02),
    z,
  ]);
  const stones = 15;
  const voussoirs = steps(stones - 1, -92, 92).map((degrees) => {
    const stone = block(
      [0, radius, side - 0.08],
      [(3.42 * radius) / (stones - 1), ring, 0.24],
      0.02,
    );
    return place(stone, { angles: [0, 0, degrees], at: [0, springing, 0] });
  });
  const posts = [...spaced(-end, -landing, 1.15), ...spaced(landing, end, 1.15)];
  const rail = posts.map((x): Vec3 => [x, deckAt(x), side - 0.06]);
  return [
    made(MASONRY, flip(vault), HUES.flagstone),
    ...weathered("landing", [block([0, top - 0.2, 0], [2 * landing, 0.2, width + 0.2], 0.02)]),
    ...inRing(2, [
      made(MASONRY, projectUvs(spandrel), HUES.flagstone),
      ...weathered("arch", voussoirs),
      ...stand(flight(top, width + 0.2), [landing, 0, 0]),
      ...balustrade(rail, 0.66),
    ]),
  ];
}
