/** An image's size as its header declares it, which is what a decoder would allocate. */
import { imageDimensionsFromData } from "image-dimensions";
import { EmberwalkError, formatCount } from "../core/error";
import { sniffFile } from "./file-kind";

/** Width and height. */
export type PixelSize = [number, number];

/** The largest texture of any graphics card. An image of another shape may have as many pixels. */
const LARGEST_SQUARE_PIXELS = 16_384;

/** Where the width stands, with the height after it, in the headers that the library does not read. */
const SIZE_OFFSETS = { ktx2: 20, bmp: 18 };
const BMP_HEADER_SIZE_OFFSET = 14;
/** The oldest kind of BMP header, whose sizes have 16 bits. */
const BMP_CORE_HEADER_BYTES = 12;

/** Undefined where the header cannot be read. */
export function pixelSizeOf(bytes: Uint8Array): PixelSize | undefined {
  const kind = sniffFile(bytes);
  if (kind !== "ktx2" && kind !== "bmp") {
    const size = imageDimensionsFromData(bytes);
    return size && [size.width, size.height];
  }
  const offset = SIZE_OFFSETS[kind];
  if (bytes.length < offset + 8) return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset + offset);
  if (kind === "bmp" && bytes[BMP_HEADER_SIZE_OFFSET] === BMP_CORE_HEADER_BYTES) {
    return [header.getUint16(0, true), header.getUint16(2, true)];
  }
  // A BMP file that starts with its top row has a negative height.
  return [Math.abs(header.getInt32(0, true)), Math.abs(header.getInt32(4, true))];
}

/** @throws EmberwalkError if an image of this size is past the limit. */
export function checkPixelSize([width, height]: PixelSize, file: string): void {
  if (width * height <= LARGEST_SQUARE_PIXELS ** 2) return;
  const side = formatCount(LARGEST_SQUARE_PIXELS);
  throw new EmberwalkError({
    file,
    message: `The image has ${formatCount(width)} × ${formatCount(height)} pixels, and the limit is ${side} × ${side} in all.`,
    hint: "Make it smaller.",
  });
}
