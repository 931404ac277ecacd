import { Roam } from "../../src/roam/roam";

export const VIEWPORT = { width: 800, height: 450 };

/** A visitor whom a test steers by setting `intent`. */
export function visit(site, options = {}) {
  const roam = new Roam({ site, viewport: () => VIEWPORT, ...options });
  const intent = { forward: 0, right: 0, run: false, jump: false };
  roam.sources.add({ read: () => intent });
  return {
    roam,
    intent,
    get feet() {
      return roam.walker.current.position;
    },
    /** Holds an intent for some seconds, and returns the walker's state after each step. */
    hold(wanted, seconds, afterStep) {
      Object.assign(intent, wanted);
      const states = Array.from({ length: Math.round(seconds * 60) }, () => {
        roam.step();
        afterStep?.();
        return roam.walker.current;
      });
      Object.assign(intent, { forward: 0, right: 0, run: false, jump: false });
      return states;
    },
  };
}

/** The largest change of a measure from one item to the next. */
export function largestChange(items, measure) {
  const values = items.map(measure);
  return Math.max(...values.slice(1).map((value, index) => Math.abs(value - values[index])));
}
