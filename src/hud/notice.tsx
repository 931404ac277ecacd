import type { ComponentChildren, JSX } from "preact";
import { describeProblem, type Problem } from "../core/error";
import { Button } from "./buttons";
import { useHud } from "./context";

interface NoticeProps {
  kind: "error" | "warning";
  heading: string;
  problems: readonly Problem[];
  onDismiss?: () => void;
  children?: ComponentChildren;
}

/** A card of problems, in the words that `emberwalk check` and the API use. */
export function Notice({ kind, heading, problems, onDismiss, children }: NoticeProps): JSX.Element {
  const { words } = useHud();
  return (
    <div
      class={`ew-panel ew-notice ew-${kind}`}
      role={kind === "error" ? "alert" : "status"}
      tabIndex={0}
      data-scrolls
    >
      <header>
        <h2>{heading}</h2>
        {onDismiss && <Button look="icon" icon="close" label={words.dismiss} onPress={onDismiss} />}
      </header>
      <ul>
        {problems.map((problem) => (
          <li>{describeProblem(problem)}</li>
        ))}
      </ul>
      {children}
    </div>
  );
}
