// Rigged GLB files for tests: a small box on each joint of a skeleton.
import { mat4 } from "gl-matrix";
import { PosedSkeleton } from "../../src/rig/posed-skeleton";
import { ModelMaker } from "../support/model-maker";

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  [1, 2, 4].map((bit) => (bits & bit ? 1 : -1)),
);
const FACES = [
  [0, 2, 3, 1],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];
const TYPES = { translation: "VEC3", rotation: "VEC4", scale: "VEC3", weight: "SCALAR" };

/**
 * @param skins How many skins, each with a mesh of its own, share the boxes. With 0 nothing bends.
 * @param weight Of each vertex on its joint.
 * @param half Half the side of a box, in metres. The lowest joints of `person` are 0.02 m up.
 */
export function puppetGlb(
  skeleton,
  clips = [],
  { skins = 1, weight = 1, half = 0.02, color = undefined } = {},
) {
  const maker = new ModelMaker();
  const { document } = maker;
  const rest = new PosedSkeleton(skeleton);
  const nodes = [];
  for (const { name, parent, translation, rotation, scale } of skeleton.definitions()) {
    const node = document
      .createNode(name)
      .setTranslation(translation)
      .setRotation(rotation)
      .setScale(scale);
    (nodes[parent] ?? maker.scene).addChild(node);
    nodes.push(node);
  }

  const material = maker.material({ color });
  const holders = Array.from({ length: Math.max(skins, 1) }, (_, part) => {
    const joints = nodes.map((__, joint) => joint).filter((joint) => joint % (skins || 1) === part);
    const positions = joints.flatMap((joint) =>
      CORNERS.flatMap((corner) =>
        rest.position(joint).map((middle, axis) => middle + corner[axis] * half),
      ),
    );
    const indices = joints.flatMap((__, box) =>
      FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d].map((corner) => box * 8 + corner)),
    );
    const holder = maker.shape({ positions, indices }, material).setName(`part${part}`);
    const [primitive] = holder.getMesh().listPrimitives();
    if (skeleton.morphs.length > 0) {
      const lifted = maker.accessor(
        "VEC3",
        positions.map((__, at) => Number(at % 3 === 1) * 0.5),
      );
      primitive.addTarget(document.createPrimitiveTarget().setAttribute("POSITION", lifted));
    }
    if (skins === 0) return holder;

    const perVertex = (valuesOf) =>
      joints.flatMap((__, box) => CORNERS.flatMap(() => valuesOf(box)));
    primitive.setAttribute(
      "JOINTS_0",
      maker.accessor(
        "VEC4",
        perVertex((box) => [box, 0, 0, 0]),
        Uint16Array,
      ),
    );
    primitive.setAttribute(
      "WEIGHTS_0",
      maker.accessor(
        "VEC4",
        perVertex(() => [weight, 0, 0, 0]),
      ),
    );
    const inverseBinds = joints.flatMap((joint) => mat4.invert([], nodes[joint].getWorldMatrix()));
    const skin = document.createSkin().setInverseBindMatrices(maker.accessor("MAT4", inverseBinds));
    for (const joint of joints) skin.addJoint(nodes[joint]);
    return holder.setSkin(skin);
  });

  for (const { name, tracks } of clips) {
    const animation = document.createAnimation(name);
    for (const { target, path, times, values } of tracks) {
      const sampler = document.createAnimationSampler().setInput(maker.accessor("SCALAR", times));
      sampler.setOutput(maker.accessor(TYPES[path], values));
      const channel = document.createAnimationChannel().setSampler(sampler);
      if (path === "weight") channel.setTargetNode(holders[0]).setTargetPath("weights");
      else channel.setTargetNode(nodes[target]).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel);
    }
  }
  return maker.glb();
}
