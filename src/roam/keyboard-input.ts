import type { Intent, IntentSource } from "./intent";

/** What the keys that are not for moving do. */
export interface KeyActions {
  swapView(): void;
  swapOverhead(): void;
  /** Acts on what is in the middle of the view. */
  use(): void;
  /** @param index From 0, in the scene's order. */
  chooseSceneCamera(index: number): void;
  returnToVisitor(): void;
  returnToSpawn(): void;
  /** Returns whether there was anything to cancel. */
  cancel(): boolean;
}

/** `page`: keys work wherever the focus is. `focus`: only while it is in the walkthrough. */
export type KeyScope = "page" | "focus";

const HELD_KEYS = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  turnLeft: ["KeyQ"],
  turnRight: ["KeyE"],
  lookUp: ["KeyR"],
  lookDown: ["KeyF"],
  zoomIn: ["Equal", "NumpadAdd"],
  zoomOut: ["Minus", "NumpadSubtract"],
  push: ["KeyI"],
  pull: ["KeyK"],
  shoveLeft: ["KeyJ"],
  shoveRight: ["KeyL"],
  lower: ["KeyU"],
  lift: ["KeyO"],
};
const HELD_CODES = ["Space", ...Object.values(HELD_KEYS).flat()];

/** Inputs that are pressed rather than typed in. */
const PRESSED_INPUTS = ["button", "checkbox", "color", "file", "image", "reset", "submit"];
const FIELDS = "input, textarea, select, [role=textbox], [role=combobox], [role=spinbutton]";
const BUTTONS =
  "button, input, summary, [role=button], [role=switch], [role=checkbox], video, audio";
const LINKS = "a[href]";
/** Dialogs that let the visitor walk on. */
const PANELS = "[role=dialog]";
/** Widgets whose arrow keys and Home are their own. */
const ARROW_WIDGETS =
  "[role=slider], [role=listbox], [role=menu], [role=tablist], [role=tree], [data-scrolls], video, audio";
const OPEN_DIALOGS = "dialog[open], [aria-modal=true]";

/** Turns keys, by their physical position, into intent and actions. */
export class KeyboardInput implements IntentSource {
  private readonly held = new Set<string>();
  private readonly document: Document;
  private running = false;
  /** Keys that went down since the last step. A tap between two steps still counts for one. */
  private readonly fresh = new Set<string>();
  private focusCameByPointer = false;

  /**
   * @param container Holds the canvas and the walkthrough's own interface.
   * @param signal Removes the listeners.
   */
  constructor(
    private readonly container: HTMLElement,
    private readonly hasFocus: () => boolean,
    private readonly actions: KeyActions,
    signal: AbortSignal,
  ) {
    const document = container.ownerDocument;
    this.document = document;
    const release = (): void => this.release();
    // Captured, so that a handler which stops an event cannot leave a key held.
    const early = { signal, capture: true };
    document.addEventListener("keydown", (event) => this.onKeyDown(event), { signal });
    document.addEventListener("keyup", (event) => this.onKeyUp(event), early);
    document.addEventListener("pointerdown", () => (this.focusCameByPointer = true), early);
    document.addEventListener("focusin", (event) => this.onFocus(event), early);
    document.addEventListener("visibilitychange", release, { signal });
    document.addEventListener("compositionstart", release, early);
    document.defaultView?.addEventListener("blur", release, { signal });
  }

  read(): Intent {
    const isPressing = this.held.size > 0 || this.fresh.size > 0;
    if (isPressing && (this.isDialogOpen() || !this.hasFocus())) this.release();
    const isDown = (code: string): boolean => this.held.has(code) || this.fresh.has(code);
    const axis = (more: string[], less: string[]): number =>
      Number(more.some(isDown)) - Number(less.some(isDown));
    const intent = {
      forward: axis(HELD_KEYS.forward, HELD_KEYS.back),
      right: axis(HELD_KEYS.right, HELD_KEYS.left),
      run: this.running,
      jump: this.fresh.has("Space"),
      turn: axis(HELD_KEYS.turnRight, HELD_KEYS.turnLeft),
      tilt: axis(HELD_KEYS.lookUp, HELD_KEYS.lookDown),
      zoom: axis(HELD_KEYS.zoomIn, HELD_KEYS.zoomOut),
      push: axis(HELD_KEYS.push, HELD_KEYS.pull),
      shove: axis(HELD_KEYS.shoveRight, HELD_KEYS.shoveLeft),
      lift: axis(HELD_KEYS.lift, HELD_KEYS.lower),
    };
    this.fresh.clear();
    return intent;
  }

  /** Forgets every key that is down. */
  private release(): void {
    this.held.clear();
    this.running = false;
    this.fresh.clear();
  }

  private onKeyDown(event: KeyboardEvent): void {
    this.running = event.shiftKey;
    if (event.code === "Tab") this.focusCameByPointer = false;
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) this.release();
    if (this.isOurs(event) && this.press(event.code, event.repeat)) event.preventDefault();
  }

  private onKeyUp(event: KeyboardEvent): void {
    this.running = event.shiftKey;
    // Firefox clicks a focused button when Space comes up, whatever became of its going down.
    if (this.held.delete(event.code) && event.code === "Space") event.preventDefault();
  }

  private onFocus(event: FocusEvent): void {
    const element = elementOf(event);
    if (isField(element) || element?.closest(PANELS)) this.release();
  }

  /** Returns whether the key means anything here. */
  private press(code: string, repeat: boolean): boolean {
    if (HELD_CODES.includes(code)) {
      if (!repeat) this.fresh.add(code);
      this.held.add(code);
      return true;
    }
    if (code === "Escape") return this.actions.cancel();
    const action = this.actionOf(code);
    if (!repeat) action?.();
    return action !== undefined;
  }

  private actionOf(code: string): (() => void) | undefined {
    if (code === "KeyV") return () => this.actions.swapView();
    if (code === "KeyB") return () => this.actions.swapOverhead();
    if (code.endsWith("Enter")) return () => this.actions.use();
    if (code === "Home") return () => this.actions.returnToSpawn();
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (digit === "0") return () => this.actions.returnToVisitor();
    return digit ? () => this.actions.chooseSceneCamera(Number(digit) - 1) : undefined;
  }

  private isOurs(event: KeyboardEvent): boolean {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || event.isComposing || event.defaultPrevented) return false;
    const target = elementOf(event);
    if (!this.hasFocus() || isField(target) || this.isDialogOpen()) return false;
    // After a click on a button the visitor expects Space to jump, not to click it again.
    if (event.code === "Space") return this.focusCameByPointer || !target?.matches(BUTTONS);
    if (event.code.endsWith("Enter")) return !target?.closest(`${BUTTONS}, ${LINKS}, ${PANELS}`);
    return !(/^(Arrow|Home)/.test(event.code) && target?.closest(ARROW_WIDGETS));
  }

  private isDialogOpen(): boolean {
    const dialogs = [this.document, this.container].flatMap((root) => [
      ...root.querySelectorAll(OPEN_DIALOGS),
    ]);
    return dialogs.some(
      (dialog) => dialog.getClientRects().length > 0 && !dialog.contains(this.container),
    );
  }
}

/** The element that an event really came from, also inside a shadow tree. */
export function elementOf(event: Event): Element | undefined {
  const [target] = event.composedPath();
  return target && "matches" in target ? (target as Element) : undefined;
}

export function isField(element: Element | undefined): boolean {
  if (!element) return false;
  if ((element as HTMLElement).isContentEditable) return true;
  return element.matches(FIELDS) && !PRESSED_INPUTS.includes(element.getAttribute("type") ?? "");
}
