/** What the visitor asks for one step, relative to the view. Amounts run from −1 to 1. */
export interface Intent {
  forward: number;
  right: number;
  run: boolean;
  jump: boolean;
  /** Turns the view to the right, and upwards. */
  turn: number;
  tilt: number;
  /** Zooms in. */
  zoom: number;
  /** Moves the selected thing away, to the right, and up. */
  push: number;
  shove: number;
  lift: number;
}

/** A device that moves the visitor: the keyboard, an on-screen stick, a gamepad. */
export interface IntentSource {
  /** Called once a step. A press since the last call counts even if it is over. */
  read(): Partial<Intent>;
}

const AMOUNTS = ["forward", "right", "turn", "tilt", "zoom", "push", "shove", "lift"] as const;

/** What all the devices ask together, with a diagonal no faster than straight ahead. */
export function readIntents(sources: Iterable<IntentSource>): Intent {
  const body = { forward: 0, right: 0, run: false, jump: false };
  const total: Intent = { ...body, turn: 0, tilt: 0, zoom: 0, push: 0, shove: 0, lift: 0 };
  for (const source of sources) {
    const intent = source.read();
    for (const amount of AMOUNTS) total[amount] += intent[amount] ?? 0;
    total.run ||= intent.run ?? false;
    total.jump ||= intent.jump ?? false;
  }
  const excess = Math.max(Math.hypot(total.forward, total.right), 1);
  return { ...total, forward: total.forward / excess, right: total.right / excess };
}

/** Whether the visitor is moving their own body. */
export function isSteering({ forward, right, jump }: Intent): boolean {
  return forward !== 0 || right !== 0 || jump;
}

/** A stick's push with its slack taken out: none within the dead zone, and at most 1 long. */
export function beyondDeadZone(x: number, y: number, deadZone: number): [number, number] {
  const push = Math.hypot(x, y);
  if (!(push > deadZone)) return [0, 0];
  const factor = (Math.min(push, 1) - deadZone) / (1 - deadZone) / push;
  return [x * factor, y * factor];
}
