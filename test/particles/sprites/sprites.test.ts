import { describe, expect, it } from "@jest/globals";
import { PAGE_SIZE, SpriteAtlas } from "../../../src/particles/sprites/atlas";
import { Noise } from "../../../src/particles/sprites/noise";
import { paintSprite } from "../../../src/particles/sprites/paint-sprite";

const noise = new Noise();

describe("generated sprites", () => {
  it("come from noise that tiles without a seam", () => {
    for (const tile of [noise.smooth, noise.rough, noise.billows]) {
      expect(tile.at(-0.7, 1.2)).toBeCloseTo(tile.at(0.3, 0.2), 5);
      expect(Math.abs(tile.at(0.999, 0.4) - tile.at(0.001, 0.4))).toBeLessThan(0.1);
    }
  });

  it("are the same every time", () => {
    const again = paintSprite("snowflake", new Noise());
    expect(
      Buffer.from(again.pixels).equals(Buffer.from(paintSprite("snowflake", noise).pixels)),
    ).toBe(true);
  });

  it("hold the root of their light, normals that bulge, and a clear border", () => {
    const at = ({ pixels, width }, x, y) => [...pixels.subarray(4 * (y * width + x)).slice(0, 4)];
    const [root, , , alpha] = at(paintSprite("dot", noise), 52, 32);
    expect((root / 255) ** 2).toBeCloseTo(alpha / 255, 2);
    const drop = paintSprite("drop", noise);
    const [, right, up] = at(drop, 44, 20);
    expect(Math.min(right, up)).toBeGreaterThan(150);
    expect(at(drop, 0, 32)[3]).toBe(0);
  });
});

describe("the atlas", () => {
  const filled = (side, frames, shade) => ({
    width: side,
    height: side,
    frames,
    colored: true,
    pixels: new Uint8ClampedArray(side * side * frames * 4).fill(shade),
  });

  it("shares pages between sprites of one size, and lets a flipbook run over several", () => {
    const atlas = new SpriteAtlas();
    const sprites = [filled(256, 1, 1), filled(128, 1, 2), filled(256, 2, 3), filled(256, 5, 4)];
    expect(sprites.map((sprite) => atlas.add(sprite).firstCell)).toEqual([0, 16, 1, 8]);
    const pixels = atlas.pixels();
    const shadeAt = (page, x, y) => pixels[4 * ((page * PAGE_SIZE + y) * PAGE_SIZE + x)];
    const places = [
      [0, 255, 255],
      [1, 127, 0],
      [0, 256, 0],
      [0, 0, 511],
      [0, 511, 511],
      [3, 0, 0],
    ];
    expect(places.map((place) => shadeAt(...place))).toEqual([1, 2, 3, 3, 0, 4]);
    expect(atlas.pageCount).toBe(4);
  });
});
