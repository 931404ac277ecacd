import type { ComponentChildren, JSX } from "preact";
import { MAX_KEYS } from "../../../particles/look/values";
import { IconButton } from "../../../ui/button";
import { NumberInput } from "../../../ui/number-input";
import type { Key } from "./key-edits";
import type { KeyEditing } from "./use-keys";

interface KeyToolsProps<Value> {
  label: string;
  keys: Key<Value>[];
  editing: KeyEditing<Value>;
  /** The control for the chosen key's value, and any more buttons. */
  children: ComponentChildren;
}

export function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

/** The chosen key in numbers, and buttons that add and remove one. */
export function KeyTools<Value>(props: KeyToolsProps<Value>): JSX.Element {
  const { label, keys, editing } = props;
  const [at, value] = keys[editing.chosen];
  return (
    <div class="fx-key-tools">
      <NumberInput
        label={`${label}: key's time`}
        prefix="at"
        unit="%"
        min={0}
        max={100}
        step={1}
        value={100 * at}
        onChange={(time, ongoing) => editing.change([time / 100, value], ongoing)}
      />
      {props.children}
      <IconButton
        icon="add"
        label={`${label}: add a key`}
        disabled={keys.length >= MAX_KEYS}
        onClick={editing.add}
      />
      <IconButton
        icon="trash"
        label={`${label}: remove the key`}
        shortcut="Delete"
        disabled={keys.length <= 1}
        onClick={editing.remove}
      />
    </div>
  );
}
