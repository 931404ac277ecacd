import { EmberwalkError, type Problem } from "../core/error";
import type { ImageSprite, Look } from "../particles/look/schema";
import { MOST_PAGES, PAGE_SIZE, SpriteAtlas, type SpriteCells } from "../particles/sprites/atlas";
import { SPRITE_NAMES, type SpriteName } from "../particles/sprites/names";
import type { SpriteFrames } from "../particles/sprites/recipe";
import type { Stock } from "../particles/stock";
import { loadSprite, type ImageReader } from "./load-sprite";
import { SpritePainter } from "./sprite-painter";

/** A sprite on its way, then in memory, then in the atlas. */
interface Entry {
  arrival?: Promise<void>;
  frames?: SpriteFrames;
  cells?: SpriteCells;
}

export interface SpriteStoreOptions {
  readImage: ImageReader;
  /** Built-in sprites are taken from here, and left here once they are painted. */
  stock: Stock;
  /** A sprite has arrived, so looks that were waiting for it need baking again. */
  onArrived: () => void;
  /** A sprite could not be read, or found no room. A plain dot stands in for it. */
  onFailed: (problem: Problem) => void;
}

/** Finds each look's sprite in the atlas, having it painted or loaded on first use. */
export class SpriteStore {
  readonly atlas = new SpriteAtlas();
  private readonly painter = new SpritePainter();
  /** It is there from the start, because a texture array cannot be empty. */
  private readonly dot: SpriteCells | undefined;
  private readonly entries = new Map<string, Entry>();
  private readonly awaited = new Set<Promise<void>>();
  private giveUp!: () => void;
  private readonly disposal = new Promise<void>((resolve) => (this.giveUp = resolve));

  constructor(private readonly options: SpriteStoreOptions) {
    const { sprites } = options.stock;
    const dot = sprites.get("dot") ?? this.painter.paintHere("dot");
    sprites.set("dot", dot);
    this.dot = this.atlas.add(dot);
  }

  /** Undefined while the look's sprite is on its way. */
  cellsOf({ sprite, billboard }: Look): SpriteCells | undefined {
    if (sprite === "dot" || billboard === "point" || billboard === "none") return this.dot;
    const entry = this.order(sprite);
    if (entry.frames) entry.cells = this.atlas.add(entry.frames) ?? this.noRoomFor(sprite);
    entry.frames = undefined;
    if (entry.arrival) this.awaited.add(entry.arrival);
    return entry.cells;
  }

  /** Paints the sprites that nothing uses yet, so that a blast set off later shows at once. */
  paintAhead(): void {
    for (const name of SPRITE_NAMES) this.order(name);
  }

  /** Resolves once every sprite that a look has asked for has arrived or failed. */
  async whenLoaded(): Promise<void> {
    if (this.awaited.size > 0) await Promise.race([Promise.all(this.awaited), this.disposal]);
  }

  dispose(): void {
    this.painter.dispose();
    this.giveUp();
  }

  private order(sprite: SpriteName | ImageSprite): Entry {
    const builtIn = typeof sprite === "string";
    const key = builtIn ? sprite : `${sprite.columns} ${sprite.rows} ${sprite.image}`;
    const known = this.entries.get(key);
    if (known) return known;
    const entry: Entry = { frames: builtIn ? this.options.stock.sprites.get(sprite) : undefined };
    this.entries.set(key, entry);
    if (entry.frames) return entry;

    const coming = builtIn ? this.paint(sprite) : this.load(sprite);
    const arrival = coming.then((frames) => {
      if (frames) entry.frames = frames;
      else entry.cells = this.dot;
      entry.arrival = undefined;
      this.awaited.delete(arrival);
      this.options.onArrived();
    });
    entry.arrival = arrival;
    return entry;
  }

  private async paint(name: SpriteName): Promise<SpriteFrames> {
    const frames = await this.painter.paint(name);
    this.options.stock.sprites.set(name, frames);
    return frames;
  }

  private async load(sprite: ImageSprite): Promise<SpriteFrames | undefined> {
    try {
      return await loadSprite(sprite, this.options.readImage);
    } catch (error) {
      const known = error instanceof EmberwalkError ? error.problems.at(0) : undefined;
      const cause = known?.message ?? "This particle image is missing, or is no PNG, JPEG or WebP.";
      this.options.onFailed({
        file: sprite.image,
        message: `${cause} Dots stand in for it.`,
        hint: known?.hint ?? "Check the file and its path.",
      });
      return undefined;
    }
  }

  private noRoomFor(sprite: SpriteName | ImageSprite): SpriteCells | undefined {
    const name = typeof sprite === "string" ? sprite : sprite.image;
    this.options.onFailed({
      message:
        `The scene's particle sprites fill all ${MOST_PAGES} pages of ${PAGE_SIZE} by ` +
        `${PAGE_SIZE} pixels, so dots stand in for "${name}".`,
      hint: "Use fewer images, or smaller ones.",
    });
    return this.dot;
  }
}
