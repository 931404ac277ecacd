import type { CollisionField } from "./collision/field";
import { vectorOf } from "./step-vector";
import type { Stock } from "./stock";

/** How far from the visitor's axis particles are pushed, in metres. */
export const VISITOR_REACH = 1;
/** The sides of a view. */
export const VIEW_PLANES = 4;

/** The scene round the particles, as it stands in one step. */
export class World {
  /** Steps so far, wrapped to 32 bits. */
  step = 0;
  /** In m/s, gusts included. */
  readonly wind = vectorOf();
  readonly visitorFeet = vectorOf();
  /** In metres; 0 when there is no visitor. */
  visitorHeight = 0;
  /** In m/s. */
  visitorSpeed = 0;
  /** Each plane's inward unit normal and its offset. All zero lets everything through. */
  readonly viewPlanes = new Float32Array(VIEW_PLANES * 4);
  field: CollisionField | undefined;

  constructor(private readonly stock: Stock) {}

  get noise(): Float32Array {
    return this.stock.curlNoise;
  }
}
