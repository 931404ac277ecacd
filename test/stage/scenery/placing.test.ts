import { describe, expect, test } from "@jest/globals";
import { prop } from "../../../src/scene-file/sections/scenery";
import { copiesOfSoup, placeCopies } from "../../../src/stage/scenery/placing/copies";

/** A rectangle from (west, north) to (east, south), whose height is given for each x. */
function sheet(
  name,
  [west, north, east, south],
  heightAt: (x: number) => number = () => 0,
  isWater = false,
) {
  const corners = [
    [west, north],
    [east, north],
    [east, south],
    [west, south],
  ];
  const positions = new Float32Array(corners.flatMap(([x, z]) => [x, heightAt(x), z]));
  return { soup: { positions, indices: Uint32Array.of(0, 1, 2, 0, 2, 3) }, names: [name], isWater };
}

const WHOLE = [-50, -50, 50, 50];
const WEST = [-50, -50, 0, 50];
const lawn = sheet("lawn", WHOLE);

const place = (fields, ...surfaces) =>
  placeCopies(prop.parse({ id: "a", model: "a.glb", ...fields }), () => surfaces);
const scatterOn = (area, ...surfaces) =>
  place(
    { scatter: [{ count: 300, position: [0, 0, 0], size: [40, 40], ...area }] },
    ...surfaces,
  ).map(({ position }) => position);

describe("listed places", () => {
  test("a copy has the entry's heading, size and tint, unless it has its own", () => {
    const own = { position: [4, 5, 6], heading: 180, size: 3, tint: "#00ff00" };
    const entry = { position: [1, 2, 3], places: [own], heading: 90, size: 2, tints: ["#ff0000"] };
    expect(place(entry)).toEqual([
      { position: [1, 2, 3], turn: Math.PI / 2, size: 2, tint: [1, 0, 0] },
      { position: [4, 5, 6], turn: Math.PI, size: 3, tint: [0, 1, 0] },
    ]);
  });

  test("onGround finds the nearest storey, and leaves a place that has none", () => {
    const places = [
      [1, 1, 1],
      [1, 2, 1],
      [70, 2, 1],
    ];
    const copies = place(
      { places, onGround: true },
      lawn,
      sheet("loft", WHOLE, () => 3),
    );
    expect(copies.map(({ position }) => position[1])).toEqual([0, 3, 2]);
  });

  test("a solid copy is turned as a heading is: 90 takes −Z to −X", () => {
    const nose = { positions: Float32Array.of(0, 1, -1), indices: Uint32Array.of(0, 0, 0) };
    const copies = place({ position: [0, 0, 0], places: [[10, 0, 0]], heading: 90, size: 2 });
    const { positions, indices } = copiesOfSoup(nose, copies);
    expect([...positions]).toEqual([-2, 2, 0, 8, 2, 0].map((value) => expect.closeTo(value)));
    expect([...indices]).toEqual([0, 0, 0, 1, 1, 1]);
  });
});

describe("scattering", () => {
  test("copies stand on the ground, within the ring, and keep their distance", () => {
    const hill = sheet("hill", WHOLE, (x) => 0.2 * x);
    const spots = scatterOn({ hole: 0.5, spacing: 1 }, hill);
    expect(spots).toHaveLength(300);
    for (const [x, y, z] of spots) {
      expect(y).toBeCloseTo(0.2 * x, 4);
      expect(Math.abs(Math.hypot(x, z) - 15)).toBeLessThanOrEqual(5);
      expect(spots.filter((other) => Math.hypot(other[0] - x, other[2] - z) < 1)).toHaveLength(1);
    }
  });

  test("a turned rectangle is filled to its corners", () => {
    const spots = scatterOn({ shape: "rectangle", size: [40, 4], heading: 90 }, lawn);
    expect(spots.every(([x, , z]) => Math.abs(x) <= 2 && Math.abs(z) <= 20)).toBe(true);
    expect(spots.some(([x, , z]) => Math.hypot(x / 2, z / 20) > 1.2)).toBe(true);
  });

  test.each([
    ["water", {}, sheet("pond", WEST, () => 1, true)],
    ["a path that is not among `on`", { on: ["lawn"] }, sheet("path", WEST, () => 0.01)],
    ["a steep bank", {}, sheet("bank", WEST, (x) => -x)],
  ])("%s in the west is left clear", (_, area, cover) => {
    const spots = scatterOn(area, lawn, cover);
    expect(spots.filter(([x]) => x >= 0)).toHaveLength(300);
  });

  test("copies float on water that is named, and `heights` looks under a roof", () => {
    const pond = sheet("pond", WEST, () => 1, true);
    const roof = sheet("roof", WHOLE, () => 5);
    const spots = scatterOn({ on: ["pond"], heights: [0, 4] }, lawn, pond, roof);
    expect(spots.filter(([x, y]) => x <= 0 && y === 1)).toHaveLength(300);
  });

  test("it stops when there is no more room", () => {
    expect(scatterOn({ size: [4, 4], spacing: 5 }, lawn)).toHaveLength(1);
    expect(scatterOn({})).toEqual([]);
  });

  test("the seed alone decides the variety, which covers the ranges given", () => {
    const entry = {
      scatter: [{ count: 200, position: [0, 0, 0], size: [40, 40] }],
      size: [1, 2],
      tints: ["#000000", "#ffffff"],
    };
    const copies = place(entry, lawn);
    expect(place(entry, lawn)).toEqual(copies);
    expect(place({ ...entry, seed: 1 }, lawn)[0]).not.toEqual(copies[0]);
    const shares = copies.map(({ size, tint, turn }) => [size - 1, tint[0], turn / (2 * Math.PI)]);
    for (const values of [0, 1, 2].map((column) => shares.map((each) => each[column]))) {
      expect(Math.min(...values)).toBeCloseTo(0, 1);
      expect(Math.max(...values)).toBeCloseTo(1, 1);
    }
  });
});
