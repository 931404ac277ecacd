/** The events that steer the interface as a whole: the device in use, shortcuts and the gamepad. */
import { PAD_EVENT, type PadEvent } from "../roam/gamepad-input";
import { elementOf, isField } from "../roam/keyboard-input";
import { workByPad } from "./pad-focus";
import type { Device, Session } from "./session";

export interface Shortcuts {
  /** Whether keys count wherever the focus is. */
  isPage: boolean;
  /** Closes the topmost card. Returns whether one was open. */
  dismiss(): boolean;
  toggleMap(): void;
  removeSelected(): void;
}

export function listen(session: Session, shortcuts: Shortcuts, signal: AbortSignal): void {
  const { root } = session;
  const document = root.ownerDocument;
  const early = { signal, capture: true };
  const use = (device: Device): void => {
    if (session.current.device !== device) session.update({ device });
  };

  const onPress = ({ pointerType, target }: PointerEvent): void => {
    use(pointerType === "mouse" ? "mouse" : "touch");
    // The map stays, to be walked by.
    const isOnScene = target instanceof HTMLCanvasElement && target.parentElement === root;
    if (isOnScene && session.current.panel !== "map") session.leave();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!shortcuts.isPage && !session.focused) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    use("keyboard");
    if (event.code === "Escape" && shortcuts.dismiss()) event.preventDefault();
    if (event.repeat || isField(elementOf(event))) return;
    if (event.code === "KeyM") shortcuts.toggleMap();
    if (event.code === "Delete") shortcuts.removeSelected();
  };
  const onPad = (event: Event): void => {
    use("gamepad");
    if (workByPad((event as PadEvent).detail, session, shortcuts)) event.preventDefault();
  };
  const onMode = (): void =>
    session.update({
      isPointerLocked: root.contains(document.pointerLockElement),
      isFullScreen: document.fullscreenElement?.contains(root) ?? false,
    });

  root.addEventListener("pointerdown", onPress, early);
  root.addEventListener(PAD_EVENT, onPad, { signal });
  document.addEventListener("keydown", onKey, early);
  document.addEventListener("pointerlockchange", onMode, { signal });
  document.addEventListener("fullscreenchange", onMode, { signal });
}
