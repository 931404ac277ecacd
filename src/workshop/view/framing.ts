import type { Bounds, Vec3 } from "../../core/geometry";
import { add, distance, length, level, scale, subtract } from "../../core/vector";
import { placeFloor } from "./floor";
import type { Orbit } from "./orbit";
import type { PaneView } from "./pane-view";
import type { Drawable } from "./programs";

/** A model is framed anew when a method changes its size by more than this factor. */
const RESIZED = 1.25;
/** A body may stray by this share of its size before the view goes with it. */
const LEASH = 0.2;

/** Keeps the model in view, and the floor under it. */
export class Framing {
  private itemId?: number;
  private floorBounds?: Bounds;
  /** Where the body was when the view last moved for it. */
  private anchor?: Vec3;

  constructor(
    private readonly orbit: Orbit,
    private readonly floor: Drawable,
  ) {}

  /** Another item is framed. An edited one keeps the view, unless its size is far off. */
  meet(view: PaneView, itemId: number | undefined): void {
    const { bounds } = view;
    const growth = distance(bounds.min, bounds.max) / this.orbit.size;
    if (itemId !== this.itemId || growth > RESIZED || growth < 1 / RESIZED) this.fit(view);
    this.itemId = itemId;
    this.anchor = view.body;
    this.layFloor(bounds);
  }

  fit(view: PaneView): void {
    const { bounds } = view;
    this.orbit.frame(bounds);
    this.anchor = view.body;
    this.layFloor(bounds);
  }

  /** Goes along with a clip that travels. */
  follow({ body }: PaneView): void {
    const { anchor, floorBounds, orbit } = this;
    if (!body || !anchor || !floorBounds) return;
    const offset = level(subtract(body, anchor));
    const excess = length(offset) - LEASH * orbit.size;
    if (excess <= 0) return;
    const shift = scale(offset, excess / length(offset));
    this.anchor = add(anchor, shift);
    orbit.target = add(orbit.target, shift);
    this.layFloor({ min: add(floorBounds.min, shift), max: add(floorBounds.max, shift) });
  }

  private layFloor(bounds: Bounds): void {
    this.floorBounds = bounds;
    placeFloor(this.floor, bounds);
  }
}
