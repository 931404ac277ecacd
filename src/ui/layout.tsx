import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icons";
import type { Choice } from "./inputs";
import { classes } from "./theme";

interface FieldProps {
  label: string;
  /** A tooltip, and `data-help` for a panel that shows it elsewhere. */
  help?: string;
  /** Sentences that are shown beneath the control. */
  problems?: readonly string[];
  /** Puts the control beneath its label, at full width. */
  wide?: boolean;
  /** Small buttons beside the label. */
  actions?: ComponentChildren;
  /** Becomes `data-field`, by which a problem finds its field. */
  name?: string;
  children?: ComponentChildren;
}

/** One row of a form. */
export function Field({ label, help, wide, ...props }: FieldProps): JSX.Element {
  return (
    <div class={classes("ui-field", wide && "ui-wide")} data-help={help} data-field={props.name}>
      <div class="ui-label">
        <span title={help}>{label}</span>
        {props.actions}
      </div>
      <div class="ui-control">{props.children}</div>
      <FieldProblems problems={props.problems} />
    </div>
  );
}

export function FieldProblems({ problems = [] }: { problems?: readonly string[] }): JSX.Element {
  return (
    <>
      {problems.map((problem) => (
        <p key={problem} class="ui-problem" role="alert">
          {problem}
        </p>
      ))}
    </>
  );
}

interface SectionProps {
  title: string;
  /** Quiet words after the title, such as a count. */
  note?: string;
  help?: string;
  /** Whether it is open until the user says otherwise. Default true. */
  open?: boolean;
  /** Holds it open, as when something in it is wrong. */
  forceOpen?: boolean;
  actions?: ComponentChildren;
  /** Draws it as a card, for an item of a list. */
  card?: boolean;
  name?: string;
  children?: ComponentChildren;
}

/** A heading that folds what is under it. What is folded away is not drawn. */
export function Section({ title, open = true, ...props }: SectionProps): JSX.Element {
  const [chosen, setChosen] = useState(open);
  const isOpen = chosen || props.forceOpen === true;
  if (isOpen && !chosen) setChosen(true);
  return (
    <div class={classes("ui-section", props.card && "ui-card")} data-field={props.name}>
      <div class="ui-section-head" data-help={props.help}>
        <button type="button" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
          <Icon name={isOpen ? "down" : "right"} />
          <span>{title}</span>
          {props.note && <small>{props.note}</small>}
        </button>
        {props.actions}
      </div>
      {isOpen && <div class="ui-section-body">{props.children}</div>}
    </div>
  );
}

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Tabs<Value extends string>(props: TabsProps<Value>): JSX.Element {
  return (
    <div class="ui-tabs" role="tablist" aria-label={props.label}>
      {props.tabs.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          role="tab"
          aria-selected={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
