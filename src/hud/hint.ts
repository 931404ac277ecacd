import type { WordKey } from "../scene-file/words/en";
import type { Status } from "../walkthrough/status";
import type { Device, SessionState } from "./session";

const WALKING: Record<Device, WordKey> = {
  touch: "hintTouch",
  mouse: "hintMouse",
  keyboard: "hintKeys",
  gamepad: "hintGamepad",
};
const MOVING: Record<Device, WordKey> = {
  touch: "hintDrag",
  mouse: "hintDrag",
  keyboard: "hintNudge",
  gamepad: "hintNudgeGamepad",
};

/** The one line that is worth showing now, for the device in use. Mostly there is none. */
export function hintFor(status: Status, state: SessionState): WordKey | undefined {
  const { roam, exhibit, hasWalked } = status;
  const { device, panel, toast, isPointerLocked } = state;
  if (toast) return toast;
  if (panel ?? exhibit?.hotspot) return undefined;
  if (roam?.dragging !== undefined) return device === "mouse" ? "hintDragging" : undefined;
  if (roam?.selected !== undefined) return MOVING[device];
  if (hasWalked || exhibit?.tour) return undefined;
  return isPointerLocked ? "hintLocked" : WALKING[device];
}
