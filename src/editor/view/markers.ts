/** The pins by which things are found and held in the view. */
import type { Vec3 } from "../../core/geometry";
import { distance } from "../../core/vector";
import { isOnCanvas, pixelToRay, worldToPixel, type Pixel, type View } from "../../roam/projection";
import type { FieldPath } from "../../scene-file/field-path";
import type { IconName } from "../../ui/icons";
import { collections, titleOf } from "../catalogue";
import { isWithin, itemsAt } from "../document/json-edit";
import { anchorOf, type PlacedPoint } from "../document/points";
import type { Cast } from "./edit-camera";

interface Marker {
  entry: FieldPath;
  placed: PlacedPoint;
  icon: IconName;
  name: string;
}

interface ShownMarker extends Marker {
  pixel: Pixel;
  isSelected: boolean;
  /** It is drawn small, so that a large scene stays readable. */
  isFar: boolean;
}

/** More would hide the scene. The nearest are shown. */
const MOST_MARKERS = 80;
/** In a large building most are behind walls, and only this many of the nearest are tried. */
const MOST_RAYS = 3 * MOST_MARKERS;
/** A surface this near to a marker's point is what it stands on or in, and does not hide it. */
const HOUSING_METRES = 0.6;
/** In a plan only a floor hides a marker, and no furniture does. */
const STOREY_METRES = 2.2;
/** The marker of a camera that is being looked through would be in the way. */
const NEAREST_METRES = 0.4;
const FAR_METRES = 18;
const FLOATING = ["lights", "hotspots", "sounds", "cameras", "sprites", "effects"];

/** Whether the things of a list may hang in the air, or on a wall. */
export function floats({ path }: PlacedPoint): boolean {
  return FLOATING.includes(String(path[0])) || path.includes("via");
}

/** @param start Where the visitor starts, for a scene that leaves that to Emberwalk. */
export function markersOf(data: unknown, start: Vec3 | undefined): Marker[] {
  const spawn =
    anchorOf(data, ["spawn"]) ?? (start && { path: ["spawn", "position"], point: start });
  const entries = collections().flatMap(({ key, icon }) =>
    itemsAt(data, [key]).flatMap((_, index) => {
      const placed = anchorOf(data, [key, index]);
      const name = placed && titleOf(data, [key, index]);
      return placed && name ? [{ entry: [key, index], placed, icon, name }] : [];
    }),
  );
  return spawn
    ? [{ entry: ["spawn"], placed: spawn, icon: "flag", name: "Start" }, ...entries]
    : entries;
}

/** The markers in view that no wall hides, and the selected one in any case. The farthest is first. */
export function visibleMarkers(
  markers: readonly Marker[],
  view: View,
  selection: FieldPath | undefined,
  cast: Cast,
): ShownMarker[] {
  const inView = markers.flatMap((marker) => {
    const pixel = worldToPixel(view, marker.placed.point);
    if (!pixel || !isOnCanvas(view, pixel)) return [];
    const ray = pixelToRay(view, pixel);
    const away = distance(ray.origin, marker.placed.point);
    const isSelected = selection !== undefined && isWithin(selection, marker.entry);
    const isFar = away > FAR_METRES && view.pose.orthoHalfHeight === undefined && !isSelected;
    return away < NEAREST_METRES ? [] : [{ ...marker, pixel, isSelected, isFar, ray, away }];
  });
  const housing = view.pose.orthoHalfHeight === undefined ? HOUSING_METRES : STOREY_METRES;
  const shown: ShownMarker[] = [];
  inView.sort((first, second) => first.away - second.away);
  for (const [rank, marker] of inView.entries()) {
    const hasRoom = shown.length < MOST_MARKERS && rank < MOST_RAYS;
    if (marker.isSelected || (hasRoom && !cast(marker.ray, marker.away - housing))) {
      shown.unshift(marker);
    }
  }
  return shown;
}
