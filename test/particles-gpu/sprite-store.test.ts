import { describe, expect, it } from "@jest/globals";
import { EmberwalkError } from "../../src/core/error";
import { SpriteStore } from "../../src/particles-gpu/sprite-store";
import { lookSchema } from "../../src/particles/look/schema";
import { Stock } from "../../src/particles/stock";

const never = () => new Promise(() => {});
const lookOf = (sprite) => lookSchema.parse({ sprite });

function open(options = {}) {
  const heard = { arrivals: 0, problems: [] };
  const store = new SpriteStore({
    readImage: never,
    stock: new Stock(),
    onArrived: () => heard.arrivals++,
    onFailed: (problem) => heard.problems.push(problem),
    ...options,
  });
  return { store, heard };
}

describe("the store of sprites", () => {
  it("paints without a worker, says when, and keeps one copy", async () => {
    const { store, heard } = open();
    expect(store.cellsOf(lookOf("drop"))).toBeUndefined();
    await store.whenLoaded();
    const cells = store.cellsOf(lookOf("drop"));
    expect(cells).toMatchObject({ width: 64, firstCell: 1, frames: 1 });
    expect(store.cellsOf(lookOf("drop"))).toBe(cells);
    expect([heard.arrivals, store.atlas.version]).toEqual([1, 2]);
  });

  it("has at once what an earlier scene with the same stock painted", async () => {
    const stock = new Stock();
    const [earlier, later] = [open({ stock }).store, open({ stock }).store];
    earlier.cellsOf(lookOf("drop"));
    await earlier.whenLoaded();
    expect(later.cellsOf(lookOf("drop"))).toEqual(earlier.cellsOf(lookOf("drop")));
    expect(Buffer.compare(later.atlas.pixels(), earlier.atlas.pixels())).toBe(0);
  });

  it("stops waiting for an image when it is disposed of", async () => {
    const { store } = open();
    store.cellsOf(lookOf({ image: "slow.png" }));
    const loaded = store.whenLoaded();
    store.dispose();
    await expect(loaded).resolves.toBeUndefined();
  });

  it("passes on why an image was refused", async () => {
    globalThis.createImageBitmap ??= never;
    const readImage = () => Promise.reject(new EmberwalkError({ message: "It is too large." }));
    const { store, heard } = open({ readImage });
    store.cellsOf(lookOf({ image: "vast.png" }));
    await store.whenLoaded();
    expect(heard.problems).toMatchObject([
      { file: "vast.png", message: "It is too large. Dots stand in for it." },
    ]);
  });

  it("gives dots, and says why, for what would pass a texture array's 256 layers", () => {
    const stock = new Stock();
    const pages = (frames) => ({ width: 512, height: 512, frames, pixels: new Uint8Array(0) });
    stock.sprites.set("smoke", pages(255)).set("mist", pages(1));
    const { store, heard } = open({ stock });
    expect(store.cellsOf(lookOf("smoke"))).toMatchObject({ frames: 255 });
    expect(store.cellsOf(lookOf("mist"))).toBe(store.cellsOf(lookOf("dot")));
    expect(store.atlas.pageCount).toBe(256);
    expect(heard.problems).toMatchObject([{ message: expect.stringMatching(/256 pages.*mist/) }]);
  });
});
