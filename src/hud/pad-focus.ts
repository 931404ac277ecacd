import type { PadEvent } from "../roam/gamepad-input";
import type { Session } from "./session";

const CONTROLS = "button:enabled, input, summary, a[href], video, audio, [tabindex='0']";
const MOVES: Partial<Record<PadEvent["detail"], number>> = { left: -1, up: -1, right: 1, down: 1 };

/**
 * Lets a gamepad work the interface as Tab, Enter and Escape do. Start enters and leaves it.
 * Returns whether the input was used.
 */
export function workByPad(
  input: PadEvent["detail"],
  session: Session,
  { dismiss }: { dismiss: () => boolean },
): boolean {
  const layer = session.root.querySelector(".ew-scene-ui");
  const focused = layer?.contains(session.focused ?? null) ? session.focused : undefined;
  if (!layer || input === "sticks") return false;
  if (input === "b" && dismiss()) return true;
  if (!focused) {
    if (input === "start")
      controlsIn(layer.querySelector(".ew-sheet") ?? layer)
        .at(0)
        ?.focus();
    return input === "start";
  }

  if (input === "start" || input === "b") session.leave();
  else if (input === "a") press(focused);
  else if (MOVES[input]) move(focused, focused.closest(".ew-sheet") ?? layer, input);
  else return false;
  return true;
}

function press(control: HTMLElement): void {
  if (!(control instanceof HTMLMediaElement)) control.click();
  else if (control.paused) control.play().catch(() => undefined);
  else control.pause();
}

function move(from: HTMLElement, within: Element, input: PadEvent["detail"]): void {
  const step = MOVES[input] ?? 0;
  const isSideways = input === "left" || input === "right";
  if (isSideways && from instanceof HTMLInputElement && from.type === "range") {
    from.stepUp(step);
    from.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (!isSideways && from.scrollHeight > from.clientHeight && "scrolls" in from.dataset) {
    from.scrollBy(0, (step * from.clientHeight) / 2);
  } else {
    const controls = controlsIn(within);
    controls.at((controls.indexOf(from) + step) % controls.length)?.focus();
  }
}

function controlsIn(element: Element): HTMLElement[] {
  const isShown = (control: HTMLElement): boolean =>
    control.getClientRects().length > 0 && !control.closest("details:not([open]) > :not(summary)");
  return [...element.querySelectorAll<HTMLElement>(CONTROLS)].filter(isShown);
}
