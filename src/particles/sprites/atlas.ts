import type { SpriteFrames } from "./recipe";

/** The side of a page, in pixels, and so the largest that a frame can be. */
export const PAGE_SIZE = 512;
/** As many layers as a texture array can have on every device. */
export const MOST_PAGES = 256;
const PAGE_BYTES = PAGE_SIZE * PAGE_SIZE * 4;

/** Where a sprite lies. Cells of its size are counted along rows, then down, then by page. */
export interface SpriteCells {
  /** Of one cell, in pixels. */
  width: number;
  height: number;
  firstCell: number;
  frames: number;
  colored: boolean;
}

/** Packs sprites into the pages of one texture array. A page holds cells of one size. */
export class SpriteAtlas {
  private readonly pages: Uint8ClampedArray[] = [];
  /** For each size of cell, the next free one. */
  private readonly nextCells = new Map<string, number>();
  /** Rises whenever the pixels change. */
  version = 0;

  get pageCount(): number {
    return this.pages.length;
  }

  /** Undefined if there is no room for it. */
  add(sprite: SpriteFrames): SpriteCells | undefined {
    const { width, height, frames, colored } = sprite;
    const columns = PAGE_SIZE / width;
    const cellsPerPage = columns * (PAGE_SIZE / height);
    const firstCell = this.reserve(`${width}x${height}`, cellsPerPage, frames);
    if (firstCell === undefined) return undefined;
    for (let frame = 0; frame < frames; frame++) {
      const page = Math.floor((firstCell + frame) / cellsPerPage);
      const cell = (firstCell + frame) % cellsPerPage;
      const corner = Math.floor(cell / columns) * height * PAGE_SIZE + (cell % columns) * width;
      this.pages[page] ??= new Uint8ClampedArray(PAGE_BYTES);
      for (let row = 0; row < height; row++) {
        const start = (frame * height + row) * width * 4;
        const pixels = sprite.pixels.subarray(start, start + width * 4);
        this.pages[page].set(pixels, (corner + row * PAGE_SIZE) * 4);
      }
    }
    this.version++;
    return { width, height, firstCell, frames, colored };
  }

  /** RGBA bytes of every page, one after another. */
  pixels(): Uint8Array {
    const pixels = new Uint8Array(this.pages.length * PAGE_BYTES);
    this.pages.forEach((page, index) => pixels.set(page, index * PAGE_BYTES));
    return pixels;
  }

  /** The first of `count` cells in a run: in the open page of their size, or on new pages. */
  private reserve(size: string, cellsPerPage: number, count: number): number | undefined {
    const next = this.nextCells.get(size) ?? 0;
    const free = (cellsPerPage - (next % cellsPerPage)) % cellsPerPage;
    const first = count <= free ? next : this.pages.length * cellsPerPage;
    if (first + count > MOST_PAGES * cellsPerPage) return undefined;
    this.nextCells.set(size, first + count);
    return first;
  }
}
