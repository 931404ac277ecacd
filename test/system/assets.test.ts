import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import validator from "gltf-validator";
import { ASSETS } from "../../tools/assets";
import { createIo } from "../../tools/kit/gltf";

const FOLDER = new URL("../../assets/", import.meta.url);
const FIGURES = ["figure", "youth", "guide", "lady", "scholar", "child"];
const CLIPS = ["idle", "walk", "run", "jump", "wave", "point", "talk", "clap", "bow"];

const files = readdirSync(FOLDER);
const bytesOf = (file) => new Uint8Array(readFileSync(new URL(file, FOLDER)));
const io = await createIo();

async function faultsOf(bytes) {
  const { issues } = await validator.validateBytes(bytes, { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity === 0);
}

describe("the files that ship", () => {
  test("each has a generator, and each generator its file", () => {
    expect(files.toSorted()).toEqual(Object.keys(ASSETS).toSorted());
  });

  test.each(files.filter((file) => file.endsWith(".glb")))(
    "%s passes the Khronos validator, packed and unpacked",
    async (file) => {
      expect(await faultsOf(bytesOf(file))).toEqual([]);
      // The validator cannot see into meshopt's buffers.
      const document = await io.readBinary(bytesOf(file));
      const extensions = document.getRoot().listExtensionsUsed();
      extensions.find(({ extensionName }) => extensionName.includes("meshopt"))?.dispose();
      expect(await faultsOf(await io.writeBinary(document))).toEqual([]);
    },
  );

  test.each(FIGURES)("the %s is skinned, and has every clip", async (name) => {
    const root = (await io.readBinary(bytesOf(`${name}.glb`))).getRoot();
    expect(root.listSkins()).toHaveLength(1);
    expect(root.listAnimations().map((clip) => clip.getName())).toEqual(CLIPS);
  });

  test("the garden has under 250,000 triangles", async () => {
    const meshes = (await io.readBinary(bytesOf("garden.glb"))).getRoot().listMeshes();
    const corners = meshes.map((mesh) => mesh.listPrimitives()[0].getIndices().getCount());
    expect(corners.reduce((sum, count) => sum + count) / 3).toBeLessThan(250_000);
  });
});
