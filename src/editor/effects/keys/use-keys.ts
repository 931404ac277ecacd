import { useRef, useState } from "preact/hooks";
import type { OnChange } from "../../../ui/inputs";
import { roundTo } from "../../../ui/number-text";
import { addKey, LIFE_STEP, moveKey, removeKey, widestGap } from "./key-edits";
import type { Key, KeyEdit } from "./key-edits";

/** What tells a curve's keys from a gradient's. */
interface KeyKind<Value> {
  /** The value that the keys give at a fraction of life. */
  sample: (at: number) => Value;
  /** The value that a pointer stands for, from 0 at the plot's foot to 1 at its top. */
  atHeight?: (height: number) => Value;
  /** The value after some presses of the up arrow. */
  raise?: (value: Value, steps: number) => Value;
}

export interface KeyEditing<Value> {
  chosen: number;
  isDragging: boolean;
  /** For the element whose box is the plot. */
  plot: Record<
    `onPointer${"Down" | "Move"}` | "onLostPointerCapture",
    (event: PointerEvent) => void
  >;
  /** For a key's button. */
  handle: (index: number) => Record<string, unknown>;
  change: (key: Key<Value>, ongoing: boolean) => void;
  add: () => void;
  remove: () => void;
}

const SHIFT_STEPS = 10;
/** A press that moves less than this only chooses a key. */
const SLACK_PIXELS = 3;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** Pressing on the plot adds a key; a key is dragged or moved by the arrows, and Delete removes it. */
export function useKeys<Value>(
  keys: Key<Value>[],
  onChange: OnChange<Key<Value>[]>,
  kind: KeyKind<Value>,
): KeyEditing<Value> {
  const [wanted, choose] = useState(0);
  const [isDragging, setDragging] = useState(false);
  const drag = useRef<(KeyEdit<Value> & { x: number; y: number; hasChanged: boolean }) | null>(
    null,
  );
  const chosen = Math.min(wanted, keys.length - 1);
  const commit = (edit: KeyEdit<Value> | undefined, ongoing = false): void => {
    if (!edit) return;
    choose(edit.index);
    onChange(edit.keys, ongoing);
  };
  const keyUnder = (event: PointerEvent, otherwise: (at: number) => Value): Key<Value> => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const at = roundTo((event.clientX - box.left) / box.width, LIFE_STEP);
    return [at, kind.atHeight?.((box.bottom - event.clientY) / box.height) ?? otherwise(at)];
  };
  const focusKey = (plot: Element | null, index: number): void =>
    plot?.querySelector<HTMLElement>(`[data-key="${index}"]`)?.focus();

  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Delete" && event.key !== "Backspace") return;
    event.preventDefault();
    const [across, up] = (arrow ?? [0, 0]).map((step) => step * (event.shiftKey ? SHIFT_STEPS : 1));
    const [at, value] = keys[index];
    const raised = up === 0 ? value : (kind.raise?.(value, up) ?? value);
    const edit = arrow
      ? moveKey(keys, index, [at + across * LIFE_STEP, raised])
      : removeKey(keys, index);
    focusKey((event.currentTarget as HTMLElement).parentElement, edit.index);
    commit(edit);
  };

  return {
    chosen,
    isDragging,
    plot: {
      onPointerDown(event) {
        if (event.button !== 0) return;
        const pressed = (event.target as HTMLElement).dataset.key;
        const isNew = pressed === undefined;
        const edit = isNew ? addKey(keys, keyUnder(event, kind.sample)) : { keys, index: +pressed };
        if (!edit) return;
        (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
        drag.current = { ...edit, x: event.clientX, y: event.clientY, hasChanged: isNew };
        setDragging(true);
        if (isNew) commit(edit, true);
        else choose(edit.index);
      },
      onPointerMove(event) {
        const held = drag.current;
        if (!held) return;
        const distance = Math.hypot(event.clientX - held.x, event.clientY - held.y);
        if (!held.hasChanged && distance < SLACK_PIXELS) return;
        const key = keyUnder(event, () => held.keys[held.index][1]);
        commit(
          Object.assign(held, moveKey(held.keys, held.index, key), { hasChanged: true }),
          true,
        );
      },
      onLostPointerCapture(event) {
        const held = drag.current;
        drag.current = null;
        setDragging(false);
        if (held?.hasChanged) commit(held);
        if (held) focusKey(event.currentTarget as Element, held.index);
      },
    },
    handle: (index) => ({
      type: "button",
      "data-key": index,
      "aria-pressed": index === chosen,
      onFocus: () => drag.current ?? choose(index),
      onKeyDown: (event: KeyboardEvent) => onKeyDown(event, index),
    }),
    change: (key, ongoing) => commit(moveKey(keys, chosen, key), ongoing),
    add: () => commit(addKey(keys, [widestGap(keys), kind.sample(widestGap(keys))])),
    remove: () => commit(removeKey(keys, chosen)),
  };
}
