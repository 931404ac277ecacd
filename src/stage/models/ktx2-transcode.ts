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

/** A texture as Babylon's KTX2 upload expects it. */
export interface TranscodedTexture {
  width: number;
  height: number;
  transcodedFormat: number;
  isInGammaSpace: boolean;
  hasAlpha: boolean;
  mipmaps: { data: Uint8Array<ArrayBuffer>; width: number; height: number }[];
}

/** Each target as the transcoder numbers it, and as OpenGL does. */
const BC7 = { basis: 6, gl: 0x8e8c };
const ASTC_4X4 = { basis: 10, gl: 0x93b0 };
const RGBA8 = { basis: 13, gl: 0x8058 };

const BLOCK_TEXELS = 4;
const SRGB_TRANSFER_FUNCTION = 2;
const DEFAULT_CHANNEL = -1;

/** Turns a KTX2 file into mip levels that stay compressed on the GPU where it allows. */
export function transcodeKtx2(
  basis: BasisModule,
  bytes: Uint8Array,
  formats: GpuFormats,
): TranscodedTexture {
  const file = new basis.KTX2File(bytes);
  try {
    if (!file.isValid() || !file.startTranscoding()) {
      throw new Error("it is not a KTX2 file of Basis Universal data");
    }
    const width = file.getWidth();
    const height = file.getHeight();
    const wholeBlocks = width % BLOCK_TEXELS === 0 && height % BLOCK_TEXELS === 0;
    const target = chooseTarget(wholeBlocks ? formats : {});
    const mipmaps = Array.from({ length: file.getLevels() }, (_, level) => ({
      data: transcodeLevel(file, level, target.basis),
      width: Math.max(width >> level, 1),
      height: Math.max(height >> level, 1),
    }));
    return {
      width,
      height,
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
