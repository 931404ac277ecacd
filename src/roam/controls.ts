import { FIRST_PERSON, THIRD_PERSON } from "./cameras";
import { type KeyActions, KeyboardInput, type KeyScope } from "./keyboard-input";
import { type PointerActions, PointerInput } from "./pointer-input";
import type { Pixel } from "./projection";
import type { Roam, RoamStatus } from "./roam";

export interface ControlsOptions {
  /** Default "focus", which lets two walkthroughs share a page. */
  keys?: KeyScope;
  /** Holds the canvas and its interface: focus anywhere in it counts. Default: the canvas. */
  container?: HTMLElement;
  /** A click or tap on nothing movable, in CSS pixels from the canvas's top left. */
  onTap?: (pixel: Pixel) => void;
}

const LOOK_DEGREES_PER_PIXEL = 0.2;
const ZOOM_PER_NOTCH = 1.15;

/** Connects the keyboard, and the pointers on a canvas, to a visitor. */
export class Controls {
  readonly keyboard: KeyboardInput;
  readonly pointer: PointerInput;

  private readonly listening = new AbortController();

  constructor(
    private readonly canvas: HTMLElement,
    private readonly roam: Roam,
    { keys = "focus", container = canvas, onTap }: ControlsOptions = {},
  ) {
    const { signal } = this.listening;
    this.keyboard = new KeyboardInput(container, keys, keyActions(roam), signal);
    this.pointer = new PointerInput(canvas, pointerActions(roam, onTap), signal);
    roam.sources.add(this.keyboard);
    roam.watch((status) => (canvas.style.cursor = cursorFor(status)), signal);
    if (canvas.tabIndex < 0) canvas.tabIndex = 0;
    // Otherwise the browser takes a finger's drag for scrolling, and cancels it.
    canvas.style.touchAction = "none";
  }

  dispose(): void {
    this.listening.abort();
    this.roam.sources.delete(this.keyboard);
    this.canvas.style.cursor = "";
  }
}

function keyActions(roam: Roam): KeyActions {
  const { cameras } = roam;
  return {
    swapView: () =>
      roam.setCamera(cameras.visitorView === FIRST_PERSON ? THIRD_PERSON : FIRST_PERSON),
    chooseSceneCamera: (index) => {
      const spec = cameras.specs.at(index);
      if (spec) roam.setCamera(spec.id);
    },
    returnToVisitor: () => roam.setCamera(cameras.visitorView),
    returnToSpawn: () => roam.returnToSpawn(),
    cancel: () => reported(roam, roam.handling.cancel()),
  };
}

function pointerActions(roam: Roam, onTap: ControlsOptions["onTap"]): PointerActions {
  const { handling, cameras } = roam;
  return {
    hover: (pixel) => reported(roam, handling.hover(pixel)),
    grab: (pixel) => reported(roam, handling.grab(pixel)),
    carry: (pixel) => handling.carry(pixel),
    drop: (keep) => reported(roam, handling.drop(keep)),
    look: (dx, dy) =>
      roam.look({ heading: -dx * LOOK_DEGREES_PER_PIXEL, pitch: -dy * LOOK_DEGREES_PER_PIXEL }),
    tap: (pixel) => {
      roam.select(undefined);
      onTap?.(pixel);
    },
    wheel: (notches) => {
      if (handling.wheel(notches)) return true;
      cameras.zoom(ZOOM_PER_NOTCH ** notches);
      return cameras.id === THIRD_PERSON;
    },
    pinch: (factor) => cameras.zoom(1 / factor),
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
