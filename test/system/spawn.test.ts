import { describe, expect, test } from "@jest/globals";
import { headingToDirection } from "../../src/core/geometry";
import { distance, levelDistance, raise } from "../../src/core/vector";
import { BODY } from "../../src/navigation/body";
import { isOnCanvas, worldToPixel } from "../../src/roam/projection";
import { visit } from "../roam/visitor";
import { box, flipped, floor, moved, room, wall } from "../navigation/shapes";
import { useSites } from "../navigation/sites";

const siteOf = useSites();

/** A closed house, 7 m inside, with thick walls, a flat roof and a table. */
const house = [
  ...box([-4, -0.2, -4], [4, 0, 4]),
  ...box([-4, 3, -4], [4, 3.2, 4]),
  ...box([-4, 0, -4], [-3.5, 3, 4]),
  ...box([3.5, 0, -4], [4, 3, 4]),
  ...box([-3.5, 0, -4], [3.5, 3, -3.5]),
  ...box([-3.5, 0, 3.5], [3.5, 3, 4]),
  ...box([-1, 0, -0.6], [1, 0.75, 0.6]),
];

function expectIndoors({ world, spawn: { position } }, [x, y, z] = [0, 0, 0]) {
  expect(position[1]).toBeCloseTo(y, 2);
  expect(Math.max(Math.abs(position[0] - x), Math.abs(position[2] - z))).toBeLessThan(3.5);
  expect(world.overlap(BODY, position)).toBeUndefined();
}

describe("the automatic spawn", () => {
  test.each([
    ["a house", [house], [0, 0, 0]],
    ["a house with the other winding", [flipped(house)], [0, 0, 0]],
    ["a house a kilometre away", [moved(house, [1000, 50, -1000])], [1000, 50, -1000]],
    ["a house on a square kilometre of lawn", [house, floor(1000, -0.2)], [0, 0, 0]],
  ])("in %s is indoors, on the floor, facing open space", async (_, shapes, origin) => {
    const site = await siteOf(shapes);
    const { position, heading } = site.spawn;
    expectIndoors(site, origin);
    expect(site.ground).toBeUndefined();
    expect(site.world.sweep(BODY, position, headingToDirection(heading), 2.5)).toBeUndefined();
  });

  test("is on a furnished floor, not in the larger hollow beneath it", async () => {
    const chairs = [-3, -2, -1, 0, 1, 2, 3].flatMap((x) =>
      [-3, -2].flatMap((z) => box([x, 2.5, z], [x + 0.4, 3.4, z + 0.4])),
    );
    const site = await siteOf([box([-4, 0, -4], [4, 2.5, 4]), chairs]);
    expect(site.spawn.position[1]).toBeCloseTo(2.5, 2);
    expect(headingToDirection(site.spawn.heading)[2]).toBeLessThan(0);
    expect(site.standingPoint([0, 50, 1])[1]).toBeCloseTo(2.5, 2);
  });

  test.each([(shape) => shape, flipped])(
    "is outside a building that is only a facade %#",
    async (wind) => {
      const facade = box([-4, 0, -4], [4, 6, 4]).filter((triangle) =>
        triangle.some(([, y]) => y > 0),
      );
      const { spawn } = await siteOf([floor(24), facade].map(wind));
      expect(Math.max(Math.abs(spawn.position[0]), Math.abs(spawn.position[2]))).toBeGreaterThan(4);
      expect(spawn.position[1]).toBeCloseTo(0, 2);
    },
  );

  test("is inside one small room", async () => {
    expectIndoors(await siteOf([room(3)]));
  });

  test.each([
    ["an upright plane", wall([0, -3], [0, 3], 5, 1), 1],
    ["a truck", [...box([-1.2, 0.5, -2.4], [1.2, 2.6, 2.4]), ...box([-1, 0, 1], [1, 0.5, 2])], 0],
    [
      "a van with no wheels",
      [...box([-1, 0, -2.4], [1, 2.2, 0.4]), ...box([-1.2, 0, 0.4], [1.2, 1.2, 2.4])],
      0,
    ],
    ["a trinket", box([0, 0, 0], [0.1, 0.1, 0.1]), 0],
  ])("for %s is on added ground, with all of it in view", async (_, shape, height) => {
    const site = await siteOf([shape]);
    const visitor = visit(site);
    expect(site.ground.center[1]).toBe(height);
    expect(site.soup.indices).toHaveLength(3 * shape.length + 6);
    const view = visitor.roam.view();
    expect(shape.flat().every((point) => isOnCanvas(view, worldToPixel(view, point)))).toBe(true);
    expect(visitor.hold({ forward: -1 }, 1).every((state) => state.grounded)).toBe(true);
  });

  test("for a model with no triangles is on added ground", async () => {
    const visitor = visit(await siteOf([]));
    expect(visitor.hold({ forward: 1 }, 1).at(-1).grounded).toBe(true);
  });
});

describe("a given spawn", () => {
  test.each([
    ["on the floor", [2, 0, 2], [2, 0, 2]],
    ["a little above it", [2, 0.6, 2], [2, 0, 2]],
    ["a little beneath it", [2, -0.1, 2], [2, 0, 2]],
    ["on the table", [0, 0.75, 0], [0, 0.75, 0]],
    ["on the roof", [2, 3.2, 2], [2, 3.2, 2]],
    ["50 m up", [2, 50, 2], [2, 0, 2]],
    ["50 m down", [2, -50, 2], [2, 0, 2]],
  ])("%s stands in its own column", async (_, position, feet) => {
    const { spawn } = await siteOf([house], position, 30);
    expect(distance(spawn.position, feet)).toBeLessThan(0.01);
    expect(spawn.heading).toBe(30);
  });

  test.each([
    ["inside a wall", [3.75, 0, 0], 1],
    ["inside the table", [0, 0, 0], 1.1],
    ["50 m above the table", [0, 50, 0], 1.1],
    ["50 m above a wall", [3.75, 50, 0], 1],
    ["far outside the model", [300, 0, 0], 300],
  ])("%s moves to the floor nearby", async (_, position, metres) => {
    const site = await siteOf([house], position);
    expectIndoors(site);
    expect(levelDistance(site.spawn.position, position)).toBeLessThan(metres);
    const ahead = headingToDirection(site.spawn.heading);
    expect(site.world.castRay(raise(site.spawn.position, 1.6), ahead, 2.5)).toBeUndefined();
  });

  test.each([
    ["a pillar 2 m wide", box([-1, 0, -1], [1, 3, 1])],
    ["a wall 1 m thick and 30 m long", box([-15, 0, -0.5], [15, 3, 0.5])],
  ])("inside %s comes out of it", async (_, solid) => {
    const { spawn, world } = await siteOf([floor(), solid], [0, 0, 0], 0);
    expect(spawn.position[1]).toBeCloseTo(0, 2);
    expect(world.castRay(raise(spawn.position, 1), [0, 1, 0], 5)).toBeUndefined();
  });

  test("on a small platform leaves the drop round it as it is", async () => {
    const site = await siteOf([floor(2)], [0, 0, 0], 0);
    expect(site.ground).toBeUndefined();
  });

  test("beside an object with no floor stays there, on added ground", async () => {
    const site = await siteOf([box([-1, 0, -1], [1, 1, 1])], [5, 0, 5], 45);
    expect(distance(site.spawn.position, [5, 0, 5])).toBeLessThan(0.01);
  });
});
