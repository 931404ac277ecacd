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
    const perRow = this.width * KINDS[this.kind].channels;
    const rows = Math.ceil(count / perRow);
    if (rows === 0) return;
    if (rows > this.height) {
      this.height = 2 ** Math.ceil(Math.log2(rows));
      this.texture.dispose();
      this.texture = this.create();
    }
    const texture = this.texture.getInternalTexture();
    const part = data.subarray(first, first + rows * perRow);
    // Both engines have this method, though the class that they share does not declare it.
    const engine = this.engine as ThinEngine;
    if (texture) engine.updateTextureData(texture, part, 0, 0, this.width, rows);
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
