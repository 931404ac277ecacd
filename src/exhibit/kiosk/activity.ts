import { GamepadWatch } from "./gamepad-watch";

/** A mouse on a shaking table strays less than this many CSS pixels. */
const MOUSE_SLOP = 12;
/** Often enough to catch a quick press. With no pad plugged in, half a second will do. */
const STEPS_PER_POLL = { withPad: 3, without: 30 };

/** Notices a person at the page's pointers, keys and gamepads. */
export class Activity {
  private readonly held = new Set<string | number>();
  private readonly gamepads = new GamepadWatch();
  private pointer?: { x: number; y: number };
  private stepsToPoll = 0;

  constructor(
    private readonly onInput: () => void,
    signal: AbortSignal,
  ) {
    // Captured, so that the scene is awake by the time that the event reaches it.
    const early = { capture: true, passive: true, signal };
    addEventListener("pointerdown", ({ pointerId }) => this.press(pointerId), early);
    addEventListener("pointerup", ({ pointerId }) => this.held.delete(pointerId), early);
    addEventListener("pointercancel", ({ pointerId }) => this.held.delete(pointerId), early);
    addEventListener("pointermove", (event) => this.move(event), early);
    addEventListener("keydown", ({ code, repeat }) => repeat || this.press(code), early);
    addEventListener("keyup", ({ code }) => this.held.delete(code), early);
    addEventListener("wheel", onInput, early);
    // A screen reader's click comes with no pointer and no key.
    addEventListener("click", ({ detail }) => detail === 0 && onInput(), early);
    addEventListener("blur", () => this.held.clear(), { signal });
  }

  /** Whether a finger, a key or a stick is being held. */
  get isHeld(): boolean {
    return this.held.size > 0 || this.gamepads.isHeld;
  }

  /** Gamepads send no events, so they are asked as the clock steps. */
  step(): void {
    if (--this.stepsToPoll > 0) return;
    // The method is missing on a page that is not secure.
    const pads = navigator.getGamepads?.() ?? [];
    this.stepsToPoll = pads.some(Boolean) ? STEPS_PER_POLL.withPad : STEPS_PER_POLL.without;
    if (this.gamepads.poll(pads)) this.onInput();
  }

  private press(id: string | number): void {
    this.held.add(id);
    this.onInput();
  }

  private move({ clientX: x, clientY: y }: PointerEvent): void {
    const last = (this.pointer ??= { x, y });
    if (Math.hypot(x - last.x, y - last.y) < MOUSE_SLOP) return;
    this.pointer = { x, y };
    this.onInput();
  }
}
