/** What the visitor asks of their body for one step, relative to the view. */
export interface Intent {
  /** From −1 to 1. */
  forward: number;
  /** From −1 to 1. */
  right: number;
  run: boolean;
  jump: boolean;
}

/** A device that moves the visitor: the keyboard, an on-screen stick, a gamepad. */
export interface IntentSource {
  /** Called once a step. A press since the last call counts even if it is over. */
  read(): Intent;
}

/** What all the devices ask together, with a diagonal no faster than straight ahead. */
export function readIntents(sources: Iterable<IntentSource>): Intent {
  const total: Intent = { forward: 0, right: 0, run: false, jump: false };
  for (const source of sources) {
    const intent = source.read();
    total.forward += intent.forward;
    total.right += intent.right;
    total.run ||= intent.run;
    total.jump ||= intent.jump;
  }
  const excess = Math.max(Math.hypot(total.forward, total.right), 1);
  return { ...total, forward: total.forward / excess, right: total.right / excess };
}
