import type { Vec3 } from "../core/geometry";
import { clamp } from "../core/scalar";
import { add, addScaled, distance, length, raise, subtract, UP } from "../core/vector";
import { STEP_HEIGHT } from "../navigation/body";
import type { CollisionWorld } from "../navigation/collision-world";
import type { Grabbable } from "./picking";
import { type Pixel, pixelDistance, pixelToRay, type View, worldToPixel } from "./projection";
import type { Surfaces } from "./surfaces";

/** A press must travel this many pixels before it moves anything, so a click only selects. */
const CLICK_SLOP = 3;
/** A thing goes at most this many metres from the camera, or twice as far as it was. */
const LEAST_REACH = 60;
/** Pixels of travel over which a thing whose foot was hidden comes round to the pointer. */
const CATCH_UP_PIXELS = 120;
/** A foot up to this many metres inside a surface stands on it. */
const SUNK = 0.1;
const MOST_LIFT = 30;
const CEILING_GAP = 0.2;

/** One thing being carried over the scene's surfaces, at a height above them. */
export class Drag {
  readonly id: string;
  /** Where the thing was picked up. */
  readonly start: Vec3;

  /** The point of the surface beneath the thing. */
  private base: Vec3;
  private lift: number;
  /** From the pointer to the base, so that the thing stays where it was taken hold of. */
  private readonly grip: Pixel;
  /** From what the first aim finds to the base. They differ when something hides the base. */
  private readonly miss: Vec3;
  private readonly reach: number;
  private travel = 0;

  constructor(
    private readonly world: CollisionWorld,
    private readonly surfaces: Surfaces,
    thing: Grabbable,
    view: View,
    private readonly pressed: Pixel,
  ) {
    this.id = thing.id;
    this.start = [...thing.position];
    this.base = surfaces.below(raise(this.start, SUNK))?.point ?? this.start;
    this.lift = this.start[1] - this.base[1];
    this.reach = Math.max(LEAST_REACH, 2 * distance(view.pose.position, this.base));
    const [x, y] = worldToPixel(view, this.base) ?? pressed;
    this.grip = [x - pressed[0], y - pressed[1]];
    this.miss = subtract(this.base, this.aim(view, pressed));
  }

  get position(): Vec3 {
    return raise(this.base, Math.min(this.lift, this.headroom()));
  }

  /** Follows the pointer. Returns whether the thing has left its place. */
  follow(view: View, pixel: Pixel, hasViewMoved = false): boolean {
    const travel = hasViewMoved ? this.travel + CLICK_SLOP : pixelDistance(pixel, this.pressed);
    this.travel = Math.max(this.travel, travel);
    if (this.travel < CLICK_SLOP) return false;

    const aimed = this.aim(view, pixel);
    const share = 1 - this.travel / CATCH_UP_PIXELS;
    if (share <= 0 || length(this.miss) < SUNK / 10) {
      this.base = aimed;
    } else {
      const [x, y, z] = addScaled(aimed, this.miss, share);
      const above: Vec3 = [x, Math.max(y, this.base[1]) + STEP_HEIGHT, z];
      this.base = this.surfaces.below(above)?.point ?? this.base;
    }
    return true;
  }

  /** Raises the thing by some metres, no further than the ceiling, or lowers it to its surface. */
  raiseBy(metres: number): void {
    const highest = Math.min(this.headroom(), Math.max(MOST_LIFT, this.lift));
    this.lift = clamp(Math.min(this.lift, highest) + metres, 0, highest);
  }

  /** Moves the thing over the ground by some metres, as far as a wall or a brink. */
  slideBy(offset: Vec3): void {
    this.base = this.surfaces.walk(this.base, add(this.base, offset));
  }

  private aim(view: View, [x, y]: Pixel): Vec3 {
    const ray = pixelToRay(view, [x + this.grip[0], y + this.grip[1]]);
    return this.surfaces.aim(ray, this.reach, this.base);
  }

  private headroom(): number {
    const ceiling = this.world.castRay(raise(this.base, SUNK), UP, this.lift + MOST_LIFT);
    if (!ceiling) return Infinity;
    const room = ceiling.distance + SUNK;
    // A lamp that an author hung close under the ceiling keeps its height.
    return Math.max(room - CEILING_GAP, this.lift < room ? this.lift : 0, 0);
  }
}
