/** An autosaved project. This is a stored format: every version of it has to open for ever. */
import * as z from "zod";
import { EmberwalkError } from "../../core/error";
import type { Draft } from "../../project/draft";
import { projectName } from "../../project/project-paths";
import { isRecord, valueAt } from "../../scene-file/field-path";
import { visitorText } from "../../scene-file/fields";
import { pickText } from "../../scene-file/text";

export const AUTOSAVE_VERSION = 1;

const diskLinkSchema = z.object({
  /** Of the scene file, as it was last read or saved. */
  revision: z.string(),
  /** The assets that are known to be in the folder. */
  files: z.array(z.string()),
  /** Whether the scene file on disk had all the work. */
  isSaved: z.boolean(),
});

const storedProjectSchema = z.object({
  autosave: z.literal(AUTOSAVE_VERSION),
  id: z.string(),
  /** What the page was serving. The newest project of the same home is the one to go on with. */
  home: z.string(),
  /** New with each write, so that a tab can tell when another has written. */
  stamp: z.string(),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
  path: z.string(),
  document: z.custom<unknown>(isRecord),
  original: z.string().optional(),
  /** The paths of its files, which are stored apart so that an edit does not write them again. */
  files: z.array(z.string()),
  /** Present if it is the served scene, and not one that was dropped. */
  disk: diskLinkSchema.optional(),
});

/** Whatever can still be told from a record. */
const remainsSchema = z.object({
  autosave: z.number().catch(AUTOSAVE_VERSION),
  id: z.string().catch(""),
  home: z.string().optional().catch(undefined),
  savedAt: z.number().optional().catch(undefined),
  path: z.string().catch("unknown.scene.json"),
  files: z.array(z.string()).catch([]),
});

export type StoredProject = z.output<typeof storedProjectSchema>;
export type DiskLink = z.output<typeof diskLinkSchema>;

/** Where autosaves are kept. */
export interface ProjectStore {
  /** Every record, as it was stored by whatever version wrote it. */
  list(): Promise<unknown[]>;
  readFiles(project: Pick<StoredProject, "id" | "files">): Promise<Map<string, Blob>>;
  /**
   * Writes all or nothing, and drops the files that the project no longer lists.
   *
   * @param stamp What the record was last known to have; undefined for a new one.
   * @returns False, with nothing written, if its stamp is another.
   */
  write(project: StoredProject, files: Map<string, Blob>, stamp?: string): Promise<boolean>;
  remove(id: string): Promise<void>;
}

/** A record that is damaged, or of a later version. It is left alone until the author deletes it. */
export type UnreadableProject = z.output<typeof remainsSchema> & { record: unknown };

/** The projects, the newest first, and the records that cannot be read as one. */
export async function listProjects(
  store: ProjectStore,
): Promise<{ projects: StoredProject[]; unreadable: UnreadableProject[] }> {
  const projects: StoredProject[] = [];
  const unreadable: UnreadableProject[] = [];
  for (const record of await store.list()) {
    const project = storedProjectSchema.safeParse(record).data;
    if (project) projects.push(project);
    else unreadable.push({ ...remainsSchema.parse(isRecord(record) ? record : {}), record });
  }
  return { projects: projects.sort((first, second) => second.savedAt - first.savedAt), unreadable };
}

export async function readDraft(store: ProjectStore, project: StoredProject): Promise<Draft> {
  const { path, document, original } = project;
  return { path, document, original, files: await store.readFiles(project) };
}

export function titleOf({ document, path }: Pick<Draft, "document" | "path">): string {
  const title = visitorText.safeParse(valueAt(document, ["title"])).data;
  return pickText(title ?? "", []) || projectName(path);
}

/** Says plainly why work is not being kept. */
export function storageFailure(error: unknown): EmberwalkError {
  if (error instanceof EmberwalkError) return error;
  const name = isRecord(error) && "name" in error ? String(error.name) : "unknown cause";
  const problem =
    name === "QuotaExceededError"
      ? {
          message: "This browser's storage is full, so your latest work is not being kept.",
          hint: "Export the project now. Deleting recent projects makes room.",
        }
      : {
          message: `This browser will not store your work (${name}).`,
          hint: "Export the project before you close this page.",
        };
  return new EmberwalkError(problem, { cause: error });
}
