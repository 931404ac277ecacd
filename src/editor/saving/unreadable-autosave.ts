/** What is said of an autosave that cannot be opened, and how the author gets at what is left. */
import { messageOf, type Problem } from "../../core/error";
import { writeZip } from "../../project/zip";
import { isRecord, valueAt } from "../../scene-file/field-path";
import { writeScene } from "../../scene-file/write-scene";
import { AUTOSAVE_VERSION, type ProjectStore, type UnreadableProject } from "./stored-project";

const RECORD_FILE = "autosave-record.txt";

/** Completes "It is …". */
export function whyUnreadable({ autosave }: UnreadableProject): string {
  return autosave > AUTOSAVE_VERSION ? "from a newer Emberwalk" : "damaged";
}

export function unreadableProblem(project: UnreadableProject): Problem {
  return {
    message: `The work that this browser kept is ${whyUnreadable(project)}, and could not be opened.`,
    hint: "It has been left as it is. Under Project, Recent projects you can download what it holds, or delete it.",
  };
}

/** For storage that would not be read at all. */
export function readingProblem(error: unknown): Problem {
  return {
    message: `The work that this browser keeps could not be read (${messageOf(error)}).`,
    hint: "It has been left as it is. Reload the page to try again.",
  };
}

/** A zip of the record as text, its files and, if the scene is whole, its scene file. */
export async function salvage(store: ProjectStore, project: UnreadableProject): Promise<Blob> {
  const { record, path } = project;
  const files = await store.readFiles(project);
  const document = valueAt(record, ["document"]);
  if (isRecord(document)) files.set(path, new Blob([writeScene(document)]));
  files.set(RECORD_FILE, new Blob([JSON.stringify(record, undefined, 2)]));
  return writeZip(files);
}
