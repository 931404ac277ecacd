/** Files from the user, by their paths within what was dropped or chosen. */
export type GivenFiles = Map<string, Blob>;

interface PickOptions {
  /** Endings such as ".glb,.gltf". Default: any file. */
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
}

/** Opens the browser's file chooser. Empty if it is dismissed. Call it from a click or a key. */
export function pickFiles({ accept = "", multiple, folder }: PickOptions): Promise<GivenFiles> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept, multiple, webkitdirectory: folder });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const files = [...(input.files ?? [])];
      resolve(new Map(files.map((file) => [file.webkitRelativePath || file.name, file])));
    };
    input.click();
  });
}

interface DropListener {
  /** Whether files are being held over the page. */
  onHover(isOver: boolean): void;
  onDrop(files: Promise<GivenFiles>, event: DragEvent): void;
}

/** Takes the files and folders that are dropped anywhere on the page, until the signal aborts. */
export function watchDrops(listener: DropListener, signal: AbortSignal): void {
  const onOver = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    listener.onHover(true);
  };
  const onLeave = (event: DragEvent): void => {
    if (!event.relatedTarget) listener.onHover(false);
  };
  const onDrop = (event: DragEvent): void => {
    listener.onHover(false);
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    listener.onDrop(readDrop(event.dataTransfer), event);
  };
  window.addEventListener("dragover", onOver, { signal });
  window.addEventListener("dragleave", onLeave, { signal });
  window.addEventListener("drop", onDrop, { signal });
}

async function readDrop(transfer: DataTransfer): Promise<GivenFiles> {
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

async function addFolder(folder: FileSystemDirectoryEntry, files: GivenFiles): Promise<void> {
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
