import { locateDropped } from "../project/memory-source";
import type { Runner } from "../walkthrough/runner";

/** Opens a model, a scene with its files, or a folder of them, when it is dropped on the page. */
export function acceptDrops(runner: Runner): void {
  const options = { signal: runner.disposed };
  const showTarget = (dropping: boolean): void => {
    if (runner.status.current.dropping !== dropping) runner.status.update({ dropping });
  };
  const onOver = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  };
  const onDrop = (event: DragEvent): void => {
    showTarget(false);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = readDrop(event.dataTransfer);
    // A failure is shown on the page, and there is no caller to tell.
    runner.open(async () => locateDropped(await files)).catch(() => undefined);
  };
  window.addEventListener("dragover", onOver, options);
  window.addEventListener(
    "dragleave",
    (event) => event.relatedTarget ?? showTarget(false),
    options,
  );
  window.addEventListener("drop", onDrop, options);
}

/** The dropped files by their paths within the drop. */
async function readDrop(transfer: DataTransfer): Promise<Map<string, Blob>> {
  // The browser empties the transfer when the event returns, so it is read before any await.
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files = new Map<string, Blob>();
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, files);
    else if (file) files.set(file.name, file);
  }
  return files;
}

async function addFolder(
  folder: FileSystemDirectoryEntry,
  files: Map<string, Blob>,
): Promise<void> {
  const reader = folder.createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch) {
      if (entry.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, files);
      else files.set(entry.fullPath.slice(1), await fileOf(entry as FileSystemFileEntry));
    }
  }
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}
