import { describe, expect, test } from "@jest/globals";
import { createCharacter } from "../../../src/algorithms/character";
import {
  icosphere,
  largestDifference,
  moved,
  pointsOf,
  together,
  unpairedEdges,
  volumeOf,
} from "../../mesh/shapes";
import { skeletonFrom } from "../../rig/bodies";
import { bare, doll, expectWeightsToSumToOne, made, posed, run, weightOf } from "./dolls";

describe("skinning", () => {
  const heightsOf = ({ mesh }) => pointsOf(mesh.positions).map(([, y]) => y);

  test.each(["skin.heat", "skin.nearest"])(
    "%s hands over from bone to bone at the joints",
    async (name) => {
      const skinned = await made(name, [
        { ...doll({ radius: 0.3, rolls: 2 }), weights: undefined },
      ]);
      const at = (height, joint) => weightOf(skinned, heightsOf(skinned).indexOf(height), joint);
      expect(Math.min(at(0.5, "hips"), at(4, "crest"))).toBeGreaterThan(0.9);
      expect(at(2.5, "head")).toBeGreaterThan(0.6);
      expect(at(2, "hips")).toBeCloseTo(0.5, 1);
      expectWeightsToSumToOne(skinned);
    },
  );

  test("heat does not leap the gap to a bone that is nearer through the air", async () => {
    const thick = doll({ radius: 1 }).mesh;
    const thin = moved(doll({ radius: 0.1 }).mesh, ([x, y, z]) => [x + 1.3, y, z]);
    const skeleton = skeletonFrom([
      ["trunk", undefined, [0, 0.5, 0]],
      ["trunk_end", "trunk", [0, 3.5, 0]],
      ["arm", undefined, [1.3, 0.5, 0]],
      ["arm_end", "arm", [1.3, 3.5, 0]],
      ["elbow_pole", "arm", [0.9, 2, 0]],
    ]);
    const character = createCharacter({ mesh: together(thick, thin), skeleton });
    const flank = pointsOf(thick.positions).findIndex(([x, y]) => x === 1 && y === 2);
    const [byHeat, byDistance] = [
      await run("skin.heat", [character]),
      await run("skin.nearest", [character]),
    ];
    expect(weightOf(byHeat.character, flank, "trunk")).toBe(1);
    expect(weightOf(byDistance.character, flank, "arm")).toBeGreaterThan(0.9);
    expect(byHeat.figures.jointsInUse).toBe(2);
  });

  test("binding fits a skeleton of another size, whose clips then move the mesh alike", async () => {
    const rigged = await made("skin.heat", [doll({ size: 50 })]);
    const bound = await made("skin.bind", [bare(doll().mesh), rigged]);
    const [found, wanted] = [bound, rigged].map(
      (each) => posed(each, each.clips[0], 0.25).positions,
    );
    expect(largestDifference(found, (index) => wanted[index] / 50)).toBeLessThan(0.02);
  });

  test("normalising scales weights, merges repeats and fills in for none", async () => {
    const broken = doll();
    broken.weights.joints.set([1, 0, 1, 2]);
    broken.weights.weights.set([1, 2, 5, -1]);
    broken.weights.weights.fill(0, 4 * 140, 4 * 141);
    const { character, figures, warnings } = await run("skin.normalise", [broken]);
    expect([
      ...character.weights.joints.slice(0, 2),
      ...character.weights.weights.slice(0, 4),
    ]).toEqual([1, 0, 0.75, 0.25, 0, 0]);
    expect(weightOf(character, 140, "crest")).toBeGreaterThan(0.9);
    expect([figures.mended, warnings]).toEqual([2, [expect.stringContaining("vertex 140")]]);
    expectWeightsToSumToOne(character);
  });

  test.each([
    [{ influences: 1 }, 1],
    [{ threshold: 0.2 }, 0.2],
  ])("pruning with %j", async (settings, least) => {
    const { character, figures } = await run("skin.prune", [doll()], settings);
    expect(Math.min(...character.weights.weights.filter(Boolean))).toBeGreaterThanOrEqual(least);
    expect(figures.dropped).toBeGreaterThan(0);
    expectWeightsToSumToOne(character);
  });
});

describe("simplifying", () => {
  test("keeps the shape, the weights and the texture coordinates", async () => {
    const whole = doll({ columns: 16 });
    const { character, figures } = await run("simplify", [whole], { ratio: 0.4 });
    const { mesh } = character;
    expect(figures.triangles).toBeLessThanOrEqual(0.4 * 512 + 1);
    expect(unpairedEdges(mesh)).toBe(0);
    const olds = pointsOf(mesh.positions).map((_, at) =>
      Math.round(mesh.uvs[2 * at] * 16 + mesh.uvs[2 * at + 1] * 16 * 17),
    );
    expect(
      largestDifference(
        mesh.positions,
        olds.flatMap((old) => pointsOf(whole.mesh.positions)[old]),
      ),
    ).toBeLessThan(1e-9);
    const heads = olds.map((_, vertex) => weightOf(character, vertex, "head"));
    expect(
      largestDifference(heads, (vertex) => weightOf(whole, olds[vertex], "head")),
    ).toBeLessThan(1e-6);
    // The pillar is straight, so only its weights call for rings of vertices at the joints.
    const [bent, wanted] = [character, whole].map((each) =>
      volumeOf(posed(each, each.clips[0], 0.25)),
    );
    expect(heads.filter((weight) => weight > 0.3).length).toBeGreaterThan(16);
    expect(bent / wanted).toBeGreaterThan(0.9);
  });

  test("works on a bare mesh, and says when it stops short", async () => {
    const { figures, warnings } = await run("simplify", [bare(icosphere(2))], {
      triangles: 8,
      maxError: 0.02,
    });
    expect(figures).toMatchObject({ closed: true, manifold: true });
    expect(figures.error).toBeLessThanOrEqual(0.02);
    expect(warnings).toEqual([expect.stringMatching(/It stopped at \d+ triangles, not 8/)]);
  });
});
