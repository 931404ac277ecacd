import { afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { distance, dot, levelDistance, mix, subtract, unit } from "../../src/core/vector";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { armRoles } from "../../src/rig/humanoid/roles";
import { degrees } from "../../src/rig/rotation";
import { floor, stairs, wall } from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { castsFrom, play, standing } from "./stage";

const HERE = [0, 0, 0];

describe("characters", () => {
  const navMeshes = [];
  afterEach(() => navMeshes.splice(0).forEach((navMesh) => navMesh.dispose()));
  const siteOf = useSites();
  let castOf;
  beforeAll(async () => (castOf = await castsFrom()));

  /** One character, "it", who faces −Z. */
  const alone = (entry, options) =>
    castOf({ characters: [{ id: "it", position: HERE, ...entry }] }, options);
  const placeOf = (cast, index = 0) => cast.state()[index].position;

  async function venue(...shapes) {
    const site = await siteOf([floor(16), ...shapes], [7, 0, 7]);
    navMeshes.push(await buildNavMesh(site));
    return { ground: site.world, navMesh: navMeshes.at(-1) };
  }

  /** The way that the face points, by where the eyes are; and how well that aims at a point. */
  function aimOfFace(cast, target) {
    const [left, right, head] = ["leftEye", "rightEye", "head"].map((role) =>
      cast.joint("it", role),
    );
    const eyes = mix(left, right, 0.5);
    const across = unit(subtract(left, right));
    const way = unit(subtract(target, eyes));
    return { sideways: Math.abs(dot(across, way)), eyesAboveHead: eyes[1] - head[1] };
  }

  test.each([
    ["is near", {}, [2, 0, -2], [], true],
    ["is far", {}, [6, 0, -6], [], false],
    ["is behind a wall", {}, [2, 0, -2], [wall([1, 1], [1, -4])], false],
    ["is near, with gaze off", { gaze: false }, [2, 0, -2], [], false],
  ])("turn their head or not to a visitor who %s", async (_, entry, visitor, shapes, looks) => {
    const cast = alone(entry, { ground: (await siteOf([floor(), ...shapes], [7, 0, 7])).world });
    play(cast, 1.5, () => {}, standing(visitor));
    const { sideways } = aimOfFace(cast, [visitor[0], 1.6, visitor[2]]);
    expect(looks ? sideways : Math.abs(sideways - Math.SQRT1_2)).toBeLessThan(looks ? 0.03 : 0.2);
  });

  test("look up at a burst, and then away again", () => {
    const [cast, burst] = [alone({}), [-20, 25, -20]];
    const before = aimOfFace(cast, burst);
    cast.watch(burst);
    play(cast, 1.5);
    expect(aimOfFace(cast, burst).sideways).toBeLessThan(0.05);
    expect(aimOfFace(cast, burst).eyesAboveHead).toBeGreaterThan(before.eyesAboveHead + 0.015);
    play(cast, 3);
    expect(aimOfFace(cast, burst).sideways).toBeGreaterThan(0.35);
  });

  test("who stroll turn to face a long show, but do not stare at it without a break", async () => {
    const cast = alone({ behaviour: { type: "patrol", route: [HERE], pause: 60 } }, await venue());
    const burst = [20, 25, 10];
    const lifts = play(cast, 12, () => {
      cast.watch(burst);
      return aimOfFace(cast, burst);
    }).slice(150);
    const heights = lifts.map(({ eyesAboveHead }) => eyesAboveHead);
    expect(lifts[0].sideways).toBeLessThan(0.05);
    expect(heights[0] - Math.min(...heights)).toBeGreaterThan(0.015);
  });

  test.each([
    ["right", [4, 3, -4]],
    ["left", [-4, 0, -2]],
  ])("point with the %s hand at an effect on that side", (side, target) => {
    const sections = {
      effects: [{ id: "lamp", effect: "light", position: target }],
      characters: [{ id: "it", position: HERE, pointAt: "lamp" }],
    };
    const cast = castOf(sections, { locateEffect: () => target });
    play(cast, 1.5);
    const [shoulder, hand] = ["UpperArm", "Hand"].map((part) => cast.joint("it", side + part));
    const [arm, way] = [hand, target].map((end) => unit(subtract(end, shoulder)));
    expect(dot(arm, way)).toBeGreaterThan(0.995);
  });

  test("point at what circles behind them with no jump of either arm", () => {
    const cast = castOf({}, { visitor: standing(HERE) });
    const bones = () =>
      ["left", "right"].flatMap((side) => {
        const [shoulder, elbow, hand] = armRoles(side).map((role) => cast.joint("visitor", role));
        return [unit(subtract(elbow, shoulder)), unit(subtract(hand, elbow))];
      });
    const track = Array.from({ length: 400 }, (_, angle) => {
      cast.avatar.pointAt([3 * Math.sin(degrees(angle)), 1.5, -3 * Math.cos(degrees(angle))]);
      cast.step(standing(HERE));
      return bones();
    });
    const turns = track
      .slice(1)
      .flatMap((now, step) => now.map((bone, at) => dot(bone, track[step][at])));
    expect(Math.min(...turns)).toBeGreaterThan(Math.cos(degrees(10)));
  });

  test("bend to reach what is past arm's length", () => {
    const target = [0.2, 1, -0.6];
    const cast = alone({ reachFor: target });
    play(cast, 2);
    expect(distance(cast.joint("it", "rightHand"), target)).toBeLessThan(0.02);
  });

  test("hold out a hand that carries something, until it lets go", () => {
    const cast = alone({});
    const release = cast.figureOf("it").carry("leftHand");
    expect(play(cast, 1, () => cast.joint("it", "leftHand")).at(-1)[2]).toBeLessThan(-0.25);
    release();
    expect(play(cast, 1, () => cast.joint("it", "leftHand")).at(-1)[2]).toBeGreaterThan(-0.15);
  });

  test("greet: turn to the visitor and wave, once for each time that they come", () => {
    const cast = alone({ behaviour: { type: "greet", distance: 3 } });
    const clipsWith = (visitor, seconds) => {
      const clips = play(cast, seconds, () => cast.state()[0].clip, standing(visitor));
      return clips.filter((clip, at) => clip !== clips[at - 1]);
    };
    expect(clipsWith([0, 0, 3.5], 0.5)).toEqual(["idle"]);
    expect(clipsWith([0, 0, 2], 7)).toEqual(["idle", "wave", "idle"]);
    expect(cast.joint("it", "leftToes")[2]).toBeGreaterThan(cast.joint("it", "leftFoot")[2] + 0.05);
    clipsWith([0, 0, 9], 0.5);
    expect(clipsWith([0, 0, 2], 1.5)).toContain("wave");
  });

  test("patrol: go round a wall and a fire, and pass over a point with no way to it", async () => {
    const route = [[0, 0, -6], [40, 0, 0], HERE];
    const cast = alone(
      { behaviour: { type: "patrol", route, pause: 0.2 } },
      await venue(wall([-8, -3], [1, -3])),
    );
    const fire = { position: [0.8, 0, -1.6], radius: 0.5 };
    cast.traffic.setHazards(new Map([["fire", fire]]));
    const track = play(cast, 18, () => placeOf(cast));
    const nearest = (point, from = 0) =>
      Math.min(...track.slice(from).map((at) => distance(at, point)));
    expect(cast.warnings.map(({ field }) => field)).toEqual(["characters[0].behaviour.route[1]"]);
    expect(nearest(route[0])).toBeLessThan(0.25);
    expect(nearest(HERE, 300)).toBeLessThan(0.25);
    expect(nearest(fire.position)).toBeGreaterThan(0.7);
    expect(track.filter(([x, , z]) => x < 1 && Math.abs(z + 3) < 0.15)).toEqual([]);
  });

  test("patrol: take the far door while a fire stands in the near one", async () => {
    const walls = [
      [-8, -0.6],
      [0.6, 4],
      [5.2, 8],
    ].map(([from, to]) => wall([from, -3], [to, -3]));
    const route = [[0, 0, -6], HERE];
    const behaviour = { type: "patrol", route, pause: 0, speed: 2.5 };
    const cast = alone({ behaviour }, await venue(...walls));
    const doorUsed = (seconds) =>
      play(cast, seconds, () => placeOf(cast)).find(([, , z]) => Math.abs(z + 3) < 0.1)?.[0];
    play(cast, 0.2);
    cast.traffic.setHazards(new Map([["fire", { position: [0.1, 0, -3], radius: 0.5 }]]));
    expect(doorUsed(5)).toBeGreaterThan(4);
    cast.traffic.setHazards(new Map());
    expect(Math.abs(doorUsed(4))).toBeLessThan(0.6);
  });

  test("who walk, and a guide, take up their places from another cast", async () => {
    const characters = [
      { id: "guard", position: HERE, behaviour: { type: "patrol", route: [[0, 0, -6]] } },
      { id: "guide", position: [3, 0, 0] },
    ];
    const options = await venue();
    const [old, fresh] = [castOf({ characters }, options), castOf({ characters }, options)];
    old.lead("guide", options.navMesh).walkTo([3, 0, -6]);
    play(old, 2);
    fresh.takePlacesOf(old, "guide");
    play(fresh, 1 / 60);
    for (const index of [0, 1]) {
      expect(placeOf(fresh, index)[2]).toBeLessThan(-1);
      expect(distance(placeOf(fresh, index), placeOf(old, index))).toBeLessThan(0.05);
    }
  });

  test("slow down on stairs", async () => {
    const behaviour = { type: "patrol", route: [[0, 1.7, -6]], speed: 1.2 };
    const cast = alone(
      { position: [0, 0, 3], behaviour },
      await venue(stairs({ riser: 0.17, steps: 10 })),
    );
    const track = play(cast, 8, () => placeOf(cast)[2]);
    const speedOver = (from, to) =>
      (60 * (from - to)) / track.filter((z) => z < from && z > to).length;
    expect(speedOver(2, 0.5)).toBeCloseTo(1.2, 1);
    expect(speedOver(-1, -2.4)).toBeLessThan(0.85);
  });

  test("who stand step out of a fire and out of the visitor's way, and go back", async () => {
    const cast = alone(
      {},
      { ground: (await siteOf([floor(), wall([0.6, 4], [0.6, -4])], [7, 0, 7])).world },
    );
    const fire = { position: [-0.1, 0, 0], radius: 0.5 };
    cast.traffic.setHazards(new Map([["fire", fire]]));
    play(cast, 2);
    expect(distance(placeOf(cast), fire.position)).toBeGreaterThan(0.9);
    expect(placeOf(cast)[0]).toBeLessThan(0.35);
    cast.traffic.setHazards(new Map());
    play(cast, 2);
    expect(distance(placeOf(cast), HERE)).toBeLessThan(0.01);

    const gaps = Array.from({ length: 300 }, (_, step) => {
      const position = [0, 0, (1.6 * step) / 60 - 3];
      cast.step({ ...standing(position), velocity: [0, 0, 1.6] });
      return distance(placeOf(cast), position);
    });
    expect(Math.min(...gaps)).toBeGreaterThan(0.35);
    expect(distance(placeOf(cast), HERE)).toBeLessThan(0.01);
  });

  describe("in a crowd", () => {
    const crowds = [{ id: "guests", count: 24, position: HERE, radius: 5 }];

    test("wander within their ground, clear of each other and the visitor, the same each time", async () => {
      const [options, visitor] = [await venue(), standing([1, 0, 1])];
      const run = (seconds) => {
        const cast = castOf({ crowds }, { ...options, visitor });
        return play(cast, seconds, () => cast.state().map(({ position }) => position), visitor);
      };
      const track = run(5);
      expect(run(0.5).at(-1)).toEqual(track[29]);
      const gaps = [119, 179, 239, 299].flatMap((step) =>
        [...track[step], visitor.position].flatMap((one, index, all) =>
          all.slice(0, index).map((other) => levelDistance(one, other)),
        ),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(0.45);
      expect(Math.max(...track.at(-1).map((at) => distance(at, HERE)))).toBeLessThan(5.5);
      const walked = track.at(-1).filter((at, index) => distance(at, track[0][index]) > 1);
      expect(walked.length).toBeGreaterThan(18);
    });

    test("share their meshes, differ in phase and colour, and are cheaper far away", () => {
      const still = [
        { ...crowds[0], behaviour: { type: "stand" }, colors: ["#ff0000", "#0000ff"] },
      ];
      const cast = castOf({ crowds: still });
      const figures = cast.state().map(({ id }) => cast.figureOf(id));
      const meshes = cast.meshes.filter(({ name }) => name === "guests");
      expect(meshes).toHaveLength(cast.avatar.meshes.length);
      expect(meshes[0].thinInstanceCount).toBe(24);
      const tints = meshes
        .map((mesh) => mesh.getVertexBuffer("instanceColor")?.getData())
        .find(Boolean);
      expect([...tints.subarray(0, 8)]).toEqual([1, 0, 0, 1, 0, 0, 1, 1]);
      const poses = figures.map((figure) => {
        const pose = figure.model.skeleton.rest.slice();
        figure.poseAt(1, pose);
        return pose.join();
      });
      expect(new Set(poses).size).toBe(24);

      const detailed = () => figures.filter(({ isDetailed }) => isDetailed).length;
      expect(detailed()).toBe(0);
      play(cast, 0.3, () => {}, standing([0, 0, 6]));
      expect(detailed()).toBe(12);
    });
  });
});
