import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { distance, dot, length, subtract, unit } from "../../src/core/vector";
import { buildNavMesh } from "../../src/navigation/build-navmesh";
import { buildSite } from "../../src/navigation/site";
import { asHumanoid } from "../../src/rig/humanoid/humanoid";
import { normaliseMotion } from "../../src/rig/motion/normalise";
import { readBvh } from "../../src/rig/motion/read-bvh";
import { drive, judge, legStretch, snapshot, soleHeights } from "../cast/footwork";
import { castsFrom, play } from "../cast/stage";
import { pointsAt } from "../rig/bodies";
import { corpusPath, describeCorpus } from "../support/corpus";
import { corpusSoup } from "./soups";

const MODELS = {
  knight: "KayKit-Knight.glb",
  robot: "Quaternius-robot.glb",
  human: "Quaternius-human-male.glb",
  cesium: "CesiumMan.glb",
  fox: "Fox.glb",
};
const MOTIONS = ["cmu_01_01", "cmu_102_01", "fair_zombie", "pymo_walk", "assimp_Boxing_Toes"];
const TAPROOM = [32.5, 4.879, 5];
const FOOT_OF_STAIRS = [32.9, 4.879, 1.5];
const UPSTAIRS = 7.75;

describeCorpus("real characters", () => {
  let castOf;
  let inn;
  beforeAll(async () => {
    const paths = Object.entries(MODELS).map(([name, file]) => [
      name,
      corpusPath("characters", file),
    ]);
    castOf = await castsFrom(Object.fromEntries(paths));
    const soup = await corpusSoup("environments/fantasy_game_inn.glb");
    inn = await buildSite(soup, { spawn: { position: TAPROOM, heading: 0 } });
  });
  afterAll(() => inn.dispose());

  test.each([
    ["knight", "Idle", "Running_A"],
    ["robot", "Robot_Idle", "Robot_Walking"],
    ["human", "idle", "walk"],
    ["cesium", "idle", "animation0"],
    [undefined, "idle", "walk"],
  ])("the avatar %s walks up the inn's stairs", (model, idle, stride) => {
    const cast = castOf({ avatar: { model } }, { ground: inn.world });
    const heights = soleHeights(cast);
    const clips = new Set();
    const stages = [
      [0.1, [0, 0, 0]],
      [3.9, [0, 0, -1.6]],
      [1, [0, 0, 0]],
    ];
    const frames = drive(cast, inn.world, FOOT_OF_STAIRS, stages, () =>
      clips.add(cast.avatar.figure.animator.clipName),
    );
    expect([...clips]).toEqual(expect.arrayContaining([idle, stride]));
    expect(cast.joint("visitor", "leftFoot")[1] - heights[0]).toBeCloseTo(UPSTAIRS, 1);
    // The robot's own clips stretch its shins.
    expect(legStretch(frames)).toBeLessThan(model === "robot" ? 0.1 : 0.001);
    const { footfalls, gap, sinking, slide } = judge(frames, inn.world, heights);
    expect(footfalls).toBeGreaterThanOrEqual(10);
    expect(Math.max(gap, sinking, slide)).toBeLessThan(0.02);
  });

  test("the fox wanders the inn on its floors, at the pace of its own walk", async () => {
    const navMesh = await buildNavMesh(inn);
    const fox = {
      id: "fox",
      model: "fox",
      position: TAPROOM,
      behaviour: { type: "wander", pause: 1 },
    };
    const cast = castOf({ characters: [fox] }, { ground: inn.world, navMesh });
    const track = play(cast, 20, () => ({
      ...cast.state()[0],
      paw: cast.joint("fox", "b_LeftHand_011"),
    }));
    navMesh.dispose();

    expect(new Set(track.map(({ clip }) => clip))).toEqual(new Set(["Survey", "Walk"]));
    expect(Math.max(...track.map(({ position }) => distance(position, TAPROOM)))).toBeGreaterThan(
      2,
    );
    // A paw that is down moves to and fro in this clip, but on the whole it stays behind.
    const shares = track.slice(1).flatMap(({ position, paw }, index) => {
      const [body, moved] = [
        subtract(position, track[index].position),
        subtract(paw, track[index].paw),
      ];
      const isDown = paw[1] - position[1] < 0.07;
      return isDown && length(body) > 0.01 && Math.abs(body[1]) < 1e-4
        ? dot(moved, body) / dot(body, body)
        : [];
    });
    expect(shares.length).toBeGreaterThan(50);
    expect(Math.abs(shares.reduce((sum, share) => sum + share) / shares.length)).toBeLessThan(0.3);
  });

  describe.each(MOTIONS)("%s.bvh", (name) => {
    const clip = `${name}.bvh`;
    let motions;
    let source;
    beforeAll(() => {
      motions = new Map([[clip, readFileSync(corpusPath("motion", clip), "utf8")]]);
      source = normaliseMotion(readBvh(motions.get(clip)));
    });

    test.each([
      ["the human", "human"],
      ["the built-in figure", undefined],
    ])("plays on %s as it was recorded", (_, model) => {
      const entry = { id: "it", model, position: [0, 0, 0], heading: 180, height: 1.7 };
      const cast = castOf({ avatar: { model }, characters: [{ ...entry, clip }] }, { motions });
      const { roles } = asHumanoid(source.skeleton);
      const bones = [
        ["leftUpperArm", "leftLowerArm"],
        ["rightLowerArm", "rightHand"],
        ["leftUpperLeg", "leftLowerLeg"],
      ];
      let steps = 1;
      const frames = play(cast, Math.min(source.clip.duration - 0.1, 4), () => {
        const points = pointsAt(source.skeleton, source.clip, ++steps / 60);
        const agreements = bones.map(([from, to]) =>
          dot(
            unit(subtract(points[roles[to]], points[roles[from]])),
            unit(subtract(cast.joint("it", to), cast.joint("it", from))),
          ),
        );
        return { ...snapshot(cast, "it"), agreement: Math.min(...agreements) };
      });

      expect(cast.warnings).toEqual([]);
      expect(Math.min(...frames.map(({ agreement }) => agreement))).toBeGreaterThan(0.9);
      expect(legStretch(frames)).toBeLessThan(0.001);
      const level = { groundBelow: () => ({ point: [0, 0, 0] }) };
      const { gap, sinking, slide } = judge(frames, level, soleHeights(cast));
      expect(Math.max(gap, sinking, slide)).toBeLessThan(0.03);
    });
  });
});
