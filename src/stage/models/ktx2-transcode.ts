import { shrinkPixels, type Pixels } from "../shrink-pixels";

/** The parts of the Basis Universal transcoder that are used. */
export interface BasisModule {
  initializeBasis(): void;
  KTX2File: new (bytes: Uint8Array) => Ktx2File;
}

interface Ktx2File {
  isValid(): boolean;
  getWidth(): number;
  getHeight(): number;
  getLevels(): number;
  getHasAlpha(): boolean;
  getDFDTransferFunc(): number;
  startTranscoding(): boolean;
  getImageTranscodedSizeInBytes(level: number, layer: number, face: number, format: number): number;
  transcodeImage(
    out: Uint8Array,
    level: number,
    layer: number,
    face: number,
    format: number,
    alphaForOpaqueFormats: number,
    channel0: number,
    channel1: number,
  ): boolean;
  close(): void;
  delete(): void;
}

/** The compressed texture families that the GPU reads. */
export interface GpuFormats {
  bptc?: boolean;
  astc?: boolean;
}

type Mipmap = Pixels<Uint8Array<ArrayBuffer>>;
type Level = Omit<Mipmap, "data"> & { level: number };

/** A texture as Babylon's KTX2 upload expects it. */
interface TranscodedTexture {
  width: number;
  height: number;
  transcodedFormat: number;
  isInGammaSpace: boolean;
  hasAlpha: boolean;
  mipmaps: Mipmap[];
}

/** Each target as the transcoder numbers it, and as OpenGL does. */
const BC7 = { basis: 6, gl: 0x8e8c };
const ASTC_4X4 = { basis: 10, gl: 0x93b0 };
const RGBA8 = { basis: 13, gl: 0x8058 };

const BLOCK_TEXELS = 4;
const SRGB_TRANSFER_FUNCTION = 2;
const DEFAULT_CHANNEL = -1;

/**
 * Turns a KTX2 file into mip levels that stay compressed on the GPU where it allows. Levels of over
 * `largestSide` texels are left out, and if that leaves none, the smallest is shrunk.
 */
export function transcodeKtx2(
  basis: BasisModule,
  bytes: Uint8Array,
  formats: GpuFormats,
  largestSide: number,
): TranscodedTexture {
  const file = new basis.KTX2File(bytes);
  try {
    if (!file.isValid() || !file.startTranscoding()) {
      throw new Error("it is not a KTX2 file of Basis Universal data");
    }
    const levels = levelsToShow(file, largestSide);
    const [{ width, height }] = levels;
    const fits = Math.max(width, height) <= largestSide;
    const wholeBlocks = width % BLOCK_TEXELS === 0 && height % BLOCK_TEXELS === 0;
    const target = chooseTarget(fits && wholeBlocks ? formats : {});
    const mipmaps = levels
      .map(({ level, ...size }) => ({ ...size, data: transcodeLevel(file, level, target.basis) }))
      .map((mipmap) => (fits ? mipmap : shrunk(mipmap, largestSide)));
    return {
      width: mipmaps[0].width,
      height: mipmaps[0].height,
      transcodedFormat: target.gl,
      isInGammaSpace: file.getDFDTransferFunc() === SRGB_TRANSFER_FUNCTION,
      hasAlpha: file.getHasAlpha(),
      mipmaps,
    };
  } finally {
    file.close();
    file.delete();
  }
}

/** A GPU reads black from mip levels that stop short of one texel, so of those only one is kept. */
function levelsToShow(file: Ktx2File, largestSide: number): Level[] {
  const all = Array.from({ length: file.getLevels() }, (_, level) => ({
    level,
    width: Math.max(file.getWidth() >> level, 1),
    height: Math.max(file.getHeight() >> level, 1),
  }));
  const sideOf = ({ width, height }: Level): number => Math.max(width, height);
  const fitting = all.filter((level) => sideOf(level) <= largestSide);
  if (fitting.length === 0) return all.slice(-1);
  return sideOf(all[all.length - 1]) === 1 ? fitting : fitting.slice(0, 1);
}

function shrunk(mipmap: Mipmap, largestSide: number): Mipmap {
  const { data, ...size } = shrinkPixels(mipmap, largestSide);
  return { ...size, data: new Uint8Array(Uint8ClampedArray.from(data).buffer) };
}

function chooseTarget(formats: GpuFormats): typeof RGBA8 {
  if (formats.bptc) return BC7;
  return formats.astc ? ASTC_4X4 : RGBA8;
}

function transcodeLevel(file: Ktx2File, level: number, format: number): Uint8Array<ArrayBuffer> {
  const data = new Uint8Array(file.getImageTranscodedSizeInBytes(level, 0, 0, format));
  if (!file.transcodeImage(data, level, 0, 0, format, 0, DEFAULT_CHANNEL, DEFAULT_CHANNEL)) {
    throw new Error(`its mip level ${level} is damaged`);
  }
  return data;
}
