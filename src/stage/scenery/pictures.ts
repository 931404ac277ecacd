import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { EmberwalkError } from "../../core/error";

export type Pen = OffscreenCanvasRenderingContext2D;

/** Larger pictures are shrunk to this many pixels a side, or to the device's own limit. */
const LARGEST_SIDE = 4096;

export async function decodePicture(bytes: Uint8Array, file: string): Promise<ImageBitmap> {
  try {
    return await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  } catch (cause) {
    const message = "The image could not be decoded.";
    throw new EmberwalkError({ file, message, hint: "Save it again as PNG." }, { cause });
  }
}

/**
 * A texture of what `paint` draws, with v running down from its top. It is premultiplied, so that
 * the colour of clear pixels does not seep into the edges.
 */
export function paintTexture(
  scene: Scene,
  size: [number, number],
  paint: (pen: Pen) => void,
): RawTexture {
  const largest = Math.min(LARGEST_SIDE, scene.getEngine().getCaps().maxTextureSize);
  const [width, height] = size.map((side) => Math.min(side, largest));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser gave no 2D canvas.");
  pen.imageSmoothingQuality = "high";
  pen.scale(width / size[0], height / size[1]);
  paint(pen);
  const { data } = pen.getImageData(0, 0, width, height);
  for (let start = 0; start < data.length; start += 4) {
    const opacity = data[start + 3] / 255;
    for (let channel = start; channel < start + 3; channel++) data[channel] *= opacity;
  }
  return RawTexture.CreateRGBATexture(new Uint8Array(data.buffer), width, height, scene);
}

export function pictureTexture(scene: Scene, picture: ImageBitmap): RawTexture {
  return paintTexture(scene, [picture.width, picture.height], (pen) =>
    pen.drawImage(picture, 0, 0),
  );
}
