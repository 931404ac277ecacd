/** The controls for values that fit on one row. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../button";
import { ColorInput, Segmented, Select, Switch, TextInput, type Choice } from "../inputs";
import { NumberInput } from "../number-input";
import { childField, itemsOf, starterFor } from "./field-model";
import type { FormField } from "./host";
import { rangeOf } from "./shape";
import { helpOf, humanise, placeholderOf, unitOf } from "./wording";

/** More letters than this do not fit side by side. */
const MOST_SEGMENT_LETTERS = 16;
const MOST_SEGMENTS = 3;

export function Control({ field }: { field: FormField }): JSX.Element {
  const { shape, value, label, invalid, set, isRequired } = field;
  const placeholder = isRequired ? undefined : placeholderOf(shape.schema);
  const text = {
    label,
    invalid,
    placeholder,
    value: textOf(value),
    onChange: (typed: string, ongoing: boolean) =>
      set(typed === "" && !isRequired ? undefined : typed, ongoing),
  };
  switch (shape.kind) {
    case "number":
      return <NumberControl field={field} unit={unitOf(shape.schema)} />;
    case "boolean":
      return <BooleanControl field={field} />;
    case "string":
      return <TextInput {...text} />;
    case "color":
      return <ColorInput {...text} />;
    case "choice":
      return <ChoiceControl field={field} />;
    case "constant":
      return <span class="ui-dim">{text.value ?? textOf(shape.schema.const)}</span>;
    case "tuple":
      return <TupleControl field={field} />;
    default:
      return <JsonControl field={field} />;
  }
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function NumberControl(props: { field: FormField; unit?: string; prefix?: string }): JSX.Element {
  const { shape, value, label, invalid, set, isRequired } = props.field;
  return (
    <NumberInput
      {...rangeOf(shape.schema, props.unit)}
      label={label}
      invalid={invalid}
      unit={props.unit}
      prefix={props.prefix}
      value={typeof value === "number" ? value : undefined}
      placeholder={textOf(value) ?? placeholderOf(shape.schema)}
      onChange={set}
      onClear={isRequired ? undefined : () => set(undefined)}
    />
  );
}

function BooleanControl({ field }: { field: FormField }): JSX.Element {
  const { shape, value, label, set } = field;
  if (field.isRequired || shape.schema.default !== undefined) {
    return <Switch label={label} value={value === true} onChange={set} />;
  }
  const choices = [
    { value: "", label: "Auto" },
    { value: "true", label: "Yes" },
    { value: "false", label: "No" },
  ];
  const onChange = (chosen: string): void => set(chosen === "" ? undefined : chosen === "true");
  return (
    <Segmented label={label} choices={choices} value={textOf(value) ?? ""} onChange={onChange} />
  );
}

function ChoiceControl({ field }: { field: FormField }): JSX.Element {
  const { shape, value, label, invalid, set } = field;
  const options = shape.schema.enum ?? [];
  const choices: Choice[] = options
    .map(String)
    .map((name) => ({ value: name, label: humanise(name) }));
  if (!field.isRequired && shape.schema.default === undefined) {
    choices.unshift({ value: "", label: placeholderOf(shape.schema) || "None" });
  }
  const onChange = (chosen: string): void => set(options.find((each) => String(each) === chosen));
  const letters = choices.reduce((sum, choice) => sum + choice.label.length, 0);
  const isShort = choices.length <= MOST_SEGMENTS && letters <= MOST_SEGMENT_LETTERS && !invalid;
  const props = { label, invalid, choices, value: textOf(value) ?? "", onChange };
  return isShort ? <Segmented {...props} /> : <Select {...props} />;
}

function TupleControl({ field }: { field: FormField }): JSX.Element {
  const { shape, label, value } = field;
  if (value === undefined) {
    return (
      <Button icon="add" title={helpOf(shape.schema)} onClick={() => field.set(starterFor(field))}>
        Set {label.toLowerCase()}
      </Button>
    );
  }
  const count = (shape.schema.items as unknown[]).length;
  const isLevel = /along X and/.test(shape.schema.description ?? "");
  const axes = count === 3 ? ["X", "Y", "Z"] : isLevel ? ["X", "Z"] : [];
  const whole = itemsOf(field).length === count ? field : mended(field, count);
  const parts = Array.from({ length: count }, (_, index) => {
    const part = childField(whole, index, `${label} ${axes[index] ?? index + 1}`);
    if (part.shape.kind !== "number") return <Control key={index} field={part} />;
    const unit = count === 3 ? undefined : unitOf(shape.schema);
    return <NumberControl key={index} field={part} prefix={axes[index]} unit={unit} />;
  });
  return <>{parts}</>;
}

/** A tuple of the wrong length takes the right one as soon as any part of it is set. */
function mended(field: FormField, count: number): FormField {
  const value = Array.from({ length: count }, (_, index) => itemsOf(field)[index] ?? 0);
  return { ...field, value, isWritten: false };
}

/** For a value that the schema leaves open: JSON, or else plain text. */
function JsonControl({ field }: { field: FormField }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const onChange = (text: string, ongoing: boolean): void => {
    setTyped(ongoing ? text : undefined);
    if (!ongoing) field.set(text === "" ? undefined : parseLoosely(text));
  };
  const value = typed ?? JSON.stringify(field.value);
  return (
    <TextInput label={field.label} invalid={field.invalid} value={value} onChange={onChange} />
  );
}

function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
