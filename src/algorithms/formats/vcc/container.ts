/** A VCC file's header, which lists its sections. The bytes are specified in docs/vcc.md. */
import { EmberwalkError } from "../../../core/error";
import { ByteReader, ByteWriter } from "./bytes";
import { crc32 } from "./crc32";

/** As in PNG, a transfer that drops the high bit or changes line ends spoils it. */
const SIGNATURE = Uint8Array.of(0x89, 0x56, 0x43, 0x43, 0x0d, 0x0a, 0x1a, 0x0a);
const VERSION = 1;
const TAG_BYTES = 4;
const ENTRY_BYTES = 16;
/** The signature, the version, the number of sections and the header's checksum. */
const FIXED_BYTES = 20;
const MOST_SECTIONS = 256;

interface SectionEntry {
  /** Four letters. */
  tag: string;
  offset: number;
  length: number;
  checksum: number;
}

export function packSections(sections: readonly [tag: string, bytes: Uint8Array][]): Uint8Array {
  const header = new ByteWriter().packed(SIGNATURE).u32(VERSION);
  let offset = FIXED_BYTES + sections.length * ENTRY_BYTES;
  header.list(sections, ([tag, bytes]) => {
    header.packed(new TextEncoder().encode(tag)).u32(offset, bytes.length, crc32(bytes));
    offset += bytes.length;
  });
  header.u32(crc32(header.finish()));
  for (const [, bytes] of sections) header.packed(bytes);
  return header.finish();
}

/** Reads the header alone. */
export function listSections(bytes: Uint8Array, file: string): SectionEntry[] {
  const reader = new ByteReader(bytes, file);
  const signature = reader.packed(Uint8Array, SIGNATURE.length, "the signature");
  if (signature.some((byte, at) => byte !== SIGNATURE[at])) {
    reader.fail("The file does not start as a VCC file does.");
  }
  const version = reader.u32("the version");
  if (version !== VERSION) {
    throw new EmberwalkError({
      file,
      field: `offset ${SIGNATURE.length}`,
      message: `This is VCC version ${version}, and this Emberwalk reads version ${VERSION}.`,
      hint: "Update Emberwalk, or ask for the character as GLB.",
    });
  }
  const tags = new Set<string>();
  const readEntry = (): SectionEntry => {
    const tag = String.fromCharCode(...reader.packed(Uint8Array, TAG_BYTES, "a section's tag"));
    if (tags.has(tag)) reader.fail(`The section ${tag} is listed twice.`);
    tags.add(tag);
    const [offset, length, checksum] = reader.packed(Uint32Array, 3, "a section's place");
    return { tag, offset, length, checksum };
  };
  const entries = reader.list("sections", readEntry, MOST_SECTIONS);
  const expected = crc32(bytes.subarray(0, reader.offset));
  if (reader.u32("the header's checksum") !== expected) {
    reader.fail("The header does not match its checksum.");
  }
  return entries;
}

/** A reader of one section, which is all there and matches its checksum. */
export function openSection(bytes: Uint8Array, entry: SectionEntry, file: string): ByteReader {
  const { tag, offset, length, checksum } = entry;
  const end = offset + length;
  const reader = new ByteReader(bytes, file, offset, end);
  if (end > bytes.length) {
    reader.fail(`The file is truncated: the section ${tag} should end at ${end}.`, bytes.length);
  }
  if (crc32(bytes.subarray(offset, end)) !== checksum) {
    reader.fail(`The section ${tag} does not match its checksum.`);
  }
  return reader;
}
