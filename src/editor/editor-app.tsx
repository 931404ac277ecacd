import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Problem } from "../core/error";
import type { Draft } from "../project/draft";
import { openDropped } from "../project/project-zip";
import { Dialog } from "../ui/dialog";
import { Problems } from "../ui/feedback";
import { watchDrops, type GivenFiles } from "../ui/files";
import { Theme } from "../ui/theme";
import { problemsIn } from "../ui/use-task";
import type { Runner } from "../walkthrough/runner";
import { SceneDocument } from "./document/scene-document";
import { DropChoice, hasUse, isProject } from "./drop-choice";
import { Editor } from "./editor";
import editorStyles from "./editor.css";
import { supplyMissed } from "./files";
import hierarchyStyles from "./hierarchy.css";
import inspectorStyles from "./inspector/inspector.css";
import paletteStyles from "./palette/palette.css";
import type { Saving } from "./saving/saving";
import { SavingBar } from "./saving/saving-bar";
import { StartScreen } from "./start-screen";
import { TopBar } from "./top-bar";
import viewStyles from "./view/view.css";
import { Workspace } from "./workspace";

/** The whole editor: the start screen, or else one project at a time. */
export function EditorApp({ runner, saving }: { runner: Runner; saving: Saving }): JSX.Element {
  const [draft, setDraft] = useState(saving.opening);
  const editor = useEditor(draft, runner, saving);
  const [isOpening, setOpening] = useState(false);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [dropped, setDropped] = useState<GivenFiles>();
  const [isDropping, setDropping] = useState(false);

  const attempt = (work: () => Promise<void>): void => {
    work()
      .catch((error: unknown) => setProblems(problemsIn(error)))
      .finally(() => setOpening(false));
  };
  const open = async (files: GivenFiles): Promise<void> => {
    if (files.size === 0) return;
    setOpening(true);
    const opened = await openDropped(files);
    saving.begin(opened);
    setDraft(opened);
  };
  const take = (given: Promise<GivenFiles>): void =>
    attempt(async () => {
      const files = await given;
      if (!editor || isProject(files)) return open(files);
      const supplied = supplyMissed(editor.document, files);
      if (supplied.length > 0) editor.say(`Added ${supplied.join(", ")}, which the scene lacked.`);
      else if (hasUse(files)) setDropped(files);
      else await open(files);
    });
  useLayoutEffect(() => {
    const listening = new AbortController();
    watchDrops({ onHover: setDropping, onDrop: take }, listening.signal);
    return () => listening.abort();
  }, [editor]);

  return (
    <Theme class="ed-app">
      <style>{editorStyles + hierarchyStyles + paletteStyles + inspectorStyles + viewStyles}</style>
      <TopBar editor={editor}>
        <SavingBar saving={saving} onOpen={setDraft} />
      </TopBar>
      {editor ? (
        <Workspace key={editor} editor={editor} />
      ) : (
        <StartScreen isOpening={isOpening} onFiles={take} />
      )}
      {editor && dropped && (
        <DropChoice
          editor={editor}
          files={dropped}
          onOpen={() => attempt(() => open(dropped))}
          onClose={() => setDropped(undefined)}
        />
      )}
      {problems.length > 0 && (
        <Dialog title="That could not be opened" onClose={() => setProblems([])}>
          <Problems problems={problems} />
        </Dialog>
      )}
      {isDropping && <div class="ed-dropping">Let go to bring it in</div>}
    </Theme>
  );
}

/** An editor for the draft that a project was opened with. Its every change is kept. */
function useEditor(draft: Draft | undefined, runner: Runner, saving: Saving): Editor | undefined {
  const [editor, setEditor] = useState<Editor>();
  useLayoutEffect(() => {
    if (!draft) return undefined;
    const life = new AbortController();
    const document = new SceneDocument(draft);
    const stopKeeping = document.subscribe(() => saving.keep(document.draft));
    setEditor(new Editor(document, runner, life.signal));
    return () => {
      stopKeeping();
      life.abort();
    };
  }, [draft, runner, saving]);
  return editor;
}
