import type { ComponentChildren, JSX } from "preact";
import { describeProblem, type Problem } from "../core/error";
import { Icon } from "./icons";
import { WORDS } from "./words";

interface NoticeProps {
  kind: "error" | "warning";
  heading: string;
  problems: readonly Problem[];
  onDismiss?: () => void;
  children?: ComponentChildren;
}

/** A card of problems, in the words that `emberwalk check` and the API use. */
export function Notice({ kind, heading, problems, onDismiss, children }: NoticeProps): JSX.Element {
  return (
    <section class={`ew-panel ew-notice ew-${kind}`} role={kind === "error" ? "alert" : "status"}>
      <header>
        <h2>{heading}</h2>
        {onDismiss && (
          <button type="button" aria-label={WORDS.dismiss} onClick={onDismiss}>
            <Icon name="close" />
          </button>
        )}
      </header>
      <ul>
        {problems.map((problem) => (
          <li>{describeProblem(problem)}</li>
        ))}
      </ul>
      {children}
    </section>
  );
}
