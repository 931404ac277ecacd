import { EmberwalkError, messageOf } from "../../core/error";
import { blobOf, draftLocation, draftText, type Draft } from "../../project/draft";
import { gatherFiles } from "../../project/gather-files";
import { PROBLEM_MEDIA_TYPE } from "../../project/file-source";
import { encodePath } from "../../project/paths";
import {
  CHANGED_ON_DISK,
  NO_FILE,
  REVISION_HEADER,
  revisionOf,
  SAVE_ROUTE,
} from "../../project/save-protocol";
import type { DiskLink } from "./stored-project";

/** Sends a request to the server that served the page. */
export type Send = (route: string, request: RequestInit) => Promise<Response>;

export class ChangedOnDiskError extends EmberwalkError {}

/**
 * Writes the new assets that the scene uses, and then the scene file, so that the file on disk
 * never names one that is not there.
 *
 * @throws ChangedOnDiskError if the scene file is not at `disk.revision`; else EmberwalkError.
 */
export async function saveToDisk(draft: Draft, disk: DiskLink, send: Send): Promise<DiskLink> {
  const assets = await newAssets(draft, new Set(disk.files));
  for (const [path, bytes] of assets) await put(send, path, blobOf(bytes), NO_FILE);
  const text = draftText(draft);
  await put(send, draft.path, new Blob([text]), disk.revision);
  return {
    revision: await revisionOf(text),
    files: [...disk.files, ...assets.keys()],
    isSaved: true,
  };
}

async function newAssets(draft: Draft, onDisk: Set<string>): Promise<Map<string, Uint8Array>> {
  if ([...draft.files.keys()].every((path) => onDisk.has(path))) return new Map();
  const { files } = await gatherFiles(draftLocation(draft));
  const isInFolder = (path: string): Promise<boolean> | undefined =>
    draft.folder?.read(path).then(Boolean, () => false);
  for (const path of files.keys()) {
    const isOld = path === draft.path || onDisk.has(path);
    if (isOld || (!draft.files.has(path) && (await isInFolder(path)))) files.delete(path);
  }
  return files;
}

async function put(send: Send, path: string, body: Blob, revision: string): Promise<void> {
  const request = { method: "PUT", body, headers: { [REVISION_HEADER]: revision } };
  const response = await send(SAVE_ROUTE + encodePath(path), request).catch((error: unknown) => {
    throw new EmberwalkError({
      message: `"${path}" was not saved, as the server does not answer (${messageOf(error)}).`,
      hint: 'Start "emberwalk serve --edit" again on the same port, and save again.',
    });
  });
  if (response.ok) return;
  const problem =
    response.headers.get("content-type") === PROBLEM_MEDIA_TYPE
      ? ((await response.json()) as { message: string; hint?: string })
      : { message: `"${path}" was not saved: the server answered with status ${response.status}.` };
  throw new (response.status === CHANGED_ON_DISK ? ChangedOnDiskError : EmberwalkError)(problem);
}
