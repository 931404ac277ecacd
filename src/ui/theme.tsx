import type { ComponentChildren, JSX } from "preact";
import inputStyles from "./inputs.css";
import layoutStyles from "./layout.css";
import popupStyles from "./popups.css";
import themeStyles from "./theme.css";

/** Fills its parent, and gives all within it the look of Emberwalk's tools. */
export function Theme(props: { class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={classes("ui-theme", props.class)}>
      <style>{themeStyles + popupStyles + inputStyles + layoutStyles}</style>
      {props.children}
    </div>
  );
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
