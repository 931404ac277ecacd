/** Choosing among the forms that a value may take. */
import type { JSX } from "preact";
import { valueAt } from "../../scene-file/field-path";
import { Select } from "../inputs";
import { Field } from "../layout";
import { Menu } from "../menu";
import { asForm, childField, currentForm } from "./field-model";
import type { FormField } from "./host";
import { formOf, tagOf } from "./shape";
import { convertValue } from "./starter";
import { formName, helpOf, humanise } from "./wording";

/** The field in the form that its value has, and a menu of its other forms. */
export function narrow(given: FormField): { field: FormField; menu?: JSX.Element } {
  const { shape, host, value, label } = given;
  if (shape.kind !== "either" || host.control?.(given)) return { field: given };
  const current = currentForm(given);
  const items = shape.forms.map((form) => {
    const converted = (): unknown => convertValue(value, shape.schema, form, host.root);
    return {
      label: formName(form, host.root),
      disabled: form === current && value !== undefined,
      onChoose: () => given.set(host.starter?.(given.path, converted()) ?? converted()),
    };
  });
  const menu = <Menu compact icon="down" label={`Kind of ${label.toLowerCase()}`} items={items} />;
  return { field: asForm(given, current), menu };
}

/** The field by which an object says which kind it is, such as a camera's `type`. */
export function TagRow({ field, label }: { field: FormField; label: string }): JSX.Element {
  const { host, shape, value, path } = field;
  const tag = shape.tag!;
  const names = shape.forms.map((form) => tagOf(form, tag)!);
  const current = formOf(shape, value);
  const written = valueAt(value, [tag]);
  const choose = (name: string): void => {
    const converted = convertValue(
      value,
      shape.schema,
      shape.forms[names.indexOf(name)],
      host.root,
    );
    field.set(host.starter?.(path, converted) ?? converted);
  };
  const help = current && (helpOf(current) ?? helpOf(childField(field, tag).shape.schema));
  return (
    <Field label={label} help={help} problems={host.problems?.([...path, tag], true)}>
      <Select
        label={label}
        choices={names.map((name) => ({ value: name, label: humanise(name) }))}
        value={typeof written === "string" ? written : current && tagOf(current, tag)}
        onChange={choose}
      />
    </Field>
  );
}
