import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../core/error";
import { projectName } from "../../project/project-paths";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { downloadFile } from "../../ui/download";
import { Problems } from "../../ui/feedback";
import { problemsIn } from "../../ui/use-task";
import type { Saving } from "./saving";
import { titleOf, type StoredProject, type UnreadableProject } from "./stored-project";
import { whyUnreadable } from "./unreadable-autosave";

interface RecentProps {
  saving: Saving;
  onChoose: (project: StoredProject) => void;
  onClose: () => void;
}

interface RowProps {
  title: string;
  notes: (string | undefined)[];
  onChoose: () => void;
  onDelete: () => void;
}

/** The other projects that this browser keeps. */
export function RecentDialog({ saving, onChoose, onClose }: RecentProps): JSX.Element {
  const [kept, setKept] = useState<Awaited<ReturnType<Saving["recent"]>>>();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const fail = (error: unknown): void => setProblems(problemsIn(error));
  const list = (): void => void saving.recent().then(setKept, fail);
  const remove = (id: string): void => void saving.removeRecent(id).then(list, fail);
  const download = (project: UnreadableProject): void => {
    const name = `${projectName(project.path)}-recovered.zip`;
    saving.salvage(project).then((zip) => downloadFile(name, zip), fail);
  };
  useEffect(list, [saving]);

  return (
    <Dialog title="Recent projects" onClose={onClose}>
      <Problems problems={problems} />
      {kept?.projects.length === 0 && kept.unreadable.length === 0 && (
        <p class="ui-dim">This browser keeps no other project.</p>
      )}
      <ul class="saving-recent">
        {kept?.projects.map((project) => (
          <Row
            key={project.id}
            title={titleOf(project)}
            notes={[project.path, timeOf(project.savedAt)]}
            onChoose={() => onChoose(project)}
            onDelete={() => remove(project.id)}
          />
        ))}
        {kept?.unreadable.map((project) => (
          <Row
            key={project.id}
            title={`${projectName(project.path)} (${whyUnreadable(project)})`}
            notes={["Click to download what it holds", timeOf(project.savedAt)]}
            onChoose={() => download(project)}
            onDelete={() => remove(project.id)}
          />
        ))}
      </ul>
    </Dialog>
  );
}

function Row({ title, notes, onChoose, onDelete }: RowProps): JSX.Element {
  const [isDoomed, setDoomed] = useState(false);
  return (
    <li>
      <button type="button" onClick={onChoose}>
        <b>{title}</b>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </button>
      {isDoomed ? (
        <Button kind="danger" onClick={onDelete}>
          Delete for good
        </Button>
      ) : (
        <IconButton icon="trash" label={`Delete ${title}`} onClick={() => setDoomed(true)} />
      )}
    </li>
  );
}

function timeOf(savedAt: number | undefined): string | undefined {
  if (savedAt === undefined) return undefined;
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
