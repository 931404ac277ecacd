import { Store } from "../core/store";
import type { WordKey } from "../scene-file/words/en";

export type Device = "touch" | "mouse" | "keyboard" | "gamepad";

/** Each is also the word for its heading. */
export type PanelName =
  | "tour"
  | "exhibits"
  | "map"
  | "views"
  | "effects"
  | "sky"
  | "language"
  | "sound"
  | "help"
  | "more"
  | "linkToView";

export interface SessionState {
  /** What the visitor used last. */
  device: Device;
  panel?: PanelName;
  /** A line that shows for a moment. */
  toast?: WordKey;
  /** Counts the times that the visitor was put somewhere else at once. */
  leaps: number;
  isPointerLocked: boolean;
  isFullScreen: boolean;
}

const TOAST_MILLISECONDS = 2600;
/** A panel that takes more than this share of the width is in the picture's way. */
const MOST_WIDTH_SHARE = 0.6;

/** The interface's own state, and where its focus goes. */
export class Session extends Store<SessionState> {
  private toastTimer?: ReturnType<typeof setTimeout>;
  /** What had the focus when the panel opened. */
  private opener?: HTMLElement;

  /** @param root Holds the canvas and the interface. */
  constructor(
    readonly root: HTMLElement,
    device: Device,
  ) {
    super({ device, leaps: 0, isPointerLocked: false, isFullScreen: false });
  }

  /** The element in the walkthrough that has the focus, if any has. */
  get focused(): HTMLElement | undefined {
    return this.root.querySelector<HTMLElement>(":focus") ?? undefined;
  }

  open(panel: PanelName): void {
    if (!this.focused?.closest(".ew-sheet")) this.opener = this.focused;
    this.update({ panel });
  }

  toggle(panel: PanelName): void {
    if (this.current.panel === panel) this.close();
    else this.open(panel);
  }

  /** Those who move by focus are taken back to where they opened it. */
  close(): void {
    const { opener } = this;
    const movesByFocus = this.current.device === "keyboard" || this.current.device === "gamepad";
    this.leave();
    if (movesByFocus && opener?.isConnected) opener.focus({ preventScroll: true });
  }

  /** Closes the panel, and gives the keys to the scene. */
  leave(): void {
    this.opener = undefined;
    if (this.focused) this.focusScene();
    if (this.current.panel) this.update({ panel: undefined });
  }

  /** Closes the panel where it would hide what the visitor has just asked to see. */
  makeRoom(): void {
    const width = this.root.querySelector(".ew-sheet")?.clientWidth ?? 0;
    if (width > MOST_WIDTH_SHARE * this.root.clientWidth) this.leave();
  }

  focusScene(): void {
    this.root.querySelector<HTMLElement>(":scope > canvas")?.focus({ preventScroll: true });
  }

  say(toast: WordKey): void {
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => this.update({ toast: undefined }), TOAST_MILLISECONDS);
    this.update({ toast });
  }

  noteLeap(): void {
    this.update({ leaps: this.current.leaps + 1 });
  }

  /** For the next visitor. */
  reset(): void {
    clearTimeout(this.toastTimer);
    this.leave();
    this.update({ toast: undefined, leaps: 0 });
  }
}
