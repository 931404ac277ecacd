import { clamp } from "../core/scalar";
import { type Pixel, pixelDistance } from "./projection";

/** What pointers do. Pixels are CSS pixels from the canvas's top left. */
export interface PointerActions {
  /** A mouse or pen moves with nothing pressed; undefined when it leaves. */
  hover(pixel: Pixel | undefined): void;
  /** Returns whether something was picked up, in which case the gesture carries it. */
  grab(pixel: Pixel): boolean;
  carry(pixel: Pixel): void;
  /** @param keep False when the gesture was cut short, and what it did should be undone. */
  drop(keep: boolean): void;
  /** In pixels, rightwards and downwards. */
  look(dx: number, dy: number): void;
  /** Pressed and released in one place, on nothing that can be picked up. */
  tap(pixel: Pixel): void;
  /** Notches of the wheel, positive towards the user. Returns whether they were used. */
  wheel(notches: number): boolean;
  /** Two fingers spread by this factor. */
  pinch(factor: number): void;
  /** Whether a click should take the mouse. */
  locksPointer(): boolean;
}

/** A press that strays less than this many pixels is a tap. A finger rolls as it lands. */
const TAP_SLOP = { mouse: 4, finger: 12 };
/** A notch of the wheel by `deltaMode`: in pixels, in lines and in pages. */
const WHEEL_NOTCH = [100, 3, 1];
const MOST_NOTCHES = 10;

/** Turns mouse, pen and touch events on a canvas into gestures, one gesture at a time. */
export class PointerInput {
  private readonly pointers = new Map<number, Pixel>();
  /** What the first pointer is doing. A press that has not moved yet may still be a tap. */
  private gesture?: { kind: "press" | "look" | "carry"; pointerId: number; start: Pixel };

  /** @param signal Removes the listeners. */
  constructor(
    private readonly canvas: HTMLElement,
    private readonly actions: PointerActions,
    signal: AbortSignal,
  ) {
    const options = { signal };
    canvas.addEventListener("pointerdown", (event) => this.onDown(event), options);
    canvas.addEventListener("pointermove", (event) => this.onMove(event), options);
    canvas.addEventListener("pointerup", (event) => this.onUp(event), options);
    canvas.addEventListener("pointercancel", (event) => this.end(event.pointerId, false), options);
    canvas.addEventListener("lostpointercapture", (event) => this.end(event.pointerId), options);
    canvas.addEventListener("pointerleave", () => actions.hover(undefined), options);
    canvas.addEventListener("wheel", (event) => this.onWheel(event), { signal, passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    canvas.ownerDocument.defaultView?.addEventListener("blur", () => this.release(), options);
    signal.addEventListener("abort", () => this.unlock());
  }

  /** Asks for the mouse to look around with no button held. A refusal leaves dragging as it is. */
  private async lock(): Promise<boolean> {
    try {
      await this.canvas.requestPointerLock();
    } catch {
      return false;
    }
    return this.isLocked();
  }

  private unlock(): void {
    if (this.isLocked()) this.canvas.ownerDocument.exitPointerLock();
  }

  /** Ends every gesture. */
  private release(): void {
    for (const pointerId of this.pointers.keys()) this.end(pointerId);
  }

  private onDown(event: PointerEvent): void {
    // A first pointer proves that no other of its kind is down, whatever events were lost.
    if (event.isPrimary) this.release();
    this.canvas.focus({ preventScroll: true });
    const pixel = this.pixelOf(event);
    this.pointers.set(event.pointerId, pixel);
    this.capture(event.pointerId);
    if (this.gesture) {
      if (this.gesture.kind === "press") this.gesture.kind = "look";
      return;
    }
    const isMainButton = event.button === 0;
    const idle = isMainButton ? "press" : "look";
    const kind = isMainButton && this.actions.grab(pixel) ? "carry" : idle;
    this.gesture = { kind, pointerId: event.pointerId, start: pixel };
  }

  private onMove(event: PointerEvent): void {
    const pixel = this.pixelOf(event);
    if (this.isLocked()) {
      this.actions.look(event.movementX, event.movementY);
      this.actions.hover(pixel);
      return;
    }
    // The button came up somewhere that told us nothing.
    if (event.pointerType === "mouse" && event.buttons === 0) this.end(event.pointerId);
    const last = this.pointers.get(event.pointerId);
    if (!last || !this.gesture) {
      if (!this.gesture && event.pointerType !== "touch") this.actions.hover(pixel);
      return;
    }

    const { gesture } = this;
    if (gesture.kind === "press") {
      const slop = event.pointerType === "mouse" ? TAP_SLOP.mouse : TAP_SLOP.finger;
      if (pixelDistance(pixel, gesture.start) < slop) return;
      gesture.kind = "look";
    }
    const spreadBefore = this.spread();
    this.pointers.set(event.pointerId, pixel);
    if (gesture.kind === "carry") {
      if (event.pointerId === gesture.pointerId) this.actions.carry(pixel);
    } else if (this.pointers.size === 1) {
      this.actions.look(pixel[0] - last[0], pixel[1] - last[1]);
    } else if (this.pointers.size === 2) {
      this.actions.pinch(this.spread() / spreadBefore);
    }
  }

  private onUp(event: PointerEvent): void {
    const isTap = this.gesture?.kind === "press" && this.gesture.pointerId === event.pointerId;
    this.end(event.pointerId);
    if (!isTap) return;
    const pixel = this.pixelOf(event);
    const locks = event.pointerType === "mouse" && !this.isLocked() && this.actions.locksPointer();
    if (!locks) return this.actions.tap(pixel);
    // Where the lock is refused, the click is an ordinary one.
    void this.lock().then((isLocked) => isLocked || this.actions.tap(pixel));
  }

  private onWheel(event: WheelEvent): void {
    // With Control the wheel is the browser's zoom.
    if (event.ctrlKey) return;
    const notches = event.deltaY / WHEEL_NOTCH[event.deltaMode];
    if (this.actions.wheel(clamp(notches, -MOST_NOTCHES, MOST_NOTCHES))) event.preventDefault();
  }

  private end(pointerId: number, keep = true): void {
    if (!this.pointers.delete(pointerId) || !this.gesture) return;
    if (this.gesture.kind === "carry" && this.gesture.pointerId === pointerId) {
      this.gesture.kind = "look";
      this.actions.drop(keep);
    }
    if (this.pointers.size === 0) this.gesture = undefined;
  }

  private capture(pointerId: number): void {
    try {
      this.canvas.setPointerCapture(pointerId);
    } catch {
      // Refused under pointer lock and for a pointer that is gone. Events over the canvas still come.
    }
  }

  /** Pixels between the first two pointers, and never 0. */
  private spread(): number {
    const [first, second = first] = this.pointers.values();
    return Math.max(pixelDistance(first, second), 1);
  }

  private isLocked(): boolean {
    const root = this.canvas.getRootNode() as Document | ShadowRoot;
    return root.pointerLockElement === this.canvas;
  }

  /** A locked pointer aims with the middle of the view. */
  private pixelOf(event: PointerEvent): Pixel {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return this.isLocked() ? [width / 2, height / 2] : [event.clientX - left, event.clientY - top];
  }
}
