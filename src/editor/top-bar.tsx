import type { ComponentChildren, JSX } from "preact";
import { projectName } from "../project/project-paths";
import { pickText } from "../scene-file/text";
import { Button, IconButton } from "../ui/button";
import { Icon } from "../ui/icons";
import { Tabs } from "../ui/layout";
import { useChanges } from "../ui/use-changes";
import type { Editor, EditorState } from "./editor";
import { Help } from "./help";
import { ProblemList } from "./problem-list";

const WORKSPACES = [
  { value: "scene", label: "Scene" },
  { value: "effects", label: "Effects" },
  { value: "rules", label: "Rules" },
] as const;

/** @param props.children The controls for saving and publishing. */
export function TopBar({
  editor,
  children,
}: {
  editor?: Editor;
  children: ComponentChildren;
}): JSX.Element {
  useChanges(editor);
  useChanges(editor?.document);
  const title = editor?.document.showable?.scene.title;
  const name =
    (title && pickText(title, navigator.languages)) ||
    (editor && projectName(editor.document.draft.path));
  return (
    <header class="ed-top">
      <h1>
        <Icon name="flame" />
        <span>{name ?? "Emberwalk"}</span>
      </h1>
      {editor && <Workspaces editor={editor} />}
      <div class="ed-top-end">
        {editor && <ProblemList editor={editor} />}
        {editor && <Help />}
        {editor && <VisitButtons editor={editor} />}
        {children}
      </div>
    </header>
  );
}

function Workspaces({ editor }: { editor: Editor }): JSX.Element {
  const { undoLabel, redoLabel } = editor.document;
  const open = (workspace: EditorState["workspace"]): void => {
    if (workspace === "effects" && editor.current.visiting) editor.edit();
    editor.update({ workspace, placing: undefined });
  };
  return (
    <>
      <Tabs label="Workspace" tabs={WORKSPACES} value={editor.current.workspace} onChange={open} />
      <div class="ed-history">
        <IconButton
          icon="undo"
          label={undoLabel ? `Undo: ${undoLabel}` : "Undo"}
          shortcut="Ctrl+Z"
          disabled={!undoLabel}
          onClick={() => editor.undo()}
        />
        <IconButton
          icon="redo"
          label={redoLabel ? `Redo: ${redoLabel}` : "Redo"}
          shortcut="Ctrl+Shift+Z"
          disabled={!redoLabel}
          onClick={() => editor.redo()}
        />
      </div>
    </>
  );
}

function VisitButtons({ editor }: { editor: Editor }): JSX.Element {
  if (editor.current.visiting) {
    return (
      <Button icon="edit" title="Back to editing" shortcut="P" onClick={() => editor.edit()}>
        Back to editing
      </Button>
    );
  }
  return (
    <div class="ed-split">
      <Button icon="play" title="Visit from the start" shortcut="P" onClick={() => editor.visit()}>
        Visit
      </Button>
      <IconButton
        icon="footprints"
        label="Walk from here"
        shortcut="Shift+P"
        onClick={() => editor.visitFromHere()}
      />
    </div>
  );
}
