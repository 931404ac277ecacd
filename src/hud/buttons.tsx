import type { JSX } from "preact";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `tile`: the icon over the label. `icon`: the label is for screen readers and the tooltip. */
  look?: "tile" | "row" | "icon";
  pressed?: boolean;
  expanded?: boolean;
  /** It keeps the focus, which a disabled button would lose, but does nothing. */
  resting?: boolean;
  /** The key that does the same. */
  shortcut?: string;
  class?: string;
  lang?: string;
  onPress: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, look = "row", pressed, expanded, resting, shortcut, onPress } = props;
  return (
    <button
      type="button"
      class={`ew-${look}-button ${props.class ?? ""}`}
      lang={props.lang}
      title={look === "icon" ? label : undefined}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-disabled={resting}
      onClick={() => resting || onPress()}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "icon" ? "ew-unseen" : "ew-label"}>{label}</span>
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      class="ew-row-button"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span class="ew-label">{label}</span>
      <span class="ew-switch" />
    </button>
  );
}
