import { describe, expect, test } from "@jest/globals";
import { boundsOf } from "../../../src/core/geometry";
import { readOff } from "../../../src/mesh/off";
import { describeTopology } from "../../../src/mesh/surface/topology";
import { vertexCount } from "../../../src/mesh/triangle-mesh";
import { writeOff } from "../../../src/mesh/write-off";
import {
  blocks,
  icosphere,
  pointsOf,
  torus,
  unpairedEdges,
  uvSphere,
  volumeOf,
} from "../../mesh/shapes";
import { skeletonFrom, swingClip, worldPoints } from "../../rig/bodies";
import { bytesOf } from "../../support/sample-files";
import { bare, doll, expectSeamsToHold, expectWeightsToSumToOne, made, run } from "./dolls";

describe("fusing", () => {
  const small = () =>
    doll({ name: "imp", size: 0.02, columns: 5, radius: 0.9, rolls: 3, unit: 0.01 });

  test("two closed characters gives one, whose seam stays shut as it moves", async () => {
    const inputs = [doll({ columns: 13, rolls: 1 }), small()];
    const before = structuredClone(
      inputs.map(({ mesh, weights, clips }) => ({ mesh, weights, clips })),
    );
    const { character, figures, warnings } = await run("fuse.joint", inputs);
    expect(figures).toMatchObject({ closed: true, manifold: true, pieces: 1, stitched: true });
    expect([unpairedEdges(character.mesh), warnings]).toEqual([0, []]);
    expect(describeTopology(character.mesh).eulerCharacteristic).toBe(2);
    expectWeightsToSumToOne(character);
    expectSeamsToHold(character, character.clips[0]);
    expect(
      JSON.stringify(inputs.map(({ mesh, weights, clips }) => ({ mesh, weights, clips }))),
    ).toBe(JSON.stringify(before));

    expect(character.skeleton.names).toEqual(["hips", "head", "head mount", "crest"]);
    expect(character.materials.map(({ name, textures }) => [name, textures.color.bytes])).toEqual([
      ["skin", inputs[0].materials[0].textures.color.bytes],
      ["skin 2", inputs[1].materials[0].textures.color.bytes],
    ]);
    expect(character.copyright).toBe("doll; imp");
    const top = boundsOf(character.mesh.positions).max[1];
    expect(top).toBeGreaterThan(3.5);
    expect(worldPoints(character.skeleton)[3][1]).toBeCloseTo(top - figures.scale * 0.02, 6);
  });

  test("keeps the part's own movement: within a matching clip, or as a layer", async () => {
    const [body, part] = [doll(), small()];
    part.clips = [
      swingClip(part.skeleton, "Imp_Walking", { crest: 0.8 }),
      swingClip(part.skeleton, "Nod", { head: 0.4 }),
      swingClip(part.skeleton, "Kick", { hips: 0.4 }),
    ];
    const { skeleton, clips } = await made("fuse.joint", [body, part]);
    const movers = ({ name, tracks }) => [name, tracks.map(({ target }) => skeleton.names[target])];
    expect(clips.map(movers)).toEqual([
      ["Walk", ["hips", "head", "crest"]],
      ["Nod layer", ["head mount"]],
    ]);
  });

  test.each([
    ["a ball and a cube", icosphere(2), blocks([[5, 5, 5]]), {}, 2],
    [
      "a ball and a slanting half of one",
      uvSphere(6, 5),
      icosphere(1),
      { partNormal: [1, -1, 0], turn: 40 },
      2,
    ],
    [
      "two halves of tori",
      torus(9, 6),
      torus(12, 5),
      { normal: [1, 0, 0], partNormal: [0, 0, 1] },
      2,
    ],
  ])(
    "%s by planes is closed and manifold, in a file too",
    async (_, body, part, settings, characteristic) => {
      const fused = await made("fuse.plane", [bare(body), bare(part)], settings);
      expect([unpairedEdges(fused.mesh), fused.skeleton]).toEqual([0, undefined]);
      expect(volumeOf(fused.mesh)).toBeGreaterThan(volumeOf(body) / 2);
      const { mesh } = readOff(bytesOf(writeOff(fused.mesh)), "fused.off");
      expect(vertexCount(mesh) - mesh.indices.length / 6).toBe(characteristic);
    },
  );

  test("joins what was cut before, and gives a bare part the body's joint", async () => {
    const stump = await made("cut.plane", [doll()], { point: [0, 2.6, 0], keep: "rest" });
    const dome = await made("cut.plane", [bare(icosphere(1))], { point: [0, 0.1, 0] });
    const fused = await made("fuse.rims", [stump, dome], { scale: 1.5 });
    expect(unpairedEdges(fused.mesh)).toBe(0);
    expect(fused.materials).toHaveLength(2);
    expect(fused.skeleton.names[fused.skeleton.parents.at(-1)]).toBe("head");
    expectSeamsToHold(fused, fused.clips[0]);
  });

  test("smoothing takes the corners off a seam", async () => {
    const boxes = [bare(blocks([[0, 0, 0]])), bare(blocks([[0, 0, 0]]))];
    const widest = async (smooth) => {
      const points = pointsOf((await made("fuse.plane", boxes, { smooth })).mesh.positions);
      const seam = points.filter(([, y]) => y > 0.4 && y < 0.9);
      return Math.max(...seam.map(([x, , z]) => Math.hypot(x - 0.5, z - 0.5)));
    };
    expect(await widest(0)).toBeCloseTo(Math.SQRT1_2, 9);
    expect(await widest(20)).toBeLessThan(0.69);
  });

  const wholly = (character, joint) => {
    character.weights.joints.fill(character.skeleton.find(joint));
    return character;
  };

  test("opens a head that comes off whole, and stitches it", async () => {
    const { character, figures, warnings } = await run("fuse.joint", [
      doll(),
      wholly(small(), "head"),
    ]);
    expect(figures).toMatchObject({ closed: true, manifold: true, pieces: 1, stitched: true });
    expect([unpairedEdges(character.mesh), warnings]).toEqual([0, []]);
    expectWeightsToSumToOne(character);
    expectSeamsToHold(character, character.clips[0]);
  });

  test("closes the holes that a body came with, if asked", async () => {
    const body = doll();
    const mesh = {
      ...body.mesh,
      indices: body.mesh.indices.filter((_, corner) => Math.floor(corner / 3) !== 40),
      materials: undefined,
    };
    const holed = { ...body, mesh };
    const closedWith = async (closeHoles) =>
      (await run("fuse.joint", [holed, small()], { closeHoles })).figures.closed;
    expect([await closedWith(false), await closedWith(true)]).toEqual([false, true]);
  });

  test("sets on a head that is not to be stitched, and closes the neck", async () => {
    const rigid = wholly(small(), "head");
    const { character, figures, warnings } = await run("fuse.joint", [doll(), rigid], {
      stitch: false,
    });
    expect(figures).toMatchObject({ closed: true, pieces: 2, stitched: false });
    expect(warnings).toEqual([
      expect.stringContaining("The part comes apart there with no opening"),
    ]);
    expectSeamsToHold(character, character.clips[0]);
  });

  test("refuses closed meshes for rims, and a body with no head", async () => {
    await expect(run("fuse.rims", [doll(), doll()])).rejects.toThrow(/The body has no rim/);
    const skeleton = skeletonFrom(["a", "b", "c"].map((name) => [name, undefined, [0, 0, 0]]));
    const headless = { ...doll(), skeleton, clips: [] };
    await expect(run("fuse.joint", [headless, doll()])).rejects.toThrow(
      /joint: No joint .* "head"/,
    );
  });
});
