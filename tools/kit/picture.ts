import sharp from "sharp";
import { toSrgb } from "./colour";
import { toByte, type Texel } from "./texture";

/** Of 100. */
const QUALITY = 88;

/** An image of its own, as a WebP file. `u` runs right and `v` down, from 0 to 1. */
export function createPicture(
  width: number,
  height: number,
  texel: (u: number, v: number) => Texel,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const [x, y] = [index % width, Math.floor(index / width)];
    const { colour, alpha = 1 } = texel((x + 0.5) / width, (y + 0.5) / height);
    bytes.set([...colour.map(toSrgb), alpha].map(toByte), index * 4);
  }
  return sharp(bytes, { raw: { width, height, channels: 4 } })
    .webp({ quality: QUALITY, smartSubsample: true })
    .toBuffer();
}
