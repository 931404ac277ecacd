import { FIRST_PERSON, OVERHEAD, THIRD_PERSON } from "./cameras";
import { GamepadInput, PAD_EVENT, type PadActions, type PadButton } from "./gamepad-input";
import { type KeyActions, KeyboardInput, type KeyScope } from "./keyboard-input";
import { type PointerActions, PointerInput } from "./pointer-input";
import type { Roam, RoamStatus } from "./roam";

interface ControlsOptions {
  /** Default "focus", which lets two walkthroughs share a page. It holds for gamepads too. */
  keys?: KeyScope;
  /** Holds the canvas and its interface: focus anywhere in it counts. Default: the canvas. */
  container?: HTMLElement;
  /** Whether a click takes the mouse for looking around, asked at each click. Default: never. */
  locksPointer?: () => boolean;
}

const LOOK_DEGREES_PER_PIXEL = 0.2;
/** On a canvas whose shorter side has more pixels than this, a pixel of drag turns the view less. */
const USUAL_SIDE_PIXELS = 1080;
const ZOOM_PER_NOTCH = 1.15;

/** Connects the keyboard, gamepads, and the pointers on a canvas, to a visitor. */
export class Controls {
  private readonly keyboard: KeyboardInput;
  private readonly gamepad: GamepadInput;
  private readonly listening = new AbortController();

  constructor(
    private readonly canvas: HTMLElement,
    private readonly roam: Roam,
    { keys = "focus", container = canvas, locksPointer = () => false }: ControlsOptions = {},
  ) {
    const { signal } = this.listening;
    const hasFocus = (): boolean => keys === "page" || container.matches(":focus-within");
    const actions = keyActions(roam);
    this.keyboard = new KeyboardInput(container, hasFocus, actions, signal);
    const pointing = { ...pointerActions(roam, hasFocus), locksPointer };
    new PointerInput(canvas, pointing, signal);
    const pads = (): (Gamepad | null)[] => (hasFocus() ? connectedPads() : []);
    this.gamepad = new GamepadInput(pads, padActions(container, actions));
    roam.sources.add(this.keyboard).add(this.gamepad);
    roam.watch((status) => (canvas.style.cursor = cursorFor(status)), signal);
    if (canvas.tabIndex < 0) canvas.tabIndex = 0;
    // So that a screen reader hands the keys over.
    canvas.setAttribute("role", "application");
    // Otherwise the browser takes a finger's drag for scrolling, and cancels it.
    canvas.style.touchAction = "none";
  }

  dispose(): void {
    this.listening.abort();
    this.roam.sources.delete(this.keyboard);
    this.roam.sources.delete(this.gamepad);
    this.canvas.style.cursor = "";
  }
}

function keyActions(roam: Roam): KeyActions {
  const { cameras } = roam;
  return {
    swapView: () =>
      roam.setCamera(cameras.visitorView === FIRST_PERSON ? THIRD_PERSON : FIRST_PERSON),
    swapOverhead: () => roam.setCamera(cameras.id === OVERHEAD ? cameras.visitorView : OVERHEAD),
    chooseSceneCamera: (index) => {
      const spec = cameras.specs.at(index);
      if (spec) roam.setCamera(spec.id);
    },
    returnToVisitor: () => roam.setCamera(cameras.visitorView),
    returnToSpawn: () => roam.returnToSpawn(),
    use: () => roam.useAhead(),
    cancel: () => reported(roam, roam.handling.cancel()),
  };
}

function padActions(container: HTMLElement, keys: KeyActions): PadActions {
  const presses: Partial<Record<PadButton, () => unknown>> = {
    a: () => keys.use(),
    b: () => keys.cancel(),
    y: () => keys.swapView(),
    back: () => keys.swapOverhead(),
  };
  return {
    announce: (detail) =>
      !container.dispatchEvent(new CustomEvent(PAD_EVENT, { detail, cancelable: true })),
    press: (button) => void presses[button]?.(),
  };
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Missing on a page that is not secure, and refused in a frame whose policy forbids it.
    return [];
  }
}

function pointerActions(roam: Roam, hasFocus: () => boolean): Omit<PointerActions, "locksPointer"> {
  const { handling } = roam;
  return {
    hover: (pixel) => reported(roam, handling.hover(pixel)),
    grab: (pixel) => reported(roam, handling.grab(pixel)),
    carry: (pixel) => handling.carry(pixel),
    drop: (keep) => reported(roam, handling.drop(keep)),
    look: (dx, dy) => {
      const { width, height } = roam.view();
      const slowing = Math.min(USUAL_SIDE_PIXELS / Math.min(width, height), 1);
      const rate = LOOK_DEGREES_PER_PIXEL * slowing * roam.cameras.turnRate;
      roam.look({ heading: -dx * rate, pitch: -dy * rate });
    },
    tap: (pixel) => roam.tap(pixel),
    wheel: (notches) => {
      if (handling.wheel(notches)) return true;
      // Someone who scrolls past an embedded walkthrough means the page.
      if (hasFocus()) roam.cameras.zoom(ZOOM_PER_NOTCH ** notches);
      return hasFocus();
    },
    pinch: (factor) => roam.cameras.zoom(1 / factor),
  };
}

/** Passes on the result of something that may have changed the status. */
function reported<Result>(roam: Roam, result: Result): Result {
  roam.report();
  return result;
}

function cursorFor({ dragging, hovered }: RoamStatus): string {
  if (dragging !== undefined) return "grabbing";
  return hovered === undefined ? "" : "grab";
}
