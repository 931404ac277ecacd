import { Document, NodeIO } from "@gltf-transform/core";
import { mat4, quat } from "gl-matrix";
import { createCharacter, createMaterial } from "../../src/algorithms/character";
import { Skeleton } from "../../src/rig/skeleton";
import { samplePng } from "../support/sample-files";

/** A flag on a hinge, with some of everything that a character can hold. */
export function sampleCharacter(image = samplePng()) {
  const times = Float32Array.of(0, 1);
  const texture = {
    bytes: image,
    mimeType: "image/png",
    wrap: ["clamp", "mirror"],
    pixelated: true,
  };
  return createCharacter({
    mesh: {
      positions: Float64Array.of(0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 0, 0, 0, 0),
      indices: Uint32Array.of(0, 1, 2, 4, 2, 3),
      normals: new Float32Array(15).map((_, at) => Number(at % 3 === 2)),
      colors: new Float32Array(20).map((_, at) => (at % 4 === 3 ? 1 : 0.5)),
      uvs: Float32Array.of(0, 1, 1, 1, 1, 0, 0, 0, 0.5, 1),
      materials: Uint16Array.of(0, 1),
      copies: Uint32Array.of(0),
    },
    skeleton: new Skeleton(
      [
        { name: "pole", parent: -1, scale: [0.5, 0.5, 0.5] },
        { name: "旗", parent: 0, translation: [0, 2, 0], rotation: [0, 1, 0, 0] },
      ],
      [{ name: "billow", weight: 0 }],
    ),
    weights: {
      joints: Uint16Array.from([0, 0, 1, 1, 0].flatMap((joint) => [0, joint, 0, 0])),
      weights: Float32Array.from([0, 0, 0.75, 0.75, 0].flatMap((top) => [1 - top, top, 0, 0])),
    },
    morphs: [new Float32Array(15).map((_, at) => Number(at === 8))],
    clips: [
      {
        name: "wave",
        duration: 1,
        tracks: [
          {
            target: 1,
            path: "rotation",
            interpolation: "linear",
            times,
            values: Float32Array.of(0, 1, 0, 0, 0.5, 0.5, 0.5, 0.5),
          },
          { target: 0, path: "weight", interpolation: "linear", times, values: times },
        ],
      },
    ],
    materials: [
      createMaterial({
        name: "silk",
        alpha: "mask",
        textures: { color: texture, emissive: texture },
      }),
      createMaterial({
        name: "trim",
        extras: { sway: 0.1 },
        color: [1, 0, 0, 0.5],
        alpha: "blend",
        emissive: [2, 1, 0],
      }),
    ],
    nodes: [
      {
        name: "cloth",
        vertices: 5,
        triangles: 2,
        hidden: false,
        extras: { collide: false },
        attributes: [{ name: "_SWAY", width: 1, values: Float32Array.of(0, 0, 1, 1, 0) }],
      },
    ],
    copyright: "© Emberwalk",
  });
}

/**
 * A GLB as exporters make them: a rig at 0.01 scale, two skins in different spaces, nodes that do
 * not stand as they were bound, a mirrored prop on a joint and a morph target.
 */
export function awkwardGlb(change = undefined) {
  const model = new Document();
  const buffer = model.createBuffer();
  const data = (type, values, Type = Float32Array) =>
    model.createAccessor("", buffer).setType(type).setArray(Type.from(values));
  const triangle = (size) =>
    model
      .createPrimitive()
      .setAttribute("POSITION", data("VEC3", [0, 0, 0, size, size, 0, 0, 2 * size, 0]));
  const holding = (name, primitive) =>
    model.createNode(name).setMesh(model.createMesh().addPrimitive(primitive));
  const turn = (degrees) => [...quat.fromEuler([], degrees, 0, degrees / 2)];

  const rig = model.createNode("Rig").setScale([0.01, 0.01, 0.01]).setRotation(turn(-90));
  const [upper, lower] = [
    model.createNode("upper"),
    model.createNode().setTranslation([0, 100, 0]),
  ];
  const scene = model.createScene().addChild(rig.addChild(upper.addChild(lower)));
  for (const size of [1, 4]) {
    const stored = mat4.fromScaling([], [1 / size, 1 / size, 1 / size]);
    const binds = [upper, lower].flatMap((joint) =>
      mat4.multiply([], mat4.invert([], joint.getWorldMatrix()), stored),
    );
    const skin = model
      .createSkin()
      .addJoint(upper)
      .addJoint(lower)
      .setInverseBindMatrices(data("MAT4", binds));
    const primitive = triangle(size)
      .setAttribute("JOINTS_0", data("VEC4", [0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0], Uint8Array))
      .setAttribute("WEIGHTS_0", data("VEC4", [1, 0, 0, 0, 0.3, 0.3, 0, 0, 1, 0, 0, 0]))
      .setMaterial(model.createMaterial(`cloth ${size}`));
    scene.addChild(holding(`skin ${size}`, primitive).setSkin(skin));
  }
  lower.setRotation(turn(40));
  const bulge = model
    .createPrimitiveTarget("bulge")
    .setAttribute("POSITION", data("VEC3", [0, 0, 30, 0, 0, 0, 0, 0, 0]));
  const sword = holding("sword", triangle(50).addTarget(bulge)).setScale([-1, 1, 1]);
  lower.addChild(sword);

  const swing = model.createAnimation("swing");
  for (const [node, path, output] of [
    [upper, "rotation", data("VEC4", [...turn(0), ...turn(70)])],
    [sword, "weights", data("SCALAR", [0, 1])],
  ]) {
    const sampler = model
      .createAnimationSampler()
      .setInput(data("SCALAR", [0, 2]))
      .setOutput(output);
    swing
      .addSampler(sampler)
      .addChannel(
        model.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler),
      );
  }
  change?.(model);
  return new NodeIO().writeBinary(model);
}
