// One square, written in every way that glTF allows, comes out the same wherever it is taken apart.
import { KHRMeshQuantization } from "@gltf-transform/extensions";
import { describe, expect, test } from "@jest/globals";
import { mat4 } from "gl-matrix";
import { readFigureModel } from "../../../src/cast/model/figure-model";
import { restingVertices } from "../../../src/cast/model/read-parts";
import { boundsOf } from "../../../src/core/geometry";
import { add, ORIGIN } from "../../../src/core/vector";
import { windingOf } from "../../../src/navigation/soup";
import { readPropModel } from "../../../src/stage/scenery/props/prop-model";
import { ModelMaker } from "../../support/model-maker";
import { about, edited, environmentOf, loadContainer, nullScene } from "./load";
import { hide, instance, morph, primitiveOf, skin } from "./makers";

/** It faces up, and its corners are in the order of a strip. */
const SQUARE = [
  [1, 0, 0],
  [1, 0, 2],
  [3, 0, 0],
  [3, 0, 2],
];
const BOX = { min: [1, 0, 0], max: [3, 0, 2] };
const LIST = [0, 1, 2, 2, 1, 3];

function square(maker, move = (corner) => corner, fields = {}) {
  return maker.shape({ positions: SQUARE.flatMap(move), indices: LIST, ...fields });
}
const less = (shift) => (corner) => corner.map((value, axis) => value - shift[axis]);

function quantised(maker, Kind, perMetre, isNormalised) {
  maker.document.createExtension(KHRMeshQuantization).setRequired(true);
  const node = square(maker).setTranslation([2, 0, 1]);
  const values = SQUARE.flatMap(less([2, 0, 1])).map((metres) => metres * perMetre);
  const positions = maker.accessor("VEC3", values, Kind).setNormalized(isNormalised);
  primitiveOf(node).setAttribute("POSITION", positions);
  if (!isNormalised) node.setScale(Array(3).fill(1 / perMetre));
}

/** A writer builds the model, and may return a change to its JSON. */
const WRITERS = {
  "a list": (maker) => void square(maker),
  "a list with no indices, no material and a spare corner": (maker) => {
    const node = maker.shape({ positions: [...LIST, 0].flatMap((corner) => SQUARE[corner]) });
    primitiveOf(node).setMaterial(null);
  },
  "a strip with no indices": (maker) =>
    void square(maker, undefined, { indices: undefined, mode: 5 }),
  "a fan": (maker) => void square(maker, undefined, { indices: [0, 1, 3, 2], mode: 6 }),
  "a mirrored strip": (maker) => {
    square(maker, ([x, y, z]) => [-x, y, z], { indices: [0, 2, 1, 3], mode: 5 }).setScale([
      -1, 1, 1,
    ]);
  },
  "two nodes of one mesh, one of them turned": (maker) => {
    const half = square(maker, less([2, 0, 1]), { indices: [0, 1, 2], mode: 5 });
    half.setTranslation([2, 0, 1]);
    maker.node().setMesh(half.getMesh()).setTranslation([2, 0, 1]).setRotation([0, 1, 0, 0]);
  },
  "GPU instances": (maker) => {
    const half = square(maker, ([x, y, z]) => [(x - 1) / 4, y, z]).setScale([2, 1, 1]);
    instance(maker, half, [
      [0.5, 0, 0],
      [1, 0, 0],
    ]);
  },
  "normalised shorts": (maker) => quantised(maker, Int16Array, 32_767, true),
  "plain bytes": (maker) => quantised(maker, Int8Array, 100, false),
  "floats interleaved with normals and texture coordinates": (maker) => {
    const normals = SQUARE.flatMap(() => [0, 1, 0]);
    square(maker, undefined, { normals, uvs: SQUARE.flatMap(([x, , z]) => [x, z]) });
    return ({ bufferViews }) => expect(bufferViews.map((view) => view.byteStride)).toContain(32);
  },
  "a sparse accessor with no base": (maker) => {
    // Unused vertices at the first corner make it worth storing that way.
    const positions = [...SQUARE.flatMap(less(SQUARE[0])), ...Array(12).fill(0)];
    const node = maker.shape({ positions, indices: LIST }).setTranslation(SQUARE[0]);
    primitiveOf(node).getAttribute("POSITION").setSparse(true);
  },
  "a sparse accessor over a base that another mesh uses as it is": (maker) => {
    // The second half is the first, with one corner taken across.
    maker.shape({ positions: SQUARE.slice(0, 3).flat() });
    maker.shape({ positions: SQUARE[3], indices: [0, 2, 1] });
    return ({ meshes, accessors }) => {
      const [first, second] = meshes.map(({ primitives }) => primitives[0]);
      const [base, values, indices] = [
        first.attributes.POSITION,
        second.attributes.POSITION,
        second.indices,
      ].map((at) => accessors[at]);
      const sparse = { count: 1, indices, values };
      second.attributes.POSITION = accessors.push({ ...base, sparse }) - 1;
    };
  },
  "a morph target with a default weight": (maker) => {
    morph(maker, square(maker, less([5, 2, 0])), [10, 4, 0])
      .getMesh()
      .setWeights([0.5]);
  },
  "a morph target whose node overrides its weight": (maker) => {
    morph(maker, square(maker, less([10, 4, 0])), [10, 4, 0])
      .setWeights([1])
      .getMesh()
      .setWeights([0.5]);
  },
  "a skin with no inverse bind matrices, on a node whose own transform does not count": (maker) => {
    const joint = maker.node().setTranslation([4, 0, 0]);
    skin(maker, square(maker, less([4, 0, 0])), [joint]).setTranslation([0, 0, 7]);
  },
  "a skin that weighs on JOINTS_1": (maker) => {
    const joints = [0, 1, 2, 3, 4].map((x) => maker.node().setTranslation([x, 0, 0]));
    const inverseBinds = joints.map(() => mat4.fromTranslation([], [-1, 0, 0]));
    skin(maker, square(maker, less([3, 0, 0])), joints, inverseBinds);
  },
  "a skinned node that carries its own joint": (maker) => {
    const joint = maker.document.createNode();
    skin(maker, square(maker, less([4, 0, 0])), [joint])
      .setTranslation([4, 0, 0])
      .addChild(joint);
  },
  "a skin under a mirrored root": (maker) => {
    const joint = maker.document.createNode();
    const mesh = square(maker, ([x, y, z]) => [-x, y, z], { indices: LIST.toReversed() });
    maker
      .node()
      .setScale([-1, 1, 1])
      .addChild(joint)
      .addChild(skin(maker, mesh, [joint]));
  },
  "a rigid mesh that has the name of a skinned one": (maker) => {
    skin(maker, square(maker, undefined, { indices: [0, 1, 2] }), [maker.node()]).setName("Cube");
    square(maker, less([4, 0, 0]), { indices: [2, 1, 3] })
      .setTranslation([4, 0, 0])
      .setName("Cube");
  },
  "the second of two scenes, which is the default": (maker) => {
    maker.box([9, 9, 9], [1, 1, 1]);
    const node = square(maker);
    maker.scene.removeChild(node);
    maker.document.getRoot().setDefaultScene(maker.document.createScene().addChild(node));
  },
  "the first of two scenes, with no default": (maker) => {
    const box = maker.box([9, 9, 9], [1, 1, 1]);
    maker.scene.removeChild(box);
    maker.document.createScene().addChild(box);
    square(maker);
    return (json) => expect(json.scene).toBeUndefined();
  },
};

/** The box round the triangles, and the sum of their normals times their areas. */
function measure(soups) {
  const normals = soups.flatMap((soup) =>
    Array.from({ length: soup.indices.length / 3 }, (_, triangle) => windingOf(soup, triangle)),
  );
  const corners = soups.flatMap(({ positions, indices }) =>
    [...indices].flatMap((vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 3)]),
  );
  const area = normals.reduce((sum, normal) => sum + Math.hypot(...normal) / 2, 0);
  return { ...boundsOf(corners), area, facing: normals.reduce(add, ORIGIN).map((sum) => sum / 2) };
}

const propSoups = (model, node?) =>
  readPropModel(model, { scale: 1, up: "y", node }).parts.map(({ columns, indices }) => ({
    positions: columns.position,
    indices,
  }));

function figureSoups(model) {
  const { parts, skin: bound, skeleton } = readFigureModel("", model, {}, () => {});
  return parts.map((part) => ({
    positions: bound.deform(restingVertices(part), skeleton.rest),
    indices: part.indices,
  }));
}

describe("a square is solid, a prop and a figure", () => {
  test.each(Object.entries(WRITERS))("as %s", async (_, write) => {
    const maker = new ModelMaker();
    const edit = write(maker) ?? (() => {});
    const glb = await edited(maker, edit);
    const { triangles, bounds } = await environmentOf(glb);
    expect(measure([triangles])).toMatchObject(about({ ...BOX, area: 4 }));
    expect(bounds).toEqual(about(BOX));

    const whole = about({ ...BOX, area: 4, facing: [0, 4, 0] });
    expect(measure(propSoups(await loadContainer(nullScene(), glb)))).toEqual(whole);
    expect(measure(figureSoups(await loadContainer(nullScene(), glb)))).toEqual(whole);
  });
});

test.each([
  ["points", 0, [0, 1, 2, 3]],
  ["lines", 1, [0, 1, 2, 3]],
  ["a line loop", 2, [0, 1, 1, 2, 2, 3, 3, 0]],
  ["a line strip", 3, [0, 1, 1, 2, 2, 3]],
])("%s: a list that any renderer draws, unlit and not solid", async (_, mode, indices) => {
  const maker = new ModelMaker();
  square(maker, undefined, { indices: [0, 1, 2, 3], mode });
  const { meshes, triangles } = await environmentOf(maker.glb());
  expect([...meshes[0].getIndices()]).toEqual(indices);
  expect(meshes[0].material).toMatchObject({ unlit: true, fillMode: mode === 0 ? 3 : 4 });
  expect(triangles.indices).toHaveLength(0);
});

test("every mesh under a hidden node is left out of a prop and of a figure", async () => {
  const maker = new ModelMaker();
  square(maker);
  const box = maker.box([0, 0, 0], [9, 9, 9]);
  box.getMesh().addPrimitive(primitiveOf(box).clone());
  hide(maker, maker.node()).addChild(box);
  const model = await loadContainer(nullScene(), await maker.glb());
  expect(measure(propSoups(model))).toMatchObject(about(BOX));
  expect(measure(figureSoups(model))).toMatchObject(about(BOX));
});

test("a prop can be one node whose mesh is skinned", async () => {
  const maker = new ModelMaker().court();
  skin(maker, square(maker), [maker.node()]).setName("rug");
  const model = await loadContainer(nullScene(), await maker.glb());
  expect(measure(propSoups(model, "rug"))).toMatchObject(about(BOX));
});

test("a model with no mesh, or with an extension that it needs and we lack, is refused by name", async () => {
  const maker = new ModelMaker();
  maker.camera("Alone", [0, 0, 0]);
  await expect(environmentOf(maker.glb())).rejects.toThrow(
    "model.glb: The model has nothing to show",
  );
  square(maker);
  const needy = edited(
    maker,
    (json) => (json.extensionsUsed = json.extensionsRequired = ["ACME_fur"]),
  );
  await expect(environmentOf(needy)).rejects.toThrow(/model.glb.*ACME_fur/);
});
