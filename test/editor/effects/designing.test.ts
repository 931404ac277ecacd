import { describe, expect, test } from "@jest/globals";
import * as edits from "../../../src/editor/effects/effect-edits";
import {
  addKey,
  colorAt,
  keysOf,
  moveKey,
  plotTop,
  removeKey,
  widestGap,
} from "../../../src/editor/effects/keys/key-edits";
import { frameEffect } from "../../../src/editor/effects/preview/framing";
import { Rehearsal } from "../../../src/editor/effects/preview/rehearsal";
import { effectSchema } from "../../../src/particles/definition/schema";
import { ParticleManager } from "../../../src/particles/manager";

const shell = {
  name: "shell",
  life: 1,
  emission: { rate: 20 },
  launch: { speed: 4 },
  events: [
    { on: "death", layer: "stars", count: 3 },
    { on: "death", layer: "stars", count: 2, signal: "burst" },
  ],
};
const rocket = { layers: [shell, { name: "stars", life: 1 }] };
const scene = {
  effects: [
    { id: "a", effect: "rocket", style: "low" },
    { id: "b", effect: "fire" },
  ],
  effectDefinitions: { rocket: { ...rocket, styles: { low: rocket } } },
};
const STYLE = ["effectDefinitions", "rocket"];
const layersOf = (data) => data.effectDefinitions.rocket.layers;

describe("edits keep an effect sound", () => {
  test("events follow a renamed layer, and go with a deleted one unless they signal", () => {
    const renamed = layersOf(edits.renameLayer(scene, STYLE, 1, "glitter"));
    expect(renamed[0].events.map(({ layer }) => layer)).toEqual(["glitter", "glitter"]);
    const [left, ...others] = layersOf(edits.removeLayer(scene, STYLE, 1));
    expect([left.events, others]).toEqual([[{ on: "death", count: 2, signal: "burst" }], []]);
  });

  test("a copied layer gets a name of its own", () => {
    const copied = edits.insertLayer(scene, STYLE, shell, 1);
    expect(edits.layerNames(copied, STYLE)).toEqual(["shell", "shell-2", "stars"]);
  });

  test("placements follow their style, and go with their effect", () => {
    expect(edits.renameStyle(scene, "rocket", "low", "near").effects[0].style).toBe("near");
    expect(edits.renameStyle(scene, "rocket", "low").effects[0]).toEqual({
      id: "a",
      effect: "rocket",
    });
    expect(edits.removeEffect(scene, "rocket")).toEqual({
      effects: [scene.effects[1]],
      effectDefinitions: {},
    });
  });
});

test("keys stay in order and within life, and the last one stays", () => {
  const { keys, index } = addKey(keysOf(1), [widestGap(keysOf(1)), 3]);
  expect([keys.flat(), index]).toEqual([[0, 1, 0.5, 3, 1, 1], 1]);
  const dragged = moveKey(keys, 0, [0.7, 2]);
  expect([dragged.keys.flat(), dragged.index]).toEqual([[0.5, 3, 0.7, 2, 1, 1], 1]);
  expect(moveKey(keys, 1, [-4, 3]).keys[1]).toEqual([0, 3]);
  expect(removeKey([[0.5, 1]], 0).keys).toHaveLength(1);
  expect(addKey(Array(32).fill([0, 1]), [1, 1])).toBeUndefined();
  expect([0, 1, 2.1, 9].map(plotTop)).toEqual([1, 2, 3, 20]);
});

test("a new stop takes the colour that particles have there, mixed as light", () => {
  expect(
    colorAt(
      [
        [0, "#000000"],
        [1, "#ffffff"],
      ],
      0.5,
    ),
  ).toBe("#bcbcbc");
});

describe("the preview", () => {
  const pieceOf = (effect, hidden = []) => ({
    definitions: { it: effectSchema.parse(effect) },
    effect: "it",
    hidden,
  });

  test("counts each layer, and a hidden layer still feeds others", async () => {
    const rehearsal = await Rehearsal.on(new ParticleManager());
    rehearsal.show(pieceOf(rocket, ["shell"]));
    expect(Math.abs(rehearsal.counts.get("shell") - 20)).toBeLessThanOrEqual(1);
    expect(Math.abs(rehearsal.counts.get("stars") - 100)).toBeLessThanOrEqual(5);
    expect(rehearsal.count).toBe(rehearsal.counts.get("shell") + rehearsal.counts.get("stars"));
  });

  test("plays an effect that ends again and again", async () => {
    const rehearsal = await Rehearsal.on(new ParticleManager());
    rehearsal.show(
      pieceOf({ layers: [{ name: "a", life: 0.2, emission: { bursts: [{ count: 7 }] } }] }),
    );
    const counts = Array.from({ length: 120 }, () => (rehearsal.step(), rehearsal.count));
    expect(counts.join()).toMatch(/7,0.*0,7/);
  });

  test("frames the height that the particles reach", async () => {
    const { height, radius } = await frameEffect(pieceOf(rocket));
    expect([height, radius]).toEqual([expect.closeTo(2, 0), expect.closeTo(2, 0)]);
  });
});
