import { describe, expect, test } from "@jest/globals";
import { bake } from "../../tools/kit/bake/bake";
import { contour, fromLoop, fromPlot, isosurface } from "../../tools/kit/fields";
import { made } from "../../tools/kit/prop";
import { areaNormal, place } from "../../tools/kit/shape";
import { simplify } from "../../tools/kit/simplify";
import { block, outline } from "../../tools/kit/solids";
import { panel, sheet } from "../../tools/kit/surfaces";
import { distance, dot, length } from "../../tools/kit/vector";

const CLAY = { name: "Clay", role: "solid", roughness: 1, occlusion: 1 };
const YARD = { west: -4, east: 4, north: -4, south: 4 };

/** A floor with a wall across it at z = −1, and a lamp 2 m over its middle. */
async function bakedFloor(wallRole = "solid") {
  const wall = { ...made(CLAY, place(panel(4, 2), { at: [0, 0, -1] })), role: wallRole };
  const lamp = { position: [0, 2, 0], colour: [1, 1, 1], candela: 10 };
  const [{ shape }] = await bake(
    [made(CLAY, sheet({ ...YARD, west: -0.5, east: 0.5 }, 0, 0.25)), wall],
    [lamp],
    32,
  );
  return (x, z) => shape.vertices.find(({ position }) => distance(position, [x, 0, z]) < 0.01);
}

describe("baking", () => {
  test("lamplight falls off with distance, and a wall stops it", async () => {
    const at = await bakedFloor();
    expect(at(0, 0).light[0]).toBeGreaterThan(0.4);
    expect(at(0, 2).light[0]).toBeLessThan(0.6 * at(0, 0).light[0]);
    expect(at(0, 2).light[0]).toBeGreaterThan(0.1);
    expect(at(0, -2).light).toEqual([0, 0, 0]);
  });

  test("the foot of a wall is shaded, and open ground is not", async () => {
    const at = await bakedFloor();
    expect(at(0, -1.25).colour[0]).toBeLessThan(0.7);
    expect(at(0, -3.5).colour).toEqual([1, 1, 1]);
  });

  test("an unseen fence neither shades nor stops light", async () => {
    const at = await bakedFloor("barrier");
    expect(at(0, -1.25).colour[0]).toBe(1);
    expect(at(0, -2).light[0]).toBeCloseTo(at(0, 2).light[0], 2);
  });
});

describe("the kit's shapes", () => {
  const volume = (shape) =>
    shape.triangles.reduce(
      (sum, triangle) =>
        sum + dot(shape.vertices[triangle[0]].position, areaNormal(shape, triangle)) / 6,
      0,
    );

  test("a block is closed and faces outwards, with or without a bevel", () => {
    expect(volume(block([1, 2, 3], [1, 2, 3], 0))).toBeCloseTo(6, 6);
    expect(volume(block([1, 2, 3], [1, 2, 3], 0.02))).toBeCloseTo(6, 1);
  });

  test("a carved ball keeps its volume when it is simplified", () => {
    const box = { min: [-1.5, -1.5, -1.5], max: [1.5, 1.5, 1.5] };
    const ball = simplify(
      isosurface((point) => length(point) - 1, box, 0.12),
      300,
    );
    expect(ball.triangles.length).toBeLessThanOrEqual(300);
    expect(volume(ball) / ((4 * Math.PI) / 3)).toBeGreaterThan(0.93);
  });

  test("a loop and a plot of the same square are the same field, whose contour is its edge", () => {
    const loop = fromLoop(outline(-2, -2, 2, -2, 2, 2, -2, 2, -2, -2));
    const plot = fromPlot({ west: -2, east: 2, north: -2, south: 2 });
    const grid = sheet(YARD, 0, 0.3);
    for (const { position } of grid.vertices) expect(loop(position)).toBeCloseTo(plot(position), 9);
    const perimeter = contour(grid, loop).reduce((sum, ends) => sum + distance(...ends), 0);
    expect(Math.abs(perimeter - 16)).toBeLessThan(0.5);
  });
});
