import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { readCharacterFile } from "../../src/cli/convert";
import { boundsOf } from "../../src/core/geometry";
import { describeTopology } from "../../src/mesh/surface/topology";
import { fileVertexCount } from "../../src/mesh/triangle-mesh";
import {
  expectSeamsToHold,
  expectWeightsToSumToOne,
  made,
  run,
  weightOf,
} from "../algorithms/problems/dolls";
import { expectToWalkAsAvatar } from "../algorithms/problems/walking";
import { largestDifference, lengthOf, pointsOf, trianglesOf, unpairedEdges } from "../mesh/shapes";
import { corpusPath, describeCorpus } from "../support/corpus";

const open = async (...parts) => (await readCharacterFile(corpusPath(...parts))).character;
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

describeCorpus("real meshes", () => {
  test.each([
    ["spot_low_resolution.obj", 829, 2],
    ["fish_control_mesh.obj", 112, 2],
    ["hand_lowres.obj", 810, 1],
    ["torus.obj", 2304, 0],
    ["triple_vierbein.obj", 75, 1],
    ["hemisphere.off", 1861, 1],
    ["mesh_with_colors.off", 8, 1],
  ])("%s can be measured and edited", async (file, vertices, characteristic) => {
    const character = await open("meshes", file);
    expect(fileVertexCount(character.mesh)).toBe(vertices);
    const { figures, values, warnings } = await run("curvature.gaussian", [character]);
    expect(Math.abs(figures.total - 2 * Math.PI * characteristic)).toBeLessThan(1e-9);
    const flaws = file.startsWith("triple")
      ? [expect.stringContaining("from vertex 0 to vertex 1")]
      : [];
    expect([values.every(Number.isFinite), warnings]).toEqual([true, flaws]);
    for (const name of [
      "curvature.principal",
      "geodesic.dijkstra",
      "geodesic.exact",
      "geodesic.heat",
    ]) {
      expect((await run(name, [character])).values.every(Number.isFinite)).toBe(true);
    }
    const half = await run("cut.plane", [character], { normal: [1, 0.1, 0], cap: true });
    expect(half.figures.closed).toBe(describeTopology(character.mesh).boundaryEdges === 0);
    const simpler = await run("simplify", [character], { maxError: 1 });
    expect(simpler.figures.triangles).toBeLessThan(simpler.figures.trianglesBefore);
  });

  test.each(["spot_low_resolution", "hand_lowres", "torus", "hemisphere"])(
    "geodesics on %s agree with pygeodesic's",
    async (name) => {
      const { mesh, distances } = JSON.parse(
        readFileSync(corpusPath("geodesics", `${name}.json`), "utf8"),
      );
      const character = await open("meshes", mesh);
      const farthest = Math.max(...distances);
      const exact = await run("geodesic.exact", [character], {
        target: distances.indexOf(farthest),
      });
      const ratios = distances.map((each, vertex) => (each > 0 ? exact.values[vertex] / each : 1));
      expect(largestDifference(ratios, () => 1)).toBeLessThan(1e-9);
      expect(lengthOf(exact.paths[0]) / farthest).toBeCloseTo(1, 8);
      const { values } = await run("geodesic.heat", [character]);
      const errors = distances.map((each, vertex) => Math.abs(values[vertex] - each));
      expect(meanOf(errors) / farthest).toBeLessThan(0.02);
    },
  );

  test("the hand falls into a palm and five fingers", async () => {
    const character = await open("meshes", "hand_lowres.obj");
    const { segments } = await run("segment.regions", [character]);
    const points = pointsOf(character.mesh.positions);
    const reaches = [0, 0, 0, 0, 0, 0];
    trianglesOf(character.mesh).forEach(([vertex], triangle) => {
      reaches[segments[triangle]] = Math.max(
        reaches[segments[triangle]],
        Math.hypot(...points[vertex]),
      );
    });
    expect(reaches).toHaveLength(6);
    expect(Math.min(...reaches.slice(1))).toBeGreaterThan(0.6);
    expect(reaches[0]).toBeLessThan(0.7);
  });
});

describeCorpus("real characters, made anew", () => {
  const character = (name) => open("characters", `${name}.glb`);

  test("the fox's head on the human's body faces forwards, and walks as the avatar", async () => {
    const human = await character("Quaternius-human-male");
    const { character: fused, figures } = await run("fuse.joint", [human, await character("Fox")], {
      closeHoles: true,
    });
    expect(figures).toMatchObject({ stitched: true, manifold: true, closed: true });
    expect(fused.materials.map(({ textures }) => Boolean(textures.color))).toEqual([true, true]);
    expectWeightsToSumToOne(fused);

    const head = pointsOf(fused.mesh.positions).filter(
      (_, at) => weightOf(fused, at, "b_Head_05 mount") > 0.9,
    );
    const { min, max } = boundsOf(head.flat());
    const nose = head.find(([, , z]) => z === max[2]);
    expect(
      largestDifference([min[1], max[1], nose[0], nose[2]], [1.56, 1.84, 0, 0.25]),
    ).toBeLessThan(0.07);

    const lender = (await readCharacterFile("assets/figure.glb")).character;
    const walking = await made("motion.retarget", [fused, lender], { clip: "walk" });
    expectSeamsToHold(walking, walking.clips.at(-1));
    await expectToWalkAsAvatar(fused);
  });

  test("two closed ones make a closed one, though they face different ways", async () => {
    const fused = await made("fuse.joint", [await character("CesiumMan"), await character("Fox")]);
    expect(unpairedEdges(fused.mesh)).toBe(0);
    expectSeamsToHold(fused, fused.clips[0]);
    const head = pointsOf(fused.mesh.positions).filter(([, y]) => y > 1.25);
    const { min, max } = boundsOf(head.flat());
    expect(max[0]).toBeGreaterThan(1.5 * Math.max(-min[0], max[2]));
  });

  test("heat finds weights much like the author's", async () => {
    const original = await character("CesiumMan");
    const skinned = await made("skin.heat", [original]);
    const shared = pointsOf(original.mesh.positions).map((_, vertex) =>
      original.skeleton.names.reduce(
        (sum, name) =>
          sum + Math.min(weightOf(original, vertex, name), weightOf(skinned, vertex, name)),
        0,
      ),
    );
    expect(meanOf(shared)).toBeGreaterThan(0.88);
  });
});
