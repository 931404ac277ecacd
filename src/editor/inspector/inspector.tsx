import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatField, type FieldPath } from "../../scene-file/field-path";
import { schemaAt } from "../../scene-file/schema-forms";
import { IconButton } from "../../ui/button";
import { Note } from "../../ui/feedback";
import { Form, FormRow } from "../../ui/form/form";
import type { FormHost } from "../../ui/form/host";
import { shapeOf } from "../../ui/form/shape";
import { Icon } from "../../ui/icons";
import { TextInput } from "../../ui/inputs";
import { FieldProblems } from "../../ui/layout";
import { collectionOf, pageOf, titleOf, type Collection, type Page } from "../catalogue";
import { nameAt, renameEntry } from "../commands/rename";
import type { Editor } from "../editor";
import { ImportReport } from "./import-report";
import { QuickActions } from "./quick-actions";

interface Props {
  editor: Editor;
  form: FormHost;
}

/** The fields of whatever is selected, and a line of help for the one at hand. */
export function Inspector({ editor, form }: Props): JSX.Element {
  const { selection = ["title"] } = editor.current;
  const [help, setHelp] = useState<string>();
  const showHelp = ({ target }: Event): void =>
    setHelp((target as Element).closest<HTMLElement>("[data-help]")?.dataset.help);
  const collection = collectionOf(selection);
  // The rule diagram selects blocks within a rule, and a block's own fields are shown there.
  const path = selection.slice(0, selection[2] === "stops" && selection.length > 3 ? 4 : 2);
  const isEntry = collection && path.length > 1 && editor.document.get(path) !== undefined;
  const page = pageOf(selection) ?? pageOf(["title"])!;
  return (
    <aside
      class="ed-inspector"
      aria-label="Inspector"
      onPointerOver={showHelp}
      onPointerLeave={() => setHelp(undefined)}
      onFocusIn={showHelp}
    >
      {isEntry ? (
        <EntryView key={formatField(path)} {...{ editor, form, collection, path }} />
      ) : (
        <PageView key={page.title} {...{ editor, form, page }} />
      )}
      <p class="ed-help">
        {help ?? "Point at a setting to read what it does. Drag a number sideways to change it."}
      </p>
    </aside>
  );
}

function PageView({ editor, form, page }: Props & { page: Page }): JSX.Element {
  const { root } = form;
  const { view } = editor.live;
  // A plain row beneath a section would seem to belong to it.
  const isSection = (key: string): number =>
    Number(shapeOf(root.properties?.[key], root).kind === "object");
  const keys = page.keys.toSorted((first, second) => isSection(first) - isSection(second));
  const parts = keys.map((key) => {
    const place = { host: form, schema: root.properties?.[key], path: [key] };
    const { kind, schema } = shapeOf(place.schema, root);
    const isAlwaysThere = schema.default !== undefined || root.required?.includes(key);
    if (key !== page.keys[0] || kind !== "object" || !isAlwaysThere)
      return <FormRow key={key} {...place} />;
    return <Form key={key} {...place} omit={key === "environment" && view ? ["up"] : []} />;
  });
  return (
    <>
      <header>
        <Icon name={page.icon} />
        <h2>{page.title}</h2>
      </header>
      <div class="ed-fields">
        {page.keys[0] === "environment" && view && <ImportReport editor={editor} view={view} />}
        {page.keys[0] === "spawn" && editor.automaticStart && (
          <Note kind="info">
            The start was found automatically. Drag its flag to choose your own.
          </Note>
        )}
        {parts}
      </div>
    </>
  );
}

function EntryView({
  editor,
  form,
  collection,
  path,
}: Props & { collection: Collection; path: FieldPath }): JSX.Element {
  const { document } = editor;
  const isStop = path.length > 2;
  const name = nameAt(document.data, path);
  const place = { host: form, schema: schemaAt(form.root, document.data, path), path };
  const own = [path, [...path, "id"]].flatMap((each) => form.problems?.(each, false) ?? []);
  return (
    <>
      <header>
        <Icon name={isStop ? "camera" : collection.icon} />
        {isStop ? (
          <h2>{titleOf(document.data, path)}</h2>
        ) : (
          <TextInput
            whenDone
            label="Name"
            value={name}
            placeholder={collection.noun}
            onChange={(wanted) => rename(editor, path, wanted)}
          />
        )}
        <IconButton
          icon="copy"
          label="Duplicate"
          shortcut="Ctrl+D"
          onClick={() => editor.duplicate(path)}
        />
        <IconButton
          icon="trash"
          label="Delete"
          shortcut="Del"
          onClick={() => editor.remove(path)}
        />
      </header>
      <div class="ed-fields">
        <FieldProblems problems={own} />
        <QuickActions editor={editor} path={path} />
        <Form {...place} omit={isStop ? [] : ["id"]} />
      </div>
    </>
  );
}

/** A definition's name is its path, so the selection follows it. */
function rename(editor: Editor, path: FieldPath, wanted: string): void {
  const renamed = renameEntry(editor.document, path, wanted);
  if (renamed !== path) editor.select(renamed);
}
