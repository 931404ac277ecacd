import { GOLDEN_RATIO_32, hash32 } from "../../core/random";
import { BirthOrders, OrderWord, WHOLE_STEP } from "../storage/birth-orders";
import {
  FIXED_ONE,
  FIXED_SHIFT,
  Trigger,
  type FeedParameters,
  type LayerParameters,
} from "../storage/layer-parameters";
import { FAMILY_MASK, ID_SHIFT, TICKS_PER_STEP } from "../storage/particle-record";
import type { Flight } from "./flight";

/** In one step. Each becomes an object, and is told to every listener. */
const MOST_SIGNALS = 1024;
const ID_BITS = 32 - ID_SHIFT;
/** Turns ticks out of `FIXED_ONE` into a share of `WHOLE_STEP`. */
export const STEP_PER_FIXED_TICK = WHOLE_STEP / TICKS_PER_STEP / FIXED_ONE;

/** Turns what happens to particles into orders for the next step. */
export class Events {
  readonly orders = new BirthOrders();
  /** What the scene is to hear of: the parent's row in the tag, and the feed's index as `first`. */
  readonly signals = new BirthOrders(MOST_SIGNALS);
  /** The particle's identity, and then the seed of the event in hand. */
  private readonly seeds = new Int32Array(2);

  /** Raises the events of a flight that has just been through its step. */
  raise(flight: Flight, layer: LayerParameters, newborn: boolean): void {
    for (let index = 0; index < layer.feeds.length; index++) {
      const { trigger, surfaces } = layer.feeds[index];
      const happened =
        trigger === Trigger.path ||
        (trigger === Trigger.birth && newborn) ||
        (trigger === Trigger.collision && (flight.surface & surfaces) !== 0) ||
        (trigger === Trigger.death && flight.spent);
      if (happened) this.feed(flight, layer, index);
    }
  }

  private feed(flight: Flight, layer: LayerParameters, index: number): void {
    const { seeds } = this;
    const feed = layer.feeds[index];
    // All follows from the parent's id, life and age: never from where it is stored.
    seeds[0] = hash32(((flight.tag[0] >>> ID_SHIFT) | (flight.life << ID_BITS)) ^ layer.salt);
    let times = 1;
    let start = 0;
    if (feed.trigger === Trigger.path) {
      const phase = (seeds[0] >>> 2) % feed.interval;
      const before = ((flight.previousAge << FIXED_SHIFT) + phase) % feed.interval;
      const lived = (flight.age - flight.previousAge) << FIXED_SHIFT;
      times = ((before + lived) / feed.interval) | 0;
      if (times === 0 || flight.resting) return;
      start = (feed.interval - before) * STEP_PER_FIXED_TICK;
    }
    seeds[1] = hash32((seeds[0] + Math.imul((flight.age << 2) + feed.event, GOLDEN_RATIO_32)) | 0);
    if (seeds[1] >>> 8 >= feed.chance) return;
    if (feed.signals) {
      const at = describe(this.signals, flight, feed, layer.row);
      this.signals.integers[at + OrderWord.first] = index;
    }

    seeds[1] = hash32((seeds[1] + index + 1) | 0);
    const fixedCount = feed.leastCount + (Math.imul(feed.countSpan, seeds[1] >>> 24) >>> 8);
    const count = ((fixedCount + (seeds[1] & (FIXED_ONE - 1))) >> FIXED_SHIFT) * times;
    if (count === 0) return;
    const at = describe(this.orders, flight, feed, feed.row);
    const { integers } = this.orders;
    integers[at + OrderWord.seed] = seeds[1];
    integers[at + OrderWord.count] = integers[at + OrderWord.total] = count;
    integers[at + OrderWord.start] = start;
    if (times > 1) {
      integers[at + OrderWord.spacing] = (feed.interval * times * STEP_PER_FIXED_TICK) / count;
    }
  }
}

/** Adds an order that says where the event happened, and returns its first word. */
function describe(orders: BirthOrders, flight: Flight, feed: FeedParameters, row: number): number {
  const at = orders.push();
  const { floats, integers } = orders;
  const atStart = feed.trigger === Trigger.path || feed.trigger === Trigger.birth;
  integers[at + OrderWord.tag] = row | (flight.tag[0] & FAMILY_MASK);
  floats[at + OrderWord.place] = atStart ? flight.fromX : flight.x;
  floats[at + OrderWord.place + 1] = atStart ? flight.fromY : flight.y;
  floats[at + OrderWord.place + 2] = atStart ? flight.fromZ : flight.z;
  if (feed.trigger === Trigger.path) {
    floats[at + OrderWord.travel] = flight.x - flight.fromX;
    floats[at + OrderWord.travel + 1] = flight.y - flight.fromY;
    floats[at + OrderWord.travel + 2] = flight.z - flight.fromZ;
  }
  // What lies still keeps a normal in place of its velocity.
  const motion = at + (flight.resting ? OrderWord.normal : OrderWord.velocity);
  floats[motion] = flight.velocityX;
  floats[motion + 1] = flight.velocityY;
  floats[motion + 2] = flight.velocityZ;
  if (flight.surface !== 0) {
    floats[at + OrderWord.normal] = flight.normalX;
    floats[at + OrderWord.normal + 1] = flight.normalY;
    floats[at + OrderWord.normal + 2] = flight.normalZ;
  }
  return at;
}
