/** Adding, ordering and removing the items of a form's lists and records. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRecord } from "../../scene-file/field-path";
import { Button } from "../button";
import { freeName } from "../free-name";
import { Menu } from "../menu";
import { childField, itemsOf, starterFor } from "./field-model";
import type { FormField } from "./host";
import { singular } from "./wording";

interface ListEdits {
  items: unknown[];
  hasRoom: boolean;
  add: () => void;
  duplicate(index: number): void;
  move(index: number, by: number): void;
  remove(index: number): void;
}

interface RecordEdits {
  add: () => void;
  rename(name: string, next: string): void;
  remove(name: string): void;
}

const PAGE_ITEMS = 30;

export function listEdits(field: FormField): ListEdits {
  const items = itemsOf(field);
  const write = (next: unknown[]): void =>
    field.set(next.length > 0 || field.isRequired ? next : undefined);
  return {
    items,
    hasRoom: items.length < (field.shape.schema.maxItems ?? Infinity),
    add() {
      const item = childField(field, items.length);
      const unused = item.shape.schema.enum?.find((choice) => !items.includes(choice));
      write([...items, unused ?? starterFor(item)]);
    },
    duplicate: (index) => write(items.toSpliced(index, 0, items[index])),
    move: (index, by) => write(items.toSpliced(index, 1).toSpliced(index + by, 0, items[index])),
    remove: (index) => write(items.toSpliced(index, 1)),
  };
}

export function recordEdits(field: FormField): RecordEdits {
  const entries = Object.entries(isRecord(field.value) ? field.value : {});
  const names = entries.map(([name]) => name);
  const write = (next: [string, unknown][]): void =>
    field.set(next.length > 0 || field.isRequired ? Object.fromEntries(next) : undefined);
  return {
    add() {
      const name = freeName("name", names);
      write([...entries, [name, starterFor(childField(field, name))]]);
    },
    rename(name, next) {
      if (next === name || next === "") return;
      write(entries.map(([key, value]) => [key === name ? freeName(next, names) : key, value]));
    },
    remove: (name) => write(entries.filter(([key]) => key !== name)),
  };
}

export function ItemMenu(props: { label: string; index: number; edits: ListEdits }): JSX.Element {
  const { index, edits } = props;
  const isLast = index === edits.items.length - 1;
  return (
    <Menu
      compact
      icon="more"
      label={`Arrange ${props.label}`}
      items={[
        {
          label: "Move up",
          icon: "up",
          disabled: index === 0,
          onChoose: () => edits.move(index, -1),
        },
        {
          label: "Move down",
          icon: "down",
          disabled: isLast,
          onChoose: () => edits.move(index, 1),
        },
        {
          label: "Duplicate",
          icon: "copy",
          disabled: !edits.hasRoom,
          onChoose: () => edits.duplicate(index),
        },
        { label: "Remove", icon: "trash", onChoose: () => edits.remove(index) },
      ]}
    />
  );
}

/** The first items of a list, and a button for more: a list may hold thousands. */
export function usePages<Item>(items: readonly Item[]): { shown: Item[]; more?: JSX.Element } {
  const [most, setMost] = useState(PAGE_ITEMS);
  const shown = items.slice(0, most);
  if (shown.length === items.length) return { shown };
  const more = (
    <Button kind="quiet" onClick={() => setMost(most * 4)}>
      Show more ({items.length - most} left)
    </Button>
  );
  return { shown, more };
}

/** A word by which a folded item is known: its first text. */
export function summaryOf(value: unknown): string | undefined {
  const parts = isRecord(value) ? Object.values(value) : [];
  return parts.find((part) => typeof part === "string");
}

/** What one item of a list is called: "stop" in "Stops", and "point" in "Route". */
export function itemNoun(field: FormField): string {
  if (field.label.endsWith("s")) return singular(field.label).replace(/^more /, "");
  return childField(field, 0).shape.kind === "tuple" ? "point" : "item";
}
