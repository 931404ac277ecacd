import type { EmberwalkError } from "../../core/error";
import type { Draft } from "../../project/draft";
import {
  AUTOSAVE_VERSION,
  storageFailure,
  type DiskLink,
  type ProjectStore,
  type StoredProject,
} from "./stored-project";

interface Work {
  draft: Draft;
  disk?: DiskLink;
}

const ID_WORDS = 4;

/** Keeps one project in storage. It writes at once, and changes that come meanwhile go as one. */
export class Autosave {
  /** Why the last write failed. */
  failure?: EmberwalkError;
  id: string;
  private stamp?: string;
  private storedFiles: ReadonlyMap<string, Blob>;
  private waiting?: Work;
  private writing?: Promise<void>;
  private savedAt = 0;

  /** @param earlier The record to go on with, and the blobs that stand for its files. */
  constructor(
    private readonly store: ProjectStore,
    private readonly home: string,
    private readonly onChange: () => void,
    earlier?: { project: StoredProject; files: ReadonlyMap<string, Blob> },
  ) {
    this.id = earlier?.project.id ?? uniqueId();
    this.stamp = earlier?.project.stamp;
    this.storedFiles = earlier?.files ?? new Map();
  }

  get isWriting(): boolean {
    return this.writing !== undefined;
  }

  /** Resolves when this work or later has been stored, or has failed to be. It never rejects. */
  keep(draft: Draft, disk?: DiskLink): Promise<void> {
    this.waiting = { draft, disk };
    return (this.writing ??= this.writeAll());
  }

  private async writeAll(): Promise<void> {
    for (let work = this.waiting; work; work = this.waiting) {
      this.waiting = undefined;
      try {
        await this.write(work);
        this.failure = undefined;
      } catch (error) {
        this.failure = storageFailure(error);
        // A file that does not fit need not cost the rest of the work.
        const draft = { ...work.draft, files: this.storedFiles };
        if (this.stamp) await this.write({ ...work, draft }).catch(() => undefined);
      }
    }
    this.writing = undefined;
    this.onChange();
  }

  private async write(work: Work): Promise<void> {
    const { path, document, original, files } = work.draft;
    const added = new Map<string, Blob>();
    for (const [name, blob] of files) {
      // A copy, as a dropped file is only a pointer to the author's disk.
      if (this.storedFiles.get(name) !== blob)
        added.set(name, new Blob([await blob.arrayBuffer()]));
    }
    this.savedAt = Math.max(Date.now(), this.savedAt + 1);
    const project: StoredProject = {
      autosave: AUTOSAVE_VERSION,
      id: this.id,
      home: this.home,
      stamp: uniqueId(),
      savedAt: this.savedAt,
      path,
      document,
      original,
      files: [...files.keys()],
      disk: work.disk,
    };
    if (await this.store.write(project, added, this.stamp)) {
      this.stamp = project.stamp;
      this.storedFiles = files;
      return;
    }
    // Another tab has changed or deleted it. That stands, and this work goes on as a copy.
    this.id = uniqueId();
    this.stamp = undefined;
    this.storedFiles = new Map();
    return this.write(work);
  }
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
function uniqueId(): string {
  return crypto.getRandomValues(new Uint32Array(ID_WORDS)).join("-");
}
