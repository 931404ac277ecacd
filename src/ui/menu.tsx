import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { clamp } from "../core/scalar";
import { Icon, type IconName } from "./icons";
import { classes } from "./theme";

export interface MenuItem {
  label: string;
  icon?: IconName;
  /** Quiet words at its right, such as a key. */
  note?: string;
  disabled?: boolean;
  onChoose: () => void;
}

interface MenuProps {
  label: string;
  /** What the button says. Default: the label. */
  text?: string;
  icon?: IconName;
  /** Shows the icon without the label. */
  compact?: boolean;
  /** A string is a heading; an empty one is a line. */
  items: readonly (MenuItem | string)[];
}

const GAP_PIXELS = 6;

/** A button that opens a list of commands. */
export function Menu({ label, text = label, icon, compact, items }: MenuProps): JSX.Element {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const focusItem = (step: number): void => {
    const all = [...(list.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    const index = all.findIndex((item) => item.matches(":focus"));
    all.at((index + step) % all.length)?.focus();
  };
  const open = (event: MouseEvent): void => {
    event.preventDefault();
    if (!list.current?.togglePopover() || !button.current) return;
    placeBeside(list.current, button.current.getBoundingClientRect());
    focusItem(1);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    focusItem(event.key === "ArrowDown" ? 1 : -1);
  };
  const choose = (item: MenuItem): void => {
    list.current?.hidePopover();
    item.onChoose();
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class={classes("ui-button ui-quiet", compact && "ui-square")}
        aria-haspopup="menu"
        aria-label={text === label ? label : `${label}: ${text}`}
        title={compact ? label : undefined}
        popovertarget={id}
        onClick={open}
      >
        {icon && <Icon name={icon} />}
        {!compact && <span>{text}</span>}
        {!compact && <Icon name="down" />}
      </button>
      <div ref={list} id={id} class="ui-menu" popover="auto" role="menu" onKeyDown={onKeyDown}>
        {items.map((item, index) =>
          typeof item === "string" ? (
            <div key={index} class="ui-menu-heading" role="presentation">
              {item}
            </div>
          ) : (
            <button
              key={index}
              type="button"
              role="menuitem"
              disabled={item.disabled}
              onClick={() => choose(item)}
            >
              {item.icon && <Icon name={item.icon} />}
              <span>{item.label}</span>
              {item.note && <small>{item.note}</small>}
            </button>
          ),
        )}
      </div>
    </>
  );
}

/** Beneath the anchor where there is room, else above it, and always on the screen. */
function placeBeside(list: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = list;
  const below = anchor.bottom + GAP_PIXELS;
  const top = below + height < innerHeight ? below : anchor.top - GAP_PIXELS - height;
  list.style.top = `${Math.max(top, GAP_PIXELS)}px`;
  list.style.left = `${clamp(anchor.left, GAP_PIXELS, innerWidth - width - GAP_PIXELS)}px`;
}
