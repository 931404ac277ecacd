import { RADIANS_PER_DEGREE, type Vec3 } from "../../../core/geometry";
import type { Random } from "../../../core/random";
import type { AreaData } from "../../../scene-file/sections/placing";
import { Ground, type GroundSurface } from "./ground";

/** It gives up once this many tries in a row have found no room. */
const MOST_MISSES = 2000;

/** Spots on the ground within an area: as many as it asks for, or as there is room for. */
export function scatter(
  area: AreaData,
  surfaces: readonly GroundSurface[],
  random: Random,
): Vec3[] {
  const [x, , z] = area.position;
  const reach = Math.hypot(...area.size) / 2;
  const ground = new Ground(surfaces, { min: [x - reach, z - reach], max: [x + reach, z + reach] });
  const spots = new SpacedSpots(area.spacing);
  for (let misses = 0; spots.all.length < area.count && misses < MOST_MISSES;) {
    const point = pointIn(area, random);
    const spot = point && spots.hasRoomAt(...point) && standingSpot(area, ground, ...point);
    if (spot) spots.add(spot);
    misses = spot ? 0 : misses + 1;
  }
  return spots.all;
}

/** One try: undefined if it fell outside the outline or in the hole. */
function pointIn(area: AreaData, random: Random): [number, number] | undefined {
  const [u, v] = [random.between(-1, 1), random.between(-1, 1)];
  const outwards = area.shape === "ellipse" ? Math.hypot(u, v) : Math.max(Math.abs(u), Math.abs(v));
  if (outwards > 1 || outwards < area.hole) return undefined;
  const [across, along] = [(u * area.size[0]) / 2, (v * area.size[1]) / 2];
  const cosine = Math.cos(area.heading * RADIANS_PER_DEGREE);
  const sine = Math.sin(area.heading * RADIANS_PER_DEGREE);
  const [x, , z] = area.position;
  return [x + across * cosine + along * sine, z - across * sine + along * cosine];
}

function standingSpot(area: AreaData, ground: Ground, x: number, z: number): Vec3 | undefined {
  const [lowest, highest] = area.heights ?? [-Infinity, Infinity];
  const top = ground.footingsAt(x, z).find(({ height }) => height <= highest);
  if (!top || top.height < lowest) return undefined;
  const steepest = Math.cos(area.slope * RADIANS_PER_DEGREE);
  const { names, isWater } = top.surface;
  const isAllowed = area.on ? area.on.some((name) => names.includes(name)) : !isWater;
  return isAllowed && top.levelness >= steepest ? [x, top.height, z] : undefined;
}

/** Spots that keep their distance, in a grid whose cells are as wide as that distance. */
class SpacedSpots {
  readonly all: Vec3[] = [];
  private readonly cells = new Map<string, Vec3[]>();

  constructor(private readonly spacing: number) {}

  hasRoomAt(x: number, z: number): boolean {
    if (this.spacing === 0) return true;
    const isClear = (spot: Vec3): boolean => Math.hypot(spot[0] - x, spot[2] - z) >= this.spacing;
    return [-1, 0, 1].every((east) =>
      [-1, 0, 1].every(
        (south) => this.cells.get(this.key(x, z, east, south))?.every(isClear) ?? true,
      ),
    );
  }

  add(spot: Vec3): void {
    this.all.push(spot);
    if (this.spacing === 0) return;
    const key = this.key(spot[0], spot[2], 0, 0);
    this.cells.set(key, [...(this.cells.get(key) ?? []), spot]);
  }

  private key(x: number, z: number, east: number, south: number): string {
    return `${Math.floor(x / this.spacing) + east} ${Math.floor(z / this.spacing) + south}`;
  }
}
