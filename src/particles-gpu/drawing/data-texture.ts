import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { ThinEngine } from "@babylonjs/core/Engines/thinEngine.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";

const KINDS = {
  floats: { format: Constants.TEXTUREFORMAT_RGBA, type: Constants.TEXTURETYPE_FLOAT, channels: 4 },
  words: {
    format: Constants.TEXTUREFORMAT_RGBA_INTEGER,
    type: Constants.TEXTURETYPE_UNSIGNED_INTEGER,
    channels: 4,
  },
  indices: {
    format: Constants.TEXTUREFORMAT_RED_INTEGER,
    type: Constants.TEXTURETYPE_UNSIGNED_INTEGER,
    channels: 1,
  },
};

/** Chrome sends a larger patch in pieces, and waits for each. A whole image goes in one copy. */
const LARGEST_PATCH_BYTES = 8 * 2 ** 20;

/** An array of numbers that shaders read by texel. It grows downwards to fit what it is given. */
export class DataTexture {
  texture: RawTexture;
  private height = 1;

  constructor(
    private readonly engine: AbstractEngine,
    private readonly kind: keyof typeof KINDS,
    private readonly width: number,
  ) {
    this.texture = this.create();
  }

  /** Uploads the whole rows that hold `count` numbers from `first`, which `data` must reach to. */
  upload(data: Float32Array | Uint32Array, first = 0, count = data.length): void {
    const { channels, format, type } = KINDS[this.kind];
    const perRow = this.width * channels;
    const rows = Math.ceil(count / perRow);
    if (rows === 0) return;
    const part = data.subarray(first, first + rows * perRow);
    const whole = part.byteLength > LARGEST_PATCH_BYTES && !this.engine.isWebGPU;
    if (rows > this.height && !whole) {
      this.height = 2 ** Math.ceil(Math.log2(rows));
      this.texture.dispose();
      this.texture = this.create();
    }
    const texture = this.texture.getInternalTexture();
    if (!texture) return;
    if (whole) {
      texture.height = this.height = rows;
      this.engine.updateRawTexture(texture, part, format, false, null, type, false);
    } else {
      // Both engines have this method, though the class that they share does not declare it.
      (this.engine as ThinEngine).updateTextureData(texture, part, 0, 0, this.width, rows);
    }
  }

  dispose(): void {
    this.texture.dispose();
  }

  private create(): RawTexture {
    const { format, type } = KINDS[this.kind];
    const sampling = Constants.TEXTURE_NEAREST_SAMPLINGMODE;
    const { width, height, engine } = this;
    return new RawTexture(null, width, height, format, engine, false, false, sampling, type);
  }
}
