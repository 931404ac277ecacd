import { Constants } from "@babylonjs/core/Engines/constants.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { RGBE_ReadHeader, RGBE_ReadPixels } from "@babylonjs/core/Misc/HighDynamicRange/hdr.js";
import { ToHalfFloat } from "@babylonjs/core/Misc/textureTools.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { EmberwalkError, messageOf } from "../../core/error";
import { shrinkPixels } from "../shrink-pixels";
import { Panorama, type PanoramaPixels } from "./panorama";

const WIDEST_PIXELS = 4096;
const LARGEST_HALF_FLOAT = 65_504;

/** Decodes the author's sky. `file` is the name that an error gives. */
export async function decodePanorama(bytes: Uint8Array, file: string): Promise<Panorama> {
  try {
    const isRadiance = new TextDecoder().decode(bytes.subarray(0, 2)) === "#?";
    return new Panorama(isRadiance ? decodeRadiance(bytes) : await decodePicture(bytes));
  } catch (error) {
    const message = `The sky's image could not be decoded (${messageOf(error)}).`;
    const hint = "Save it again as PNG, JPEG, WebP or Radiance .hdr.";
    throw new EmberwalkError({ file, message, hint }, { cause: error });
  }
}

/** The picture as a texture that reads as linear radiance. */
export function createPanoramaTexture(scene: Scene, pixels: PanoramaPixels): RawTexture {
  const { width, height, data } = narrowed(pixels, scene.getEngine().getCaps().maxTextureSize);
  const isLinear = data instanceof Float32Array;
  const texture = new RawTexture(
    isLinear ? halfFloatsOf(data) : new Uint8Array(data.buffer),
    width,
    height,
    Constants.TEXTUREFORMAT_RGBA,
    scene,
    false,
    false,
    Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    isLinear ? Constants.TEXTURETYPE_HALF_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE,
    undefined,
    !isLinear,
  );
  texture.name = "sky image";
  texture.wrapU = Constants.TEXTURE_WRAP_ADDRESSMODE;
  return texture;
}

function decodeRadiance(bytes: Uint8Array): PanoramaPixels {
  const header = RGBE_ReadHeader(bytes);
  const { width, height } = header;
  return narrowed({ width, height, data: RGBE_ReadPixels(bytes, header) }, WIDEST_PIXELS);
}

function narrowed(source: PanoramaPixels, largest: number): PanoramaPixels {
  if (Math.max(source.width, source.height) <= largest) return source;
  const { data, ...size } = shrinkPixels(source, largest);
  const isLinear = source.data instanceof Float32Array;
  return { ...size, data: isLinear ? data : Uint8ClampedArray.from(data) };
}

async function decodePicture(bytes: Uint8Array): Promise<PanoramaPixels> {
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const scale = Math.min(WIDEST_PIXELS / Math.max(bitmap.width, bitmap.height), 1);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { width, height, data: canvas.getImageData(0, 0, width, height).data };
}

function halfFloatsOf(colors: Float32Array): Uint16Array {
  const texels = new Uint16Array((colors.length / 3) * 4).fill(ToHalfFloat(1));
  colors.forEach((value, index) => {
    texels[index + Math.floor(index / 3)] = ToHalfFloat(Math.min(value, LARGEST_HALF_FLOAT));
  });
  return texels;
}
