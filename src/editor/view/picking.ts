import type { Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { distance, raise } from "../../core/vector";
import { BODY_HEIGHT } from "../../navigation/body";
import {
  pixelDistance,
  pixelsPerMetre,
  pixelToRay,
  worldToPixel,
  type Pixel,
  type View,
} from "../../roam/projection";
import { valueAt, type FieldPath } from "../../scene-file/field-path";
import { itemsAt } from "../document/json-edit";
import { anchorOf, pointsIn, type PlacedPoint } from "../document/points";
import type { LiveView } from "../live/live-view";

interface Picked {
  entry: FieldPath;
  /** The point that moves what was hit. A scattered copy has none. */
  placed?: PlacedPoint;
}

/** An upright capsule that stands for something which can be clicked. */
interface Body {
  list: string;
  id: string;
  foot: Vec3;
  height: number;
  radius: number;
}

const FIGURE_RADIUS_METRES = 0.3;
/** An effect that covers the whole view is picked by its marker, so that the rest can be picked too. */
const LARGEST_EFFECT_METRES = 0.6;

/** The prop, figure, effect, sprite or tree whose body is under a pixel. */
export function pickBody(
  live: LiveView,
  data: unknown,
  view: View,
  pixel: Pixel,
): Picked | undefined {
  const ray = pixelToRay(view, pixel);
  const hit = live.probe.cast(ray);
  const [body] = bodiesOf(live)
    .map((each) => ({ ...each, away: distance(ray.origin, each.foot) - each.radius }))
    .filter(
      (each) => covers(view, each, pixel) && each.away < (hit?.distance ?? Infinity) + each.height,
    )
    .sort((first, second) => first.away - second.away);
  if (body) {
    const entry = entryNamed(data, body.list, body.id);
    return entry && { entry, placed: anchorOf(data, entry) };
  }
  const entry = hit?.prop && entryNamed(data, "props", hit.prop.id);
  if (!entry) return undefined;
  const listed = ["position", "places"].flatMap((key) => pointsIn(data, [...entry, key]));
  return { entry, placed: listed.at(hit.prop!.copy) };
}

function bodiesOf({ visit }: LiveView): Body[] {
  const { project, effects } = visit.parts;
  const { characters, sprites, trees } = project.scene;
  const standing = (
    list: string,
    id: string,
    foot: Vec3 | undefined,
    height: number,
    radius: number,
  ): Body[] => (foot ? [{ list, id, foot, height, radius }] : []);
  return [
    ...characters.flatMap(({ id, position, height = BODY_HEIGHT }) =>
      standing("characters", id, position, height, FIGURE_RADIUS_METRES),
    ),
    ...sprites.flatMap(({ id, position, height }) =>
      standing("sprites", id, position, height, height / 4),
    ),
    ...trees.flatMap(({ id, position, height }) =>
      standing("trees", id, position, height, height / 8),
    ),
    ...[...effects.placed].flatMap(([id, { handle }]) => {
      const radius = Math.min(handle.grab.radius, LARGEST_EFFECT_METRES);
      return standing("effects", id, handle.position, radius, radius);
    }),
  ];
}

function covers(view: View, { foot, height, radius }: Body, pixel: Pixel): boolean {
  const [low, high] = [worldToPixel(view, foot), worldToPixel(view, raise(foot, height))];
  if (!low || !high) return false;
  const share = clamp((pixel[1] - low[1]) / (high[1] - low[1]) || 0, 0, 1);
  const nearest: Pixel = [low[0] + share * (high[0] - low[0]), low[1] + share * (high[1] - low[1])];
  return pixelDistance(nearest, pixel) < radius * pixelsPerMetre(view, foot);
}

function entryNamed(data: unknown, list: string, id: string): FieldPath | undefined {
  const index = itemsAt(data, [list]).findIndex((item) => valueAt(item, ["id"]) === id);
  return index < 0 ? undefined : [list, index];
}
