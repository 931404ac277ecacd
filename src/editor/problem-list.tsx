import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../core/error";
import { parseField } from "../scene-file/field-path";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Note } from "../ui/feedback";
import { fieldName, isStray, ownerOf, titleOf } from "./catalogue";
import type { Editor } from "./editor";

/** A count of the scene's problems, which opens a list that leads to each. Nothing if there are none. */
export function ProblemList({ editor }: { editor: Editor }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { errors, warnings, data } = editor.document;
  const count = errors.length + warnings.length;
  if (count === 0 && isOpen) setOpen(false);
  if (count === 0) return null;

  const note =
    (kind: "error" | "warning") =>
    (problem: Problem, index: number): JSX.Element => {
      const field = parseField(problem.field ?? "");
      const owner = ownerOf(field);
      const place = owner
        ? [titleOf(data, owner), fieldName(field)]
        : [problem.file ?? problem.field];
      const show = (): void => {
        setOpen(false);
        editor.edit();
        editor.update({
          selection: owner,
          workspace: editor.current.workspace === "rules" ? "rules" : "scene",
        });
      };
      const remove = (): void =>
        editor.document.set(field, undefined, { label: `Remove ${problem.field}` });
      return (
        <Note key={`${kind} ${index}`} kind={kind}>
          <b>{place.filter(Boolean).join(" › ")}</b>
          <p>{[owner && problem.file, problem.message, problem.hint].filter(Boolean).join(" ")}</p>
          {isStray(data, field) ? (
            <Button onClick={remove}>Remove it</Button>
          ) : (
            owner && <Button onClick={show}>Show it</Button>
          )}
        </Note>
      );
    };
  const kind = errors.length > 0 ? "error" : "warning";
  return (
    <>
      <Button kind="quiet" class={`ed-${kind}`} icon={kind} onClick={() => setOpen(true)}>
        {count === 1 ? "1 problem" : `${count} problems`}
      </Button>
      {isOpen && (
        <Dialog title="Problems" onClose={() => setOpen(false)}>
          {errors.length > 0 && (
            <p class="ui-dim">
              What has an error is shown as it last was, or left out, until it is put right.
            </p>
          )}
          {errors.map(note("error"))}
          {warnings.map(note("warning"))}
        </Dialog>
      )}
    </>
  );
}
