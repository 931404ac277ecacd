// The map, the tray and pointing, in one small house.
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { distance, levelDistance, raise } from "../../src/core/vector";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { floorNear, placeOnPlan } from "../../src/navigation/plan/floor-plan";
import { storeyAt } from "../../src/navigation/plan/storeys";
import { buildSite } from "../../src/navigation/site";
import { BUILT_IN_EFFECTS } from "../../src/particles/effects";
import { ParticleManager } from "../../src/particles/manager";
import { pixelToRay, worldToPixel } from "../../src/roam/projection";
import { sceneSchema } from "../../src/scene-file/schema";
import { SceneEffects } from "../../src/walkthrough/parts/effects";
import { SceneReport } from "../../src/walkthrough/scene-report";
import { StatusStore } from "../../src/walkthrough/status";
import { Tray } from "../../src/walkthrough/aids/tray";
import { Wayfinder } from "../../src/walkthrough/aids/wayfinder";
import { HOUSE } from "../navigation/house";
import { soupOf } from "../navigation/shapes";
import { visit } from "../roam/visitor";

const START = [0, 0, 8];
let site, navMesh;

beforeAll(async () => {
  site = await buildSite(soupOf(...HOUSE), { spawn: { position: START, heading: 0 } });
  navMesh = await buildNavMesh(site);
});
afterAll(() => [navMesh, site].forEach((each) => each.dispose()));

function enter(rest = {}, options = {}) {
  const scene = sceneSchema.parse({ emberwalk: 1, environment: { model: "a.glb" }, ...rest });
  const [status, report, project] = [new StatusStore(), new SceneReport(), { scene }];
  report.publish(status);
  const effects = new SceneEffects(
    { manager: new ParticleManager({ effects: BUILT_IN_EFFECTS }) },
    { project, report },
  );
  const visitor = visit(site, { movables: effects.movables, ...options });
  const { roam } = visitor;
  roam.navMesh = navMesh;
  const settings = () => scene.interface;
  const tray = new Tray({ settings, world: site.world, roam, effects, report });
  const wayfinder = new Wayfinder({ project, site, roam }, new AbortController().signal);
  const run = (seconds) =>
    visitor.hold({}, seconds, () => [effects.manager, tray].forEach((each) => each.step()));
  const tap = (point) => roam.tap(worldToPixel(roam.view(), point));
  const places = () => [...effects.placed.values()].map(({ handle }) => handle.position);
  return { visitor, roam, effects, tray, wayfinder, status, run, tap, places };
}

describe("a tap", () => {
  test("walks round a wall, and up the stairs", () => {
    const { visitor, roam, tap } = enter();
    for (const goal of [
      [0, 0, -9],
      [-8, 1.2, -1.15],
    ]) {
      roam.teleport([0, 0, 1.6], goal[0] < 0 ? 70 : 0);
      tap(goal);
      visitor.hold({}, 12);
      expect(distance(visitor.feet, goal)).toBeLessThan(1);
      expect(visitor.feet[1]).toBeCloseTo(goal[1], 0);
    }
  });

  test("on a wall leads to its foot, on the sky nowhere, and a handler can take it", () => {
    const { roam, tap } = enter();
    tap([0, 9, -9]);
    expect(roam.status.goal).toBeUndefined();
    tap([5, 1.5, -10]);
    const { goal } = roam.status;
    expect(distance(goal, [5, 0, -9.7])).toBeLessThan(0.3);
    roam.tapHandlers.add(() => true);
    tap([0, 0, 3]);
    expect(roam.status.goal).toBe(goal);
  });

  test("goes straight there while the navmesh is still being built", () => {
    const { visitor, roam, tap } = enter();
    roam.navMesh = undefined;
    tap([1, 0, 4]);
    visitor.hold({}, 4);
    expect(distance(visitor.feet, [1, 0, 4])).toBeLessThan(0.05);
  });
});

describe("views", () => {
  test.each([
    [800, 450],
    [390, 844],
  ])("from overhead the whole scene fits %i by %i pixels", (width, height) => {
    const { roam } = enter({}, { viewport: () => ({ width, height }) });
    roam.setCamera("overhead", { cut: true });
    const { min, max } = site.focus;
    for (const corner of [min, max].flatMap(([x]) => [min, max].map(([, , z]) => [x, 0, z]))) {
      const [across, down] = worldToPixel(roam.view(), corner);
      expect(Math.abs(across / width - 0.5)).toBeLessThan(0.5);
      expect(Math.abs(down / height - 0.5)).toBeLessThan(0.5);
    }
  });

  test("indoors, the overhead view and its taps start beneath the ceiling", () => {
    const { roam, tap } = enter();
    roam.teleport([0, 0, -7]);
    roam.setCamera("overhead", { cut: true });
    expect(pixelToRay(roam.view(), [10, 10]).origin[1]).toBeCloseTo(2, 3);
    tap([4, 0, -8]);
    expect(distance(roam.status.goal, [4, 0, -8])).toBeLessThan(0.05);
  });

  test("first person zooms by its lens, until the visitor walks on or is reset", () => {
    const { visitor, roam } = enter();
    roam.cameras.zoom(0.5);
    expect(roam.pose(1).fov).toBeCloseTo(32.2, 1);
    visitor.hold({ forward: 1 }, 3);
    expect(roam.pose(1).fov).toBeCloseTo(60, 0);
    roam.cameras.zoom(0.5);
    roam.look({ heading: 40, pitch: 20 });
    roam.reset("first-person");
    expect(roam.pose(1)).toEqual(enter().roam.pose(1));
  });
});

describe("the tray", () => {
  test("puts effects on the ground in view and apart, and one too many takes the oldest away", () => {
    const { roam, tray, effects, places } = enter({ interface: { tray: { most: 3 } } });
    for (let count = 0; count < 4; count++) expect(tray.place(0)).toBe(true);
    expect([...effects.placed.keys()]).toEqual(["tray.2", "tray.3", "tray.4"]);
    expect(roam.status.selected).toBe("tray.4");
    for (const [index, place] of places().entries()) {
      expect(place[1]).toBeCloseTo(0, 3);
      expect(roam.screenOf(raise(place, 0.3))).not.toBeNull();
      expect(levelDistance(place, places().at(index - 1))).toBeGreaterThan(1);
    }
  });

  test("keeps them in the author's area, when placed and when moved", () => {
    const area = { position: [0, 0, 3], radius: 2 };
    const { roam, tray, places, visitor } = enter({ interface: { tray: { area } } });
    expect(tray.place(0)).toBe(true);
    for (let step = 0; step < 200; step++) roam.handling.nudge([0.025, 0, 0]);
    expect(levelDistance(places()[0], area.position)).toBeCloseTo(2, 1);
    visitor.roam.teleport([-6, 0, 8], 90);
    expect(tray.place(0)).toBe(false);
  });

  test("a launch is one shell, with a pause after it, and none goes up under a roof", () => {
    const fireworks = { styles: ["ring"], pauseSeconds: 2 };
    const { roam, tray, effects, status, run } = enter({ interface: { tray: { fireworks } } });
    const bursts = [];
    effects.manager.onSignal((signal) => bursts.push(signal));
    expect(["peony", "ring", "ring"].map((shell) => tray.launch(shell))).toEqual([
      false,
      true,
      false,
    ]);
    expect(status.current.tray.canLaunch).toBe(false);
    run(12);
    expect(bursts).toHaveLength(1);
    expect(roam.screenOf(bursts[0].position)).not.toBeNull();
    expect(effects.placed.size).toBe(0);
    roam.teleport([0, 0, -8], 0);
    expect([status.current.tray.canLaunch, tray.launch("ring")]).toEqual([true, false]);
  });

  test("a reset restores what was moved, stopped, removed or added, and leaves the rest running", () => {
    const written = ["kept", "moved", "stopped", "removed", "waiting"].map((id, x) => ({
      id,
      effect: "light",
      position: [x, 0, 4],
      autostart: id !== "waiting",
    }));
    const { tray, effects } = enter({ effects: written });
    const seen = () =>
      effects.manager.effects.map(({ id, position, emitting }) => [id, position, emitting]).sort();
    const [before, kept] = [seen(), effects.placed.get("kept")];
    effects.move("moved", [0, 0, 0]);
    effects.manager.get("stopped").stop();
    effects.manager.get("waiting").start();
    effects.remove("removed");
    tray.place(1);
    tray.launch("peony");
    effects.reset();
    expect(seen()).toEqual(before);
    expect(effects.placed.get("kept")).toBe(kept);
  });
});

describe("a scene's effects", () => {
  const light = (id, x = 0, rest = {}) => ({ id, effect: "light", position: [x, 0, 4], ...rest });

  test("number at most 10,000, whether a program adds them or the tray does", () => {
    const { tray, effects } = enter();
    effects.define("speck", { layers: [{ name: "a", life: 1 }] });
    const speck = (id) => light(id, 0, { effect: "speck" });
    for (let count = 0; count < 10_000; count++) effects.add(speck(`${count}`));
    expect(() => effects.add(speck("more"))).toThrow(/"more".*at most 10,000/);
    expect([tray.place(0), tray.launch("ring"), effects.manager.effects.length]).toEqual([
      false,
      false,
      10_000,
    ]);
    effects.remove("0");
    expect(tray.place(0)).toBe(true);
  });

  test("take an id of their own where the author has used the usual one", () => {
    const { tray, effects } = enter({ effects: [light("tray.1"), light("sky.rain")] });
    tray.place(0);
    expect([...effects.placed.keys(), effects.freeId("sky.rain")].slice(2)).toEqual([
      "tray.1.2",
      "sky.rain.2",
    ]);
  });

  test("go on in a rebuilt scene as they were, and can still be put back", () => {
    const written = ["kept", "moved", "stopped", "removed"].map((id, x) =>
      light(id, x, { movable: true }),
    );
    const [lost, rebuilt] = [enter({ effects: written }), enter({ effects: written })];
    const seen = ({ effects }) =>
      effects.manager.effects.map(({ id, position, emitting }) => [id, position, emitting]).sort();
    lost.effects.move("moved", [0, 0, 0]);
    lost.effects.manager.get("stopped").stop();
    lost.effects.remove("removed");
    lost.effects.define("own", { layers: [{ name: "a", life: 1, emission: { rate: 1 } }] });
    lost.effects.add(light("added", 5, { effect: "own" }));
    const kept = rebuilt.effects.placed.get("kept");
    rebuilt.effects.takeOver(lost.effects);
    expect(seen(rebuilt)).toEqual(seen(lost));
    expect(rebuilt.effects.placed.get("kept")).toBe(kept);
    rebuilt.tray.putBack();
    expect(rebuilt.effects.manager.get("moved").position).toEqual([1, 0, 4]);
  });
});

describe("the map", () => {
  let plan;
  beforeAll(async () => {
    plan = await enter({
      water: [{ id: "pool", position: [5, 0.05, 0], size: [3, 3] }],
    }).wayfinder.plan();
  });
  const colorAt = (storey, x, z) => {
    const { columns, rows } = plan.picture;
    const [across, down] = placeOnPlan(plan, [x, 0, z]);
    const start = 4 * (Math.floor(down * rows) * columns + Math.floor(across * columns));
    return [...plan.storeys[storey].pixels.subarray(start, start + 4)];
  };

  test("has a storey for the yard and one for the loft", () => {
    expect([0, 1.5, 3].map((height) => storeyAt(plan.storeys, height))).toEqual([0, 0, 1]);
    expect(colorAt(1, 0, -7)[3]).toBe(255);
    expect(colorAt(1, 0, 5)[3]).toBeLessThan(100);
  });

  test("tells apart yard, room, furniture, water, the inside of a wall and what is beyond it", () => {
    const [yard, room, bench, pool, wall, beyond] = [
      [0, 5],
      [0, -7],
      [6, 5.5],
      [5, 0],
      [10.15, 3],
      [10.8, 3],
    ].map(([x, z]) => colorAt(0, x, z));
    expect(new Set([yard, room, bench, pool, wall].map(String)).size).toBe(5);
    expect(pool[2]).toBeGreaterThan(2 * pool[0]);
    expect(Math.min(...wall)).toBeGreaterThan(200);
    expect(beyond[3]).toBe(0);
  });

  test("a tap finds the floor of its storey, which is walked to if near and leapt to if far", () => {
    const { roam, wayfinder } = enter();
    const tapped = (storey, x, z) => floorNear(plan, storey, placeOnPlan(plan, [x, 0, z]), 2);
    expect(tapped(1, 0, 5)).toBeUndefined();
    expect(distance(wayfinder.walkOrLeap(tapped(1, 3, -7)).position, [3, 3, -7])).toBeLessThan(
      0.15,
    );
    expect(wayfinder.walkOrLeap(tapped(0, 5.2, 5.5))).toBeUndefined();
    expect(roam.status.goal[1]).toBeCloseTo(0, 2);
  });

  test("an exhibit is seen from its own storey, a few metres off", () => {
    const { position, heading } = enter().wayfinder.standpointFor([3, 4.5, -9.9]);
    expect(position[1]).toBeCloseTo(3, 1);
    expect(levelDistance(position, [3, 0, -9.9])).toBeCloseTo(3.5, 0);
    expect(Math.abs(heading)).toBeLessThan(45);
  });
});
