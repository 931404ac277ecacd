/** Tours as they are played: the author's own, and the one that an idle kiosk falls back on. */
import { headingToDirection, type Vec3 } from "../../core/geometry";
import { Random } from "../../core/random";
import { addScaled, distance, raise } from "../../core/vector";
import { EYE_HEIGHT } from "../../navigation/body";
import { bestOutlook } from "../../navigation/outlook";
import { sampleDetail } from "../../navigation/survey";
import type { SceneCameraSpec } from "../../roam/scene-camera";
import type { SceneData } from "../../scene-file/schema";
import type { StopData } from "../../scene-file/sections/tours";
import type { VisitorText } from "../../scene-file/text";
import type { World } from "../world";

export interface Stop extends StopData {
  view?: SceneCameraSpec;
  /** Its place in the scene file. */
  field: string;
}

export interface Itinerary {
  id: string;
  title: VisitorText;
  guide?: string;
  listed: boolean;
  stops: Stop[];
}

type Scene = Pick<SceneData, "tours" | "cameras" | "title">;

const ATTRACT_ID = "attract";
const ATTRACT_STOP_SECONDS = 6;
const FOUND_VIEWS = 4;
const PLACES_TRIED = 24;
/** Metres. */
const LEAST_SPACING = 3;
/** A found view circles a point this many metres ahead, at this many degrees a second. */
const DRIFT = { metres: 2, speed: 1 };

export function itinerariesOf({ tours, cameras }: Scene): Itinerary[] {
  return tours.map((tour, tourIndex) => ({
    ...tour,
    title: tour.title ?? tour.id,
    stops: tour.stops.map((stop, index) => {
      const view = cameras.find(({ id }) => id === stop.camera);
      const field = `tours[${tourIndex}].stops[${index}]`;
      return { ...stop, view, field, title: stop.title ?? view?.title };
    }),
  }));
}

/** The first tour that has views to fly between; else the scene's cameras; else views that it finds. */
export function defaultAttraction(scene: Scene, world: Pick<World, "roam" | "site">): Itinerary {
  const flyable = itinerariesOf(scene).find(
    ({ stops }) => stops.length > 0 && stops.every(({ view }) => view),
  );
  if (flyable) return flyable;
  // A tracking camera would show only the place where nobody stands.
  const authored = world.roam.cameras.specs.filter(({ type }) => type !== "track");
  const views = authored.length > 1 ? authored : [...authored, ...findViews(world)];
  const stops = views.map((view) => ({
    view,
    title: scene.cameras.find(({ id }) => id === view.id)?.title,
    seconds: ATTRACT_STOP_SECONDS,
    via: [],
    cues: [],
    field: "kiosk",
  }));
  return { id: ATTRACT_ID, title: scene.title ?? "", listed: false, stops };
}

/** The view from the spawn, and the most open ones among some places that can be walked to. */
function findViews({ roam, site }: Pick<World, "roam" | "site">): SceneCameraSpec[] {
  const { spawn, focus, world } = site;
  const detail = sampleDetail(site.soup);
  const random = new Random(ATTRACT_ID);
  const radius = distance(focus.min, focus.max) / 2;
  const places = Array.from({ length: PLACES_TRIED }, () =>
    roam.navMesh?.randomPoint(spawn.position, radius, random),
  )
    .filter((position) => position !== undefined)
    .map((position) => ({ position, ...bestOutlook(world, position, detail) }))
    .sort((first, second) => second.score - first.score);

  const chosen: { position: Vec3; heading: number }[] = [spawn];
  for (const place of places) {
    const isApart = chosen.every((each) => distance(each.position, place.position) > LEAST_SPACING);
    if (isApart && chosen.length < FOUND_VIEWS) chosen.push(place);
  }
  return chosen.map(({ position: feet, heading }) => {
    const position = raise(feet, EYE_HEIGHT);
    const target = addScaled(position, headingToDirection(heading), DRIFT.metres);
    return { id: ATTRACT_ID, type: "orbit", position, target, speed: DRIFT.speed };
  });
}
