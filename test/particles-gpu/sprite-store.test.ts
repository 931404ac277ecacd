import { describe, expect, it } from "@jest/globals";
import { SpriteStore } from "../../src/particles-gpu/sprite-store";
import { lookSchema } from "../../src/particles/look/schema";

const never = () => new Promise(() => {});
const lookOf = (sprite) => lookSchema.parse({ sprite });

describe("the store of sprites", () => {
  it("paints without a worker, says when, and keeps one copy", async () => {
    let arrivals = 0;
    const store = new SpriteStore(never, () => arrivals++, never);
    expect(store.cellsOf(lookOf("drop"))).toBeUndefined();
    await store.whenLoaded();
    const cells = store.cellsOf(lookOf("drop"));
    expect(cells).toMatchObject({ width: 64, firstCell: 1, frames: 1 });
    expect(store.cellsOf(lookOf("drop"))).toBe(cells);
    expect([arrivals, store.atlas.version]).toEqual([1, 2]);
  });

  it("stops waiting for an image when it is disposed of", async () => {
    const store = new SpriteStore(never, never, never);
    store.cellsOf(lookOf({ image: "slow.png" }));
    const loaded = store.whenLoaded();
    store.dispose();
    await expect(loaded).resolves.toBeUndefined();
  });
});
