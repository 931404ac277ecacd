import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classes } from "./theme";

/** `ongoing` is true while a drag or typing goes on, so that its changes can be undone as one. */
export type OnChange<Value> = (value: Value, ongoing: boolean) => void;

export interface InputProps<Value> {
  /** Its name for screen readers. */
  label: string;
  value: Value | undefined;
  onChange: OnChange<Value>;
  invalid?: boolean;
  disabled?: boolean;
}

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
}

interface TextProps extends InputProps<string> {
  placeholder?: string;
  /** It grows with its text, and Enter starts a new line. */
  multiline?: boolean;
  /** Reports only on Enter or on leaving, for text whose half-typed forms mean something else. */
  whenDone?: boolean;
  lang?: string;
}

export function TextInput(props: TextProps): JSX.Element {
  const { value = "", onChange, whenDone } = props;
  const [typed, setTyped] = useState<string>();
  const textOf = (event: Event): string => (event.currentTarget as HTMLInputElement).value;
  const finish = (event: Event): void => {
    if (typed !== undefined) onChange(textOf(event), false);
    setTyped(undefined);
  };
  const shared = {
    class: "ui-input",
    "aria-label": props.label,
    "aria-invalid": props.invalid,
    disabled: props.disabled,
    placeholder: props.placeholder,
    lang: props.lang,
    value: whenDone ? (typed ?? value) : value,
    onBlur: finish,
    onInput: (event: Event): void => {
      setTyped(textOf(event));
      if (!whenDone) onChange(textOf(event), true);
    },
    onKeyDown: (event: KeyboardEvent): void => {
      if (event.key === "Escape") setTyped(undefined);
      if (event.key === "Enter" && !props.multiline && !event.isComposing) finish(event);
    },
  };
  if (props.multiline) return <textarea {...shared} rows={3} />;
  return <input {...shared} autocomplete="off" />;
}

interface SelectProps<Value extends string> extends InputProps<Value> {
  choices: readonly Choice<Value>[];
  /** Shown while there is no value. */
  placeholder?: string;
}

/** A value that is not among the choices is shown as it is, so that it is never lost unseen. */
export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const { value, choices } = props;
  const isListed = choices.some((choice) => choice.value === (value ?? ""));
  return (
    <select
      class="ui-input"
      aria-label={props.label}
      aria-invalid={props.invalid}
      disabled={props.disabled}
      value={value ?? ""}
      onChange={(event) => props.onChange(event.currentTarget.value as Value, false)}
    >
      {!isListed && (
        <option value={value ?? ""} disabled>
          {value || (props.placeholder ?? "Choose…")}
        </option>
      )}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

/** A few short choices, side by side. */
export function Segmented<Value extends string>(props: SelectProps<Value>): JSX.Element {
  return (
    <div class="ui-segmented" role="group" aria-label={props.label}>
      {props.choices.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          disabled={props.disabled}
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value, false)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function Switch(props: InputProps<boolean>): JSX.Element {
  return (
    <input
      type="checkbox"
      role="switch"
      class="ui-switch"
      aria-label={props.label}
      disabled={props.disabled}
      checked={props.value === true}
      onChange={(event) => props.onChange(event.currentTarget.checked, false)}
    />
  );
}

const HEX_COLOR = /^#?[0-9a-f]{6}$/i;

/** A swatch that opens the browser's picker, and the colour as "#rrggbb". */
export function ColorInput(props: InputProps<string> & { placeholder?: string }): JSX.Element {
  const { value = "", onChange } = props;
  const isColor = HEX_COLOR.test(value);
  const tidy = (text: string): string => (HEX_COLOR.test(text) ? `#${text.slice(-6)}` : text);
  return (
    <div class="ui-color">
      <input
        type="color"
        class={classes("ui-swatch", !isColor && "ui-unset")}
        aria-label={`${props.label}: pick`}
        disabled={props.disabled}
        value={isColor ? tidy(value) : "#ffffff"}
        onInput={(event) => onChange(event.currentTarget.value, true)}
        onChange={(event) => onChange(event.currentTarget.value, false)}
      />
      <TextInput {...props} whenDone onChange={(text) => onChange(tidy(text.trim()), false)} />
    </div>
  );
}
