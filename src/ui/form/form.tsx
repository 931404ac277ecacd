/** A form that is built from a JSON Schema. Its parts call each other, as the schema's do. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatField, isRecord } from "../../scene-file/field-path";
import { Button, IconButton } from "../button";
import { TextInput } from "../inputs";
import { Field, FieldProblems, Section } from "../layout";
import { Control } from "./controls";
import { childField, currentForm, fieldAt, starterFor } from "./field-model";
import type { FieldPlace } from "./field-model";
import { narrow, TagRow } from "./form-choice";
import type { FormField } from "./host";
import { ItemMenu, itemNoun, listEdits, recordEdits, summaryOf, usePages } from "./items";
import { helpOf, humanise } from "./wording";

interface KeyChoice {
  /** The fields to show, in this order. Default: all, in the schema's order. */
  only?: readonly string[];
  omit?: readonly string[];
}

const GROUPS = ["object", "tagged", "list", "record"];

/** The fields of the object at `path`, each with a control that suits its schema. */
export function Form({ only, omit, ...place }: FieldPlace & KeyChoice): JSX.Element {
  const Rows = only ? Fields : SortedFields;
  return (
    <div class="ui-section-body">
      <Rows field={fieldAt(place)} only={only} omit={omit} />
    </div>
  );
}

/** The one value at `path`, with its label. */
export function FormRow(place: FieldPlace): JSX.Element {
  return <Row field={fieldAt(place)} />;
}

/** The fields that the host says matter most, and the others folded away beneath them. */
function SortedFields({ field, omit = [] }: { field: FormField } & KeyChoice): JSX.Element {
  const main = field.host.mainFields?.(field.path);
  if (!main) return <Fields field={field} omit={omit} />;
  const others = Object.keys(currentForm(field).properties ?? {}).filter(
    (key) => !main.includes(key) && !omit.includes(key),
  );
  const hasProblem = others.some((key) => childField(field, key).invalid);
  return (
    <>
      <Fields field={field} only={main} omit={omit} />
      <Section title="More settings" open={false} forceOpen={hasProblem}>
        <Fields field={field} omit={[...main, ...omit]} />
      </Section>
    </>
  );
}

function Fields({ field, only, omit = [] }: { field: FormField } & KeyChoice): JSX.Element {
  const known = Object.keys(currentForm(field).properties ?? {});
  const { tag } = field.shape;
  const rows = (only ?? known)
    .filter((key) => known.includes(key) && !omit.includes(key))
    .map((key) => ({ key, child: childField(field, key) }))
    .filter(({ key, child }) => key === tag || child.shape.kind !== "constant");
  // A plain row beneath a section would seem to belong to it.
  const rank = ({ child }: (typeof rows)[number]): number => Number(!only && isGroup(child));
  return (
    <>
      {rows
        .sort((first, second) => rank(first) - rank(second))
        .map(({ key, child }) =>
          key === tag ? (
            <TagRow key={key} field={field} label={child.label} />
          ) : (
            <Row key={key} field={child} />
          ),
        )}
    </>
  );
}

function isGroup(field: FormField): boolean {
  return GROUPS.includes(field.shape.kind) && !field.host.control?.(field);
}

function Row(props: { field: FormField }): JSX.Element {
  const { field, menu } = narrow(props.field);
  const { host, path, shape, label } = field;
  if (isGroup(field)) return <Group field={field} actions={menu} />;
  const own = host.control?.(field);
  const reset = (): void => field.set(undefined);
  return (
    <Field
      label={label}
      name={formatField(path)}
      help={helpOf(shape.schema)}
      problems={host.problems?.(path, true)}
      wide={own ? own.wide : shape.kind === "tuple" && field.value !== undefined}
      actions={
        <>
          {field.isWritten && !field.isRequired && (
            <IconButton class="ui-reset" icon="reset" label={`Reset ${label}`} onClick={reset} />
          )}
          {host.actions?.(field)}
          {menu}
        </>
      }
    >
      {own?.element ?? <Control field={field} />}
    </Field>
  );
}

/** An object, a list or a record, under a heading that folds. */
function Group({ field, actions }: { field: FormField; actions: ComponentChildren }): JSX.Element {
  const { host, path, shape, label, value } = field;
  const isCollection = shape.kind === "list" || shape.kind === "record";
  const count = typeof value === "object" && value !== null ? Object.keys(value).length : 0;
  const isAbsent = value === undefined && !isCollection;
  const canRemove = !isCollection && !field.isRequired && shape.schema.default === undefined;
  const add = (): void => field.set(starterFor(field));
  const remove = (): void => field.set(undefined);
  return (
    <Section
      title={label}
      name={formatField(path)}
      note={isCollection && count > 0 ? String(count) : undefined}
      help={helpOf(shape.schema)}
      open={field.isWritten || field.isRequired || shape.kind === "tagged"}
      forceOpen={field.invalid}
      actions={
        <>
          {host.actions?.(field)}
          {actions}
          {canRemove && !isAbsent && (
            <IconButton icon="trash" label={`Remove ${label}`} onClick={remove} />
          )}
        </>
      }
    >
      {isAbsent ? <AddButton noun={label.toLowerCase()} onClick={add} /> : <Body field={field} />}
    </Section>
  );
}

function Body({ field }: { field: FormField }): JSX.Element {
  const { kind } = field.shape;
  return (
    <>
      <FieldProblems problems={field.host.problems?.(field.path, false)} />
      {kind === "list" && <List field={field} />}
      {kind === "record" && <Entries field={field} />}
      {(kind === "object" || kind === "tagged") && <SortedFields field={field} />}
    </>
  );
}

function List({ field }: { field: FormField }): JSX.Element {
  const edits = listEdits(field);
  const { shown, more } = usePages(edits.items);
  const noun = itemNoun(field);
  // What was there starts folded, and what is added is open.
  const [folded] = useState(edits.items.length > 1 ? edits.items.length : 0);
  return (
    <>
      {shown.map((_, index) => {
        const item = childField(field, index, `${humanise(noun)} ${index + 1}`);
        const menu = <ItemMenu label={item.label} index={index} edits={edits} />;
        return <Item key={index} field={item} open={index >= folded} menu={menu} />;
      })}
      {more}
      {edits.hasRoom && <AddButton noun={noun} onClick={edits.add} />}
    </>
  );
}

function Entries({ field }: { field: FormField }): JSX.Element {
  const edits = recordEdits(field);
  const names = isRecord(field.value) ? Object.keys(field.value) : [];
  return (
    <>
      {names.map((name, index) => (
        <div key={index} class="ui-stack">
          <div class="ui-list-row">
            <TextInput
              whenDone
              label={`${field.label}: name ${index + 1}`}
              value={name}
              onChange={(next) => edits.rename(name, next)}
            />
            <IconButton icon="trash" label={`Remove ${name}`} onClick={() => edits.remove(name)} />
          </div>
          <Item field={childField(field, name, name)} open={false} />
        </div>
      ))}
      <AddButton noun="entry" onClick={edits.add} />
    </>
  );
}

function Item(props: { field: FormField; open: boolean; menu?: JSX.Element }): JSX.Element {
  const { field, menu: forms } = narrow(props.field);
  const { host, path } = field;
  const actions = (
    <>
      {host.actions?.(field)}
      {forms}
      {props.menu}
    </>
  );
  if (isGroup(field)) {
    const heading = { title: field.label, note: summaryOf(field.value), name: formatField(path) };
    return (
      <Section card {...heading} open={props.open} forceOpen={field.invalid} actions={actions}>
        <Body field={field} />
      </Section>
    );
  }
  return (
    <div data-field={formatField(path)}>
      <div class="ui-list-row">
        <div class="ui-control">{host.control?.(field)?.element ?? <Control field={field} />}</div>
        {actions}
      </div>
      <FieldProblems problems={host.problems?.(path, true)} />
    </div>
  );
}

function AddButton({ noun, onClick }: { noun: string; onClick: () => void }): JSX.Element {
  return (
    <div>
      <Button icon="add" onClick={onClick}>
        Add {noun}
      </Button>
    </div>
  );
}
