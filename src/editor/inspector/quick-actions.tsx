import type { JSX } from "preact";
import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import { Button } from "../../ui/button";
import { nameAt } from "../commands/rename";
import { withValue } from "../document/json-edit";
import type { Editor } from "../editor";
import { effectItem, startAdding, startDrawing } from "../palette/items";
import { addStopHere, lookThrough, viewFields } from "../palette/views";

/** The things that are most often done with the selection, above its fields. */
export function QuickActions({
  editor,
  path,
}: {
  editor: Editor;
  path: FieldPath;
}): JSX.Element | null {
  const buttons = buttonsFor(editor, path);
  return buttons && <div class="ed-quick">{buttons}</div>;
}

function buttonsFor(editor: Editor, path: FieldPath): JSX.Element | null {
  const { document, camera } = editor;
  const name = nameAt(document.data, path) ?? "";
  if (path[2] === "stops") {
    return (
      <Button icon="eye" onClick={() => lookThrough(editor, document.get([...path, "camera"]))}>
        Look through
      </Button>
    );
  }
  switch (path[0]) {
    case "cameras":
      return (
        <>
          <Button icon="eye" onClick={() => lookThrough(editor, name)}>
            Look through
          </Button>
          <Button icon="camera" disabled={camera.isPlan} onClick={() => takeView(editor, path)}>
            Use this view
          </Button>
        </>
      );
    case "tours":
      return (
        <>
          <Button icon="camera" disabled={camera.isPlan} onClick={() => addStopHere(editor, path)}>
            Stop at this view
          </Button>
          <Button icon="play" onClick={() => editor.visit({ tour: name })}>
            Play tour
          </Button>
        </>
      );
    case "characters":
      return (
        <Button icon="route" onClick={() => drawRoute(editor, path)}>
          Draw a route
        </Button>
      );
    case "effects":
      return (
        <Button icon="sparkle" onClick={() => editor.design(path)}>
          Open in the designer
        </Button>
      );
    case "effectDefinitions":
      return (
        <>
          <Button icon="sparkle" onClick={() => editor.design(path)}>
            Design
          </Button>
          <Button icon="add" onClick={() => void startAdding(editor, effectItem(name))}>
            Place
          </Button>
        </>
      );
    default:
      return null;
  }
}

function takeView(editor: Editor, path: FieldPath): void {
  const camera = editor.document.get(path);
  const value = { ...(isRecord(camera) ? camera : {}), ...viewFields(editor) };
  editor.document.set(path, value, { label: "Use this view" });
}

/** The first click makes the character one who patrols, so that there is never an empty route. */
function drawRoute(editor: Editor, path: FieldPath): void {
  const behaviour = [...path, "behaviour"];
  const patrolling = (data: unknown): unknown =>
    valueAt(data, [...behaviour, "type"]) === "patrol"
      ? data
      : withValue(data, behaviour, {
          type: "patrol",
          route: [valueAt(data, [...path, "position"])],
        });
  startDrawing(editor, [...behaviour, "route"], patrolling);
}
