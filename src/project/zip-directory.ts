/** A zip's list of its entries. fflate's own reader tells neither their checksums nor their flags. */
import { decodeText } from "../core/decode-text";

export interface ZipEntry {
  name: string;
  /** 0 for stored, 8 for deflated. */
  method: number;
  isEncrypted: boolean;
  isLink: boolean;
  checksum: number;
  packedBytes: number;
  unpackedBytes: number;
  /** Of its own header, which its data follows. */
  offset: number;
}

export interface ZipDirectory {
  entryCount: number;
  offset: number;
  length: number;
}

// Each record's signature and length, and where its fields are, in bytes.
const END = { signature: 0x06054b50, length: 22, count: 10, size: 12, offset: 16 };
const END_64_LOCATOR = { signature: 0x07064b50, length: 20, offset: 8 };
const END_64 = { signature: 0x06064b50, length: 56, count: 32, size: 40, offset: 48 };
const LOCAL = { signature: 0x04034b50, length: 30, nameLength: 26, extraLength: 28 };
const ENTRY = {
  ...{ signature: 0x02014b50, length: 46, flags: 8, method: 10, checksum: 16 },
  ...{ packed: 20, unpacked: 24, nameLength: 28, extraLength: 30, commentLength: 32 },
  ...{ unixMode: 40, offset: 42 },
};
const EXTRA = { length: 4, dataLength: 2, zip64: 1 };

const LONGEST_COMMENT_BYTES = 0xffff;
/** A 32-bit field with this value has its real one in the entry's Zip64 field. */
const SEE_ZIP64 = 0xffffffff;
const ENCRYPTED_FLAG = 1;
const UNIX_TYPE = { mask: 0xf000, link: 0xa000 };

/** Thrown where a zip's structure makes no sense. Its message completes "The zip is damaged: ". */
export class ZipDamage extends Error {}

export async function findDirectory(zip: Blob): Promise<ZipDirectory> {
  const longestTail = END_64_LOCATOR.length + END.length + LONGEST_COMMENT_BYTES;
  const tail = new DataView(await zip.slice(-longestTail).arrayBuffer());
  let end = tail.byteLength - END.length;
  while (end >= 0 && tail.getUint32(end, true) !== END.signature) end--;
  if (end < 0) throw new ZipDamage("its end is missing");

  const locator = end - END_64_LOCATOR.length;
  if (locator < 0 || tail.getUint32(locator, true) !== END_64_LOCATOR.signature) {
    return {
      entryCount: tail.getUint16(end + END.count, true),
      offset: tail.getUint32(end + END.offset, true),
      length: tail.getUint32(end + END.size, true),
    };
  }
  const record = await readRecord(zip, uint64At(tail, locator + END_64_LOCATOR.offset), END_64);
  return {
    entryCount: uint64At(record, END_64.count),
    offset: uint64At(record, END_64.offset),
    length: uint64At(record, END_64.size),
  };
}

export async function readEntries(zip: Blob, directory: ZipDirectory): Promise<ZipEntry[]> {
  const { entryCount, offset, length } = directory;
  const bytes = await zip.slice(offset, offset + length).arrayBuffer();
  const entries: ZipEntry[] = [];
  try {
    for (let start = 0; start < length;) {
      const { entry, recordLength } = readEntry(new DataView(bytes, start));
      if (entries.push(entry) > entryCount) break;
      start += recordLength;
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  if (entries.length === entryCount) return entries;
  throw new ZipDamage("its list of files cannot be read");
}

/** An entry's data, still packed. */
export async function packedData(zip: Blob, entry: ZipEntry): Promise<Blob> {
  const header = await readRecord(zip, entry.offset, LOCAL);
  const nameStart = entry.offset + LOCAL.length;
  const nameEnd = nameStart + header.getUint16(LOCAL.nameLength, true);
  // No checksum covers a name, but it is written twice.
  const name = decodeName(new Uint8Array(await zip.slice(nameStart, nameEnd).arrayBuffer()));
  if (name !== entry.name)
    throw new ZipDamage(`"${entry.name}" has another name in its own header`);
  const start = nameEnd + header.getUint16(LOCAL.extraLength, true);
  return zip.slice(start, start + entry.packedBytes);
}

/** @throws RangeError if the record runs past the directory's end. */
function readEntry(record: DataView): { entry: ZipEntry; recordLength: number } {
  const uint16 = (at: number): number => record.getUint16(at, true);
  if (record.getUint32(0, true) !== ENTRY.signature) throw misplaced();
  const extraStart = ENTRY.length + uint16(ENTRY.nameLength);
  const extraEnd = extraStart + uint16(ENTRY.extraLength);

  let extra = extraStart;
  while (extra < extraEnd && uint16(extra) !== EXTRA.zip64) {
    extra += EXTRA.length + uint16(extra + EXTRA.dataLength);
  }
  let nextWide = extra + EXTRA.length;
  const [unpackedBytes, packedBytes, offset] = [ENTRY.unpacked, ENTRY.packed, ENTRY.offset].map(
    (field) => {
      const value = record.getUint32(field, true);
      if (value !== SEE_ZIP64 || extra >= extraEnd) return value;
      nextWide += BigUint64Array.BYTES_PER_ELEMENT;
      return uint64At(record, nextWide - BigUint64Array.BYTES_PER_ELEMENT);
    },
  );
  const name = new Uint8Array(
    record.buffer,
    record.byteOffset + ENTRY.length,
    uint16(ENTRY.nameLength),
  );
  const entry = {
    name: decodeName(name),
    method: uint16(ENTRY.method),
    isEncrypted: (uint16(ENTRY.flags) & ENCRYPTED_FLAG) !== 0,
    isLink: (uint16(ENTRY.unixMode) & UNIX_TYPE.mask) === UNIX_TYPE.link,
    checksum: record.getUint32(ENTRY.checksum, true),
    packedBytes,
    unpackedBytes,
    offset,
  };
  return { entry, recordLength: extraEnd + uint16(ENTRY.commentLength) };
}

/** Many tools write names in UTF-8 or GBK without saying so, so the bytes decide. */
function decodeName(bytes: Uint8Array): string {
  const { text, guessedEncoding } = decodeText(bytes);
  if (guessedEncoding !== "gbk") return text;
  // Two accented letters side by side look like one Chinese character.
  const latin = String.fromCharCode(...bytes);
  return /[a-z][^ -~]{2}[a-z]/i.test(latin) ? latin : text;
}

async function readRecord(
  zip: Blob,
  offset: number,
  { signature, length }: { signature: number; length: number },
): Promise<DataView> {
  const record = new DataView(await zip.slice(offset, offset + length).arrayBuffer());
  if (record.byteLength === length && record.getUint32(0, true) === signature) return record;
  throw misplaced();
}

function misplaced(): ZipDamage {
  return new ZipDamage("its parts are not where it says they are");
}

function uint64At(view: DataView, offset: number): number {
  return Number(view.getBigUint64(offset, true));
}
