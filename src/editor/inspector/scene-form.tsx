/** What the schema-driven form cannot know by itself: files, references, languages and the view. */
import type { JSX } from "preact";
import { valueAt } from "../../scene-file/field-path";
import type { AssetKind, ReferenceKind } from "../../scene-file/fields";
import { sceneJsonSchema } from "../../scene-file/json-schema";
import { namesOf } from "../../scene-file/references";
import { formsOf } from "../../scene-file/schema-forms";
import { Button, IconButton } from "../../ui/button";
import { textOf } from "../../ui/form/controls";
import { itemsOf } from "../../ui/form/field-model";
import type { FormField, FormHost, OwnControl } from "../../ui/form/host";
import { humanise, placeholderOf } from "../../ui/form/wording";
import { Select, TextInput } from "../../ui/inputs";
import { Menu } from "../../ui/menu";
import { fieldName, labelOf, mainFieldsOf } from "../catalogue";
import { renameEntry } from "../commands/rename";
import { withValue } from "../document/json-edit";
import { tidyPoint } from "../document/points";
import type { Editor } from "../editor";
import { chooseFile } from "../files";
import { startDrawing } from "../palette/items";
import type { Spot } from "../view/spot";
import { FileControl } from "./file-control";
import { LanguageControl, LanguageMenu } from "./language-control";
import { sceneStarter } from "./starters";
import { isClipField, suggestionsFor } from "./suggestions";

/** Lets a `Form` show and change the editor's document. */
export function sceneForm(editor: Editor): FormHost {
  const { document } = editor;
  return {
    root: sceneJsonSchema(),
    get: (path) => document.get(path),
    set: (path, value, ongoing) =>
      document.set(path, value, { label: `Change ${fieldName(path).toLowerCase()}`, ongoing }),
    problems: (path, within) =>
      document
        .problemsAt(path, within)
        .map(({ message, hint }) => [message, hint].join(" ").trim()),
    label: labelOf,
    mainFields: mainFieldsOf,
    control: (field) => controlFor(editor, field),
    actions: (field) => actionsFor(editor, field),
    starter: (path, usual) => sceneStarter(document.data, path, usual, editor.spotAhead().floor),
  };
}

function controlFor(editor: Editor, field: FormField): OwnControl | undefined {
  const { shape, path, label, invalid, isRequired, set } = field;
  const { schema } = shape;
  const value = textOf(field.value);
  const { document } = editor;
  if (schema["x-by-language"]) {
    return {
      element: <LanguageControl editor={editor} field={field} />,
      wide: !shape.forms[0]["x-asset"],
    };
  }
  if (schema["x-asset"]) {
    const placeholder = isRequired ? "Choose…" : placeholderOf(schema);
    const onClear = isRequired ? undefined : () => set(undefined);
    const kind = schema["x-asset"] as AssetKind;
    return {
      element: (
        <FileControl
          {...{ document, kind, label, value, placeholder, invalid, onClear }}
          onChange={set}
        />
      ),
    };
  }
  if (schema["x-reference"]) return { element: <ReferenceControl editor={editor} field={field} /> };
  if (schema["x-blocks"]) return { element: <BlocksButton editor={editor} field={field} /> };
  if (path.at(-1) === "id" && typeof path.at(-2) === "number") {
    const rename = (name: string): unknown => renameEntry(document, path.slice(0, -1), name);
    return { element: <TextInput whenDone {...{ label, value, invalid }} onChange={rename} /> };
  }
  const names = shape.kind === "string" ? suggestionsFor(editor, path) : undefined;
  return names && { element: <SuggestingControl editor={editor} field={field} names={names} /> };
}

function actionsFor(
  editor: Editor,
  { shape, path, label, set }: FormField,
): JSX.Element | undefined {
  const { schema } = shape;
  if (schema["x-by-language"])
    return shape.forms[0]["x-asset"] ? undefined : <LanguageMenu editor={editor} />;
  if (schema["x-point"]) {
    const place = (spot: Spot): void => set(tidyPoint(spot.point));
    const pick = (): void => editor.arm({ prompt: `Click in the scene to set “${label}”`, place });
    return <IconButton icon="target" label={`Pick ${label} in the view`} onClick={pick} />;
  }
  if (
    shape.kind === "list" &&
    formsOf(schema.items, sceneJsonSchema()).some((form) => form["x-point"])
  ) {
    return (
      <IconButton
        icon="target"
        label={`Add to ${label} in the view`}
        onClick={() => startDrawing(editor, path)}
      />
    );
  }
  return undefined;
}

function BlocksButton({ editor, field }: { editor: Editor; field: FormField }): JSX.Element {
  const count = itemsOf(field).length;
  const type = valueAt(field.value, ["type"]);
  const open = (): void =>
    editor.update({ selection: field.path.slice(0, -1), workspace: "rules" });
  const summary = count === 0 ? "Add blocks" : count === 1 ? "1 block" : `${count} blocks`;
  return (
    <Button icon="rules" title="Open the rule diagram" onClick={open}>
      {typeof type === "string" ? humanise(type) : summary}
    </Button>
  );
}

function ReferenceControl({
  editor: { document },
  field,
}: {
  editor: Editor;
  field: FormField;
}): JSX.Element {
  const { shape, path, label, invalid, set } = field;
  const kind = shape.schema["x-reference"] as ReferenceKind;
  const names = namesOf(document.data, kind, document.get(path.slice(0, -1))) ?? [];
  const isOurs = kind === "definition" || kind === "style";
  const choices = names.map((name) => ({
    value: name,
    label: isOurs || name.endsWith("-person") ? humanise(name) : name,
  }));
  if (!field.isRequired && shape.schema.default === undefined) {
    choices.unshift({
      value: "",
      label: kind === "style" ? "Usual" : placeholderOf(shape.schema) || "None",
    });
  }
  const choose = (name: string): void => {
    const style = [...path.slice(0, -1), "style"];
    if (kind !== "definition" || document.get(style) === undefined) return set(name || undefined);
    // Another effect has other styles.
    document.apply({
      label: "Change effect",
      edit: (data) => withValue(withValue(data, style, undefined), path, name),
    });
  };
  return <Select {...{ label, invalid, choices }} value={textOf(field.value)} onChange={choose} />;
}

/** Free text, with a menu of the names that the model has. */
function SuggestingControl({
  editor,
  field,
  names,
}: {
  editor: Editor;
  field: FormField;
  names: string[];
}): JSX.Element {
  const { label, invalid, set, isRequired, shape } = field;
  const items = names.map((name) => ({ label: name, onChoose: () => set(name) }));
  const fromFile = async (): Promise<void> => {
    const reference = await chooseFile(editor.document, "clips");
    if (reference !== undefined) set(reference);
  };
  if (isClipField(field.path))
    items.push({ label: "From a BVH or GLB file…", onChoose: () => void fromFile() });
  return (
    <>
      <TextInput
        whenDone
        {...{ label, invalid }}
        value={textOf(field.value)}
        placeholder={placeholderOf(shape.schema)}
        onChange={(text) => set(text || (isRequired ? "" : undefined))}
      />
      {items.length > 0 && <Menu compact icon="down" label={`Choose ${label}`} items={items} />}
    </>
  );
}
