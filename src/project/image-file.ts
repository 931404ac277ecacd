import { cutShort, sniffFile, wrongKind, type FileKind } from "./file-kind";
import { checkPixelSize, pixelSizeOf } from "./image-size";
import { checkRadiance } from "./radiance-file";

const KTX2_LEVEL_INDEX_OFFSET = 80;
const JPEG_START_OF_SCAN = 0xda;
const JPEG_END = [0xff, 0xd9];
/** "IEND" and its checksum. */
const PNG_END = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];

/** The images that a browser or our own decoders read, each with a test that it is all there. */
const IS_WHOLE: Partial<Record<FileKind, (bytes: Uint8Array) => boolean>> = {
  png: (bytes) => lastIndexOfRun(bytes, PNG_END) >= 0,
  jpeg: (bytes) => lastIndexOfRun(bytes, JPEG_END) > jpegScanOffset(bytes),
  webp: (bytes) => bytes.length >= uint32At(bytes, 4) + 8,
  ktx2: (bytes) =>
    bytes.length >=
    uint32At(bytes, KTX2_LEVEL_INDEX_OFFSET) + uint32At(bytes, KTX2_LEVEL_INDEX_OFFSET + 8),
  bmp: (bytes) => bytes.length >= uint32At(bytes, 2),
  gif: () => true,
  avif: () => true,
};

/** @throws EmberwalkError if the bytes are not a whole image, of a kind and size that can be shown. */
export function checkImage(bytes: Uint8Array, file: string): void {
  const kind = sniffFile(bytes);
  const isWhole = IS_WHOLE[kind];
  if (!isWhole) throw notAnImage(file, kind);
  if (!isWhole(bytes)) throw cutShort(file, "the end of the image is missing");
  const size = pixelSizeOf(bytes);
  if (size) checkPixelSize(size, file);
}

/** As `checkImage`, for an image that the browser decodes by itself, which KTX2 is not. */
export function checkPicture(bytes: Uint8Array, file: string): void {
  if (sniffFile(bytes) === "ktx2") throw notAnImage(file, "ktx2");
  checkImage(bytes, file);
}

/** As `checkPicture`, but a Radiance file will do too. */
export function checkPanorama(bytes: Uint8Array, file: string): void {
  if (sniffFile(bytes) === "hdr") checkRadiance(bytes, file);
  else checkPicture(bytes, file);
}

function notAnImage(file: string, kind: FileKind): Error {
  return wrongKind(file, kind, "an image that browsers read", "Save it as PNG, JPEG or WebP.");
}

/** Where a JPEG's own picture starts: past its headers, whose thumbnail has an end marker too. */
function jpegScanOffset(bytes: Uint8Array): number {
  let offset = 2;
  while (bytes[offset] === 0xff && bytes[offset + 1] !== JPEG_START_OF_SCAN) {
    const isPadding = bytes[offset + 1] === 0xff;
    offset += isPadding ? 1 : 2 + ((bytes[offset + 2] << 8) | bytes[offset + 3]);
  }
  return offset;
}

/** Infinite past the end, so that a test of length fails. */
function uint32At(bytes: Uint8Array, offset: number): number {
  if (offset + 4 > bytes.length) return Infinity;
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);
}

function lastIndexOfRun(bytes: Uint8Array, run: number[]): number {
  return bytes.findLastIndex(
    (byte, start) => byte === run[0] && run.every((each, index) => bytes[start + index] === each),
  );
}
