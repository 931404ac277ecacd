/** Puts a published site in a folder, without harm to anything that a publish did not write. */
import { mkdir, readdir, readFile, realpath, rm, rmdir } from "node:fs/promises";
import path from "node:path";
import { EmberwalkError } from "../core/error";
import { readSiteRecord, SITE_RECORD, writeSiteRecord } from "../project/publish";
import { exists, isInside, placeInside, unwritable, writeAtomically } from "./atomic-write";
import { systemCode } from "./disk-folder";

/** A folder with only these in it is empty to the person who made it. */
const UNSEEN_ENTRIES = [".DS_Store", "Thumbs.db", "desktop.ini", ".git"];

/**
 * @param sceneFile The scene that is to be published.
 * @returns The files that an earlier publish wrote there.
 * @throws EmberwalkError unless the folder is new, empty or an earlier publish.
 */
export async function checkSiteFolder(folder: string, sceneFile: string): Promise<string[]> {
  const refusal = (cause: string): EmberwalkError =>
    new EmberwalkError({
      file: folder,
      message: `${cause}, so nothing was written.`,
      hint: "Name a new or empty folder.",
    });
  const entries = await readdir(folder).catch((error: unknown) => {
    if (systemCode(error) === "ENOENT") return [];
    throw systemCode(error) === "ENOTDIR" ? refusal("This is a file") : unwritable(folder, error);
  });
  if (entries.every((entry) => UNSEEN_ENTRIES.includes(entry))) return [];

  const record = await readFile(path.join(folder, SITE_RECORD)).catch(() => undefined);
  const earlier = record && readSiteRecord(record);
  if (!earlier) throw refusal("This folder holds other files, and is not an earlier publish");
  const sceneFolder = await realpath(path.dirname(sceneFile)).catch(() => undefined);
  if (sceneFolder && isInside(sceneFolder, await realpath(folder))) {
    throw refusal("The scene itself is in this folder");
  }
  return earlier;
}

/**
 * Replaces the earlier publish's files, and keeps others, such as `CNAME`.
 *
 * @param earlier What `checkSiteFolder` gave.
 */
export async function writeSiteFolder(
  folder: string,
  files: ReadonlyMap<string, Uint8Array>,
  earlier: string[],
  onProgress: (fraction: number) => void,
): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw unwritable(folder, error);
  });
  const outdated = earlier.filter((file) => !files.has(file));
  const added = [...files.keys()].filter((file) => !earlier.includes(file));
  await checkRoomFor(folder, added, outdated);

  // First of all, so that a publish that is cut short is still known for one.
  await writeAtomically(path.join(folder, SITE_RECORD), writeSiteRecord([...earlier, ...added]));
  // Before the new ones come, as "Inn.glb" and "inn.glb" are one file on some systems.
  for (const file of outdated) await remove(folder, file);
  let written = 0;
  for (const [file, bytes] of files) {
    await writeAtomically(await placeInside(folder, file), bytes, false);
    onProgress(++written / files.size);
  }
}

async function checkRoomFor(folder: string, added: string[], outdated: string[]): Promise<void> {
  const leaving = new Set([SITE_RECORD, ...outdated].map((file) => file.toLowerCase()));
  for (const file of added) {
    const place = await placeInside(folder, file, false);
    if (leaving.has(file.toLowerCase()) || !(await exists(place))) continue;
    throw new EmberwalkError({
      file: folder,
      message: `The site needs the name "${file}", which a file of yours has here, so nothing was written.`,
      hint: "Move that file away.",
    });
  }
}

/** Removes a file, and the folders that this leaves empty. */
async function remove(folder: string, file: string): Promise<void> {
  const place = await placeInside(folder, file, false);
  await rm(place, { force: true }).catch((error: unknown) => {
    throw unwritable(place, error);
  });
  for (let parent = path.dirname(file); parent !== "."; parent = path.dirname(parent)) {
    await rmdir(path.join(folder, parent)).catch(() => undefined);
  }
}
