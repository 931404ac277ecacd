import { srgbToLinear } from "../core/color";
import { clamp } from "../core/scalar";
import type { ImageSprite } from "../particles/look/schema";
import { PAGE_SIZE } from "../particles/sprites/atlas";
import type { SpriteFrames } from "../particles/sprites/recipe";

/** Fetches the bytes of an image that a look names. */
export type ImageReader = (path: string) => Promise<Blob>;

const LEAST_FRAME_PIXELS = 16;
/** Frames are shrunk until a flipbook fits in this many pixels: sixteen pages. */
const MOST_PIXELS = 16 * PAGE_SIZE * PAGE_SIZE;

export async function fetchImage(path: string): Promise<Blob> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.blob();
}

/** From sRGB with straight alpha to the atlas's encoding, in place. */
function encode(pixels: Uint8ClampedArray): void {
  const roots = Array.from({ length: 256 }, (_, byte) => Math.sqrt(srgbToLinear(byte / 255)));
  for (let pixel = 0; pixel < pixels.length; pixel += 4) {
    const scale = 255 * Math.sqrt(pixels[pixel + 3] / 255);
    for (let index = pixel; index < pixel + 3; index++) {
      pixels[index] = scale * roots[pixels[index]];
    }
  }
}

/** Cuts an author's image into frames whose sides are powers of two, with a clear border. */
export async function loadSprite(sprite: ImageSprite, read: ImageReader): Promise<SpriteFrames> {
  const bitmap = await createImageBitmap(await read(sprite.image));
  const frames = sprite.columns * sprite.rows;
  const across = bitmap.width / sprite.columns;
  const down = bitmap.height / sprite.rows;
  const largest = Math.min(PAGE_SIZE, 2 ** Math.floor(Math.log2(MOST_PIXELS / frames) / 2));
  const [width, height] = [across, down].map((pixels) =>
    clamp(2 ** Math.ceil(Math.log2(pixels)), LEAST_FRAME_PIXELS, largest),
  );
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  context.imageSmoothingQuality = "high";
  const pixels = new Uint8ClampedArray(width * height * frames * 4);
  for (let frame = 0; frame < frames; frame++) {
    const left = (frame % sprite.columns) * across;
    const top = Math.floor(frame / sprite.columns) * down;
    context.clearRect(0, 0, width, height);
    context.drawImage(bitmap, left, top, across, down, 1, 1, width - 2, height - 2);
    pixels.set(context.getImageData(0, 0, width, height).data, frame * width * height * 4);
  }
  bitmap.close();
  encode(pixels);
  return { width, height, frames, pixels, colored: true };
}
