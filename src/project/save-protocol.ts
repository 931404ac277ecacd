/** How the editor's page asks `emberwalk serve --edit` to write a file. */
import { decodeText } from "../core/decode-text";
import { digestOf } from "./digest";
import { APP_FOLDER } from "./page-html";

/** A PUT to this, followed by a file's path, writes the file. */
export const SAVE_ROUTE = `${APP_FOLDER}save/`;

/** Holds the revision that the page takes the scene file on disk to have. No form can send it. */
export const REVISION_HEADER = "emberwalk-revision";

/** The revision of a file that is not there. */
export const NO_FILE = "none";

/** The answer when the scene file on disk is not the revision that the page knows. */
export const CHANGED_ON_DISK = 412;

/** It changes with a scene file's text, but not with its encoding or line ends. */
export async function revisionOf(content: Uint8Array | string | undefined): Promise<string> {
  if (content === undefined) return NO_FILE;
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return digestOf(decodeText(bytes).text);
}
