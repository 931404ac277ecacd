import { raise } from "../core/vector";
import { pick, visiblePixel, type Grabbable } from "../roam/picking";
import { pixelDistance, pixelToRay, type Pixel, type View } from "../roam/projection";
import type { ExhibitData } from "../scene-file/schema";
import type { ZoneData } from "../scene-file/sections/rules";
import type { Hotspot } from "./hotspots/hotspots";
import { markerRadius, sightHotspots } from "./hotspots/sightings";
import { isInZone } from "./rules/zones";
import type { World } from "./world";

/** Something that a visitor can click. */
export interface Target {
  id: string;
  isHotspot: boolean;
}

/** A marker is hit within this many of its radii. */
const MARKER_SLACK = 1.7;
/** A key or button reaches this share of the view's shorter side from its middle. */
const KEY_REACH = 0.35;
const FARTHEST_ZONE_METRES = 200;
/** A figure is clicked in a sphere of this share of its height, at this share of it. */
const FIGURE = { radius: 0.35, level: 0.6 };

/** Finds what is under a pointer: a hotspot's marker, or a thing whose click a rule waits for. */
export class Targets {
  private readonly awaited: Set<string>;
  private readonly zones: ZoneData[];

  constructor(
    data: Pick<ExhibitData, "rules" | "zones">,
    private readonly hotspots: readonly Hotspot[],
    private readonly world: Pick<World, "roam" | "site" | "effects" | "cast">,
  ) {
    this.awaited = new Set(
      data.rules.flatMap(({ when }) => (when.type === "click" ? [when.target] : [])),
    );
    this.zones = data.zones.filter(({ id }) => this.awaited.has(id));
  }

  get isEmpty(): boolean {
    return this.awaited.size === 0 && this.hotspots.length === 0;
  }

  at(pixel: Pixel): Target | undefined {
    const view = this.world.roam.view();
    const marker = nearestTo(pixel, markerRadius(view) * MARKER_SLACK, this.markers(view));
    if (marker) return marker;
    const thing = pick(this.world.site.world, view, this.things(), pixel);
    return thing ? { id: thing.id, isHotspot: false } : this.zoneAt(view, pixel);
  }

  /** For those who have no pointer: whatever is nearest the middle of the view. */
  ahead(): Target | undefined {
    const view = this.world.roam.view();
    const middle: Pixel = [view.width / 2, view.height / 2];
    const things = this.things().flatMap(({ id, grabPoint }) => {
      const pixel = visiblePixel(this.world.site.world, view, grabPoint);
      return pixel ? [{ id, isHotspot: false, pixel }] : [];
    });
    const reach = Math.min(view.width, view.height) * KEY_REACH;
    return nearestTo(middle, reach, [...this.markers(view), ...things]) ?? this.at(middle);
  }

  private markers(view: View): (Target & { pixel: Pixel })[] {
    const sightings = sightHotspots(this.hotspots, this.world.site.world, view);
    return sightings.map(({ hotspot, pixel }) => ({ id: hotspot.id, isHotspot: true, pixel }));
  }

  private things(): Grabbable[] {
    const { effects } = this.world;
    return [...this.awaited].flatMap((id) => {
      const handle = effects.placed.get(id)?.handle;
      if (handle) {
        const { centre, radius } = handle.grab;
        return [{ id, position: handle.position, grabPoint: centre, radius }];
      }
      const figure = this.world.cast().extentOf(id);
      if (!figure) return [];
      const { position, height } = figure;
      const grabPoint = raise(position, height * FIGURE.level);
      return [{ id, position, grabPoint, radius: height * FIGURE.radius }];
    });
  }

  /** A zone is clicked by clicking any surface inside it. */
  private zoneAt(view: View, pixel: Pixel): Target | undefined {
    if (this.zones.length === 0) return undefined;
    const { origin, direction } = pixelToRay(view, pixel);
    const hit = this.world.site.world.castRay(origin, direction, FARTHEST_ZONE_METRES);
    const zone = hit && this.zones.find((each) => isInZone(each, hit.point));
    return zone && { id: zone.id, isHotspot: false };
  }
}

function nearestTo(
  pixel: Pixel,
  reach: number,
  candidates: (Target & { pixel: Pixel })[],
): Target | undefined {
  const miss = (candidate: { pixel: Pixel }): number => pixelDistance(candidate.pixel, pixel);
  return candidates
    .filter((candidate) => miss(candidate) <= reach)
    .sort((first, second) => miss(first) - miss(second))
    .at(0);
}
