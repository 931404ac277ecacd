import { MAX_CATCH_UP_SECONDS } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import { add, scale } from "../../core/vector";
import { runFrames } from "../../walkthrough/frame-loop";
import type { Editor } from "../editor";
import { isForEditor } from "../shortcuts";

/** Ahead, to the right and upwards, by the keys' places on the keyboard. */
const DIRECTIONS: Record<string, Vec3> = {
  KeyW: [1, 0, 0],
  KeyS: [-1, 0, 0],
  KeyD: [0, 1, 0],
  KeyA: [0, -1, 0],
  KeyE: [0, 0, 1],
  KeyQ: [0, 0, -1],
};

const METRES_A_SECOND = { usual: 3.5, fast: 14 };

/** Flies the editing camera for as long as keys are held, until the signal aborts. */
export function flyByKeys({ camera }: Editor, signal: AbortSignal): void {
  const held = new Set<string>();
  let isFast = false;
  const onKey = (event: KeyboardEvent): void => {
    isFast = event.shiftKey;
    if (event.ctrlKey || event.metaKey) held.clear();
    else if (event.type === "keyup") held.delete(event.code);
    else if (event.code in DIRECTIONS && isForEditor(event)) held.add(event.code);
  };
  window.addEventListener("keydown", onKey, { signal });
  window.addEventListener("keyup", onKey, { signal, capture: true });
  window.addEventListener("blur", () => held.clear(), { signal });
  runFrames((seconds) => {
    if (held.size === 0) return;
    const speed = isFast ? METRES_A_SECOND.fast : METRES_A_SECOND.usual;
    const direction = [...held].map((code) => DIRECTIONS[code]).reduce(add);
    camera.fly(...scale(direction, speed * Math.min(seconds, MAX_CATCH_UP_SECONDS)));
  }, signal);
}
