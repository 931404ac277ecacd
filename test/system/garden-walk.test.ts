import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { gltfSoup } from "../../src/cli/gltf-soup";
import { directionToHeading } from "../../src/core/geometry";
import { distance } from "../../src/core/vector";
import { sphere } from "../../src/navigation/body";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { buildSite } from "../../src/navigation/site";
import { GROUNDS, SHORE } from "../../tools/garden/plan";
import { createIo } from "../../tools/kit/gltf";
import { visit } from "../roam/visitor";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const scene = JSON.parse(read("scenes/garden.scene.json").toString());

/** In the order of a tour. */
const AREAS = {
  "the landing": [0, 0.03, 19],
  "the zigzag bridge": [8, 0.12, 10],
  "the pavilion": [9.5, 1.05, -0.6],
  "the covered walk": [17.6, 0.15, 4],
  "the fountain court": [29, 0, 7.6],
  "the bamboo grove": [27.6, 0, -15],
  "the hall's terrace": [6, 0.3, -13],
  "the hall": [4, 0.6, -20.4],
  "the upper room": [5, 4.8, -20],
  "the balcony": [10, 4.8, -17],
  "the path behind the rockery": [-15, 0, -24.5],
  "the orchard": [-20.8, 0, 9.5],
  "the crown of the arched bridge": [-8.7, 1.98, -2],
  "the peninsula": [-3.8, 0, -8],
  "the forecourt": [0, 0, 27],
};

let site, navMesh;
beforeAll(async () => {
  const barriers = await trianglesThatStop("bodies");
  site = await buildSite(await trianglesThatStop(true), { spawn: scene.spawn, barriers });
  navMesh = await buildNavMesh(site);
});
afterAll(() => [navMesh, site].forEach((each) => each?.dispose()));

async function trianglesThatStop(what) {
  const { json, resources } = await (await createIo()).binaryToJSON(read("assets/garden.glb"));
  for (const node of json.nodes) if (node.extras?.collide !== what) delete node.mesh;
  return gltfSoup({
    name: "garden.glb",
    gltf: json,
    buffers: Object.values(resources),
    images: json.images.map(() => undefined),
  });
}

/** Runs from a place towards another, jumping or not. Returns where the feet were at each step. */
function charge(from, [x, , z], jump = true) {
  const visitor = visit(site);
  visitor.roam.teleport(from, directionToHeading(x - from[0], z - from[2]));
  const states = [0, 1, 2].flatMap(() => [
    ...visitor.hold({ forward: 1, run: true, jump }, 0.1),
    ...visitor.hold({ forward: 1, run: true }, 0.6),
  ]);
  return [...states, ...visitor.hold({}, jump ? 2 : 0)].map(({ position }) => position);
}

const isWet = ([, y]) => y < -0.1;

describe("the garden", () => {
  test("has 4 m of level walk straight ahead of the spawn", () => {
    const visitor = visit(site);
    expect(distance(visitor.feet, scene.spawn.position)).toBeLessThan(0.02);
    const path = visitor.hold({ forward: 1 }, 3).map(({ position }) => position);
    expect(distance(path.at(-1), scene.spawn.position)).toBeGreaterThan(4.5);
    expect(Math.max(...path.map(([x, y]) => Math.hypot(x, y)))).toBeLessThan(0.05);
  });

  test("can be walked from each area to the next", () => {
    const visitor = visit(site);
    visitor.roam.navMesh = navMesh;
    const missed = Object.entries(AREAS).filter(([, place]) => {
      visitor.roam.walkTo(place);
      for (let second = 0; second < 60 && visitor.roam.status.goal; second++) visitor.hold({}, 1);
      return distance(visitor.feet, place) > 0.3;
    });
    expect(missed).toEqual([]);
  });

  test("has no route into the pond", () => {
    for (const place of [
      [0, -0.3, 10],
      [6, -0.3, -8],
      [-11, -0.3, -9],
      [12.4, -0.3, 8],
    ]) {
      expect([place, navMesh.route(scene.spawn.position, place)]).toEqual([place, undefined]);
    }
  });

  test("holds back a visitor who runs or leaps at the water", () => {
    const fromShore = SHORE.slice(1, -1).flatMap(([x, z], index) => {
      const [before, after] = [SHORE[index], SHORE[index + 2]];
      const outward = [before[1] - after[1], after[0] - before[0]];
      const start = navMesh.nearest([x + outward[0], 0, z + outward[1]]);
      const isWalked = start && index % 2 === 0 && navMesh.route(scene.spawn.position, start);
      return isWalked ? [[start, [x, 0, z]]] : [];
    });
    const fromDecks = ["the zigzag bridge", "the crown of the arched bridge"].flatMap((name) =>
      [-9, 9].flatMap((x) =>
        [-9, 9].map((z) => [AREAS[name], [AREAS[name][0] + x, 0, AREAS[name][2] + z]]),
      ),
    );
    expect(fromShore.length).toBeGreaterThan(40);
    const runs = [...fromShore, ...fromDecks];
    expect(runs.filter(([from, to]) => charge(from, to, false).some(isWet))).toEqual([]);
    expect(runs.filter(([from, to]) => charge(from, to).some(isWet))).toEqual([]);
  });

  test("lets a camera and a pointer through the fence that holds the visitor", () => {
    const [chest, north] = [
      [0, 1.2, 19],
      [0, 0, -1],
    ];
    expect(site.world.barsWay(chest, north, 5)).toBe(true);
    expect(site.world.castRay(chest, north, 5)).toBeUndefined();
    expect(site.world.sweep(sphere(0.2), chest, north, 5)).toBeUndefined();
  });

  test("holds in a visitor who runs and jumps at the walls, or at the balcony's rail", () => {
    const { west, east, north, south } = GROUNDS;
    const isInside = ([x, , z]) => x > west && x < east && z > north && z < south;
    for (const [from, to] of [
      [
        [west + 3, 0.3, -2],
        [west, 0, -2],
      ],
      [
        [west + 3, 0.3, north + 3],
        [west, 0, north],
      ],
      [
        [east - 3, 0, 4],
        [east, 0, 4],
      ],
      [
        [east - 3, 0.3, north + 3],
        [east, 0, north],
      ],
      [
        [-9, 0, 18.6],
        [-9, 0, south],
      ],
    ]) {
      expect(charge(from, to).filter((feet) => !isInside(feet))).toEqual([]);
    }
    const balcony = AREAS["the balcony"];
    for (const to of [
      [10, 0, 0],
      [20, 0, -17],
    ]) {
      expect(charge(balcony, to).filter(([, y]) => y < balcony[1] - 0.05)).toEqual([]);
    }
  });
});
