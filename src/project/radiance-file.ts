import { EmberwalkError } from "../core/error";
import { cutShort } from "./file-kind";
import { checkPixelSize } from "./image-size";

const LONGEST_HEADER_BYTES = 8192;
const CHANNELS = 4;
/** A count above this is of one repeated byte; up to it, of bytes that follow. */
const RUN_FLAG = 128;

/** @throws EmberwalkError if a Radiance (.hdr) image is too large, not whole, or not stored from the top left. */
export function checkRadiance(bytes: Uint8Array, file: string): void {
  const head = String.fromCharCode(...bytes.subarray(0, LONGEST_HEADER_BYTES));
  const size = /\n\n-Y ([1-9]\d*) \+X ([1-9]\d*)\n/.exec(head);
  if (!size) {
    throw new EmberwalkError({
      file,
      message: 'The Radiance image has no size of the usual form, such as "-Y 512 +X 1024".',
      hint: "Save it again as a Radiance .hdr file.",
    });
  }
  const [height, width] = [Number(size[1]), Number(size[2])];
  checkPixelSize([width, height], file);
  let offset = size.index + size[0].length;
  for (let row = 0; row < height; row++) {
    offset = endOfRow(bytes, offset, width);
    if (offset > bytes.length) throw cutShort(file, `it has ${row} of its ${height} rows`);
  }
}

function endOfRow(bytes: Uint8Array, start: number, width: number): number {
  const isPacked = bytes[start] === 2 && bytes[start + 1] === 2 && bytes[start + 2] < RUN_FLAG;
  if (!isPacked) return start + CHANNELS * width;
  let offset = start + CHANNELS;
  for (let left = CHANNELS * width; left > 0;) {
    if (offset >= bytes.length) return Infinity;
    const count = bytes[offset];
    left -= count > RUN_FLAG ? count - RUN_FLAG : count;
    offset += count > RUN_FLAG ? 2 : 1 + count;
  }
  return offset;
}
