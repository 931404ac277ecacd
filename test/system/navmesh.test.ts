import { afterEach, describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { distance, levelDistance } from "../../src/core/vector";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { visit } from "../roam/visitor";
import { box, doorway, flipped, floor, moved, room, stairs, wall } from "../navigation/shapes";
import { useSites } from "../navigation/sites";

const siteOf = useSites();
const navMeshes = [];
afterEach(() => navMeshes.splice(0).forEach((navMesh) => navMesh.dispose()));

async function mapOf(shapes, position = [0, 0, 3]) {
  const site = await siteOf(shapes, position, 0);
  const navMesh = await buildNavMesh(site);
  navMeshes.push(navMesh);
  const visitor = visit(site);
  visitor.roam.navMesh = navMesh;
  return { navMesh, visitor };
}

function stepFor(crowd, seconds, afterStep) {
  for (let step = 0; step < seconds * 60; step++) {
    crowd.step();
    afterStep?.();
  }
}

describe("routes", () => {
  test.each([
    ["as modelled", (shape) => shape, 0],
    ["with the other winding", flipped, 0],
    ["a kilometre away", (shape) => moved(shape, [1000, 0, 0]), 1000],
  ])("lead the visitor through a 0.7 m door and up steep stairs, %s", async (_, change, x) => {
    const flight = moved(stairs({ riser: 0.35, steps: 4, width: 2 }), [3, 0, -2]);
    const shapes = [floor(12), doorway(0.7), flight].map(change);
    const { visitor } = await mapOf(shapes, [x - 4, 0, 3]);
    expect(visitor.roam.walkTo([x + 3, 1.4, -5])).toBe(true);
    expect(visitor.roam.status.goal).toBeDefined();
    visitor.hold({}, 10);
    expect(distance(visitor.feet, [x + 3, 1.4, -5])).toBeLessThan(0.1);
    expect(visitor.roam.status.goal).toBeUndefined();
  });

  test("are the shortest way, and there are none to where nobody can walk", async () => {
    const sealed = moved(room(3), [4, 0, -4]);
    const plinth = box([-5, 0, -5], [-3, 0.6, -3]);
    const { navMesh } = await mapOf([floor(12), sealed, plinth, wall([-2, 0], [2, 0])]);
    const route = navMesh.route([0, 0, 2], [0, 0, -2]);
    const metres = route.slice(1).reduce((sum, corner, at) => sum + distance(corner, route[at]), 0);
    expect(metres).toBeGreaterThan(2 * Math.hypot(2, 2));
    expect(metres).toBeLessThan(2 * Math.hypot(2, 2) + 1.2);

    for (const [place, goal] of Object.entries({
      sealed: [4, 0, -4],
      justBehindAWall: [4, 0, -2.6],
      roof: [4, 3, -4],
      plinth: [-4, 0.6, -4],
      void: [20, 0, 0],
      sky: [0, 50, 3],
    })) {
      expect([place, navMesh.route([0, 0, 2], goal)]).toEqual([place, undefined]);
    }
    expect(navMesh.nearest([-4, 1, -4])[1]).toBeCloseTo(0.6, 2);
    expect(navMesh.triangles().indices.length).toBeGreaterThan(0);
  });

  test("random points repeat with their seed, spread out, and can be walked to", async () => {
    const { navMesh } = await mapOf([floor(12), wall([-6, 0], [6, 0])]);
    const draw = (random) =>
      Array.from({ length: 30 }, () => navMesh.randomPoint([0, 0, 1], 4, random));
    const points = draw(new Random(1));
    expect(draw(new Random(1))).toEqual(points);
    expect(points.every((point) => point[2] > 0 && distance(point, [0, 0, 1]) <= 4)).toBe(true);
    expect(points.some(([x]) => x < -2) && points.some(([x]) => x > 2)).toBe(true);
  });

  test("a walk turns the view its way, and ends at a key or a teleport", async () => {
    const { visitor } = await mapOf([floor(12)]);
    const { roam } = visitor;
    roam.walkTo([5, 0, 3]);
    visitor.hold({}, 2);
    expect(roam.pose(1).forward[0]).toBeGreaterThan(0.95);
    visitor.hold({ right: 1 }, 1 / 60);
    visitor.hold({}, 2);
    expect(visitor.feet[0]).toBeLessThan(3.5);

    roam.walkTo([5, 0, 3]);
    roam.teleport([0, 0, 0]);
    visitor.hold({}, 1);
    expect(distance(visitor.feet, [0, 0, 0])).toBeLessThan(0.01);
    expect(roam.walkTo([50, 0, 0])).toBe(false);
  });

  test("an abandoned build rejects", async () => {
    const site = await siteOf([floor(6)]);
    const abandon = new AbortController();
    const building = buildNavMesh(site, { signal: abandon.signal });
    abandon.abort();
    await expect(building).rejects.toMatchObject({ name: "AbortError" });
  });
});

describe("a crowd", () => {
  test("crosses a circle to the opposite side without walking through each other", async () => {
    const { navMesh } = await mapOf([floor(12)]);
    const crowd = navMesh.createCrowd(8);
    const agents = Array.from({ length: 8 }, (_, index) => {
      const [x, z] = [Math.cos, Math.sin].map((wave) => 4 * wave((index * Math.PI) / 4));
      const agent = crowd.add([x, 0, z]);
      expect(agent.goTo([-x, 0, -z])).toBe(true);
      return agent;
    });
    let closest = Infinity;
    stepFor(crowd, 16, () => {
      for (const [index, agent] of agents.entries()) {
        for (const other of agents.slice(index + 1)) {
          closest = Math.min(closest, distance(agent.position(), other.position()));
        }
      }
    });
    expect(agents.map((agent) => agent.status)).toEqual(Array(8).fill("arrived"));
    expect(closest).toBeGreaterThan(0.45);
    expect(() => crowd.add([0, 0, 0])).toThrow("The crowd is full");
  });

  test.each([0.3, 0.8, 1.5])("goes smoothly round a fire of radius %d m", async (radius) => {
    const { navMesh } = await mapOf([floor(12)]);
    const crowd = navMesh.createCrowd(1);
    const agent = crowd.add([-5, 0, 0]);
    crowd.setObstacle("fire", { position: [3, 0, 4], radius });
    crowd.setObstacle("fire", { position: [0, 0, 0], radius });
    agent.goTo([5, 0, 0]);
    const path = [];
    stepFor(crowd, 15, () => path.push(agent.position()));
    expect(agent.status).toBe("arrived");
    expect(Math.min(...path.map((feet) => levelDistance(feet, [0, 0, 0])))).toBeGreaterThan(
      radius + 0.2,
    );
    const strides = path.slice(1).map((feet, step) => distance(feet, path[step]));
    expect(Math.max(...strides)).toBeLessThan(1.3 / 60);
  });

  test("gives up on a goal in a fire, and makes way for the visitor", async () => {
    const { navMesh } = await mapOf([floor(12)]);
    const crowd = navMesh.createCrowd(1);
    const agent = crowd.add([-3, 0, 0]);
    crowd.setObstacle("fire", { position: [0, 0, 0], radius: 1 });
    agent.goTo([0, 0, 0]);
    stepFor(crowd, 15);
    expect(agent.status).toBe("blocked");

    crowd.removeObstacle("fire");
    const [x, , z] = agent.position();
    crowd.setObstacle("visitor", { position: [x + 0.1, 0, z], radius: 0.3 });
    stepFor(crowd, 1);
    expect(levelDistance(agent.position(), [x + 0.1, 0, z])).toBeGreaterThan(0.55);
    expect(agent.goTo([40, 0, 0])).toBe(false);
    expect(navMesh.createCrowd(1).add([40, 0, 0])).toBeUndefined();
  });
});
