import type { ComponentChildren, JSX } from "preact";
import { describeProblem, type Problem } from "../core/error";
import { Icon } from "./icons";

type NoteKind = "info" | "check" | "warning" | "error";

/** A tinted box that says how something stands. */
export function Note(props: { kind: NoteKind; children: ComponentChildren }): JSX.Element {
  const role = props.kind === "error" ? "alert" : "status";
  return (
    <div class={`ui-note ui-note-${props.kind}`} role={role}>
      <Icon name={props.kind} />
      <div>{props.children}</div>
    </div>
  );
}

/** Each problem with its place, its cause and the way out. Nothing if there are none. */
export function Problems(props: {
  problems: readonly Problem[];
  kind?: NoteKind;
}): JSX.Element | null {
  if (props.problems.length === 0) return null;
  return (
    <Note kind={props.kind ?? "error"}>
      {props.problems.map((problem, index) => (
        <p key={index}>{describeProblem(problem)}</p>
      ))}
    </Note>
  );
}

/** @param props.fraction From 0 to 1. Without it the bar only shows that work goes on. */
export function Progress(props: { label: string; fraction?: number }): JSX.Element {
  const percent = props.fraction === undefined ? undefined : Math.round(props.fraction * 100);
  return (
    <div class="ui-progress" role="progressbar" aria-label={props.label} aria-valuenow={percent}>
      <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
    </div>
  );
}
