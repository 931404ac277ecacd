import { beyondDeadZone, type Intent, type IntentSource } from "./intent";

/** The buttons of the standard layout, by index. The sticks' own clicks follow `start`. */
const BUTTONS = [
  ...["a", "b", "x", "y", "leftBumper", "rightBumper", "leftTrigger", "rightTrigger"],
  ...["back", "start", "leftStick", "rightStick", "up", "down", "left", "right"],
] as const;

export type PadButton = (typeof BUTTONS)[number];

/**
 * The name of the event that announces a gamepad in a walkthrough's element. Its `detail` is the
 * button that went down, or "sticks". An interface that uses a button cancels the event.
 */
export const PAD_EVENT = "emberwalk-gamepad";
export type PadEvent = CustomEvent<PadButton | "sticks">;

export interface PadActions {
  /** Returns whether an interface took it, in which case it means nothing to the visitor. */
  announce(input: PadButton | "sticks"): boolean;
  press(button: PadButton): void;
}

type Pad = Pick<Gamepad, "axes"> & { buttons: readonly Pick<GamepadButton, "pressed">[] };

/** Worn sticks rest up to about a fifth off centre. */
const DEAD_ZONE = 0.25;

/** Turns gamepads into intent and presses. They are polled once a step. */
export class GamepadInput implements IntentSource {
  /** The buttons that are down, each with whether it is the visitor's and not an interface's. */
  private readonly held = new Map<PadButton, boolean>();
  private wereSticksPushed = false;

  constructor(
    private readonly poll: () => readonly (Pad | null)[],
    private readonly actions: PadActions,
  ) {}

  read(): Partial<Intent> {
    const pads = this.poll().filter((pad) => pad !== null);
    if (pads.length === 0 && this.held.size === 0) return {};
    const pressed = this.readButtons(pads);
    const [[right, back], [turn, down]] = [stickOf(pads, 0), stickOf(pads, 2)];
    const areSticksPushed = [right, back, turn, down].some((amount) => amount !== 0);
    if (areSticksPushed && !this.wereSticksPushed) this.actions.announce("sticks");
    this.wereSticksPushed = areSticksPushed;

    const amount = (button: PadButton): number => Number(this.held.get(button) ?? false);
    return {
      forward: -back,
      right,
      // Squared, for fine aim near the centre.
      turn: turn * Math.abs(turn),
      tilt: -down * Math.abs(down),
      run: amount("rightTrigger") + amount("leftStick") > 0,
      jump: pressed.includes("x"),
      zoom: amount("rightStick") - amount("leftTrigger"),
      push: amount("up") - amount("down"),
      shove: amount("right") - amount("left"),
      lift: amount("rightBumper") - amount("leftBumper"),
    };
  }

  /** Returns the visitor's buttons that have just gone down. */
  private readButtons(pads: Pad[]): PadButton[] {
    const pressed: PadButton[] = [];
    for (const [index, button] of BUTTONS.entries()) {
      if (!pads.some((pad) => pad.buttons.at(index)?.pressed)) {
        this.held.delete(button);
      } else if (!this.held.has(button)) {
        const isOurs = !this.actions.announce(button);
        this.held.set(button, isOurs);
        if (isOurs) pressed.push(button);
      }
    }
    for (const button of pressed) this.actions.press(button);
    return pressed;
  }
}

/** The first pushed stick whose axes start at this index. */
function stickOf(pads: Pad[], axis: number): [number, number] {
  const sticks = pads.map(({ axes }) =>
    beyondDeadZone(axes.at(axis) ?? 0, axes.at(axis + 1) ?? 0, DEAD_ZONE),
  );
  return sticks.find(([x, y]) => x !== 0 || y !== 0) ?? [0, 0];
}
