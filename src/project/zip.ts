import { unzipSync, Zip, ZipDeflate, ZipPassThrough, type UnzipFileInfo } from "fflate";
import { decodeText } from "../core/decode-text";
import { EmberwalkError, messageOf } from "../core/error";
import { blobOf } from "./draft";
import { BYTES_PER_MEGABYTE, checkFileSize } from "./file-source";
import type { FileMap } from "./memory-source";
import { extensionOf } from "./paths";
import { folderOf, isHidden, tidyEntryPath } from "./project-paths";

export const ZIP_LIMITS = { unpackedMegabytes: 2048, files: 20_000 };

/** These are compressed already. */
const STORED_KINDS = /^(png|jpe?g|webp|avif|ktx2|mp3|m4a|aac|ogg|oga|opus|flac|webm|mp4|zip)$/;

/** About as much as is compressed between two frames of the page. */
const SLICE_BYTES = BYTES_PER_MEGABYTE;

/** Deflate adds less than this to data that does not compress. */
const MOST_GROWTH = { factor: 1.25, bytes: 1024 };

/** Every entry has this date, so that the same files always give the same zip. */
const ENTRY_DATE = "2000-01-01T12:00:00";

/**
 * Packs files a slice at a time, so that the page stays alive.
 *
 * @throws EmberwalkError if the zip would be past the limits of `readZip`.
 */
export async function writeZip(
  files: FileMap,
  onProgress?: (fraction: number) => void,
): Promise<Blob> {
  const blobs = [...files].map(([path, file]) => [tidyEntryPath(path), blobOf(file)] as const);
  const totalBytes = blobs.reduce((sum, [, blob]) => sum + blob.size, 0);
  checkLimits(blobs.length, totalBytes);
  const parts: Blob[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(blobOf(part));
  });
  let doneBytes = 0;
  for (const [path, blob] of blobs) {
    const isStored = STORED_KINDS.test(extensionOf(path));
    const entry = isStored ? new ZipPassThrough(path) : new ZipDeflate(path);
    entry.mtime = ENTRY_DATE;
    zip.add(entry);
    for (let start = 0; start === 0 || start < blob.size; start += SLICE_BYTES) {
      const slice = new Uint8Array(await blob.slice(start, start + SLICE_BYTES).arrayBuffer());
      entry.push(slice, start + SLICE_BYTES >= blob.size);
      doneBytes += slice.length;
      onProgress?.(doneBytes / Math.max(totalBytes, 1));
    }
  }
  zip.end();
  return new Blob(parts, { type: "application/zip" });
}

/**
 * A zip's files, but for hidden ones. Its whole directory is checked before any is unpacked.
 *
 * @param file Its name, for messages.
 * @throws EmberwalkError if it is damaged or past the limits, or an entry leads outside it.
 */
export function readZip(bytes: Uint8Array, file: string): Map<string, Uint8Array> {
  try {
    const paths = checkDirectory(bytes);
    const entries = Object.entries(unzipSync(bytes, { filter: ({ name }) => paths.has(name) }));
    return new Map(entries.map(([name, content]) => [paths.get(name) ?? name, content]));
  } catch (error) {
    if (error instanceof EmberwalkError) throw new EmberwalkError({ file, ...error.problems[0] });
    const message = `The zip is damaged, or locked with a password (${messageOf(error)}).`;
    const hint = "Copy it again, or unpack it and use the files inside.";
    throw new EmberwalkError({ file, message, hint }, { cause: error });
  }
}

/** The same files, with each zip among them replaced by what it holds. */
export async function expandZips(files: FileMap): Promise<FileMap> {
  const expanded = new Map<string, Blob | Uint8Array>();
  let unpackedBytes = 0;
  for (const [path, file] of files) {
    if (extensionOf(path) !== "zip") {
      expanded.set(path, file);
      continue;
    }
    const blob = blobOf(file);
    checkFileSize(path, blob.size, ZIP_LIMITS.unpackedMegabytes);
    for (const [name, content] of readZip(new Uint8Array(await blob.arrayBuffer()), path)) {
      expanded.set(folderOf(path) + name, content);
      unpackedBytes += content.length;
    }
    checkLimits(expanded.size, unpackedBytes);
  }
  return expanded;
}

/** @returns The path of each entry that is worth unpacking, by its name in the zip. */
function checkDirectory(bytes: Uint8Array): Map<string, string> {
  const paths = new Map<string, string>();
  const seen = new Set<string>();
  const total = { entries: 0, packed: 0, unpacked: 0 };
  const check = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    total.entries++;
    total.packed += size;
    total.unpacked += originalSize;
    checkLimits(total.entries, total.unpacked);
    // Entries that share their data, or hold more than they declare, would get round the limit.
    const isSwollen = size > originalSize * MOST_GROWTH.factor + MOST_GROWTH.bytes;
    if (isSwollen || total.packed > bytes.length) throw new Error("its sizes do not add up");
    if (/[/\\]$/.test(name)) return false;
    const path = tidyEntryPath(decodeName(name));
    if (seen.has(path)) throw new Error(`it holds "${path}" twice`);
    seen.add(path);
    if (!isHidden(path)) paths.set(name, path);
    return false;
  };
  unzipSync(bytes, { filter: check });
  return paths;
}

function checkLimits(files: number, unpackedBytes: number): void {
  const { files: mostFiles, unpackedMegabytes } = ZIP_LIMITS;
  if (files <= mostFiles && unpackedBytes <= unpackedMegabytes * BYTES_PER_MEGABYTE) return;
  const limit = files > mostFiles ? `${mostFiles} files` : `${unpackedMegabytes} MB unpacked`;
  throw new EmberwalkError({
    message: `The zip holds more than ${limit}, which is the limit.`,
    hint: "Leave out what the scene does not use.",
  });
}

/** Many tools write names in UTF-8 or GBK without saying so, and those arrive a letter a byte. */
function decodeName(name: string): string {
  const codes = Array.from(name, (letter) => letter.charCodeAt(0));
  const isBytes = codes.some((code) => code > 0x7f) && codes.every((code) => code <= 0xff);
  if (!isBytes) return name;
  const { text, guessedEncoding } = decodeText(Uint8Array.from(codes));
  // Two accented letters side by side look like one Chinese character.
  return guessedEncoding && /[a-z][^ -~]{2}[a-z]/i.test(name) ? name : text;
}
