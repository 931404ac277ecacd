import { describe, expect, it } from "@jest/globals";
import { sampleCurve, sampleGradient } from "../../../src/particles/look/curve";
import { blackBodyColor, heatGlow } from "../../../src/particles/look/heat";
import { bakeLook, LOOK_LAYOUT, LOOK_TEXELS } from "../../../src/particles/look/look-row";
import { LAYER_LAYOUT, LookTable } from "../../../src/particles/look/look-table";
import { lookSchema } from "../../../src/particles/look/schema";
import { Bucket, lookTraits } from "../../../src/particles/look/traits";
import { MAX_ROWS } from "../../../src/particles/storage/particle-record";

const CELLS = { width: 64, height: 128, firstCell: 5, frames: 4, colored: false };
const LAST = LOOK_LAYOUT.CURVE_SAMPLES - 1;
const near = (...values) => values.map((value) => expect.closeTo(value, 3));
const texel = (floats, index) => [...floats.subarray(4 * index, 4 * index + 4)];
const bake = (look, color?) => bakeLook(lookSchema.parse(look), color, CELLS);
const line = (from, to) => [
  [0, from],
  [1, to],
];

describe("curves", () => {
  it("run straight between keys, hold past the ends and jump at a doubled key", () => {
    const curve = [
      [0.2, 1],
      [0.6, 3],
      [0.6, 7],
    ];
    expect([0, 0.4, 0.6, 1].map((at) => sampleCurve(curve, at))).toEqual(near(1, 2, 7, 7));
  });

  it("mix colours as light", () => {
    expect(sampleGradient(line("#ff0000", "#0000ff"), 0.5)).toEqual([0.5, 0, 0.5]);
  });

  it.each([
    [
      {
        opacity: [
          [0.5, 1],
          [0.1, 0],
        ],
      },
      "opacity",
    ],
    [{ color: "orange" }, "color"],
    [{ size: -1 }, "size"],
    [{ axis: [0, 0, 0] }, "axis"],
    [{ sprite: "flames" }, "sprite"],
  ])("refuse %j at its field", (look, field) => {
    expect(lookSchema.safeParse(look).error.issues[0].path[0]).toBe(field);
  });
});

describe("heat", () => {
  it("goes from red through white to blue", () => {
    const [, green, blue] = blackBodyColor(1000);
    expect(green).toBeLessThan(0.05);
    expect(blue).toBeLessThan(0.001);
    expect(blackBodyColor(6500)).toEqual(near(1, 1, 1));
    expect(blackBodyColor(12_000)[0]).toBeLessThan(0.7);
  });

  it("is dark when cold, and brightens with the fourth power of temperature", () => {
    const reds = [0, 0.5, 1].map((energy) => heatGlow(energy, 1000, 3000)[0]);
    expect(reds).toEqual(near(0, 15 / 80, 1));
  });
});

describe("a baked look", () => {
  it("holds light beyond 1, premultiplied by opacity, and size over life", () => {
    const row = bake({
      color: "#ff0000",
      brightness: 8,
      opacity: line(1, 0.25),
      sizeOverLife: line(1, 3),
    });
    expect(texel(row, LOOK_LAYOUT.CURVE_GLOW)).toEqual([8, 0, 0, 1]);
    expect(texel(row, LOOK_LAYOUT.CURVE_GLOW + LAST)).toEqual([2, 0, 0, 3]);
  });

  it("splits its colour between what it gives and what it reflects", () => {
    const row = bake({ lit: 0.75, cover: 1, opacity: 0.5 });
    expect(texel(row, LOOK_LAYOUT.CURVE_GLOW)).toEqual([0.125, 0.125, 0.125, 1]);
    expect(texel(row, LOOK_LAYOUT.CURVE_BODY)).toEqual([0.375, 0.375, 0.375, 0.5]);
  });

  it("takes the effect's colour while it still cools, unless it has no tint", () => {
    const hot = { heat: { energy: line(1, 0) } };
    const blue = bake(hot, "#0000ff");
    expect(texel(blue, LOOK_LAYOUT.CURVE_GLOW)).toEqual([0, 0, 1, 1]);
    expect(texel(blue, LOOK_LAYOUT.CURVE_GLOW + LAST)).toEqual([0, 0, 0, 1]);
    expect(bake({ ...hot, tint: 0 }, "#0000ff")).toEqual(bake(hot));
  });
});

describe("the look table", () => {
  const look = lookSchema.parse({ size: { mean: 2, variance: 1 }, axis: [0, 0, -3] });
  const layer = { look, heading: 90, scale: 2, timeScale: 1, gain: 3 };
  const layerTexel = (table, row, field) =>
    texel(table.layers, row * LAYER_LAYOUT.LAYER_TEXELS + field);

  it("scales and turns each layer, and shares one baked look between a thousand", () => {
    const table = new LookTable(() => CELLS);
    for (let row = 0; row < 1000; row++) table.set(row, layer);
    expect(layerTexel(table, 999, LAYER_LAYOUT.LAYER_LOOK)).toEqual([0, 4, 2, 3]);
    expect(layerTexel(table, 999, LAYER_LAYOUT.LAYER_AXIS)).toEqual(near(-1, 0, 0, 2));
    expect(table.looksVersion).toBe(1);
  });

  it("reuses the rows of looks that are gone, and leaves the others alone", () => {
    const table = new LookTable(() => CELLS);
    table.set(0, layer);
    const first = table.looks.slice(0, LOOK_TEXELS * 4);
    for (let shade = 10; shade < 40; shade++) {
      table.set(1, { ...layer, color: `#${shade}0000` });
      table.set(1, undefined);
    }
    table.set(1, { ...layer, color: "#00ff00" });
    expect(layerTexel(table, 1, LAYER_LAYOUT.LAYER_LOOK)[0]).toBe(1);
    expect(table.looks.slice(0, first.length)).toEqual(first);
  });

  it("fits a different look for every possible layer in a texture of 2,048 by 2,048", () => {
    const table = new LookTable(() => undefined);
    for (let row = 0; row < MAX_ROWS; row++) table.set(row, { ...layer, look: { ...look } });
    table.set(0, { ...layer, color: "#ff0000" });
    const width = LAYER_LAYOUT.LOOKS_ACROSS * LOOK_TEXELS;
    expect(width).toBeLessThanOrEqual(2048);
    expect(table.looks.length / 4 / width).toBe(2048);
  });
});

describe("traits", () => {
  it.each([
    [{}, Bucket.points],
    [{ size: 0.2 }, Bucket.plain],
    [{ aspect: 2 }, Bucket.plain],
    [{ billboard: "point" }, Bucket.points],
    [{ billboard: "point", palette: ["#ff0000"] }, Bucket.plain],
    [{ cover: line(0, 1) }, Bucket.sorted],
    [{ softness: 1 }, Bucket.sorted],
    [{ sprite: "flame" }, Bucket.sorted],
    [{ sprite: "flame", flipbook: { blend: false } }, Bucket.plain],
    [{ halfResolution: true }, Bucket.half],
    [{ shimmer: 0.1 }, Bucket.shimmer],
    [{ billboard: "none" }, -1],
  ])("put %j in the cheapest bucket that can draw it", (look, bucket) => {
    expect(lookTraits(lookSchema.parse(look)).bucket).toBe(bucket);
  });

  it("leave the lean shader only what covers and does nothing more", () => {
    const extras = [{}, { lit: 0.1 }, { softness: 1 }, { core: 1 }, { sprite: "flame" }];
    const traits = extras.map((extra) => lookTraits(lookSchema.parse({ cover: 1, ...extra })));
    expect(traits.map(({ elaborate }) => elaborate)).toEqual([false, true, true, true, true]);
  });

  it("find when a particle has faded for good, and let an unseen carrier live", () => {
    const until = (opacity) => lookTraits(lookSchema.parse({ opacity })).visibleUntil;
    expect(
      until([
        [0, 1],
        [0.2, 0],
        [0.4, 1],
        [0.5, 0],
      ]),
    ).toBeCloseTo(0.5, 1);
    expect(until(1)).toBe(1);
    expect(until(0)).toBe(1);
  });
});
