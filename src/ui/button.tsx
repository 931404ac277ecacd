import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icons";
import { classes } from "./theme";

interface CommonProps {
  onClick: (event: MouseEvent) => void;
  disabled?: boolean;
  /** For a button that stays down. */
  pressed?: boolean;
  /** The key that does the same, for its tooltip. */
  shortcut?: string;
  class?: string;
}

interface ButtonProps extends CommonProps {
  /** Default "plain". A screen has one "primary". */
  kind?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconName;
  title?: string;
  children: ComponentChildren;
}

export function Button({ kind = "plain", icon, children, ...props }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes("ui-button", `ui-${kind}`, props.class)}
      title={withShortcut(props.title, props.shortcut)}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      onClick={props.onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button with a picture alone. `label` is its tooltip, and its name for screen readers. */
export function IconButton(props: CommonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <button
      type="button"
      class={classes("ui-button ui-quiet ui-square", props.class)}
      title={withShortcut(props.label, props.shortcut)}
      aria-label={props.label}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

function withShortcut(title = "", shortcut?: string): string | undefined {
  return (shortcut ? `${title} (${shortcut})` : title).trim() || undefined;
}
