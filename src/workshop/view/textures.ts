import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Texture as TextureData } from "../../algorithms/character";

const WRAPS = {
  repeat: Texture.WRAP_ADDRESSMODE,
  clamp: Texture.CLAMP_ADDRESSMODE,
  mirror: Texture.MIRROR_ADDRESSMODE,
};

/** Decodes each image of one character when it is first wanted. */
export class Textures {
  /** Stands in for a map that is not used. */
  readonly white: Texture;
  private readonly decoded = new Map<Uint8Array, Texture | undefined>();
  private pending = 0;
  private isDisposed = false;

  constructor(
    private readonly scene: Scene,
    private readonly onDecoded: () => void,
  ) {
    this.white = RawTexture.CreateRGBATexture(Uint8Array.of(255, 255, 255, 255), 1, 1, scene);
  }

  get isBusy(): boolean {
    return this.pending > 0;
  }

  /** Undefined until it has been decoded, and for good if it cannot be. */
  get(data: TextureData): Texture | undefined {
    if (!this.decoded.has(data.bytes)) void this.decode(data);
    return this.decoded.get(data.bytes);
  }

  dispose(): void {
    this.isDisposed = true;
    for (const texture of [this.white, ...this.decoded.values()]) texture?.dispose();
  }

  private async decode({ bytes, mimeType, wrap, pixelated }: TextureData): Promise<void> {
    this.decoded.set(bytes, undefined);
    this.pending++;
    if (mimeType === "image/ktx2") (await import("../../stage/models/decoders")).useOwnDecoders();
    const finish = (texture?: Texture): void => {
      this.pending--;
      this.decoded.set(bytes, texture);
      if (this.isDisposed) texture?.dispose();
      else this.onDecoded();
    };
    const texture: Texture = new Texture(`data:image-${this.scene.getUniqueId()}`, this.scene, {
      ...{ buffer: bytes, mimeType, invertY: false },
      samplingMode: pixelated ? Texture.NEAREST_LINEAR_MIPLINEAR : Texture.TRILINEAR_SAMPLINGMODE,
      onLoad: () => finish(texture),
      onError: () => finish(),
    });
    [texture.wrapU, texture.wrapV] = wrap.map((each) => WRAPS[each]);
  }
}
