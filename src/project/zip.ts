/** Zips, written and read a slice at a time, so that the page stays alive. */
import { Inflate, Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { EmberwalkError, formatCount } from "../core/error";
import { inSlices, type Work } from "../core/slices";
import { blobOf } from "./draft";
import { BYTES_PER_MEGABYTE, checkFileSize } from "./file-source";
import type { FileMap } from "./memory-source";
import { extensionOf } from "./paths";
import { folderOf, isHidden, tidyEntryPath } from "./project-paths";
import { findDirectory, packedData, readEntries, ZipDamage, type ZipEntry } from "./zip-directory";

const MOST = { unpackedMegabytes: 2048, files: 20_000 };

const METHOD = { stored: 0, deflated: 8 };

/** These are compressed already. */
const STORED_KINDS = /^(png|jpe?g|webp|avif|ktx2|mp3|m4a|aac|ogg|oga|opus|flac|webm|mp4|zip)$/;

/** About as much as is compressed between two frames of the page. */
const SLICE_BYTES = BYTES_PER_MEGABYTE;

/** Deflate can swell a slice a thousandfold before its size can be compared with what was declared. */
const PACKED_SLICE_BYTES = 32 * 1024;

/** Every entry has this date, so that the same files always give the same zip. */
const ENTRY_DATE = "2000-01-01T12:00:00";

/** What has been taken on so far, of one zip or of several that came together. */
interface Tally {
  files: number;
  bytes: number;
}

/** @throws EmberwalkError if the zip would be past the limits of `readZip`. */
export async function writeZip(
  files: FileMap,
  onProgress?: (fraction: number) => void,
): Promise<Blob> {
  const blobs = [...files].map(([path, file]) => [tidyEntryPath(path), blobOf(file)] as const);
  const totalBytes = blobs.reduce((sum, [, blob]) => sum + blob.size, 0);
  checkLimits({ files: blobs.length, bytes: totalBytes });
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
 * A zip's files, but for hidden ones and links. Its whole directory is checked before any is unpacked.
 *
 * @param file Its name, for messages.
 * @throws EmberwalkError if it is damaged or past the limits, or an entry leads outside it.
 */
export async function readZip(
  content: Blob | Uint8Array,
  file: string,
  tally: Tally = { files: 0, bytes: 0 },
): Promise<Map<string, Uint8Array>> {
  const zip = blobOf(content);
  try {
    const files = new Map<string, Uint8Array>();
    for (const [path, entry] of await listFiles(zip, tally)) {
      const packed = await (await packedData(zip, entry)).arrayBuffer();
      files.set(path, await inSlices(unpack(new Uint8Array(packed), entry)));
    }
    return files;
  } catch (error) {
    if (error instanceof EmberwalkError) throw new EmberwalkError({ file, ...error.problems[0] });
    if (!(error instanceof ZipDamage)) throw error;
    const message = `The zip is damaged: ${error.message}.`;
    throw new EmberwalkError({ file, message, hint: "Copy, download or export it again." });
  }
}

/** The same files, with each zip among them replaced by what it holds. */
export async function expandZips(files: FileMap): Promise<FileMap> {
  const expanded = new Map<string, Blob | Uint8Array>();
  const tally = { files: 0, bytes: 0 };
  for (const [path, file] of files) {
    if (extensionOf(path) !== "zip") {
      expanded.set(path, file);
      continue;
    }
    for (const [name, content] of await readZip(file, path, tally)) {
      expanded.set(folderOf(path) + name, content);
    }
  }
  return expanded;
}

/** The entries that are worth unpacking, by their paths. */
async function listFiles(zip: Blob, tally: Tally): Promise<Map<string, ZipEntry>> {
  const directory = await findDirectory(zip);
  tally.files += directory.entryCount;
  checkLimits(tally);
  const entries = await readEntries(zip, directory);
  tally.bytes += entries.reduce((sum, { unpackedBytes }) => sum + unpackedBytes, 0);
  checkLimits(tally);
  // Entries that share their data would have it read over and over.
  const packedTotal = entries.reduce((sum, { packedBytes }) => sum + packedBytes, 0);
  if (packedTotal > zip.size) throw new ZipDamage("its sizes do not add up");

  const files = new Map<string, ZipEntry>();
  for (const entry of entries) {
    if (/[/\\]$/.test(entry.name)) continue;
    const path = tidyEntryPath(entry.name);
    if (isHidden(path) || entry.isLink) continue;
    if (files.has(path)) throw new ZipDamage(`it holds "${path}" twice`);
    checkFileSize(path, Math.max(entry.unpackedBytes, entry.packedBytes));
    checkIsReadable(entry);
    files.set(path, entry);
  }
  return files;
}

function checkIsReadable({ name, isEncrypted, method }: ZipEntry): void {
  if (!isEncrypted && (method === METHOD.stored || method === METHOD.deflated)) return;
  const cause = isEncrypted ? "locked with a password" : "packed by a method other than Deflate";
  const hint = "Unpack the zip, and use the files inside.";
  throw new EmberwalkError({ message: `"${name}" is ${cause}.`, hint });
}

/** Stops as soon as an entry proves larger than it declares. */
function* unpack(packed: Uint8Array, entry: ZipEntry): Work<Uint8Array> {
  const { name, method, unpackedBytes, checksum } = entry;
  const bytes = new Uint8Array(unpackedBytes);
  let filled = 0;
  // An entry for writing is fflate's one way to a checksum.
  const summer = new ZipPassThrough(name);
  summer.ondata = () => undefined;
  const take = (part: Uint8Array, isLast: boolean): void => {
    bytes.set(part, filled);
    filled += part.length;
    summer.push(part, isLast);
  };

  const inflater = method === METHOD.deflated ? new Inflate(take) : { push: take };
  for (let start = 0; start < packed.length; start += PACKED_SLICE_BYTES) {
    const end = start + PACKED_SLICE_BYTES;
    try {
      inflater.push(packed.subarray(start, end), end >= packed.length);
    } catch {
      throw new ZipDamage(`"${name}" does not unpack to the size that it declares`);
    }
    yield;
  }
  if (filled === unpackedBytes && summer.crc >>> 0 === checksum) return bytes;
  throw new ZipDamage(`"${name}" does not match its checksum`);
}

function checkLimits({ files, bytes }: Tally): void {
  if (files <= MOST.files && bytes <= MOST.unpackedMegabytes * BYTES_PER_MEGABYTE) return;
  const limit =
    files > MOST.files
      ? `${formatCount(MOST.files)} files`
      : `${formatCount(MOST.unpackedMegabytes)} MB unpacked`;
  throw new EmberwalkError({
    message: `The zip holds more than ${limit}, which is the limit.`,
    hint: "Leave out what the scene does not use.",
  });
}
