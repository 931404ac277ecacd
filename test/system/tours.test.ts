import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { distance, dot, levelDistance } from "../../src/core/vector";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { buildSite } from "../../src/navigation/site";
import { castsFrom } from "../cast/stage";
import { venue } from "../exhibit/venue";
import { wav } from "../exhibit/wav";
import { box, doorway, flipped, soupOf } from "../navigation/shapes";

/** Two rooms that a narrow door joins, and a sealed case in a corner of the first. */
const HOUSE = soupOf(flipped(box([-8, 0, -8], [8, 3, 8])), doorway(1), box([5, 0, 5], [7, 2.9, 7]));
const cameras = [
  { id: "front", position: [-5, 2, 5], target: [0, 1, 3] },
  { id: "back", position: [-5, 2.4, -5], target: [5, 1, -5] },
  { id: "case", position: [6, 1.5, 6], target: [6, 1, 5] },
];
const stop = (camera, rest = {}) => ({ camera, seconds: 1, ...rest });

let site, navMesh, castOf;
beforeAll(async () => {
  site = await buildSite(HOUSE, { spawn: { position: [3, 0, 4], heading: 0 } });
  [navMesh, castOf] = await Promise.all([buildNavMesh(site), castsFrom()]);
});
afterAll(() => [navMesh, site].forEach((each) => each?.dispose()));

function touring(stops, { guide, files, ...sections } = {}) {
  const tours = [{ id: "tour", guide, stops }];
  const cast = guide && castOf({ ...sections, cameras, tours }, { navMesh, ground: site.world });
  const place = venue(site, { cameras, tours, ...sections }, { navMesh, cast, files });
  const at = (index, phase) => () =>
    place.log.status.tour?.stop === index && place.log.status.tour.phase === phase;
  place.actions.startTour("tour");
  return { ...place, cast, at, isOver: () => !place.log.status.tour };
}

describe("a flown tour", () => {
  test("goes through the door and no wall, without a jolt, and gives the view back", () => {
    const place = touring([stop("front"), stop("back", { caption: "The back room" })]);
    const poses = [place.camera()];
    place.until(() => poses.push(place.camera()) && place.at(1, "showing")());
    expect(place.log.status.tour.caption).toBe("The back room");
    expect(distance(place.camera().position, cameras[1].position)).toBeLessThan(1e-6);

    const moves = poses.slice(1).map((pose, at) => [poses[at], pose]);
    expect(moves.filter(([a, b]) => !site.world.isClear(a.position, b.position))).toEqual([]);
    const speeds = moves.map(([a, b]) => distance(a.position, b.position) * 60);
    const turns = moves.map(([a, b]) => Math.acos(Math.min(dot(a.forward, b.forward), 1)) * 60);
    expect(
      Math.max(...speeds.slice(1).map((each, at) => Math.abs(each - speeds[at]))),
    ).toBeLessThan(0.5);
    expect(Math.max(...turns)).toBeLessThan(Math.PI / 2.8);

    place.until(place.isOver);
    expect([place.roam.status.camera, place.exhibit.busy]).toEqual(["first-person", false]);
  });

  test("cuts where there is no way, and everywhere under reduced motion", () => {
    const place = touring([stop("case"), stop("front"), stop("back")]);
    place.settings.reducedMotion = true;
    const seen = new Set(place.run(3.5, () => String(place.camera().position)));
    expect([...seen]).toEqual([2, 0, 1].map((index) => String(cameras[index].position)));
  });

  test("is paused by walking, and resumes at its stop without running the cues again", () => {
    const cues = [{ type: "add-to-variable", variable: "cues" }];
    const heard = [{ type: "add-to-variable", variable: "rules" }];
    const place = touring([stop("front"), stop("back", { id: "end", seconds: 3, cues })], {
      variables: [{ id: "cues" }, { id: "rules" }],
      rules: [{ id: "r", when: { type: "tour-stop", tour: "tour", stop: "end" }, do: heard }],
    });
    place.until(place.at(1, "showing"));
    place.run(1);
    place.walk(0.2);
    place.run(10);
    expect([place.at(1, "paused")(), place.roam.status.camera]).toEqual([true, "first-person"]);
    place.actions.resumeTour();
    place.until(place.at(1, "showing"));
    expect(place.until(place.isOver)).toBeCloseTo(2, 1);
    expect(place.variables()).toEqual({ cues: 1, rules: 1 });
  });

  test.each([
    ["a tap", ({ roam }) => roam.tap([400, 400]), "first-person"],
    ["another camera", ({ roam }) => roam.setCamera("case"), "case"],
    ["a teleport", ({ roam }) => roam.teleport([-3, 0, 3]), "first-person"],
    ["a walk to a goal", ({ roam }) => roam.walkTo([-3, 0, 3]), "first-person"],
  ])("is paused by %s", (_, interrupt, camera) => {
    const place = touring([stop("back")]);
    place.run(1);
    interrupt(place);
    place.run(0.1);
    expect([place.log.status.tour.phase, place.roam.status.camera]).toEqual(["paused", camera]);
  });

  test("holds still in mid-air while a hotspot is open, and then flies on", () => {
    const place = touring([stop("back")], { hotspots: [{ id: "note", position: [0, 1, 2] }] });
    place.run(2);
    place.actions.openHotspot("note");
    expect(new Set(place.run(1, () => String(place.camera().position))).size).toBe(1);
    place.actions.closeHotspot();
    expect(place.until(place.at(0, "showing"))).toBeGreaterThan(1);
  });

  test("waits for its narration, takes it up where it was paused, and goes on past a missing file", async () => {
    const stops = [
      stop("front", { narration: "talk.wav" }),
      stop("back", { narration: "lost.mp3" }),
    ];
    const place = touring(stops, { files: { "talk.wav": wav(4) } });
    await place.exhibit.whenSettled();
    place.until(place.at(0, "showing"));
    place.run(1.5);
    place.actions.pauseTour();
    place.run(5);
    place.actions.resumeTour();
    expect(place.until(place.at(1, "travelling"))).toBeCloseTo(2.75, 0);
    expect(place.speakers.voices).toMatchObject([
      { offset: 0 },
      { offset: expect.closeTo(1.5, 1) },
    ]);
    place.until(place.at(1, "showing"));
    expect(place.until(place.isOver)).toBeCloseTo(1, 1);
    expect(place.log.warnings).toMatchObject([
      { at: "tours[0].stops[1].narration", message: 'The file "lost.mp3" was not found.' },
    ]);
  });
});

describe("a led tour", () => {
  const home = [-2, 0, 3];
  const led = { guide: "host", characters: [{ id: "host", position: home }] };
  const stops = [
    { position: [4, 0, -5], seconds: 1, cues: [{ type: "play-clip", character: "host" }] },
    { position: [-4, 0, 5], seconds: 1 },
  ];
  const hostOf = ({ cast }) => cast.state()[0];
  const gapOf = (place) => distance(hostOf(place).position, place.roam.walker.current.position);

  test("takes the visitor through the door and back, and the guide then walks home", () => {
    const place = touring(stops, led);
    const gaps = [];
    const feet = [];
    for (const [index, { position }] of stops.entries()) {
      place.until(() => {
        gaps.push(gapOf(place));
        feet.push(place.roam.walker.current.position);
        return place.at(index, "showing")();
      });
      expect(levelDistance(hostOf(place).position, position)).toBeLessThan(0.4);
      expect(gapOf(place)).toBeLessThan(4);
      if (index === 0) expect(hostOf(place).clip).toBe("wave");
    }
    expect(Math.min(...gaps)).toBeGreaterThan(0.4);
    expect(Math.max(...feet.slice(1).map((each, at) => distance(each, feet[at])))).toBeLessThan(
      0.05,
    );
    place.run(8);
    expect(levelDistance(hostOf(place).position, home)).toBeLessThan(0.3);
    expect(place.log.warnings).toEqual([]);
  });

  test("under reduced motion is followed by a few cuts, and a rule cannot start it over", () => {
    const again = [{ type: "start-tour", tour: "tour" }];
    const rules = [{ id: "r", when: { type: "timer", seconds: 2, repeat: true }, do: again }];
    const place = touring(stops, { ...led, rules });
    place.settings.reducedMotion = true;
    const views = new Set();
    const rounded = () => String(place.camera().position.map((value) => value.toFixed(1)));
    place.until(() => views.add(rounded()) && place.at(1, "showing")());
    expect(views.size).toBeLessThan(10);
    expect(gapOf(place)).toBeLessThan(4);
  });

  test("waits for a visitor who walks for themselves, and a reset stands the guide at home", () => {
    const place = touring(stops, led);
    place.run(3);
    place.walk(0.1, { forward: -1 });
    const { position } = place.roam.walker.current;
    place.run(12);
    expect(distance(place.roam.walker.current.position, position)).toBeLessThan(0.3);
    expect(place.log.status.tour).toMatchObject({ stop: 0, phase: "travelling" });
    expect(levelDistance(hostOf(place).position, stops[0].position)).toBeGreaterThan(1);
    place.exhibit.reset();
    expect([hostOf(place).position, place.log.status.tour]).toEqual([home, undefined]);
  });
});

describe("the attract tour", () => {
  const loop = (sections, seconds) => {
    const place = venue(site, sections, { navMesh, files: { "talk.wav": wav(1) } });
    place.exhibit.tours.startAttract();
    const stops = place.run(seconds, () => place.log.status.tour.stop);
    return { ...place, stops: stops.filter((each, at) => each !== stops[at - 1]) };
  };

  test("loops the author's first tour in silence, and is no sign of a visitor", () => {
    const stops = [stop("front", { narration: "talk.wav" }), stop("back")];
    const place = loop({ cameras, tours: [{ id: "tour", stops }] }, 25);
    expect(place.stops.slice(0, 4)).toEqual([0, 1, 0, 1]);
    expect([place.speakers.voices, place.exhibit.busy]).toEqual([[], false]);
    place.exhibit.reset();
    expect(place.roam.status.camera).toBe("first-person");
  });

  test("falls back on the cameras, and on views that it finds in a bare model", () => {
    expect(loop({ cameras }, 40).stops.slice(0, 4)).toEqual([0, 1, 2, 0]);
    expect(loop({}, 80).stops.slice(0, 5)).toEqual([0, 1, 2, 3, 0]);
  });
});
