/** The GLB container: a header, a chunk of JSON and an optional chunk of binary data. */
import { EmberwalkError } from "../../core/error";
import { cutShort } from "../file-kind";

interface GlbChunks {
  json: Uint8Array;
  binary?: Uint8Array;
}

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const SPACE = 0x20;

export function unpackGlb(bytes: Uint8Array, file: string): GlbChunks {
  if (bytes.length < HEADER_BYTES) throw cutShort(file, `it has only ${bytes.length} bytes`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = view.getUint32(4, true);
  if (version !== 2) throw wrongVersion(file, String(version));
  const length = view.getUint32(8, true);
  if (length > bytes.length) throw cutShort(file, `it has ${bytes.length} of its ${length} bytes`);

  const chunks = new Map<number, Uint8Array>();
  for (let offset = HEADER_BYTES; offset + CHUNK_HEADER_BYTES <= length;) {
    const start = offset + CHUNK_HEADER_BYTES;
    const end = start + view.getUint32(offset, true);
    if (end > length) throw cutShort(file, `the chunk at byte ${offset} runs past the end`);
    const type = view.getUint32(offset + 4, true);
    const known = type === JSON_CHUNK || type === BINARY_CHUNK;
    if (known && !chunks.has(type)) chunks.set(type, bytes.subarray(start, end));
    offset = end;
  }
  const json = chunks.get(JSON_CHUNK);
  if (!json) throw damaged(file, "The GLB has no JSON chunk.");
  return { json, binary: chunks.get(BINARY_CHUNK) };
}

export function packGlb({ json, binary }: GlbChunks): Uint8Array {
  const chunks = [{ type: JSON_CHUNK, data: json, padding: SPACE }];
  if (binary) chunks.push({ type: BINARY_CHUNK, data: binary, padding: 0 });
  const padded = (data: Uint8Array): number => 4 * Math.ceil(data.length / 4);
  const length = chunks.reduce(
    (sum, { data }) => sum + CHUNK_HEADER_BYTES + padded(data),
    HEADER_BYTES,
  );

  const bytes = new Uint8Array(length);
  const view = new DataView(bytes.buffer);
  [MAGIC, 2, length].forEach((word, index) => view.setUint32(4 * index, word, true));
  let offset = HEADER_BYTES;
  for (const { type, data, padding } of chunks) {
    const start = offset + CHUNK_HEADER_BYTES;
    view.setUint32(offset, padded(data), true);
    view.setUint32(offset + 4, type, true);
    bytes.set(data, start);
    offset = start + padded(data);
    bytes.fill(padding, start + data.length, offset);
  }
  return bytes;
}

export function wrongVersion(file: string, version: string): EmberwalkError {
  return new EmberwalkError({
    file,
    message: `This is glTF ${version}, and only glTF 2 is supported.`,
    hint: "Export the model again as glTF 2.0.",
  });
}

export const DAMAGED_HINT = "The model is damaged: copy or export it again.";

export function damaged(file: string, message: string): EmberwalkError {
  return new EmberwalkError({ file, message, hint: DAMAGED_HINT });
}
