import type { Problem } from "../core/error";
import type { ImageSprite, Look } from "../particles/look/schema";
import { SpriteAtlas, type SpriteCells } from "../particles/sprites/atlas";
import { loadSprite, type ImageReader } from "./load-sprite";

/** Finds each look's sprite in the atlas, painting or loading it on first use. */
export class SpriteStore {
  readonly atlas = new SpriteAtlas();
  private readonly images = new Map<string, SpriteCells | undefined>();
  private readonly loads: Promise<void>[] = [];

  /**
   * @param onLoaded An image has arrived, so looks that were waiting for it need baking again.
   * @param onFailed An image could not be read. A plain dot stands in for it.
   */
  constructor(
    private readonly readImage: ImageReader,
    private readonly onLoaded: () => void,
    private readonly onFailed: (problem: Problem) => void,
  ) {
    // A texture array cannot be empty.
    this.atlas.named("dot");
  }

  /** Undefined while the look's image is on its way. */
  cellsOf({ sprite, billboard }: Look): SpriteCells | undefined {
    if (billboard === "point" || billboard === "none") return this.atlas.named("dot");
    if (typeof sprite === "string") return this.atlas.named(sprite);
    const key = `${sprite.columns} ${sprite.rows} ${sprite.image}`;
    if (!this.images.has(key)) {
      this.images.set(key, undefined);
      this.loads.push(this.load(key, sprite));
    }
    return this.images.get(key);
  }

  /** Resolves once every image asked for so far has arrived or failed. */
  async whenLoaded(): Promise<void> {
    await Promise.all(this.loads);
  }

  private async load(key: string, sprite: ImageSprite): Promise<void> {
    try {
      this.images.set(key, this.atlas.add(await loadSprite(sprite, this.readImage)));
    } catch {
      this.images.set(key, this.atlas.named("dot"));
      this.onFailed({
        file: sprite.image,
        message: "This particle image is missing or is no PNG, JPEG or WebP, so dots stand in.",
        hint: "Check the file and its path.",
      });
    }
    this.onLoaded();
  }
}
