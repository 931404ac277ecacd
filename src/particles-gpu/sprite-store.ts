import type { Problem } from "../core/error";
import type { ImageSprite, Look } from "../particles/look/schema";
import { SpriteAtlas, type SpriteCells } from "../particles/sprites/atlas";
import { SPRITE_NAMES, type SpriteName } from "../particles/sprites/names";
import type { SpriteFrames } from "../particles/sprites/recipe";
import { loadSprite, type ImageReader } from "./load-sprite";
import { SpritePainter } from "./sprite-painter";

/** A sprite on its way, then in memory, then in the atlas. */
interface Entry {
  arrival: Promise<void>;
  frames?: SpriteFrames;
  cells?: SpriteCells;
}

/** Finds each look's sprite in the atlas, having it painted or loaded on first use. */
export class SpriteStore {
  readonly atlas = new SpriteAtlas();
  private readonly painter = new SpritePainter();
  /** It is there from the start, because a texture array cannot be empty. */
  private readonly dot = this.atlas.add(this.painter.paintHere("dot"));
  private readonly entries = new Map<string, Entry>();
  private readonly awaited = new Set<Promise<void>>();
  private giveUp!: () => void;
  private readonly disposal = new Promise<void>((resolve) => (this.giveUp = resolve));

  /**
   * @param onArrived A sprite has arrived, so looks that were waiting for it need baking again.
   * @param onFailed An image could not be read. A plain dot stands in for it.
   */
  constructor(
    private readonly readImage: ImageReader,
    private readonly onArrived: () => void,
    private readonly onFailed: (problem: Problem) => void,
  ) {}

  /** Undefined while the look's sprite is on its way. */
  cellsOf({ sprite, billboard }: Look): SpriteCells | undefined {
    if (sprite === "dot" || billboard === "point" || billboard === "none") return this.dot;
    const entry = this.order(sprite);
    if (entry.frames) entry.cells = this.atlas.add(entry.frames);
    entry.frames = undefined;
    if (!entry.cells) this.awaited.add(entry.arrival);
    return entry.cells;
  }

  /** Paints the sprites that nothing uses yet, so that a blast set off later shows at once. */
  paintAhead(): void {
    for (const name of SPRITE_NAMES) if (name !== "dot") this.order(name);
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
    const coming = builtIn ? this.painter.paint(sprite) : this.load(sprite);
    const entry: Entry = {
      arrival: coming.then((frames) => {
        if (frames) entry.frames = frames;
        else entry.cells = this.dot;
        this.awaited.delete(entry.arrival);
        this.onArrived();
      }),
    };
    this.entries.set(key, entry);
    return entry;
  }

  private async load(sprite: ImageSprite): Promise<SpriteFrames | undefined> {
    try {
      return await loadSprite(sprite, this.readImage);
    } catch {
      this.onFailed({
        file: sprite.image,
        message: "This particle image is missing or is no PNG, JPEG or WebP, so dots stand in.",
        hint: "Check the file and its path.",
      });
      return undefined;
    }
  }
}
