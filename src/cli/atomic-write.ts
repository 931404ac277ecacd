/** Writes files so that a reader, or a crash, meets the old one or the new one and never a part. */
import { randomUUID } from "node:crypto";
import { lstat, mkdir, open, realpath, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { EmberwalkError, messageOf } from "../core/error";
import { tidyEntryPath } from "../project/project-paths";
import { systemCode } from "./disk-folder";

const PERMISSION_BITS = 0o777;

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EACCES: "there is no permission to write there",
  EPERM: "there is no permission to write there",
  EROFS: "the disk is read-only",
  EISDIR: "a folder has that name",
  ENOTDIR: "a file has the name of its folder",
};

/**
 * Replaces or makes a file, and keeps its permissions.
 *
 * @param durable Whether to wait until it would survive a power cut.
 * @throws EmberwalkError that says why not. The old file is then as it was.
 */
export async function writeAtomically(
  file: string,
  content: Uint8Array | string,
  durable = true,
): Promise<void> {
  // Hidden, so that it is never served.
  const temporary = path.join(path.dirname(file), `.emberwalk-${randomUUID()}`);
  try {
    const old = await stat(file).catch(() => undefined);
    const handle = await open(temporary, "wx");
    try {
      if (old) await handle.chmod(old.mode & PERMISSION_BITS);
      await handle.writeFile(content);
      if (durable) await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw unwritable(file, error);
  }
}

/**
 * Where a file inside `root` goes. Its folders are made if `create` is set.
 *
 * @throws EmberwalkError if the path, or a link on the way, leads out of `root`.
 */
export async function placeInside(root: string, file: string, create = true): Promise<string> {
  const names = tidyEntryPath(file).split("/");
  try {
    const realRoot = await realpath(root);
    let folder = realRoot;
    for (const name of names.slice(0, -1)) {
      folder = path.join(folder, name);
      if (await exists(folder)) folder = await realpath(folder);
      else if (create) await mkdir(folder, { recursive: true });
      if (isInside(folder, realRoot)) continue;
      throw new EmberwalkError({
        message: `"${file}" is behind a link that leads out of ${root}.`,
        hint: "Put a real folder in the link's place.",
      });
    }
    return path.join(folder, ...names.slice(-1));
  } catch (error) {
    throw error instanceof EmberwalkError ? error : unwritable(file, error);
  }
}

/** Whether anything has this name, a broken link included. */
export function exists(file: string): Promise<boolean> {
  return lstat(file).then(
    () => true,
    () => false,
  );
}

/** True of the folder itself too. */
export function isInside(file: string, folder: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

export function unwritable(file: string, error: unknown): EmberwalkError {
  const cause = CAUSES[String(systemCode(error))] ?? messageOf(error);
  const message = `"${file}" could not be written: ${cause}.`;
  return new EmberwalkError({ message, hint: "Put that right, and try again." }, { cause: error });
}
