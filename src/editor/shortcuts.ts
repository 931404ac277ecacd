import type { Vec3 } from "../core/geometry";
import { addScaled, level, nearestAxis } from "../core/vector";
import { rightOf } from "../roam/pose";
import { letterOf } from "../ui/keys";
import { tidyPoint } from "./document/points";
import type { Editor } from "./editor";
import { addCameraHere } from "./palette/views";
import { turned } from "./view/transform";

type Action = (editor: Editor, event: KeyboardEvent) => void;

const NUDGE_METRES = { usual: 0.05, large: 0.5 };

/** By the letter, with Ctrl or Cmd held. */
const COMMANDS: Record<string, Action> = {
  z: (editor, { shiftKey }) => (shiftKey ? editor.redo() : editor.undo()),
  y: (editor) => editor.redo(),
  d: (editor) => editor.duplicate(),
};

/** By the key's place on the keyboard. */
const KEYS: Record<string, Action> = {
  Digit1: (editor) => editor.update({ tool: "move" }),
  Digit2: (editor) => editor.update({ tool: "rotate" }),
  Digit3: (editor) => editor.update({ tool: "scale" }),
  KeyC: addCameraHere,
  KeyF: (editor) => editor.frameSelection(),
  KeyT: (editor) => editor.togglePlan(),
  Delete: (editor) => editor.remove(),
  Backspace: (editor) => editor.remove(),
  Escape: (editor) => (editor.current.placing ? editor.arm(undefined) : editor.select(undefined)),
};

/** Only while the view has the focus, as lists and buttons use these keys too. */
const VIEW_KEYS: Record<string, Action> = {
  Enter: (editor) => editor.place(editor.spotAhead()),
  ArrowRight: nudge((right) => right),
  ArrowLeft: nudge((right) => turned(right, 180)),
  ArrowUp: nudge((right) => turned(right, 90)),
  ArrowDown: nudge((right) => turned(right, -90)),
  PageUp: nudge(() => [0, 1, 0]),
  PageDown: nudge(() => [0, -1, 0]),
};

/** Whether a key is free for the editor: nobody has used it, and it is not being typed. */
export function isForEditor({ target, defaultPrevented }: KeyboardEvent): boolean {
  const typing = "input:not([type=checkbox], [type=color]), textarea, select, dialog";
  return !defaultPrevented && !(target instanceof Element && target.closest(typing));
}

export function handleKey(editor: Editor, event: KeyboardEvent): void {
  const action = actionFor(editor, event);
  if (!action) return;
  event.preventDefault();
  action(editor, event);
}

function actionFor({ current }: Editor, event: KeyboardEvent): Action | undefined {
  const { target, code } = event;
  if (event.altKey || event.isComposing || !(target instanceof HTMLElement)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const command =
      event.defaultPrevented || target.closest("dialog") ? undefined : COMMANDS[letterOf(event)];
    return command && leavingField(target, command);
  }
  if (!isForEditor(event) || current.workspace === "effects") return undefined;
  if (code === "KeyP") return event.repeat ? undefined : swapMode;
  if (current.visiting) return undefined;
  return KEYS[code] ?? (target.matches(".ed-surface") ? VIEW_KEYS[code] : undefined);
}

/** What is half typed becomes a change first, so that undo takes that back and nothing else. */
function leavingField(target: HTMLElement, action: Action): Action {
  return (editor, event) => {
    if (target.matches("input, textarea")) target.blur();
    action(editor, event);
  };
}

function swapMode(editor: Editor, { shiftKey }: KeyboardEvent): void {
  if (editor.current.visiting) editor.edit();
  else if (shiftKey) editor.visitFromHere();
  else editor.visit();
}

/** @param directionOf Is given the world's axis that points most nearly to the right of the view. */
function nudge(directionOf: (right: Vec3) => Vec3): Action {
  return (editor, { shiftKey }) => {
    const placed = editor.activePoint;
    if (!placed) return;
    const direction = directionOf(nearestAxis(level(rightOf(editor.camera.pose))));
    const to = addScaled(
      placed.point,
      direction,
      shiftKey ? NUDGE_METRES.large : NUDGE_METRES.usual,
    );
    editor.setPlacing({ path: placed.path, value: tidyPoint(to) }, "Nudge", false);
  };
}
