import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { distance, levelDistance, mix, raise } from "../../src/core/vector";
import { BODY } from "../../src/navigation/body";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { buildSite } from "../../src/navigation/site";
import { worldToPixel } from "../../src/roam/projection";
import { visit } from "../roam/visitor";
import { describeCorpus } from "../support/corpus";
import { corpusSoup } from "./soups";

const ENVIRONMENTS = [
  { file: "fantasy_game_inn.glb", standing: [32.5, 4.879, 5] },
  { file: "dream-apartment.glb", standing: [8.5, 0, -6.7] },
  { file: "vr-gallery.glb", standing: [3, 0, 3] },
  { file: "dungeon.obj", standing: [0, 9.998, -20] },
  { file: "nav_test.obj", standing: [20, -2.369, -10] },
];

/** Walks to a goal by its route, and returns how many metres short the visitor stopped. */
function travel(visitor, goal) {
  expect(visitor.roam.walkTo(goal)).toBe(true);
  while (visitor.roam.status.goal) visitor.hold({ run: true }, 0.25);
  return distance(visitor.feet, goal);
}

describeCorpus("walking in real models", () => {
  describe.each(ENVIRONMENTS)("$file", ({ file, standing }) => {
    let site;
    let navMesh;
    beforeAll(async () => {
      site = await buildSite(await corpusSoup(`environments/${file}`));
      navMesh = await buildNavMesh(site);
    });
    afterAll(() => {
      navMesh.dispose();
      site.dispose();
    });

    test("the automatic spawn is on the main floor, with a clear way ahead", () => {
      expect(site.ground).toBeUndefined();
      expect(Math.abs(site.spawn.position[1] - standing[1])).toBeLessThan(0.3);
      const visitor = visit(site);
      expect(visitor.hold({ forward: 1 }, 1.5).every((state) => state.grounded)).toBe(true);
      expect(levelDistance(visitor.feet, site.spawn.position)).toBeGreaterThan(2.2);
    });

    test("a teleport to 50 m up comes down on the floor, not on the roof", () => {
      expect(distance(site.standingPoint(raise(standing, 50)), standing)).toBeLessThan(0.05);
    });

    test("random running and jumping never ends in a wall, stuck, or with the camera outside", () => {
      const random = new Random(file);
      const visitor = visit(site, { camera: "third-person" });
      const { roam } = visitor;
      const faults = [];
      const inspect = () => {
        const { previous, current } = roam.walker;
        const [from, to] = [previous, current].map(({ position }) => raise(position, 1));
        if (site.world.overlap(BODY, current.position)?.distance < -0.02) faults.push(["in", to]);
        if (!site.world.isClear(from, to)) faults.push(["through", to]);
        const head = roam.cameras.visitor.head(0.5);
        if (!site.world.isClear(head, roam.pose(0.5).position)) faults.push(["hidden", to]);
      };
      for (let leg = 0; leg < 12; leg++) {
        roam.look({ heading: random.between(-180, 180), pitch: random.between(-20, 20) });
        const intent = { forward: 1, run: random.next() < 0.6, jump: random.next() < 0.25 };
        visitor.hold(intent, random.between(0.3, 2), inspect);
        const start = visitor.feet;
        const isFree = [0, 1, 2, 3, 4, 5, 6, 7].some(() => {
          roam.look({ heading: 135, pitch: 0 });
          visitor.hold({ forward: 1, run: true }, 0.4, inspect);
          return distance(visitor.feet, start) > 0.3;
        });
        if (!isFree) faults.push(["stuck", start]);
      }
      expect(faults.slice(0, 3)).toEqual([]);
    });

    test("routes lead from the spawn to the main floor, and on to random places", () => {
      const random = new Random(file);
      const visitor = visit(site);
      visitor.roam.navMesh = navMesh;
      expect(travel(visitor, standing)).toBeLessThan(0.1);
      const misses = Array.from({ length: 6 }, () => navMesh.randomPoint(visitor.feet, 20, random))
        .map((goal) => ({
          from: visitor.feet,
          goal,
          short: travel(visitor, goal),
          at: visitor.feet,
        }))
        .filter(({ short }) => short > 0.45);
      expect(misses).toEqual([]);
    });

    if (file === "fantasy_game_inn.glb") {
      test("the visitor climbs the stairs and comes down again", () => {
        const visitor = visit(site);
        visitor.roam.teleport([32.9, 4.879, 1.5], 0);
        const up = visitor.hold({ forward: 1 }, 3.9);
        expect(visitor.feet[1]).toBeCloseTo(7.75, 1);
        const down = visitor.hold({ forward: -1 }, 3.9);
        expect(visitor.feet[1]).toBeCloseTo(4.879, 2);
        expect([...up, ...down].every((state) => state.grounded)).toBe(true);
      });

      test("routes lead up the 0.30 m steps of the cellar, and up the stairs", () => {
        const visitor = visit(site);
        visitor.roam.navMesh = navMesh;
        expect(travel(visitor, [32.9, 7.75, -5])).toBeLessThan(0.1);
        visitor.roam.teleport([31, 3.69, -3.1]);
        expect(travel(visitor, [31, 4.879, -1.25])).toBeLessThan(0.1);
      });
    }
  });

  test.each([
    "CesiumBalloonKTX2.glb",
    "milk-truck/CesiumMilkTruck.gltf",
    "geometry-camera-light.glb",
    "kaykit-stairs/stairs_walled.obj",
    "cornell-box/CornellBox-Original.obj",
  ])("%s has no floor, so it gets ground and is seen from outside", async (file) => {
    const site = await buildSite(await corpusSoup(`formats/${file}`));
    const visitor = visit(site);
    const middle = mix(site.focus.min, site.focus.max, 0.5);
    expect(site.ground).toBeDefined();
    expect(visitor.hold({}, 0.5).at(-1).grounded).toBe(true);
    expect(distance([...worldToPixel(visitor.roam.view(), middle), 0], [400, 225, 0])).toBeLessThan(
      120,
    );
    site.dispose();
  });

  test("the chess board is stood on, not in", async () => {
    const site = await buildSite(await corpusSoup("formats/chess-board-draco.glb"));
    const [x, y, z] = site.spawn.position;
    expect(site.world.groundBelow([x, 100, z]).point[1]).toBeCloseTo(y, 2);
    site.dispose();
  });
});
