import { directionToHeading, wrapDegrees } from "../../core/geometry";
import { distance, subtract } from "../../core/vector";
import type { Clip } from "../../rig/clip";
import type { Actor, Behaviour } from "./behaviour";

/** A visitor has left once they are this many times the greeting distance away. */
const LEAVING = 1.4;
/** Degrees: it turns its body for more than this, and greets once it is within this. */
const FACING_SLACK = 35;

/** Turns to a visitor who comes near and greets them, once for each time that they come. */
export function greet({ mover, animator, home }: Actor, range: number, clip?: Clip): Behaviour {
  let isNear = false;
  let hasGreeted = false;
  return {
    step: (visitor) => {
      const { position, heading } = mover.body;
      const limit = isNear ? range * LEAVING : range;
      isNear = visitor !== undefined && distance(visitor.position, position) < limit;
      if (!visitor || !isNear) {
        hasGreeted = false;
        mover.facing = home.heading;
        return;
      }
      const [x, , z] = subtract(visitor.position, position);
      const bearing = directionToHeading(x, z);
      const isFacing = Math.abs(wrapDegrees(bearing - heading)) < FACING_SLACK;
      if (!isFacing || !hasGreeted) mover.facing = bearing;
      if (!isFacing || hasGreeted) return;
      hasGreeted = true;
      if (clip) animator.playGesture(clip);
    },
  };
}
