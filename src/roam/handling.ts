import type { Vec3 } from "../core/geometry";
import { distance } from "../core/vector";
import type { CollisionWorld } from "../navigation/collision-world";
import { Drag } from "./drag";
import { type Grabbable, pick } from "./picking";
import type { Pixel, View } from "./projection";
import { Surfaces } from "./surfaces";

/** The things that the visitor may move. Their owner keeps them; this only asks and tells. */
export interface Movables {
  list(): Iterable<Grabbable>;
  move(id: string, position: Vec3): void;
}

const METRES_PER_NOTCH = 0.2;
/** A view that moves less than this, in metres or radians, is still. */
const STILL = 1e-4;

/** Hovering over, selecting and dragging movable things. */
export class Handling {
  hovered?: string;
  selected?: string;
  /** Where the mouse is over the canvas, if it is. */
  pointer?: Pixel;
  readonly surfaces: Surfaces;

  private drag?: Drag;
  private aimedFrom?: View;

  constructor(
    private readonly world: CollisionWorld,
    private readonly movables: Movables,
    private readonly view: () => View,
  ) {
    this.surfaces = new Surfaces(world);
  }

  get dragging(): string | undefined {
    return this.drag?.id;
  }

  hover(pixel: Pixel | undefined): void {
    if (this.drag) return;
    this.pointer = pixel;
    this.hovered = pixel && this.thingAt(pixel);
  }

  /** Selects and picks up whatever is under the pixel. Returns whether anything is. */
  grab(pixel: Pixel): boolean {
    const view = this.view();
    const thing = pick(this.world, view, this.movables.list(), pixel);
    if (!thing) {
      this.hover(undefined);
      return false;
    }
    this.drag = new Drag(this.world, this.surfaces, thing, view, pixel);
    this.hovered = this.selected = thing.id;
    this.pointer = pixel;
    this.aimedFrom = view;
    return true;
  }

  carry(pixel: Pixel, hasViewMoved = false): void {
    this.forgetRemoved();
    if (!this.drag) return;
    this.pointer = pixel;
    this.aimedFrom = this.view();
    if (this.drag.follow(this.aimedFrom, pixel, hasViewMoved)) {
      this.movables.move(this.drag.id, this.drag.position);
    }
  }

  /** @param keep False puts the thing back where it was picked up. */
  drop(keep: boolean): void {
    this.forgetRemoved();
    if (this.drag && !keep) this.movables.move(this.drag.id, this.drag.start);
    this.drag = undefined;
    this.hover(this.pointer);
  }

  /** Undoes a drag, or else clears the selection. Returns whether there was either. */
  cancel(): boolean {
    const hadAny = this.drag !== undefined || this.selected !== undefined;
    if (this.drag) this.drop(false);
    else this.selected = undefined;
    return hadAny;
  }

  /** Changes the height of what is being dragged, or is selected and under the pointer. */
  wheel(notches: number): boolean {
    this.forgetRemoved();
    const thing = this.hovered === this.selected ? this.find(this.selected) : undefined;
    if (!thing || !this.pointer) return false;
    const drag = this.drag ?? new Drag(this.world, this.surfaces, thing, this.view(), this.pointer);
    drag.raiseBy(-notches * METRES_PER_NOTCH);
    this.movables.move(drag.id, drag.position);
    return true;
  }

  /** Moves the selected thing with no pointer: over the ground, and up or down, by some metres. */
  nudge([x, y, z]: Vec3): void {
    const thing = this.drag ? undefined : this.find(this.selected);
    if (!thing) return;
    const drag = new Drag(this.world, this.surfaces, thing, this.view(), [0, 0]);
    drag.slideBy([x, 0, z]);
    if (y !== 0) drag.raiseBy(y);
    this.movables.move(drag.id, drag.position);
  }

  /** The id of the thing under a pixel. */
  thingAt(pixel: Pixel): string | undefined {
    return pick(this.world, this.view(), this.movables.list(), pixel)?.id;
  }

  /** Lets go of everything, where it is. */
  reset(): void {
    this.drag = this.pointer = this.hovered = this.selected = undefined;
  }

  /** Keeps up with a view that moves under a resting pointer, and with things that are removed. */
  step(): void {
    this.forgetRemoved();
    if (!this.pointer) return;
    const view = this.view();
    if (this.aimedFrom && isSameView(view, this.aimedFrom)) return;
    this.aimedFrom = view;
    if (this.drag) this.carry(this.pointer, true);
    else this.hover(this.pointer);
  }

  private forgetRemoved(): void {
    if (this.drag && !this.find(this.drag.id)) this.drag = undefined;
    this.hovered = this.find(this.hovered)?.id;
    this.selected = this.find(this.selected)?.id;
  }

  private find(id: string | undefined): Grabbable | undefined {
    return id === undefined ? undefined : [...this.movables.list()].find((each) => each.id === id);
  }
}

function isSameView({ pose: a }: View, { pose: b }: View): boolean {
  return distance(a.position, b.position) < STILL && distance(a.forward, b.forward) < STILL;
}
