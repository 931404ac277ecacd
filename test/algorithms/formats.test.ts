import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { createCharacter } from "../../src/algorithms/character";
import { checkCharacter } from "../../src/algorithms/check-character";
import { jointMatrices } from "../../src/algorithms/deform";
import { writeCharacter } from "../../src/algorithms/formats/write-character";
import { clipFromFrames, poseAt, readFrames } from "../../src/algorithms/frames";
import { EmberwalkError } from "../../src/core/error";
import { bytesOf, floorGlb, SAMPLE_BVH, seeded } from "../support/sample-files";
import {
  centresByCharacter,
  centresByGltf,
  openFiles,
  relativeGap,
  validationFaults,
} from "./gltf-checks";
import { awkwardGlb, sampleCharacter } from "./samples";

const write = async (character, name, options?) =>
  (await writeCharacter(character, name, options)).files;
const through = async (character, name) =>
  (await openFiles(await write(character, name))).character;
const placesAt = ({ skeleton, clips }, time) =>
  jointMatrices(skeleton, poseAt(skeleton, clips[0], time)).flatMap((matrix) =>
    matrix.slice(12, 15),
  );

describe("glTF", () => {
  test("skins, props and morph targets move as they did, there and back", async () => {
    const glb = await awkwardGlb();
    const { character, warnings } = await openFiles({ "a.glb": glb });
    expect(warnings.map(({ message }) => message).join()).toMatch(/add up to 1.*skin was bound/);
    const written = (await write(await through(character, "a.vcc"), "b.glb")).get("b.glb");
    expect(await validationFaults(written)).toEqual([]);
    for (const time of [0, 0.7, 2]) {
      const wanted = await centresByGltf(glb, 0, time);
      expect(relativeGap(wanted, centresByCharacter(character, 0, time))).toBeLessThan(1e-5);
      expect(relativeGap(wanted, await centresByGltf(written, 0, time))).toBeLessThan(1e-5);
    }
  });

  test("a mirrored part still faces outwards", async () => {
    const { mesh } = (await openFiles({ "a.glb": await awkwardGlb() })).character;
    expect([...mesh.indices]).toEqual([2, 1, 0, 3, 4, 5, 6, 7, 8]);
  });

  test("a posed model with no clips keeps its pose as one", async () => {
    const glb = await awkwardGlb((model) => model.getRoot().listAnimations()[0].dispose());
    const { character } = await openFiles({ "a.glb": glb });
    expect(character.clips.map(({ name }) => name)).toEqual(["pose"]);
    expect(relativeGap(await centresByGltf(glb), centresByCharacter(character, 0))).toBeLessThan(
      1e-5,
    );
  });

  test("a model in which nothing moves is a mesh alone", async () => {
    const { character } = await openFiles({ "a.glb": floorGlb() });
    expect([character.skeleton, character.weights, character.mesh.indices.length]).toEqual([
      undefined,
      undefined,
      6,
    ]);
  });

  test.each(["a.glb", "100% #1.gltf"])(
    "%s keeps materials, textures, clips and the notice",
    async (name) => {
      const character = sampleCharacter();
      const back = await through(character, name);
      expect(back).toMatchObject({
        materials: character.materials,
        clips: character.clips,
        copyright: "© Emberwalk",
      });
      expect(centresByCharacter(back, 0, 0.5)).toEqual(
        centresByCharacter(character, 0, 0.5).map((each) => expect.closeTo(each, 6)),
      );
    },
  );

  test("nodes keep their names, extras and own attributes, and stay hidden", async () => {
    const glb = await awkwardGlb((model) => {
      const [rig, , , first] = model.getRoot().listNodes();
      const [primitive] = first.getMesh().listPrimitives();
      primitive.setAttribute("_LIGHT", primitive.getAttribute("WEIGHTS_0").clone());
      first.setExtras({ collide: "bodies" });
      rig.setExtras({ shadow: false });
    });
    const { character } = await openFiles({ "a.glb": glb });
    character.nodes[2].hidden = true;
    const back = await through(await through(character, "a.vcc"), "b.glb");
    expect(back.nodes).toEqual(character.nodes);
    expect(back.skeleton.morphs).toEqual(character.skeleton.morphs);
    expect(back.nodes).toMatchObject([
      { name: "sword", extras: { shadow: false } },
      { name: "skin 1", extras: { collide: "bodies" }, attributes: [{ name: "_LIGHT", width: 4 }] },
      { name: "skin 4", hidden: true },
    ]);
  });

  test("the files beside a glTF file are named after it", async () => {
    const files = await write(sampleCharacter(), "flag.gltf");
    expect([...files.keys()].sort()).toEqual(["flag.bin", "flag.gltf", "flag_1.png"]);
  });

  test("a clip that holds still keeps its length", async () => {
    const character = { ...sampleCharacter(), clips: [{ name: "wait", duration: 3, tracks: [] }] };
    expect(await validationFaults((await write(character, "a.glb")).get("a.glb"))).toEqual([]);
    expect((await through(character, "a.glb")).clips[0]).toMatchObject({
      name: "wait",
      duration: 3,
    });
  });

  test("any changed byte gives a sound character or our error", async () => {
    const glb = (await write(sampleCharacter(), "a.glb")).get("a.glb");
    const edit = fc.tuple(
      fc.nat(glb.length - 1),
      fc.constantFrom(...bytesOf('0129-"e'), 0x7f, 0xff),
    );
    const holds = ([at, byte]) =>
      openFiles({ "a.glb": glb.with(at, byte) }).then(
        ({ character }) => checkCharacter(character) === undefined,
        (error) => error instanceof EmberwalkError,
      );
    await fc.assert(fc.asyncProperty(edit, holds), seeded(60));
  });
});

describe("other formats", () => {
  test("OBJ keeps the file's vertices, materials and images", async () => {
    const character = sampleCharacter();
    const { mesh, materials } = await through(character, "my flag.obj");
    expect([mesh.positions, mesh.uvs, mesh.copies]).toEqual([
      character.mesh.positions,
      character.mesh.uvs,
      character.mesh.copies,
    ]);
    expect(materials[0].textures.color.bytes).toEqual(character.materials[0].textures.color.bytes);
    expect(materials[1]).toMatchObject({
      name: "trim",
      color: [1, 0, 0, 0.5],
      emissive: [2, 1, 0],
    });
  });

  test("BVH keeps where the joints are, through GLB too", async () => {
    const { character } = await openFiles({ "a.bvh": bytesOf(SAMPLE_BVH) });
    const back = await through(await through(character, "a.glb"), "b.bvh");
    const { duration } = character.clips[0];
    expect(relativeGap(placesAt(character, duration), placesAt(back, duration))).toBeLessThan(1e-5);
  });

  test.each([
    [
      "a.off",
      "OFF cannot hold the skeleton, the clips, the weights, the morph targets, the materials",
    ],
    ["a.bvh", "BVH cannot hold the mesh, the weights"],
  ])("writing %s says what is lost", async (name, message) => {
    expect((await writeCharacter(sampleCharacter(), name)).warnings[0].message).toContain(message);
  });

  test("one clip can be chosen for any format", async () => {
    const character = sampleCharacter();
    character.clips.push({ name: "wait", duration: 3, tracks: [] });
    const { clips } = (await openFiles(await write(character, "a.vcc", { clip: "Wait" })))
      .character;
    expect(clips.map(({ name }) => name)).toEqual(["wait"]);
  });

  test.each(["A.GLB", "A.GlTF", "A.VCC", "A.OBJ", "A.OFF", "A.COFF"])(
    "%s is written and read",
    async (name) => {
      expect((await through(sampleCharacter(), name)).mesh.indices).toHaveLength(6);
    },
  );

  test("a character whose parts do not fit is refused before anything is written", async () => {
    const { mesh } = sampleCharacter();
    const broken = createCharacter({ mesh: { ...mesh, indices: mesh.indices.with(1, 9) } });
    await expect(write(broken, "a.vcc")).rejects.toThrow(
      "mesh.indices: It refers to vertex 9 of 5.",
    );
  });
});

describe("clips as tables", () => {
  test.each(["matrix", "euler", "quaternion"])("a clip goes to %s form and back", (form) => {
    const { skeleton, clips } = sampleCharacter();
    const frames = readFrames(skeleton, clips[0], form, { frameRate: 4, order: "YZX" });
    expect(frames.times).toEqual([0, 0.25, 0.5, 0.75, 1]);
    const back = clipFromFrames(skeleton, "again", frames);
    const matricesOf = (clip) => jointMatrices(skeleton, poseAt(skeleton, clip, 0.75)).flat();
    expect(matricesOf(back)).toEqual(matricesOf(clips[0]).map((each) => expect.closeTo(each, 5)));
  });

  test("Euler angles are degrees, in the order asked for", () => {
    const { skeleton, clips } = sampleCharacter();
    const [, last] = readFrames(skeleton, clips[0], "euler", { frameRate: 1, order: "YXZ" }).joints;
    expect(last[1].angles).toEqual([90, 0, 90].map((each) => expect.closeTo(each, 4)));
  });
});
