// The corners of glTF 2.0 that exporters use, as plain JSON with the answer worked out.
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { checkCharacter } from "../../src/algorithms/check-character";
import { poseMesh } from "../../src/algorithms/deform";
import { writeGlb } from "../../src/algorithms/formats/gltf/write-gltf";
import { poseAt } from "../../src/algorithms/frames";
import { EmberwalkError } from "../../src/core/error";
import { bytesOf, samplePng, seeded } from "../support/sample-files";
import { openFiles, validationFaults } from "./gltf-checks";

const COMPONENTS = { Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Float32Array: 5126 };
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };
const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0];
const thrice = (values) => [...values, ...values, ...values];
const near = (values) => values.map((value) => expect.closeTo(value, 4));
const dataUri = (bytes) =>
  `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`;

/** One triangle on node 0, beside two bare nodes, after `change` has had it. */
function modelWith(change) {
  const primitive = { attributes: {} };
  const nodes = [{ mesh: 0 }, { translation: [0, 0, 1] }, { translation: [0, 0, 2] }];
  const json = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, 1, 2] }],
    nodes,
    meshes: [{ primitives: [primitive] }],
    accessors: [],
    bufferViews: [],
    buffers: [],
  };
  const view = ({ buffer, byteLength }) => {
    const index = json.buffers.push({ byteLength, uri: dataUri(buffer) }) - 1;
    return json.bufferViews.push({ buffer: index, byteLength }) - 1;
  };
  const data = (type, values, Type = Float32Array, normalized = false) => {
    const layout = {
      type,
      componentType: COMPONENTS[Type.name],
      count: values.length / WIDTHS[type],
    };
    return json.accessors.push({ ...layout, normalized, bufferView: view(Type.from(values)) }) - 1;
  };
  const animate = (path, interpolation, output) => {
    const samplers = [{ input: data("SCALAR", [0, 2]), output, interpolation }];
    json.animations = [{ samplers, channels: [{ sampler: 0, target: { node: 0, path } }] }];
  };
  primitive.attributes.POSITION = data("VEC3", TRIANGLE);
  change({ json, primitive, attributes: primitive.attributes, view, data, animate });
  return json;
}

const open = (json) => openFiles({ "a.gltf": bytesOf(json) });
const cornersAt = (character, time) => {
  const { skeleton, clips, mesh } = character;
  const { positions } = skeleton ? poseMesh(character, poseAt(skeleton, clips[0], time)) : mesh;
  return [...mesh.indices].flatMap((vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 3)]);
};

const CASES = {
  "a sparse accessor with no data beneath": [
    ({ json, view }) => {
      const indices = { bufferView: view(Uint8Array.of(1, 2)), componentType: 5121 };
      const values = { bufferView: view(Float32Array.of(3, 0, 0, 0, 4, 0)) };
      json.accessors[0] = {
        type: "VEC3",
        componentType: 5126,
        count: 3,
        sparse: { count: 2, indices, values },
      };
    },
    [0, 0, 0, 3, 0, 0, 0, 4, 0],
  ],
  "normalised positions": [
    ({ attributes, data }) => {
      attributes.POSITION = data("VEC3", [0, 0, 0, 32767, 0, 0, 0, -32768, 0], Int16Array, true);
    },
    [0, 0, 0, 1, 0, 0, 0, -1, 0],
  ],
  "a strip": [
    ({ primitive, attributes, data }) => {
      primitive.mode = 5;
      attributes.POSITION = data("VEC3", [...TRIANGLE, 1, 1, 0]);
    },
    [...TRIANGLE, 0, 1, 0, 1, 0, 0, 1, 1, 0],
  ],
  "a fan": [
    ({ primitive, attributes, data }) => {
      primitive.mode = 6;
      attributes.POSITION = data("VEC3", [...TRIANGLE, -1, 0, 0]);
    },
    [...TRIANGLE, 0, 0, 0, 0, 1, 0, -1, 0, 0],
  ],
  "a matrix that mirrors": [
    ({ json }) => {
      json.nodes[0].matrix = [0, 0, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0, 5, 0, 0, 1];
    },
    [5, 1, 0, 5, 0, 2, 5, 0, 0],
  ],
  "a matrix that hides": [
    ({ json }) => {
      json.nodes[0].matrix = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 1];
    },
    thrice([5, 0, 0]),
  ],
  "a second set of weights, in bytes, with no bind matrices": [
    ({ json, attributes, data }) => {
      json.skins = [{ joints: [1, 2] }];
      Object.assign(json.nodes[0], { skin: 0, translation: [9, 9, 9] });
      for (const [set, weight] of [
        [0, 51],
        [1, 204],
      ]) {
        attributes[`JOINTS_${set}`] = data("VEC4", thrice([set, 0, 0, 0]), Uint8Array);
        attributes[`WEIGHTS_${set}`] = data("VEC4", thrice([weight, 0, 0, 0]), Uint8Array, true);
      }
    },
    [0, 0, 1.8, 1, 0, 1.8, 0, 1, 1.8],
  ],
  steps: [
    ({ animate, data }) => animate("scale", "STEP", data("VEC3", [2, 2, 2, 9, 9, 9])),
    [0, 0, 0, 2, 0, 0, 0, 2, 0],
  ],
  "a cubic spline": [
    ({ animate, data }) => {
      const keys = [
        [0, 0, 4],
        [0, 2, 0],
      ].flatMap((key) => key.flatMap((z) => [0, 0, z]));
      animate("translation", "CUBICSPLINE", data("VEC3", keys));
    },
    [0, 0, 2, 1, 0, 2, 0, 1, 2],
  ],
  "rotations in shorts": [
    ({ animate, data }) => {
      animate(
        "rotation",
        "LINEAR",
        data("VEC4", [0, 0, 0, 32767, 0, 0, 32767, 0], Int16Array, true),
      );
    },
    [0, 0, 0, 0, 1, 0, -1, 0, 0],
  ],
  "rotations of all zeros": [
    ({ json, animate, data }) => {
      json.nodes[0].rotation = [0, 0, 0, 0];
      animate("rotation", "LINEAR", data("VEC4", [0, 0, 0, 0, 0, 0, 0, 0]));
    },
    TRIANGLE,
  ],
  "two morph targets on a cubic spline": [
    ({ primitive, animate, data }) => {
      primitive.targets = [
        [0, 0, 1],
        [4, 0, 0],
      ].map((move) => ({ POSITION: data("VEC3", thrice(move)) }));
      animate("weights", "CUBICSPLINE", data("SCALAR", [0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0]));
    },
    [4, 0, 0.5, 5, 0, 0.5, 4, 1, 0.5],
  ],
  "a default scene that is not the first": [
    ({ json }) => {
      json.nodes.push({ mesh: 0, translation: [0, 0, 7] });
      json.scene = json.scenes.push({ nodes: [3] }) - 1;
    },
    [0, 0, 7, 1, 0, 7, 0, 1, 7],
  ],
};

describe("glTF's specification", () => {
  test.each(Object.entries(CASES))(
    "%s: read, and written as valid glTF",
    async (_, [change, corners]) => {
      const { character } = await open(modelWith(change));
      expect(cornersAt(character, 1)).toEqual(near(corners));
      const glb = await writeGlb(character);
      expect(await validationFaults(glb)).toEqual([]);
      expect(cornersAt((await openFiles({ "a.glb": glb })).character, 1)).toEqual(near(corners));
    },
  );

  test("the colour map's set of coordinates is kept, and a map of another set is left out", async () => {
    const { character, warnings } = await open(
      modelWith(({ json, primitive, attributes, data }) => {
        attributes.TEXCOORD_0 = data("VEC2", thrice([0, 0]));
        attributes.TEXCOORD_1 = data("VEC2", thrice([255, 51]), Uint8Array, true);
        attributes.COLOR_0 = data("VEC3", thrice([65535, 0, 0]), Uint16Array, true);
        const pbrMetallicRoughness = { baseColorTexture: { index: 0, texCoord: 1 } };
        json.materials = [{ pbrMetallicRoughness, occlusionTexture: { index: 0 } }];
        json.textures = [{ source: 0 }];
        json.images = [{ uri: dataUri(samplePng()) }];
        primitive.material = 0;
      }),
    );
    expect([...character.mesh.uvs]).toEqual(near(thrice([1, 0.2])));
    expect([...character.mesh.colors]).toEqual(thrice([1, 0, 0, 1]));
    expect(Object.keys(character.materials[0].textures)).toEqual(["color"]);
    expect(warnings).toMatchObject([{ message: expect.stringContaining("are left out") }]);
  });

  test("a small file that repeats a mesh past the limit is refused before it is unpacked", async () => {
    const model = modelWith(({ json, attributes, data }) => {
      attributes.POSITION = data("VEC3", new Array(3 * 30_000).fill(0));
      json.nodes = Array.from({ length: 700 }, () => ({ mesh: 0 }));
      json.scenes[0].nodes = [...json.nodes.keys()];
    });
    await expect(open(model)).rejects.toThrow(/more than 20,000,000 vertices/);
  });

  test("any changed value gives our error, or a character that is written as valid glTF", async () => {
    const models = Object.values(CASES).map(([change]) => JSON.stringify(modelWith(change)));
    const odd = fc.constantFrom(
      0,
      1,
      2,
      3,
      4,
      -1,
      0.5,
      1e30,
      5121,
      5126,
      "VEC2",
      "VEC4",
      "STEP",
      "scale",
      null,
      true,
    );
    const holds = async (text, place, value) => {
      const values = [...text.matchAll(/(?<=[:,[])(-?\d+|"[A-Z\d]+"|false|true)(?=[,\]}])/g)];
      const { index, 0: old } = values[place % values.length];
      const changed = text.slice(0, index) + JSON.stringify(value) + text.slice(index + old.length);
      try {
        const { character } = await open(changed);
        checkCharacter(character);
        expect(await validationFaults(await writeGlb(character))).toEqual([]);
      } catch (error) {
        if (!(error instanceof EmberwalkError)) throw error;
      }
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...models), fc.nat(), odd, holds), seeded(40));
  });
});
