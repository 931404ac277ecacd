import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { createLibrary } from "../../src/algorithms/built-in";
import { jointMatrices, moveVertices } from "../../src/algorithms/deform";
import { writeCharacter } from "../../src/algorithms/formats/write-character";
import { poseAt } from "../../src/algorithms/frames";
import { composeMatrix } from "../../src/algorithms/matrix";
import { readCharacterFile } from "../../src/cli/convert";
import { boundsOf } from "../../src/core/geometry";
import { add, angleAbout, distance, subtract } from "../../src/core/vector";
import { asHumanoid } from "../../src/rig/humanoid/humanoid";
import { IK_METHODS } from "../../src/rig/ik/solve";
import { PosedSkeleton } from "../../src/rig/posed-skeleton";
import { aboutAxis, rotate } from "../../src/rig/rotation";
import { Skeleton } from "../../src/rig/skeleton";
import {
  centresByCharacter,
  centresByGltf,
  openFiles,
  relativeGap,
  validationFaults,
} from "../algorithms/gltf-checks";

const library = createLibrary();
const { character: guide } = await readCharacterFile("assets/guide.glb");
const walk = guide.clips.findIndex(({ name }) => name === "walk");
const through = async (character, name, options?) =>
  (await openFiles((await writeCharacter(character, name, options)).files)).character;

/** Where a joint is in a character's last clip. */
function placeOf({ skeleton, clips }, joint, time = 0, clip = clips.at(-1)) {
  return jointMatrices(skeleton, poseAt(skeleton, clip, time))[skeleton.find(joint)].slice(12, 15);
}

/** The guide in centimetres, standing on a ledge and facing +X. */
function misplacedGuide() {
  const root = {
    name: "root",
    parent: -1,
    translation: [0, 50, 0],
    rotation: aboutAxis([0, 1, 0], Math.PI / 2),
    scale: [100, 100, 100],
  };
  const joints = guide.skeleton
    .definitions()
    .map((joint) => ({ ...joint, parent: joint.parent + 1 }));
  const tracks = guide.clips[walk].tracks.map((track) => ({ ...track, target: track.target + 1 }));
  return {
    ...guide,
    mesh: moveVertices(guide.mesh, [composeMatrix(root.translation, root.rotation, root.scale)]),
    skeleton: new Skeleton([root, ...joints]),
    weights: { ...guide.weights, joints: guide.weights.joints.map((joint) => joint + 1) },
    clips: [{ ...guide.clips[walk], tracks }],
  };
}

test("a compressed figure of ours moves the same after GLB to VCC to GLB", async () => {
  const { files } = await writeCharacter(await through(guide, "a.vcc"), "a.glb");
  const [before, after] = [new Uint8Array(readFileSync("assets/guide.glb")), files.get("a.glb")];
  expect(await validationFaults(after)).toEqual([]);
  expect(
    relativeGap(await centresByGltf(before, walk, 0.3), await centresByGltf(after, walk, 0.3)),
  ).toBeLessThan(1e-4);
});

describe("motion", () => {
  test("normalising brings the mesh along with the skeleton", async () => {
    const { character } = await library.run("motion.normalise", [misplacedGuide()], {
      metresPerUnit: 0.01,
    });
    const aboutHips = (each, clip) => {
      const hips = placeOf(each, "hips", 0, each.clips[clip]);
      return centresByCharacter(each, clip).map((value, at) => value - hips[at % 3]);
    };
    // It starts with its hips square to +Z, which in mid-stride they were not.
    expect(relativeGap(aboutHips(guide, walk), aboutHips(character, 0))).toBeLessThan(0.03);
    expect(
      Math.abs(placeOf(character, "hips")[1] - placeOf(guide, "hips", 0, guide.clips[walk])[1]),
    ).toBeLessThan(0.05);
  });

  test.each(["a character", "a BVH file"])(
    "a clip from %s suits the target's units, floor and facing",
    async (kind) => {
      const source =
        kind === "a character" ? guide : await through(guide, "walk.bvh", { clip: "walk" });
      const target = misplacedGuide();
      const { character } = await library.run(
        "motion.retarget",
        [{ ...target, clips: [] }, source],
        { clip: "walk" },
      );
      expect(character.clips.map(({ name }) => name)).toEqual(["walk"]);
      for (const time of [0.1, 0.6]) {
        expect(
          distance(placeOf(character, "leftHand", time), placeOf(target, "leftHand", time)),
        ).toBeLessThan(6);
        expect(boundsOf(centresByCharacter(character, 0, time)).min[1]).toBeCloseTo(50, -1);
      }
    },
  );

  test("a blend from one joint down leaves the rest to the first clip", async () => {
    const settings = {
      first: "walk",
      second: "wave",
      weight: 1,
      joint: "rightUpperArm",
      inStep: false,
    };
    const { character } = await library.run("motion.blend", [guide], settings);
    const walking = guide.clips[walk];
    expect(
      distance(placeOf(character, "leftFoot", 0.8), placeOf(guide, "leftFoot", 0.8, walking)),
    ).toBeLessThan(0.005);
    expect(placeOf(character, "rightHand", 0.8)[1]).toBeGreaterThan(
      placeOf(guide, "rightHand", 0.8, walking)[1] + 0.3,
    );
    expect(guide.clips).toHaveLength(character.clips.length - 1);
  });
});

describe("ik", () => {
  const rest = { ...guide, clips: [] };
  const target = add(placeOf(rest, "leftUpperArm"), [0.1, -0.1, 0.3]);

  test.each(IK_METHODS)("%s reaches a point, and moves nothing above the chain", async (method) => {
    const { character, figures } = await library.run(`ik.${method}`, [guide], {
      effector: "leftHand",
      target,
    });
    expect(figures.status).toBe("reached");
    expect(distance(placeOf(character, "leftHand"), target)).toBeLessThan(0.001);
    expect(placeOf(character, "leftUpperArm")).toEqual(placeOf(rest, "leftUpperArm"));
  });

  test("with human limits a knee bends only backwards", async () => {
    const leg = asHumanoid(guide.skeleton).legs.left;
    const ahead = add(placeOf(rest, "leftLowerLeg"), [0, -0.2, 0.3]);
    const bendWith = async (limits) => {
      const settings = { effector: "leftFoot", base: "leftLowerLeg", target: ahead, limits };
      const { character } = await library.run("ik.ccd", [guide], settings);
      const [hip, knee, ankle] = ["UpperLeg", "LowerLeg", "Foot"].map((part) =>
        placeOf(character, `left${part}`),
      );
      const axis = rotate(new PosedSkeleton(guide.skeleton).rotation(leg.upper), leg.hinge);
      return angleAbout(axis, subtract(knee, hip), subtract(ankle, knee));
    };
    expect(await bendWith("none")).toBeLessThan(-0.8);
    expect(await bendWith("human")).toBeCloseTo(0, 3);
  });
});
