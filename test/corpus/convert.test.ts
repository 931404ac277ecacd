import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { createLibrary } from "../../src/algorithms/built-in";
import { texturesOf } from "../../src/algorithms/character";
import { writeCharacter } from "../../src/algorithms/formats/write-character";
import { readCharacterFile } from "../../src/cli/convert";
import { boundsOf } from "../../src/core/geometry";
import {
  centresByCharacter,
  centresByGltf,
  openFiles,
  relativeGap,
  validationFaults,
} from "../algorithms/gltf-checks";
import { corpusPath, describeCorpus } from "../support/corpus";

const read = async (...parts) => (await readCharacterFile(corpusPath(...parts))).character;
const through = async (character, name) =>
  (await openFiles((await writeCharacter(character, name)).files)).character;
const imageSizes = ({ materials }) => texturesOf(materials).map(({ bytes }) => bytes.length);

describeCorpus("converting real files", () => {
  const CHARACTERS = [
    "CesiumMan",
    "Fox",
    "KayKit-Knight",
    "Quaternius-human-male",
    "Quaternius-robot",
  ];

  test.each(CHARACTERS)("%s moves the same after GLB to VCC to GLB", async (name) => {
    const original = new Uint8Array(readFileSync(corpusPath("characters", `${name}.glb`)));
    const character = await read("characters", `${name}.glb`);
    const lastClip = { ...character, clips: character.clips.slice(-1) };
    const { files } = await writeCharacter(await through(lastClip, "a.vcc"), "a.glb");
    expect(await validationFaults(files.get("a.glb"))).toEqual([]);

    const clip = character.clips.length > 0 ? character.clips.length - 1 : undefined;
    const wanted = await centresByGltf(original, clip, 0.4);
    expect(relativeGap(wanted, centresByCharacter(character, clip, 0.4))).toBeLessThan(1e-4);
    const written = await centresByGltf(files.get("a.glb"), 0, 0.4);
    expect(relativeGap(wanted, written)).toBeLessThan(1e-4);
  });

  test.each([
    ["milk-truck/CesiumMilkTruck.gltf", 3624],
    ["CesiumBalloonKTX2.glb", 13224],
    ["kaykit-stairs/stairs_walled.obj", 790],
  ])("%s keeps its triangles and images as a valid GLB", async (file, triangles) => {
    const character = await read("formats", file);
    const { files } = await writeCharacter(character, "a.glb");
    expect(await validationFaults(files.get("a.glb"))).toEqual([]);
    const back = (await openFiles(files)).character;
    expect(back.mesh.indices.length).toBe(3 * triangles);
    expect(imageSizes(back)).toEqual(imageSizes(character));
    expect(imageSizes(back).length).toBeGreaterThan(0);
  });

  test("every mesh keeps its vertices, in order, through OFF and OBJ", async () => {
    for (const file of readdirSync(corpusPath("meshes"))) {
      const character = await read("meshes", file);
      const back = await through(await through(character, "a.off"), "a.obj");
      expect(relativeGap(centresByCharacter(character), centresByCharacter(back))).toBeLessThan(
        1e-9,
      );
    }
  });

  test.each([
    ["Quaternius-human-male.glb", ["motion", "pymo_walk.bvh"], {}],
    ["CesiumMan.glb", ["characters", "Quaternius-robot.glb"], { clip: "Robot_Walking" }],
  ])("%s takes another's walk, and keeps its feet on its floor", async (file, source, settings) => {
    const inputs = [await read("characters", file), await read(...source)];
    const { character } = await createLibrary().run("motion.retarget", inputs, settings);
    const rest = boundsOf(inputs[0].mesh.positions);
    const height = rest.max[1] - rest.min[1];
    for (const time of [0.2, 0.5, 0.9]) {
      const { min, max } = boundsOf(
        centresByCharacter(character, character.clips.length - 1, time),
      );
      expect(Math.abs(min[1] - rest.min[1])).toBeLessThan(0.04 * height);
      expect(max[1] - min[1]).toBeGreaterThan(0.85 * height);
    }
  });
});
