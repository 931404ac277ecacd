import { describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { distance, unit } from "../../src/core/vector";
import { BODY, sphere } from "../../src/navigation/body";
import { loadHavok } from "../../src/navigation/load-havok";
import { buildSite } from "../../src/navigation/site";
import { flipped, floor, moved, room, soupOf } from "./shapes";
import { useSites } from "./sites";

const siteOf = useSites();

describe.each([
  ["a room", room(8, 8), [0, 0, 0]],
  ["a room with the other winding", flipped(room(8, 8)), [0, 0, 0]],
  ["a room a kilometre away", moved(room(8, 8), [1000, -1000, 1000]), [1000, -1000, 1000]],
])("in %s", (_, shape, [x, y, z]) => {
  test("rays and spheres stop where the closed form says, facing back", async () => {
    const { world } = await siteOf([shape], [x, y, z], 0);
    const random = new Random(7);
    for (let count = 0; count < 40; count++) {
      const direction = unit([0, 1, 2].map(() => random.between(-1, 1)));
      const steepest = Math.max(...direction.map(Math.abs));
      const normal = direction.map((part) => (Math.abs(part) === steepest ? -Math.sign(part) : 0));
      const ray = world.castRay([x, y + 4, z], direction, 20);
      const ball = world.sweep(sphere(0.5), [x, y + 4, z], direction, 20);
      expect(ray.distance).toBeCloseTo(4 / steepest, 3);
      expect(distance(ray.point, [x, y + 4, z])).toBeCloseTo(ray.distance, 3);
      expect(ball.distance).toBeCloseTo(3.5 / steepest, 2);
      expect(distance(ray.normal, normal) + distance(ball.normal, normal)).toBeLessThan(0.01);
    }
    expect(world.castRay([x, y + 4, z], [1, 0, 0], 3.9)).toBeUndefined();
  });

  test("an overlap tells how deep it is, and the way out", async () => {
    const { world } = await siteOf([shape], [x, y, z], 0);
    const contact = world.overlap(BODY, [x + 3.85, y, z]);
    expect(contact.distance).toBeCloseTo(-0.1, 3);
    expect(distance(contact.normal, [-1, 0, 0])).toBeLessThan(0.01);
    expect(world.overlap(BODY, [x + 3.7, y, z])).toBeUndefined();
  });
});

test("triangles with no area, or with a corner that is missing or not a number, are left out", async () => {
  const broken = [1, NaN, Infinity].map((x) => [
    [0, 1, 0],
    [x, 1, 0],
    [900, 1, 0],
  ]);
  const soup = soupOf(floor(8), broken);
  const site = await siteOf({ ...soup, indices: Uint32Array.of(...soup.indices, 0, 1, 999, 2) });
  expect(site.soup.indices).toHaveLength(6);
  expect(site.world.bounds).toEqual({ min: [-4, 0, -4], max: [4, 0, 4] });
});

test("a floor 20 km wide is solid at its far corner", async () => {
  const { world } = await siteOf([floor(20_000)], [0, 0, 0], 0);
  expect(world.groundBelow([9900, 2, -9900]).distance).toBeCloseTo(2, 2);
});

test("disposing frees all that Havok holds, and leaves an empty world", async () => {
  const havok = await loadHavok();
  const before = havok.HP_GetStatistics()[1];
  const site = await buildSite(soupOf(room(4)), { havok });
  site.dispose();
  site.dispose();
  expect(havok.HP_GetStatistics()[1]).toEqual(before);
  expect(site.world.groundBelow([0, 1, 0])).toBeUndefined();
  const building = buildSite(soupOf(room(4)), { havok, signal: AbortSignal.abort() });
  await expect(building).rejects.toMatchObject({ name: "AbortError" });
  expect(havok.HP_GetStatistics()[1]).toEqual(before);
});
