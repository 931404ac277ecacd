import { raise } from "../core/vector";
import type { Roam } from "../roam/roam";
import type { Marker } from "../stage/marker/marker";
import type { SceneEffects } from "./effects";

const LEAST_RING_METRES = 0.35;
/** The floor is looked for from this far above the effect's foot, which may lie just under it. */
const PROBE_LIFT_METRES = 0.1;

/** Marks the effect that the visitor is dragging, pointing at or has selected, in that order. */
export function highlightEffect(marker: Marker, roam: Roam, effects: SceneEffects): void {
  const { dragging, hovered, selected } = roam.status;
  const id = dragging ?? hovered ?? selected;
  const effect = id === undefined ? undefined : effects.placed.get(id);
  if (!effect) return marker.hide();
  const { position, grab } = effect.handle;
  const below = roam.handling.surfaces.below(raise(position, PROBE_LIFT_METRES));
  const marked = {
    label: effect.title,
    position,
    radius: Math.max(grab.radius, LEAST_RING_METRES),
    floor: (below?.point ?? position)[1],
  };
  marker.show(marked, id === dragging || id === selected ? "selected" : "hovered");
}
