import { describe, expect, test } from "@jest/globals";
import { boundsOf } from "../../../src/core/geometry";
import { Random } from "../../../src/core/random";
import { dot } from "../../../src/core/vector";
import { describeTopology } from "../../../src/mesh/surface/topology";
import {
  blocks,
  icosphere,
  largestDifference,
  lathe,
  lumpy,
  moved,
  patch,
  pointsOf,
  together,
  torus,
  unpairedEdges,
  uvSphere,
  volumeOf,
} from "../../mesh/shapes";
import { bare, doll, expectWeightsToSumToOne, made, run, weightOf } from "./dolls";

const ELL = blocks([
  [0, 0, 0],
  [1, 0, 0],
  [2, 0, 0],
  [0, 0, 1],
  [0, 0, 2],
]);

describe("measuring", () => {
  test("gives the distance and path to a target, and says when there is none", async () => {
    const pair = bare(
      together(
        patch(1, 1, (u, v) => [3 * u, 4 * v, 0]),
        moved(icosphere(0), (at) => at.with(2, at[2] + 9)),
      ),
    );
    const { figures, paths } = await run("geodesic.exact", [pair], { source: 1, target: 2 });
    expect(figures).toMatchObject({ distance: expect.closeTo(5, 12), unreachable: 12 });
    expect(largestDifference(paths[0], [3, 0, 0, 1.5, 2, 0, 0, 4, 0])).toBeLessThan(1e-12);
    const { warnings } = await run("geodesic.dijkstra", [pair], { target: 9 });
    expect(warnings).toEqual([expect.stringContaining("No way leads to vertex 9")]);
  });

  test("names a source that is in no face", async () => {
    const holed = bare(
      patch(
        2,
        1,
        (u, v) => [u, v, 0],
        (column) => column > 0,
      ),
    );
    await expect(run("geodesic.heat", [holed])).rejects.toThrow(
      /Vertex 0 is in no face.*such as 1/,
    );
  });

  test("segments by weights, and hands a small segment to the joint above", async () => {
    const { segments, segmentNames } = await run("segment.weights", [doll()]);
    expect(segmentNames).toEqual(["hips", "head", "crest"]);
    expect([segments[20], segments[160], segments[230]]).toEqual([0, 1, 2]);
    const coarse = await run("segment.weights", [doll()], { smallest: 0.3 });
    expect(coarse.segmentNames).toEqual(["hips", "head"]);
  });
});

describe("cutting", () => {
  test.each([
    ["a lumpy ball", lumpy(icosphere(1), 1), [0.1, 0, 0], [1, 2, 3]],
    ["a ball, through a ring of vertices", uvSphere(8, 4), [0, 0, 0], [0, 1, 0]],
    ["a torus, into a ring", torus(9, 6), [0, 0.1, 0], [0, 1, 0]],
    ["a torus, in two places", torus(9, 6), [0.05, 0, 0], [1, 0, 0]],
    ["an L, whose outline is concave", ELL, [0, 0.3, 0], [0, 1, 0]],
  ])("%s by a plane gives closed halves that add up", async (_, mesh, point, normal) => {
    const cut = async (keep) =>
      (await made("cut.plane", [bare(mesh)], { point, normal, keep, cap: true })).mesh;
    const [part, rest] = [await cut("part"), await cut("rest")];
    expect([part, rest].map(unpairedEdges)).toEqual([0, 0]);
    expect(volumeOf(part) + volumeOf(rest)).toBeCloseTo(volumeOf(mesh), 9);
    const heights = pointsOf(part.positions).map((at) => dot(at, normal) - dot(point, normal));
    expect(Math.min(...heights)).toBeCloseTo(0, 9);
  });

  test("stays closed and manifold through a saddle, and across a mesh that meets itself", async () => {
    const steps = bare(
      blocks([
        [0, 0, 0],
        [1, 0, 0],
        [1, 1, 0],
        [1, 1, 1],
      ]),
    );
    const eight = ([x, y, z]) => [x, y, x * z];
    const twisted = bare(moved(lumpy(icosphere(1), 2, 0.1), eight));
    const random = new Random(1);
    for (const solid of [steps, twisted, steps, twisted, steps, steps, steps, steps]) {
      const normal = [0, 0, 0].map(() => random.between(-1, 1));
      const { character, figures } = await run("cut.plane", [solid], { normal, cap: true });
      expect([unpairedEdges(character.mesh), figures.manifold]).toEqual([0, true]);
    }
  });

  test("fills the ring of a torus, and not its hole", async () => {
    const { mesh } = await made("cut.plane", [bare(torus(9, 6))], {
      point: [0, 0.1, 0],
      cap: true,
    });
    expect(describeTopology(mesh).eulerCharacteristic).toBe(0);
  });

  test("at a joint follows the weights, and carries texture coordinates and morphs", async () => {
    const whole = doll({ morphs: [{ name: "grow", weight: 0 }] });
    whole.morphs = [new Float32Array(whole.mesh.positions)];
    const head = await made("cut.joint", [whole], { joint: "head" });
    expect(boundsOf(head.mesh.positions).min[1]).toBeCloseTo(2.05, 6);
    const heights = pointsOf(head.mesh.positions).map(([, y]) => y);
    expect(largestDifference(heights, (vertex) => 4 * head.mesh.uvs[2 * vertex + 1])).toBeLessThan(
      1e-6,
    );
    expect(largestDifference(head.morphs[0], head.mesh.positions)).toBeLessThan(1e-6);
    expect(weightOf(head, heights.indexOf(Math.min(...heights)), "hips")).toBeCloseTo(0.5, 5);
    expectWeightsToSumToOne(head);
  });

  test("by segment takes whole faces, and can close the rest", async () => {
    const cube = bare(blocks([[0, 0, 0]]));
    expect((await run("cut.segment", [cube], { segment: 2 })).figures).toMatchObject({
      triangles: 2,
      rims: 1,
    });
    const closed = await made("cut.segment", [cube], { segment: 2, keep: "rest", cap: true });
    expect([unpairedEdges(closed.mesh), volumeOf(closed.mesh)]).toEqual([0, expect.closeTo(1, 12)]);
    const crest = await made("cut.segment", [doll()], { segment: 2, by: "weights" });
    expect(boundsOf(crest.mesh.positions).min[1]).toBe(3);
  });

  test.each([
    ["cut.plane", { point: [0, 9, 0] }, /All of the mesh lies behind the plane/],
    ["cut.plane", { normal: [0, 0, 0] }, /needs a direction/],
    ["cut.joint", { joint: "hips", keep: "rest" }, /"hips" and those below it move all/],
    ["cut.segment", { segment: 7, by: "weights" }, /no segment 7: there are 3/],
  ])("%s refuses %j", async (name, settings, message) => {
    await expect(run(name, [doll()], settings)).rejects.toThrow(message);
  });
});

test("repairing closes the holes up to a width, and leaves wider openings", async () => {
  const tube = lathe(24, 8, (v) => [1, v]);
  const holed = bare({
    ...tube,
    indices: tube.indices.filter((_, corner) => Math.floor(corner / 3) !== 200),
  });
  const small = await run("repair.holes", [holed]);
  expect(small.figures).toMatchObject({ holesClosed: 1, closed: false });
  const all = await run("repair.holes", [holed], { widest: 1 });
  expect([all.figures.holesClosed, unpairedEdges(all.character.mesh)]).toEqual([3, 0]);
});
