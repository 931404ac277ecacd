import { EmberwalkError, type Problem } from "../../core/error";
import { Listeners } from "../../core/listeners";
import { openDraft, type Draft } from "../../project/draft";
import type { FileLocation } from "../../project/file-source";
import type { OpenOptions } from "../../project/project-reader";
import { NO_FILE, revisionOf } from "../../project/save-protocol";
import { isSameJson } from "../../scene-file/format-json";
import { Autosave } from "./autosave";
import { pageSurroundings, type SavingSurroundings } from "./page-surroundings";
import { ChangedOnDiskError, saveToDisk } from "./save-to-disk";
import {
  listProjects,
  readDraft,
  type DiskLink,
  type StoredProject,
  type UnreadableProject,
} from "./stored-project";
import { readingProblem, salvage, unreadableProblem } from "./unreadable-autosave";

/** The served scene as it is on disk. */
interface OnDisk {
  draft: Draft;
  link: DiskLink;
}

/** The project that is being edited. */
interface Open {
  draft: Draft;
  autosave: Autosave;
  /** Present if it is the served scene. */
  disk?: { link: DiskLink; document: unknown };
}

/** Keeps an author's work: always in the browser, and on disk when asked. */
export class Saving {
  /** What to open at the start: unsaved work, or else the served scene, or else nothing. */
  opening?: Draft;
  /** Why the served scene, or the autosave, could not be opened. */
  readonly startProblems: Problem[] = [];
  /** Set while the scene file on disk is known not to be the one that this work began from. */
  hasConflict = false;
  private open?: Open;
  private readonly listeners = new Listeners<void>();
  private readonly home: string;

  private constructor(
    private served: FileLocation | undefined,
    private readonly surroundings: SavingSurroundings,
  ) {
    // A model and the scene file that is saved beside it are one project.
    const name = served?.path.replace(/(\.scene)?\.[^./]*$/i, "") ?? "";
    this.home = `${surroundings.folder ?? ""}/${name}`;
  }

  /** It does not fail for bad input or for want of storage: `SavingBar` tells of those. */
  static async start(
    served?: FileLocation,
    options?: OpenOptions,
    surroundings = pageSurroundings(),
  ): Promise<Saving> {
    const saving = new Saving(served, surroundings);
    await saving.resume(options);
    surroundings.warnBeforeLeaving?.(() => saving.isAtRisk);
    return saving;
  }

  get draft(): Draft | undefined {
    return this.open?.draft;
  }

  get hasServedScene(): boolean {
    return this.served !== undefined;
  }

  /** Whether `save` can write this project's scene file. */
  get canSave(): boolean {
    return this.open?.disk !== undefined && this.open.draft.path === this.surroundings.savePath;
  }

  get isSavedOnDisk(): boolean {
    const link = this.open?.disk?.link;
    return link?.isSaved === true && link.revision !== NO_FILE && !this.hasConflict;
  }

  /** Why the autosave is failing, if it is. */
  get failure(): EmberwalkError | undefined {
    return this.open?.autosave.failure;
  }

  /** Whether closing the page now would lose something. */
  get isAtRisk(): boolean {
    const isKept = !this.open?.autosave.isWriting && !this.failure;
    return !isKept && !this.open?.disk?.link.isSaved;
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** Starts on another project. The one before stays among the recent ones. */
  begin(draft: Draft): void {
    if (draft !== this.draft) this.switchTo({ draft, autosave: this.newAutosave() });
  }

  /** Call it after every change. */
  keep(draft: Draft): void {
    const { open } = this;
    if (!open) return this.begin(draft);
    if (draft.document === open.draft.document && draft.files === open.draft.files) return;
    open.draft = draft;
    void this.flush();
  }

  /** Stores the work as it is. Resolves when that is done, or `failure` is set. */
  async flush(): Promise<void> {
    if (!this.open) return;
    const { draft, disk, autosave } = this.open;
    if (disk) disk.link = { ...disk.link, isSaved: isSameJson(draft.document, disk.document) };
    const stored = autosave.keep(draft, disk?.link);
    this.listeners.tell();
    await stored;
  }

  /**
   * Writes the scene file and its new assets. If the file has changed, it sets `hasConflict` instead.
   *
   * @throws EmberwalkError that says why it failed.
   */
  async save(): Promise<void> {
    const { open, served } = this;
    if (!open?.disk || !served) return;
    const { draft } = open;
    try {
      const link = await saveToDisk(draft, open.disk.link, this.surroundings.send);
      open.disk = { link, document: draft.document };
      this.served = { ...served, path: draft.path };
      this.hasConflict = false;
    } catch (error) {
      if (!(error instanceof ChangedOnDiskError)) throw error;
      this.served = { ...served, path: draft.path };
      this.hasConflict = true;
    }
    await this.flush();
  }

  /** Settles a conflict for the editor's work. The disk's version is kept as a recent project. */
  async saveOverDisk(): Promise<void> {
    const disk = this.open?.disk;
    const { served } = this;
    if (!disk || !served) return;
    const isThere = await served.source.read(served.path).then(Boolean, () => false);
    const theirs = isThere ? await this.readDisk() : undefined;
    if (theirs) {
      const copy = this.newAutosave();
      await copy.keep(theirs.draft);
      if (copy.failure) throw copy.failure;
    }
    disk.link = { ...disk.link, revision: theirs?.link.revision ?? NO_FILE };
    await this.save();
  }

  /** Opens the served scene as it is on disk. The work before stays among the recent projects. */
  async openServed(): Promise<Draft> {
    const onDisk = await this.readDisk();
    return this.switchTo(this.fromDisk(onDisk, this.newAutosave()));
  }

  /** The other projects in this browser, the newest first. */
  async recent(): Promise<{ projects: StoredProject[]; unreadable: UnreadableProject[] }> {
    const { projects, unreadable } = await listProjects(this.surroundings.store).catch(
      (error: unknown) => {
        throw new EmberwalkError(readingProblem(error), { cause: error });
      },
    );
    return { projects: projects.filter(({ id }) => id !== this.open?.autosave.id), unreadable };
  }

  /** What is left of a project that cannot be opened, as a zip. */
  salvage(project: UnreadableProject): Promise<Blob> {
    return salvage(this.surroundings.store, project);
  }

  async openRecent(project: StoredProject): Promise<Draft> {
    const isServed = project.disk !== undefined && project.home === this.home;
    const onDisk = isServed ? await this.readDisk().catch(() => undefined) : undefined;
    return this.switchTo(await this.restore(project, onDisk));
  }

  async removeRecent(id: string): Promise<void> {
    await this.surroundings.store.remove(id);
    if (this.failure) await this.flush();
  }

  private async resume(options?: OpenOptions): Promise<void> {
    const last = await this.findLast();
    const wantsDisk = this.served !== undefined && (!last || last.disk !== undefined);
    let onDisk: OnDisk | undefined;
    try {
      if (wantsDisk) onDisk = await this.readDisk(options);
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      this.startProblems.push(...error.problems);
    }
    if (last && !last.disk?.isSaved) {
      this.open = await this.restore(last, onDisk).catch((error: unknown) => {
        this.startProblems.push(readingProblem(error));
        return onDisk && this.fromDisk(onDisk, this.newAutosave());
      });
      this.hasConflict = isInConflict(this.open, onDisk);
    } else if (onDisk) {
      const autosave = this.newAutosave(last && { project: last, files: new Map() });
      this.open = this.fromDisk(onDisk, autosave);
    }
    this.opening = this.draft;
  }

  /** The work to go on with. If later work than that cannot be read, it says so. */
  private async findLast(): Promise<StoredProject | undefined> {
    try {
      const { projects, unreadable } = await listProjects(this.surroundings.store);
      const last = projects.find(({ home }) => home === this.home);
      const lost = unreadable.find(
        ({ home = this.home, savedAt = Infinity }) =>
          home === this.home && savedAt > (last?.savedAt ?? 0),
      );
      if (lost) this.startProblems.push(unreadableProblem(lost));
      return last;
    } catch (error) {
      this.startProblems.push(readingProblem(error));
      return undefined;
    }
  }

  private async readDisk(options?: OpenOptions): Promise<OnDisk> {
    if (!this.served) throw new EmberwalkError({ message: "No scene is being served." });
    const draft = await openDraft(this.served, options);
    const revision = await revisionOf(draft.original);
    return { draft, link: { revision, files: [...draft.files.keys()], isSaved: true } };
  }

  private fromDisk({ draft, link }: OnDisk, autosave: Autosave): Open {
    return { draft, autosave, disk: { link, document: draft.document } };
  }

  private async restore(project: StoredProject, onDisk?: OnDisk): Promise<Open> {
    const stored = await readDraft(this.surroundings.store, project);
    const link = project.disk;
    // Another folder's unsaved work must still be there when that folder is served again.
    if (link && project.home !== this.home) return { draft: stored, autosave: this.newAutosave() };
    const autosave = this.newAutosave({ project, files: stored.files });
    if (!link) return { draft: stored, autosave };

    // A model that has been exported again since is taken from the disk.
    const fresh = [...(onDisk?.draft.files ?? [])].filter(([path]) => link.files.includes(path));
    const files = new Map([...stored.files, ...fresh]);
    const draft = { ...stored, files, folder: this.served?.source };
    return { draft, autosave, disk: { link, document: onDisk?.draft.document } };
  }

  private newAutosave(earlier?: ConstructorParameters<typeof Autosave>[3]): Autosave {
    return new Autosave(this.surroundings.store, this.home, () => this.listeners.tell(), earlier);
  }

  private switchTo(open: Open): Draft {
    this.open = open;
    this.hasConflict = false;
    void this.flush();
    return open.draft;
  }
}

function isInConflict(open?: Open, onDisk?: OnDisk): boolean {
  const disk = open?.disk;
  return disk !== undefined && onDisk !== undefined && disk.link.revision !== onDisk.link.revision;
}
