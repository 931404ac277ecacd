import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../core/error";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Problems } from "../../ui/feedback";
import type { Saving } from "./saving";
import { titleOf, type StoredProject } from "./stored-project";
import { problemsIn } from "./use-task";

interface RecentProps {
  saving: Saving;
  onChoose: (project: StoredProject) => void;
  onClose: () => void;
}

/** The other projects that this browser keeps. */
export function RecentDialog({ saving, onChoose, onClose }: RecentProps): JSX.Element {
  const [projects, setProjects] = useState<StoredProject[]>();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [doomed, setDoomed] = useState<string>();
  const listAfter = (change?: Promise<void>): void =>
    void Promise.resolve(change)
      .then(() => saving.recent())
      .then(setProjects, (error: unknown) => setProblems(problemsIn(error)));
  useEffect(listAfter, [saving]);

  return (
    <Dialog title="Recent projects" onClose={onClose}>
      <Problems problems={problems} />
      {projects?.length === 0 && <p class="ui-dim">This browser keeps no other project.</p>}
      <ul class="saving-recent">
        {projects?.map((project) => (
          <li key={project.id}>
            <button type="button" onClick={() => onChoose(project)}>
              <b>{titleOf(project)}</b>
              <small>
                {project.path} · {timeOf(project)}
              </small>
            </button>
            {doomed === project.id ? (
              <Button kind="danger" onClick={() => listAfter(saving.removeRecent(project))}>
                Delete for good
              </Button>
            ) : (
              <IconButton
                icon="trash"
                label={`Delete ${titleOf(project)}`}
                onClick={() => setDoomed(project.id)}
              />
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function timeOf({ savedAt }: StoredProject): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
