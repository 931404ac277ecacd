import { describe, expect, test } from "@jest/globals";
import { describeProblem } from "../../src/core/error";
import { checkPanorama } from "../../src/project/image-file";
import { pixelSizeOf } from "../../src/project/image-size";
import { memorySource } from "../../src/project/memory-source";
import { inspectProject } from "../../src/project/open-project";
import { bytesOf, floorGlb, samplePng } from "../support/sample-files";

async function errorsOf(path, content) {
  const source = memorySource(new Map([[path, content]]));
  return (await inspectProject(source, path)).errors.map(describeProblem).join("\n");
}

test.each([
  ["a.Scene.JSON", 16, "16"],
  ["a.json", 64, "64"],
  ["a.obj", 400, "400"],
  ["a.glb", 1024, "1,024"],
])("%s is refused unread past %d MB", async (path, megabytes, told) => {
  const unreadable = { size: megabytes * 2 ** 20 + 1 };
  expect(await errorsOf(path, unreadable)).toContain(`"${path}" is larger than ${told} MB`);
});

describe("a scene", () => {
  const position = [0, 0, 0];
  const many = (count, entry) =>
    Array.from({ length: count }, (_, index) => ({ id: `a${index}`, position, ...entry }));
  const scatter = (count) => [{ count, position, size: [9, 9] }];

  test.each([
    [{ effects: Array(10_001).fill(0) }, /effects: It has 10,001 items, and the limit is 10,000/],
    [{ characters: Array(1001).fill(0) }, /characters: It has 1,001 items/],
    [{ blocks: [{ do: Array(1001).fill(0) }] }, /blocks\[0\].do: It has 1,001 items/],
    [{ effectDefinitions: { ...Array(1001).fill(0) } }, /It has 1,001 effects/],
    [{ crowds: many(6, { count: 2000 }) }, /crowds: It has 12,000 figures in all/],
    [{ trees: many(6, { scatter: scatter(1999) }) }, /trees: It has 12,000 trees in all/],
    [{ props: many(11, { model: "a.glb", scatter: scatter(99_999) }) }, /1,100,000 copies in all/],
  ])("that asks for too much is told the limit first (%#)", async (fields, message) => {
    const scene = { emberwalk: 1, environment: { model: "a.glb" }, ...fields };
    const [first] = (await errorsOf("a.scene.json", bytesOf(scene))).split("\n");
    expect(first).toMatch(message);
  });
});

describe("a glTF model", () => {
  /** An accessor with no data behind it is all zeros. */
  const declare = (json, count, type = "VEC3") =>
    json.accessors.push({ componentType: 5126, type, count }) - 1;
  const instances = (count) => (json) => {
    const attributes = { TRANSLATION: declare(json, count) };
    json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes } };
  };
  const packed = { buffer: 0, byteLength: 48, byteStride: 12, count: 1e9 };

  test.each([
    [(json) => declare(json, 4e7, "MAT4"), /2,442 MB of decoded data, and the limit is 2,048/],
    [(json) => (json.bufferViews[0].extensions = { EXT_meshopt_compression: packed }), /decoded/],
    [instances(3e7), /60,000,000 triangles, and the limit is 50,000,000/],
    [instances(2e6), /2,000,000 copies of its meshes/],
    [(json) => (json.meshes[0].primitives[0].attributes.POSITION = declare(json, 6e7)), /vertices/],
    [(json) => (json.nodes = Array(1_000_001).fill(0)), /1,000,001 nodes/],
  ])("that declares too much is refused (%#)", async (change, message) => {
    expect(await errorsOf("a.glb", floorGlb(change))).toMatch(message);
  });
});

describe("an image", () => {
  function withSize(start, offset, write, [width, height]) {
    const bytes = Buffer.concat([Buffer.from(start, "latin1"), Buffer.alloc(100)]);
    const step = write.includes("32") ? 4 : 2;
    bytes[write](width, offset);
    bytes[write](height, offset + step);
    return bytesOf(bytes);
  }
  const HEADERS = {
    PNG: (size) => withSize(samplePng(), 16, "writeUInt32BE", size),
    GIF: (size) => withSize("GIF89a", 6, "writeUInt16LE", size),
    BMP: (size) => withSize("BM", 18, "writeInt32LE", size),
    KTX2: (size) => withSize("\xabKTX 20", 20, "writeUInt32LE", size),
  };

  test.each(Object.entries(HEADERS))("has its size read from a %s header", (_, header) => {
    expect(pixelSizeOf(header([300, 200]))).toEqual([300, 200]);
  });

  test.each([[HEADERS.PNG([30_000, 20_000])], [bytesOf("#?RADIANCE\n\n-Y 20000 +X 30000\n")]])(
    "that declares too many pixels is refused (%#)",
    (bytes) => {
      expect(() => checkPanorama(bytes, "sky")).toThrow(/^sky: .* 30,000 × 20,000 pixels, and the/);
    },
  );
});
