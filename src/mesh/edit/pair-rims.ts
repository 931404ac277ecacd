import type { Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { addScaled, dot, flatten, length, mix, subtract, unit } from "../../core/vector";
import { mixOf, only, type Mix } from "./mesh-builder";
import type { Rim } from "./rims";

/** How many columns a bridge has: as many as the finer rim has edges, within these. */
const COLUMNS = { least: 12, most: 256 };

/** How much a rim's ups and downs count towards its length, beside its way round. */
const WOBBLE_SHARE = 0.2;

/** A place on a rim. */
export interface RimPoint {
  point: Vec3;
  origin: Mix;
}

/** One end of a bridge. Its columns are counted the way that its own rim runs. */
export interface BridgeEnd {
  rim: Rim;
  /** Where each column starts. */
  feet: RimPoint[];
  /** For each of the rim's points, and then the first again: the nearest column. They rise. */
  columns: number[];
}

/**
 * Matches two rims that face each other, whatever their sizes and numbers of edges. Columns are
 * spread evenly round both, with the least twist. Column `n` of one end is column `−n` of the other.
 */
export function pairRims(first: Rim, second: Rim): [BridgeEnd, BridgeEnd] {
  const edges = Math.max(first.edges.length, second.edges.length);
  const [start, end] = [spreadColumns(first, edges), spreadColumns(second, edges)];
  const axis = axisBetween(first, second);
  const [startSpokes, endSpokes] = [start, end].map(({ rim, feet }) =>
    feet.map(({ point }) => flatten(subtract(point, rim.centre), axis)),
  );
  const agreements = startSpokes.map((_, shift) =>
    startSpokes.reduce(
      (sum, spoke, column) => sum + dot(spoke, around(endSpokes, shift - column)),
      0,
    ),
  );
  const shift = agreements.indexOf(Math.max(...agreements));
  const feet = end.feet.map((_, column) => around(end.feet, column + shift));
  return [start, { rim: second, feet, columns: end.columns.map((column) => column - shift) }];
}

/** The unit direction in which a bridge runs from one rim to the other. */
function axisBetween(first: Rim, second: Rim): Vec3 {
  return unit(subtract(first.normal, second.normal), first.normal);
}

/** The move that brings the second rim before the first, with `gap` between them where nearest. */
export function approach(first: Rim, second: Rim, gap: number): Vec3 {
  const [start, end] = pairRims(first, second);
  const axis = axisBetween(first, second);
  const centring = subtract(first.centre, second.centre);
  const overlaps = start.feet.map(({ point }, column) =>
    dot(subtract(subtract(point, around(end.feet, -column).point), centring), axis),
  );
  return addScaled(centring, axis, Math.max(...overlaps) + gap);
}

/** An item of a ring, by any whole number. */
export function around<Item>(ring: readonly Item[], index: number): Item {
  return ring[((index % ring.length) + ring.length) % ring.length];
}

/** @param wanted How many columns would suit. */
export function spreadColumns(rim: Rim, wanted: number): BridgeEnd {
  const count = clamp(wanted, COLUMNS.least, COLUMNS.most);
  const { points, edges, normal } = rim;
  const travelled = [0];
  points.forEach((point, index) => {
    const step = subtract(around(points, index + 1), point);
    travelled.push(travelled[index] + length(flatten(step, normal)) + WOBBLE_SHARE * length(step));
  });
  const places = travelled.map((way) => (way / travelled[points.length]) * count);
  let edge = 0;
  const feet = Array.from({ length: count }, (_, column) => {
    while (places[edge + 1] <= column) edge++;
    const fraction = (column - places[edge]) / (places[edge + 1] - places[edge]);
    return {
      point: mix(points[edge], around(points, edge + 1), fraction),
      origin: mixOf(only(edges[edge].from), only(edges[edge].to), fraction),
    };
  });
  return { rim, feet, columns: places.map(Math.round) };
}
