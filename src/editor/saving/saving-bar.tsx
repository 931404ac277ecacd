import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../../project/draft";
import { baseName } from "../../project/paths";
import { projectName } from "../../project/project-paths";
import { exportProject, openDropped } from "../../project/project-zip";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Problems } from "../../ui/feedback";
import { downloadFile } from "../../ui/download";
import { pickFiles } from "../../ui/files";
import { Icon } from "../../ui/icons";
import { letterOf } from "../../ui/keys";
import { Menu } from "../../ui/menu";
import { useChanges } from "../../ui/use-changes";
import { useTask, type Task } from "../../ui/use-task";
import { ConflictDialog } from "./conflict-dialog";
import { PublishDialog } from "./publish-dialog";
import { RecentDialog } from "./recent-dialog";
import type { Saving } from "./saving";
import styles from "./saving.css";

interface SavingBarProps {
  saving: Saving;
  /** Another project is to be shown. `saving` knows of it already. */
  onOpen: (draft: Draft) => void;
}

type Shown = "recent" | "publish" | "conflict" | "start" | "storage";

/** How the work stands, the Project menu, Save and Publish. */
export function SavingBar({ saving, onOpen }: SavingBarProps): JSX.Element {
  useChanges(saving);
  const task = useTask();
  const [shown, show] = useState<Shown | undefined>(firstShown(saving));
  const { draft, failure } = saving;
  const close = (): void => show(undefined);

  const open = (read: () => Promise<Draft | undefined>): void => {
    close();
    task.run("Opening", "It could not be opened", async () => {
      const opened = await read();
      if (!opened) return;
      saving.begin(opened);
      onOpen(opened);
    });
  };
  const importFiles = async (): Promise<Draft | undefined> => {
    const files = await pickFiles({ multiple: true });
    return files.size > 0 ? openDropped(files) : undefined;
  };
  const exportZip = (): void =>
    task.run("Exporting", "The project was not exported", async (onProgress) => {
      if (!draft) return;
      downloadFile(`${projectName(draft.path)}.zip`, await exportProject(draft, onProgress));
    });
  const save = (write = (): Promise<void> => saving.save()): void => {
    close();
    task.run("Saving", "The scene file was not saved", async () => {
      await (saving.canSave ? write() : saving.flush());
      if (saving.canSave && saving.hasConflict) show("conflict");
    });
  };
  useSaveKey(save);
  const isFailing = failure !== undefined;
  useEffect(() => (isFailing ? show("storage") : undefined), [isFailing]);

  return (
    <div class="saving-bar">
      <style>{styles}</style>
      <Standing saving={saving} task={task} onAsk={() => show("storage")} />
      <Menu
        label="Project"
        icon="folder"
        items={[
          { label: "Import project…", icon: "upload", onChoose: () => open(importFiles) },
          { label: "Recent projects…", icon: "undo", onChoose: () => show("recent") },
          {
            label: "Open the served scene again",
            icon: "reset",
            disabled: !saving.hasServedScene,
            onChoose: () => open(() => saving.openServed()),
          },
          "",
          {
            label: "Export project",
            icon: "download",
            note: "zip",
            disabled: !draft,
            onChoose: exportZip,
          },
        ]}
      />
      {draft && saving.canSave && (
        <Button title={`Write ${baseName(draft.path)}`} shortcut="Ctrl+S" onClick={() => save()}>
          Save
        </Button>
      )}
      <Button kind="primary" icon="globe" disabled={!draft} onClick={() => show("publish")}>
        Publish
      </Button>

      {shown === "publish" && draft && <PublishDialog draft={draft} onClose={close} />}
      {shown === "recent" && (
        <RecentDialog
          saving={saving}
          onChoose={(project) => open(() => saving.openRecent(project))}
          onClose={close}
        />
      )}
      {shown === "conflict" && draft && (
        <ConflictDialog
          name={baseName(draft.path)}
          onKeepMine={saving.canSave ? () => save(() => saving.saveOverDisk()) : undefined}
          onTakeDisk={() => open(() => saving.openServed())}
          onClose={close}
        />
      )}
      {shown === "start" && (
        <Dialog
          title={draft ? "Not everything could be opened" : "Nothing could be opened"}
          onClose={close}
        >
          <Problems problems={saving.startProblems} />
          {!draft && saving.hasServedScene && (
            <p class="ui-dim">Put the file right in a text editor, and reload this page.</p>
          )}
        </Dialog>
      )}
      {shown === "storage" && failure && (
        <Dialog
          title="Your work is not being kept"
          onClose={close}
          actions={
            <>
              <Button onClick={() => show("recent")}>Recent projects</Button>
              <Button kind="primary" icon="download" onClick={exportZip}>
                Export project
              </Button>
            </>
          }
        >
          <Problems problems={failure.problems} />
        </Dialog>
      )}
      {task.failed && (
        <Dialog title={task.failed.title} onClose={() => task.dismiss()}>
          <Problems problems={task.failed.problems} />
          {draft && !failure && <p class="ui-dim">Your work is still kept in this browser.</p>}
        </Dialog>
      )}
    </div>
  );
}

function firstShown(saving: Saving): Shown | undefined {
  if (saving.startProblems.length > 0) return "start";
  return saving.hasConflict ? "conflict" : undefined;
}

function Standing(props: { saving: Saving; task: Task; onAsk: () => void }): JSX.Element {
  const { saving, task } = props;
  if (saving.failure && saving.isAtRisk) {
    return (
      <Button kind="danger" icon="error" onClick={props.onAsk}>
        Not saved
      </Button>
    );
  }
  const { words, help } = describeStanding(saving, task);
  const isSafe = saving.draft && !task.running;
  return (
    <span class="saving-standing" role="status" title={help} data-kept={!saving.isAtRisk}>
      {isSafe && <Icon name="check" />}
      {words}
    </span>
  );
}

function describeStanding(saving: Saving, { running }: Task): { words: string; help?: string } {
  if (running) {
    const percent = running.fraction === undefined ? "" : ` ${Math.round(running.fraction * 100)}%`;
    return { words: `${running.label}…${percent}` };
  }
  if (!saving.draft) return { words: "" };
  if (saving.isSavedOnDisk) return { words: "Saved", help: "The scene file has all your work." };
  const next = saving.canSave ? "Save writes the scene file." : "Export the project for a copy.";
  return { words: "Kept in this browser", help: `It survives a reload or a crash. ${next}` };
}

function useSaveKey(save: () => void): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (letterOf(event) !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      // What is half typed in a field counts once the field is left.
      const field = document.activeElement;
      if (field instanceof HTMLInputElement) {
        field.blur();
        field.focus();
      }
      save();
    };
    window.addEventListener("keydown", onKeyDown, { capture: true });
    return () => window.removeEventListener("keydown", onKeyDown, { capture: true });
  });
}
