import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { foldName } from "../core/match-name";
import { formatField, isRecord, type FieldPath } from "../scene-file/field-path";
import { Button } from "../ui/button";
import { usePages } from "../ui/form/items";
import { Icon, type IconName } from "../ui/icons";
import { TextInput } from "../ui/inputs";
import { Section } from "../ui/layout";
import { classes } from "../ui/theme";
import { collections, pageOf, pages, titleOf, type Collection } from "./catalogue";
import { reorderEntry } from "./commands/entries";
import { isSamePath, itemsAt } from "./document/json-edit";
import type { Editor } from "./editor";
import { lookThrough } from "./palette/views";

interface RowProps {
  editor: Editor;
  path: FieldPath;
  icon: IconName;
}

/** What a dragged row carries: its path. */
const ROW_TYPE = "application/x-emberwalk-entry";
/** A longer group starts folded, unless the selection is in it. */
const MOST_OPEN_ROWS = 8;

/** Everything in the scene: its settings, and then each kind of thing that it has. */
export function Hierarchy({ editor }: { editor: Editor }): JSX.Element {
  const [search, setSearch] = useState("");
  const { data } = editor.document;
  const sought = foldName(search.trim());
  const matches = (path: FieldPath): boolean =>
    sought === "" || foldName(titleOf(data, path)).includes(sought);
  const groups = collections()
    .map((collection) => ({ collection, entries: entriesOf(editor, collection).filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <div class="ed-hierarchy" onKeyDown={moveFocus}>
      <TextInput
        label="Find in the scene"
        placeholder="Find…"
        value={search}
        onChange={setSearch}
      />
      <div>
        {pages()
          .filter(({ keys }) => matches(keys))
          .map(({ keys: [key], icon }) => (
            <Row key={key} editor={editor} path={[key]} icon={icon} />
          ))}
      </div>
      {groups.map((group) => (
        <Group key={group.collection.key} editor={editor} isFound={search !== ""} {...group} />
      ))}
      {groups.length === 0 && !search && (
        <div class="ed-empty">
          <p>Nothing has been placed yet.</p>
          <Button icon="add" onClick={() => editor.update({ sidebar: "palette" })}>
            Add something
          </Button>
        </div>
      )}
    </div>
  );
}

function entriesOf({ document }: Editor, { key }: Collection): FieldPath[] {
  const value = document.get([key]);
  const steps = isRecord(value) ? Object.keys(value) : [...itemsAt(value, []).keys()];
  return steps.map((step) => [key, step]);
}

function Group(props: {
  editor: Editor;
  collection: Collection;
  entries: FieldPath[];
  isFound: boolean;
}): JSX.Element {
  const { editor, collection, entries } = props;
  const { shown, more } = usePages(entries);
  const selected = editor.current.selection;
  const isHere = selected?.[0] === collection.key;
  // Each new selection opens it, and the author can still fold it afterwards.
  const opened = useRef<FieldPath | undefined>(undefined);
  const opens = isHere && opened.current !== selected;
  opened.current = selected;
  const beyond = entries.slice(shown.length).filter((path) => isHere && path[1] === selected[1]);
  return (
    <Section
      title={collection.title}
      note={String(entries.length)}
      open={entries.length <= MOST_OPEN_ROWS}
      forceOpen={opens || props.isFound}
    >
      <div>
        {[...shown, ...beyond].flatMap((path) => [
          <Row key={formatField(path)} editor={editor} path={path} icon={collection.icon} />,
          ...itemsAt(editor.document.data, [...path, "stops"]).map((_, stop) => (
            <Row
              key={formatField([...path, stop])}
              editor={editor}
              path={[...path, "stops", stop]}
              icon="camera"
            />
          )),
        ])}
      </div>
      {more}
    </Section>
  );
}

function Row({ editor, path, icon }: RowProps): JSX.Element {
  const { document, current } = editor;
  const page = pageOf(path);
  const { selection } = current;
  const isSelected =
    !!selection && (page ? page.keys.includes(String(selection[0])) : isSamePath(path, selection));
  const hasProblem = (page?.keys.map((key) => [key]) ?? [path]).some(
    (each) => document.problemsAt(each).length > 0,
  );
  const index = path.at(-1);
  const element = useRef<HTMLButtonElement>(null);
  const [isTarget, setTarget] = useState(false);
  useLayoutEffect(() => {
    const row = element.current;
    if (!isSelected || !row) return;
    row.scrollIntoView({ block: "nearest" });
    if (row.closest(".ed-hierarchy")?.querySelector(".ed-row:focus")) row.focus();
  }, [isSelected]);

  const open = (): void => {
    if (path[0] === "cameras") lookThrough(editor, document.get([...path, "id"]));
    else if (path[2] === "stops") lookThrough(editor, document.get([...path, "camera"]));
    else if (path[0] === "effectDefinitions") editor.design(path);
    else if (path[0] === "rules" || path[0] === "blocks") editor.update({ workspace: "rules" });
    else editor.frameSelection();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step && event.altKey && typeof index === "number")
      editor.select(reorderEntry(document, path, index + step));
  };
  const onDragOver = (event: DragEvent): void => {
    if (typeof index !== "number" || !event.dataTransfer?.types.includes(ROW_TYPE)) return;
    event.preventDefault();
    setTarget(true);
  };
  const onDrop = (event: DragEvent): void => {
    setTarget(false);
    const from = JSON.parse(event.dataTransfer?.getData(ROW_TYPE) || "[]") as FieldPath;
    const isSibling = from.length > 0 && isSamePath(from.slice(0, -1), path.slice(0, -1));
    if (isSibling) editor.select(reorderEntry(document, from, Number(index)));
  };
  return (
    <button
      ref={element}
      type="button"
      class={classes("ed-row", path.length > 2 && "ed-nested", isTarget && "ed-target")}
      aria-current={isSelected}
      draggable={typeof index === "number"}
      onClick={() => editor.select(path)}
      onDblClick={open}
      onKeyDown={onKeyDown}
      onDragStart={(event) => event.dataTransfer?.setData(ROW_TYPE, JSON.stringify(path))}
      onDragOver={onDragOver}
      onDragLeave={() => setTarget(false)}
      onDrop={onDrop}
    >
      <Icon name={icon} />
      <span>{titleOf(document.data, path)}</span>
      {hasProblem && <i role="img" aria-label="has a problem" />}
    </button>
  );
}

/** The arrow keys go from row to row. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const rows = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(".ed-row")];
  const next = rows[rows.indexOf(event.target as HTMLElement) + step] as HTMLElement | undefined;
  next?.focus();
  next?.click();
}
