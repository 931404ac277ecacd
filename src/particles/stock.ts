import { bakeCurlNoise } from "./curl-noise";
import type { SpriteName } from "./sprites/names";
import type { SpriteFrames } from "./sprites/recipe";

/** What is slow to make and the same in every scene. Scenes that share one make each thing once. */
export class Stock {
  /** The built-in sprites that have been painted so far. */
  readonly sprites = new Map<SpriteName, SpriteFrames>();
  private noise: Float32Array | undefined;

  /** The tile of curl noise, baked when it is first wanted. */
  get curlNoise(): Float32Array {
    return (this.noise ??= bakeCurlNoise());
  }
}
