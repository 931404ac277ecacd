import { vec3 } from "gl-matrix";
import { linearColor, type Rgb } from "../../../core/color";
import { boundsOf, RADIANS_PER_DEGREE, type TriangleSoup, type Vec3 } from "../../../core/geometry";
import { Random } from "../../../core/random";
import type { PlacingData } from "../../../scene-file/sections/placing";
import { Ground, type GroundSurface } from "./ground";
import { scatter } from "./scatter";

/** One prop, tree or sprite in the world. */
export interface Copy {
  position: Vec3;
  /** Its heading, in radians. */
  turn: number;
  size: number;
  tint: Rgb;
}

type Place = Exclude<PlacingData["places"][number], Vec3>;

/**
 * The copies that an entry asks for. The same entry on the same ground always gives the same.
 *
 * @param surfaces Called only if the ground is needed.
 */
export function placeCopies(
  entry: PlacingData & { id: string },
  surfaces: () => readonly GroundSurface[],
): Copy[] {
  const stream = (purpose: string): Random => new Random(`${entry.id} ${entry.seed} ${purpose}`);
  const [least, most] = typeof entry.size === "number" ? [entry.size, entry.size] : entry.size;
  const tints = entry.tints.map(linearColor);
  const copyAt = ({ position, heading, size, tint }: Place, random: Random): Copy => ({
    position,
    turn: (heading ?? entry.heading ?? 0) * RADIANS_PER_DEGREE,
    size: size ?? random.between(least, most),
    tint: tint ? linearColor(tint) : colorAlong(tints, random.next()),
  });

  const listed = [...(entry.position ? [entry.position] : []), ...entry.places].map(
    (place): Place => (Array.isArray(place) ? { position: place } : place),
  );
  const placed = entry.onGround ? ontoGround(listed, surfaces()) : listed;
  const looks = stream("places");
  const scattered = entry.scatter.flatMap((area, index) => {
    const random = stream(`area ${index}`);
    return scatter(area, surfaces(), random).map((position) =>
      copyAt({ position, heading: entry.heading ?? random.between(0, 360) }, random),
    );
  });
  return [...placed.map((place) => copyAt(place, looks)), ...scattered];
}

/** The colour at a share of the way, from 0 to 1, along a range of colours. */
export function colorAlong(range: readonly Rgb[], share: number): Rgb {
  const place = share * (range.length - 1);
  const [from, to] = [range[Math.floor(place)], range[Math.ceil(place)]];
  return vec3.lerp([0, 0, 0], from, to, place % 1) as Rgb;
}

/** Where a point of the model is in the world, on one copy. */
export function pointOn({ position, turn, size }: Copy, [x, y, z]: Readonly<Vec3>): Vec3 {
  const [cosine, sine] = [Math.cos(turn) * size, Math.sin(turn) * size];
  return [
    position[0] + x * cosine + z * sine,
    position[1] + y * size,
    position[2] - x * sine + z * cosine,
  ];
}

/** A model's triangles in the world, once for each copy. */
export function copiesOfSoup(soup: TriangleSoup, copies: readonly Copy[]): TriangleSoup {
  const [floats, corners] = [soup.positions.length, soup.indices.length];
  const positions = new Float32Array(floats * copies.length);
  const indices = new Uint32Array(corners * copies.length);
  copies.forEach((copy, index) => {
    for (let start = 0; start < floats; start += 3) {
      const [x, y, z] = soup.positions.subarray(start, start + 3);
      positions.set(pointOn(copy, [x, y, z]), index * floats + start);
    }
    indices.set(
      soup.indices.map((vertex) => vertex + (index * floats) / 3),
      index * corners,
    );
  });
  return { positions, indices };
}

/** A place with no ground above or below it stays where it is. */
function ontoGround(places: Place[], surfaces: readonly GroundSurface[]): Place[] {
  const { min, max } = boundsOf(places.flatMap(({ position }) => position));
  const ground = new Ground(surfaces, { min: [min[0], min[2]], max: [max[0], max[2]] });
  return places.map((place) => {
    const [x, y, z] = place.position;
    const heights = ground.footingsAt(x, z).map(({ height }) => height);
    heights.sort((first, second) => Math.abs(first - y) - Math.abs(second - y));
    return { ...place, position: [x, heights.at(0) ?? y, z] };
  });
}
