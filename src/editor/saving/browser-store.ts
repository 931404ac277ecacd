import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { ProjectStore, StoredProject } from "./stored-project";

const DATABASE = "emberwalk-editor";
const LAYOUT_VERSION = 1;

interface Layout extends DBSchema {
  projects: { key: string; value: StoredProject };
  /** By the project's id and the file's path. */
  files: { key: [string, string]; value: Blob };
}

/** Autosaves in IndexedDB. */
export class BrowserStore implements ProjectStore {
  private opened?: Promise<IDBPDatabase<Layout>>;

  async list(): Promise<unknown[]> {
    const database = await this.open();
    const ids = await database.getAllKeys("projects");
    // One by one, so that a record which the browser cannot read does not hide the others.
    const records = await Promise.all(
      ids.map((id) => database.get("projects", id).catch(() => ({ id }))),
    );
    return records.filter((record) => record !== undefined);
  }

  async readFiles({ id, files }: Pick<StoredProject, "id" | "files">): Promise<Map<string, Blob>> {
    const database = await this.open();
    const found = new Map<string, Blob>();
    for (const path of files) {
      const blob = await database.get("files", [id, path]);
      if (blob) found.set(path, blob);
    }
    return found;
  }

  async write(project: StoredProject, files: Map<string, Blob>, stamp?: string): Promise<boolean> {
    const { id } = project;
    const database = await this.open();
    const transaction = database.transaction(["projects", "files"], "readwrite", {
      durability: "strict",
    });
    const change = async (): Promise<boolean> => {
      const projects = transaction.objectStore("projects");
      const blobs = transaction.objectStore("files");
      const before = await projects.get(id);
      if (before?.stamp !== stamp) return false;
      const kept = new Set(project.files);
      const dropped = before?.files.filter((path) => !kept.has(path)) ?? [];
      await Promise.all([
        ...dropped.map((path) => blobs.delete([id, path])),
        ...[...files].map(([path, blob]) => blobs.put(blob, [id, path])),
        projects.put(project),
      ]);
      return true;
    };
    // When storage is full the requests only say that they were aborted; the transaction says why.
    const [isWritten] = await Promise.all([change(), transaction.done]).catch((error: unknown) => {
      throw transaction.error ?? error;
    });
    return isWritten;
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.open()).transaction(["projects", "files"], "readwrite");
    // Among keys, a list comes after every string.
    const itsFiles = IDBKeyRange.bound([id], [id, []]);
    await Promise.all([
      transaction.objectStore("projects").delete(id),
      transaction.objectStore("files").delete(itsFiles),
      transaction.done,
    ]);
  }

  /** The connection is made anew after it has failed or been closed. */
  private async open(): Promise<IDBPDatabase<Layout>> {
    const forget = (): void => (this.opened = undefined);
    this.opened ??= openDB<Layout>(DATABASE, LAYOUT_VERSION, {
      upgrade(database) {
        database.createObjectStore("projects", { keyPath: "id" });
        database.createObjectStore("files");
      },
      blocking: (_current, _wanted, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.opened.catch(forget);
    return this.opened;
  }
}
