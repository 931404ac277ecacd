import { readdir, readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { EmberwalkError, messageOf } from "../core/error";
import { foldName } from "../core/match-name";
import { closestName } from "../core/suggest";
import {
  checkFileSize,
  missingFile,
  type FileSource,
  type ReadOptions,
} from "../project/file-source";
import { extensionOf } from "../project/paths";

interface FolderLimits {
  /** The only folders in it that may be read. Default: all. */
  only?: readonly string[];
  /** A file that the user named, which may be read even if it is hidden or a link. Default: none. */
  entry?: string;
}

const COPY_IT_IN = "Copy the file into the scene's folder.";

/**
 * A folder on disk, as strict on every system as a Linux web server: letter case counts. Hidden
 * files, and links that lead out of the folder, are refused. `check` and `serve` both read through
 * this, so what one accepts the other serves.
 */
export class DiskFolder implements FileSource {
  constructor(
    readonly root: string,
    private readonly limits: FolderLimits = {},
  ) {}

  async read(file: string, options: ReadOptions = {}): Promise<Uint8Array> {
    const { realPath, size } = await this.find(file);
    checkFileSize(file, size);
    const buffer = await readFile(realPath, { signal: options.signal }).catch((error: unknown) => {
      options.signal?.throwIfAborted();
      throw unreadable(file, error);
    });
    options.onProgress?.(size, size);
    // A Buffer's `slice` does not copy, which would surprise code written for the page.
    return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
  }

  /** @throws EmberwalkError if the file is not there, or may not be read. */
  async find(file: string): Promise<{ realPath: string; size: number }> {
    try {
      const isEntry = file === this.limits.entry;
      const realPath = await realpath(isEntry ? path.join(this.root, file) : await this.walk(file));
      if (!isEntry) {
        this.checkAllowed(file, path.relative(await realpath(this.root), realPath).split(path.sep));
      }
      const status = await stat(realPath);
      if (status.isFile()) return { realPath, size: status.size };
      throw new EmberwalkError({
        message: `"${file}" is a folder or a device, not a file.`,
        hint: "Give the path of a file.",
      });
    } catch (error) {
      throw error instanceof EmberwalkError ? error : unreadable(file, error);
    }
  }

  /** Takes each name from its folder's own listing, so no spelling of a path can lead elsewhere. */
  private async walk(file: string): Promise<string> {
    const names = file.split("/");
    this.checkAllowed(file, names);
    const realRoot = await realpath(this.root);
    const found: string[] = [];
    for (const name of names) {
      const folder = await realpath(path.join(realRoot, ...found));
      if (found.length > 0)
        this.checkAllowed(file, path.relative(realRoot, folder).split(path.sep));
      const entries = (await readdir(folder)).filter((entry) => !entry.startsWith("."));
      const entry =
        entries.find((each) => each === name) ??
        entries.find((each) => each.normalize() === name.normalize()) ??
        entries.find((each) => foldName(each) === foldName(name));
      if (entry === undefined) {
        const alike = entries.filter((each) => extensionOf(each) === extensionOf(name));
        const likely = closestName(name, alike);
        throw missingFile(file, likely && `Did you mean "${[...found, likely].join("/")}"?`);
      }
      found.push(entry);
    }
    const onDisk = found.join("/");
    if (onDisk.normalize() === file.normalize()) return path.join(realRoot, ...found);
    throw new EmberwalkError({
      message: `"${file}" differs in letter case from the file "${onDisk}", so a Linux server would not find it.`,
      hint: "Spell the path as the file is named, or rename the file.",
    });
  }

  private checkAllowed(file: string, names: string[]): void {
    const { only } = this.limits;
    const isOutside = names.includes("..") || path.isAbsolute(names.join(path.sep));
    if (isOutside || (only && !only.includes(names[0]))) {
      const message = `"${file}" leads outside the scene's folder.`;
      throw new EmberwalkError({ message, hint: COPY_IT_IN });
    }
    if (names.some((name) => name.startsWith("."))) {
      throw new EmberwalkError({
        message: `"${file}" is hidden, and hidden files are not served.`,
        hint: "Give it a path in which no name starts with a dot.",
      });
    }
  }
}

/** The `code` of an error from the operating system. */
export function systemCode(error: unknown): unknown {
  return typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
}

function unreadable(file: string, error: unknown): EmberwalkError {
  const code = systemCode(error);
  if (code === "ENOENT" || code === "ENOTDIR") return missingFile(file);
  const cause = typeof code === "string" ? code : messageOf(error);
  const message = `The file "${file}" could not be read (${cause}).`;
  return new EmberwalkError({ message, hint: "Check its permissions." }, { cause: error });
}
