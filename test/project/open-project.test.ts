import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { describeProblem } from "../../src/core/error";
import { objModelParts } from "../../src/mesh/obj-parts";
import { packGlb, unpackGlb } from "../../src/project/gltf/glb";
import { locateDropped, memorySource } from "../../src/project/memory-source";
import { inspectProject, openProject } from "../../src/project/open-project";
import {
  boxObj,
  bytesOf,
  floorGlb,
  floorGltf,
  mutationsOf,
  SAMPLE_BVH,
  samplePng,
  SAVED_FORMS,
  seeded,
} from "../support/sample-files";

const mapOf = (files) =>
  new Map(Object.entries(files).map(([path, each]) => [path, bytesOf(each)]));

/** Opens the first of the files. */
const open = (files, options?) =>
  openProject(memorySource(mapOf(files)), Object.keys(files)[0], options);
const sceneOf = (model, fields = {}) => ({ emberwalk: 1, environment: { model }, ...fields });
const told = (problems) => problems.map(describeProblem);
const jsonOf = (bytes) => JSON.parse(Buffer.from(bytes).toString());

/** The floor as a .gltf file with its data and a texture beside it. */
function texturedGltf(bufferUri, imageUri) {
  const { json } = floorGltf();
  json.buffers[0].uri = bufferUri;
  json.meshes[0].primitives[0].material = 0;
  const materials = [
    { pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } },
  ];
  return { ...json, materials, textures: [{ source: 0 }], images: [{ uri: imageUri }] };
}

describe("a scene", () => {
  const host = { id: "host", model: "host.glb", position: [0, 0, 0] };

  test("a bare model is a scene with every default", async () => {
    const { kind, scene, models, warnings } = await open({ "site/Hall.GLB": floorGlb() });
    expect([kind, scene.environment.model, warnings]).toEqual(["model", "Hall.GLB", []]);
    expect(models.get("Hall.GLB")).toMatchObject({ name: "site/Hall.GLB", format: "glb" });
  });

  test("a broken character is reported, and the rest is kept", async () => {
    const scene = sceneOf("a.glb", { characters: [host] });
    const { models, errors } = await open({ "a.scene.json": scene, "a.glb": floorGlb() });
    expect([...models.keys()]).toEqual(["a.glb"]);
    expect(told(errors)).toEqual([
      expect.stringMatching(
        /^a.scene.json, line 9, characters\[0\].model: .*"host.glb" was not found/,
      ),
    ]);
  });

  test("mistakes in the file and in its assets are thrown together", async () => {
    const opening = open({ "a.scene.json": sceneOf("gone.glb", { view: "x" }) });
    await expect(opening).rejects.toThrow(/no view "x".*\n.*"gone.glb" was not found/);
  });

  test("a clip that the model lacks is a warning that offers the likely one", async () => {
    const figure = floorGlb(
      (json) => (json.animations = [{ name: "Wave", channels: [], samplers: [] }]),
    );
    const avatar = { model: "host.glb", clips: { idle: "Wave", run: "Sprint" } };
    const scene = sceneOf("host.glb", { avatar, characters: [{ ...host, clip: "Wave1" }] });
    const { warnings } = await open({ "a.scene.json": scene, "host.glb": figure });
    expect(warnings).toMatchObject([
      { field: "avatar.clips.run", hint: 'Choose from "Wave".' },
      { field: "characters[0].clip", hint: 'Did you mean "Wave"?' },
    ]);
  });

  test("clips are fetched from BVH files and from models that hold nothing else", async () => {
    const pack = {
      asset: { version: "2.0" },
      animations: [{ name: "Skip", channels: [], samplers: [] }],
    };
    const clips = {
      idle: "moves/a.bvh",
      walk: "pack.gltf#skip",
      run: "pack.gltf#Skp",
      jump: "bow",
    };
    const crowds = [{ id: "guests", count: 2, position: [0, 0, 0], clip: "gone.bvh" }];
    const { motions, models, errors, warnings } = await open({
      "a.scene.json": sceneOf("a.glb", { avatar: { clips }, crowds }),
      "a.glb": floorGlb(),
      "pack.gltf": pack,
      "moves/a.bvh": SAVED_FORMS["UTF-16"](SAMPLE_BVH),
    });
    expect([...motions]).toEqual([["moves/a.bvh", SAMPLE_BVH]]);
    expect(models.has("pack.gltf")).toBe(true);
    expect(warnings).toMatchObject([{ field: "avatar.clips.run", hint: 'Did you mean "Skip"?' }]);
    expect(errors).toMatchObject([{ field: "crowds[0].clip" }]);
  });

  test.each([
    ["../a.glb", /outside the scene's folder/],
    ["models/../../a.glb", /outside the scene's folder/],
    ["/a.glb", /absolute path/],
    ["C:\\models\\a.glb", /absolute path/],
    ["https://example.invalid/a.glb", /another origin/],
    ["//example.invalid/a.glb", /another origin/],
  ])("the path %s is refused", async (model, message) => {
    await expect(open({ "a.scene.json": sceneOf(model), "a.glb": floorGlb() })).rejects.toThrow(
      message,
    );
  });

  test("each file is read once, and progress climbs to 1", async () => {
    const scene = sceneOf("host.glb", {
      characters: [host, { ...host, id: "2", model: "./host.glb" }],
    });
    const files = memorySource(mapOf({ "a.scene.json": scene, "host.glb": floorGlb() }));
    const [reads, fractions] = [[], []];
    const source = { read: (path, options) => reads.push(path) && files.read(path, options) };
    await openProject(source, "a.scene.json", {
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect(reads).toEqual(["a.scene.json", "host.glb"]);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.indexOf(1)).toBe(fractions.length - 1);
  });

  test("an abort rejects with its own reason, not as bad input", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort("switched") };
    await expect(
      open({ "a.scene.json": sceneOf("a.glb"), "a.glb": floorGlb() }, options),
    ).rejects.toBe("switched");
  });
});

describe("a file that is not what it is called", () => {
  test.each([
    ["", /is empty/],
    [samplePng(), /a PNG image, not a GLB/],
    ["PK\x03\x04", /a zip archive.*Unpack/],
    ["Kaydara FBX Binary  \0", /an FBX model.*export it as GLB/],
    ["\n<!DOCTYPE html><title>Not found</title>", /an HTML web page.*missing file/],
    ["version https://git-lfs.github.com/spec/v1\n", /Git LFS pointer.*git lfs pull/],
    ["a\x01b\0\0c\x02d\x03e", /binary data of an unknown kind/],
    [boxObj(), /plain text, not a GLB/],
    [sceneOf("a.glb"), /JSON, but not a glTF model/],
    [floorGlb().slice(0, 8), /truncated: it has only 8 bytes/],
    [floorGlb().slice(0, 300), /truncated: it has 300 of its \d+ bytes/],
    [floorGlb().with(4, 1), /glTF 1, and only glTF 2/],
    [{ asset: { version: "1.0" }, nodes: {} }, /glTF 1.0, and only glTF 2/],
  ])("is named for what it is (%#)", async (content, message) => {
    await expect(open({ "a.glb": content })).rejects.toThrow(
      new RegExp(`^a.glb: .*${message.source}`),
    );
  });

  test("a model named as a scene file is refused", async () => {
    await expect(open({ "a.scene.json": floorGlb() })).rejects.toThrow(
      /a GLB model, not a scene file/,
    );
  });
});

describe("glTF", () => {
  const { binary } = floorGltf();

  test.each([
    [(json) => (json.extensionsRequired = ["ACME_magic"]), /needs ACME_magic/],
    [
      (json) => (json.nodes[0].mesh = 3),
      /nodes\[0\].mesh: It refers to meshes\[3\], and there are 1/,
    ],
    [
      (json) => (json.materials = [{ normalTexture: { index: 0 } }]),
      /normalTexture: .*textures\[0\]/,
    ],
    [(json) => (json.nodes[0].scale = [1, 1]), /nodes\[0\].scale: glTF does not allow/],
    [(json) => (json.nodes[0].children = [0]), /nodes\[0\]: The nodes form a loop/],
    [
      (json) => (json.accessors[0].count = 5),
      /accessors\[0\]: .*ends at byte 60, and bufferViews\[0\] has 48/,
    ],
    [(json) => (json.bufferViews[1].byteLength = 99), /bufferViews\[1\]: .*out of range/],
    [(json) => (json.buffers[0].byteLength = 999), /truncated: its data has 60 of 999 bytes/],
    [
      (json) => (json.buffers[0].uri = "https://example.invalid/a.bin"),
      /buffers\[0\]: .*another origin/,
    ],
    [
      (json) => (json.buffers[0].uri = "%2e%2e/a.bin"),
      /buffers\[0\]: .*outside the scene's folder/,
    ],
    [
      (json) => (json.buffers[0].uri = "a.bin"),
      /a.glb, buffers\[0\]: The file "a.bin" was not found/,
    ],
    [(json) => (json.meshes[0].primitives[0].mode = 1), /has no faces/],
    [(_, data) => data.setFloat32(4, NaN, true), /position is not three finite numbers/],
    [(_, data) => data.setUint16(48, 4, true), /refers to vertex 4 of 4/],
  ])("a fault is found before any loader sees it (%#)", async (change, message) => {
    await expect(open({ "a.glb": floorGlb(change) })).rejects.toThrow(message);
  });

  test("resources are keyed as the file spells them, escaped or not", async () => {
    const gltf = texturedGltf("my%20data%231.bin", "图\\100%25.png");
    const files = { "a.gltf": gltf, "my data#1.bin": binary, "图/100%25.png": samplePng() };
    const { models, warnings } = await open(files);
    expect([...models.get("a.gltf").resources.keys()].sort()).toEqual([
      "my%20data%231.bin",
      "图\\100%25.png",
    ]);
    expect(warnings).toEqual([]);
  });

  test("a file saved as UTF-16 reaches the loader as UTF-8", async () => {
    const gltf = texturedGltf(`data:;base64,${Buffer.from(binary).toString("base64")}`, "a.png");
    const files = { "a.gltf": SAVED_FORMS["UTF-16"](JSON.stringify(gltf)), "a.png": samplePng() };
    expect(jsonOf((await open(files)).models.get("a.gltf").bytes)).toEqual(gltf);
  });

  test.each([
    [{}, /^a.gltf, images\[0\]: The file "a.png" was not found. The texture is left out/],
    [{ "a.png": samplePng().slice(0, 40) }, /^a.png: The file is truncated.*left out/],
    [{ "a.png": "II*\0" }, /^a.png: This is a TIFF image.*left out.*PNG, JPEG/],
  ])(
    "a texture that cannot be had is a warning, and is not asked for (%#)",
    async (more, message) => {
      const { models, warnings } = await open({
        "a.gltf": texturedGltf("a.bin", "a.png"),
        "a.bin": binary,
        ...more,
      });
      expect(told(warnings)).toEqual([expect.stringMatching(message)]);
      expect(jsonOf(models.get("a.gltf").bytes).materials).toEqual([
        { pbrMetallicRoughness: { metallicFactor: 0 } },
      ]);
    },
  );

  test("a file cut short in megabytes of embedded data is said to be", async () => {
    const text = `{ "buffers": [{ "uri": "data:;base64,${"A".repeat(10_000_000)}`;
    const source = memorySource(new Map([["a.gltf", Buffer.from(text)]]));
    await expect(openProject(source, "a.gltf")).rejects.toThrow(
      /a.gltf, line 1: The file ends too early/,
    );
  });

  test("a GLB comes back with the same JSON and data", async () => {
    const chunks = unpackGlb(
      (await open({ "a.glb": floorGlb() })).models.get("a.glb").bytes,
      "a.glb",
    );
    expect([jsonOf(chunks.json), chunks.binary]).toEqual([floorGltf().json, binary]);
  });

  test("any damage gives a model or our own errors", async () => {
    const json = bytesOf(JSON.stringify(texturedGltf(undefined, "a.png")));
    const inJson = mutationsOf(json).map((damaged) => packGlb({ json: damaged, binary }));
    const property = fc.asyncProperty(fc.oneof(inJson, mutationsOf(floorGlb())), async (bytes) => {
      const { models, errors } = await inspectProject(
        memorySource(mapOf({ "a.glb": bytes })),
        "a.glb",
      );
      return models.size === 1
        ? errors.length === 0
        : errors.length > 0 && errors.every(({ hint }) => hint);
    });
    await fc.assert(property, seeded(150));
  });
});

describe("OBJ", () => {
  const obj = `mtllib mats\\a.mtl\nusemtl Wall\n${boxObj()}`;

  test("materials and textures are found, even by a path from another computer", async () => {
    const mtl = "newmtl wall\nmap_Kd C:\\Users\\me\\wall.png\nnorm gone.png\n";
    const { models, warnings } = await open({
      "a.obj": obj,
      "mats/a.mtl": mtl,
      "mats/wall.png": samplePng(),
    });
    const [{ material }] = objModelParts(models.get("a.obj"));
    expect(Object.keys(material.maps)).toEqual(["diffuse"]);
    expect(models.get("a.obj").resources.get(material.maps.diffuse.path)).toEqual(samplePng());
    expect(told(warnings)).toEqual([
      expect.stringMatching(/^mats\/a.mtl, line 3: .*gone.png" was not found/),
    ]);
  });

  test.each([
    [{}, /^a.obj, line 1: The file "mats\/a.mtl" was not found/],
    [{ "mats/a.mtl": "newmtl Walls\n" }, /material "Wall".*Did you mean "Walls"/],
  ])("a missing material is one warning (%#)", async (more, message) => {
    const { warnings } = await open({ "a.obj": obj, ...more });
    expect(told(warnings)).toEqual([expect.stringMatching(message)]);
  });

  test("stray and padding zeros do not make it binary", async () => {
    const { warnings } = await open({ "a.obj": `# made by\0\n${boxObj()}${"\0".repeat(64)}` });
    expect(warnings).toEqual([]);
  });

  test("a first comment is not taken for a film's header", async () => {
    expect((await open({ "a.obj": `# a wide room\n${boxObj()}` })).warnings).toEqual([]);
  });

  test("one cut short among its vertices is refused", async () => {
    await expect(open({ "a.obj": "v 0 0 0\nv 1 0 0\n" })).rejects.toThrow(/no faces.*cut short/);
  });
});

describe("dropped files", () => {
  const pick = (...paths) =>
    locateDropped(new Map(paths.map((path) => [path, new Blob(["x"])]))).path;

  test("a scene file comes before a model, and the top folder before those in it", () => {
    expect(pick("inn.glb", "x/Inn.Scene.JSON", "package.json")).toBe("x/Inn.Scene.JSON");
    expect(pick("x/props/cup.glb", "x/._inn.glb", "/x/inn.glb", "x/a.png")).toBe("x/inn.glb");
  });

  test("with neither, it says what to drop", () => {
    expect(() => pick("a.png", "a.mtl")).toThrow(/only .png, .mtl. Drop a .scene.json/);
  });

  test("a file dropped without its folder is found by its name", async () => {
    const source = memorySource(new Map([["Wall.PNG", new Blob(["ab"])]]));
    expect([...(await source.read("textures/wall.png"))]).toEqual([97, 98]);
  });
});
