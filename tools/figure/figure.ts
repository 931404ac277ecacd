import type { Document, Node, Primitive } from "@gltf-transform/core";
import { mat4, quat } from "gl-matrix";
import { steps } from "../kit/curve";
import { createAccessor, createDocument, createPrimitive } from "../kit/gltf";
import { createMaterial, type Finish } from "../kit/material";
import { edit, merge, type Shape, type Weights } from "../kit/shape";
import { mix, scale, type Quat } from "../kit/vector";
import { BROCADE, PLAIN_SPOT } from "./brocade";
import { createClips, type Clip } from "./clips";
import { createFace } from "./face";
import { createHair } from "./hair";
import { enlarged } from "./head";
import { createHands, createLegs, createSleeves } from "./limbs";
import type { Look } from "./looks";
import { boneTo, solvePose } from "./pose";
import { createRobe } from "./robe";
import { createSkeleton, type Skeleton } from "./skeleton";

const SILK: Finish = { name: "Silk", roughness: 0.62, pattern: BROCADE };
const MATTE: Finish = { name: "Skin, hair and cotton", roughness: 0.68 };

const INFLUENCES = 4;
/** Weights are stored as bytes that sum to this. */
const WHOLE_WEIGHT = 255;

/** A skinned figure with all its clips, in core glTF that needs no extension. */
export async function createFigure(look: Look): Promise<Document> {
  const document = createDocument(look.name);
  const skeleton = createSkeleton(look.build);
  const joints = createJoints(document, skeleton);

  const mesh = document.createMesh(look.name);
  for (const [shape, finish] of createParts(look)) {
    const material = await createMaterial(document, finish, "jpeg");
    const primitive = createPrimitive(document, shape, finish, material);
    addWeights(document, primitive, shape, Object.keys(skeleton));
    mesh.addPrimitive(primitive);
  }

  const inverseBinds = Object.values(skeleton).flatMap(({ position }) => [
    ...mat4.fromTranslation(mat4.create(), scale(position, -1)),
  ]);
  const skin = document
    .createSkin(look.name)
    .setSkeleton(joints.hips)
    .setInverseBindMatrices(createAccessor(document, "MAT4", new Float32Array(inverseBinds)));
  for (const joint of Object.values(joints)) skin.addJoint(joint);

  const [scene] = document.getRoot().listScenes();
  scene.addChild(joints.hips).addChild(document.createNode(look.name).setMesh(mesh).setSkin(skin));
  for (const clip of createClips(look.build)) addAnimation(document, clip, skeleton, joints);
  return document;
}

function createParts(look: Look): [Shape, Finish][] {
  const head = edit(merge(createFace(look), createHair(look)), ({ position, weights = {} }) => {
    const share = 1 - (weights.chest ?? 0) - (weights.neck ?? 0);
    return { position: mix(position, enlarged(look.build, position), share) };
  });
  const silk = merge(createRobe(look), createSleeves(look));
  const matte = merge(head, createHands(look), createLegs(look));
  if (look.dyeable)
    return [
      [silk, SILK],
      [matte, MATTE],
    ];
  return [
    [
      merge(
        silk,
        edit(matte, () => ({ uv: PLAIN_SPOT })),
      ),
      SILK,
    ],
  ];
}

function createJoints(document: Document, skeleton: Skeleton): Record<string, Node> {
  const joints: Record<string, Node> = {};
  for (const [name, { parent }] of Object.entries(skeleton)) {
    joints[name] = document.createNode(name).setTranslation(boneTo(skeleton, name));
    if (parent) joints[parent].addChild(joints[name]);
  }
  return joints;
}

function addWeights(document: Document, primitive: Primitive, shape: Shape, names: string[]): void {
  const joints = new Uint8Array(shape.vertices.length * INFLUENCES);
  const weights = new Uint8Array(joints.length);
  shape.vertices.forEach((vertex, index) => {
    strongestInfluences(vertex.weights ?? {}).forEach(([name, weight], slot) => {
      if (!names.includes(name)) throw new Error(`A vertex is bound to "${name}", not a joint.`);
      joints[index * INFLUENCES + slot] = names.indexOf(name);
      weights[index * INFLUENCES + slot] = weight;
    });
  });
  primitive.setAttribute("JOINTS_0", createAccessor(document, "VEC4", joints));
  primitive.setAttribute(
    "WEIGHTS_0",
    createAccessor(document, "VEC4", weights).setNormalized(true),
  );
}

/** At most four joints with byte weights. The strongest takes what the others leave. */
function strongestInfluences(weights: Weights): [string, number][] {
  const influences = Object.entries(weights)
    .map(([name, weight = 0]): [string, number] => [name, Math.round(weight * WHOLE_WEIGHT)])
    .filter(([, weight]) => weight > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, INFLUENCES);
  if (influences.length === 0) throw new Error("A vertex is bound to no joint: use bind().");
  influences[0][1] += WHOLE_WEIGHT - influences.reduce((sum, [, weight]) => sum + weight, 0);
  return influences;
}

function addAnimation(
  document: Document,
  clip: Clip,
  skeleton: Skeleton,
  joints: Record<string, Node>,
): void {
  const animation = document.createAnimation(clip.name);
  const poses = steps(clip.frames).map((phase) => solvePose(skeleton, clip.pose(phase % 1)));
  const [everyFrame, endsOnly] = [clip.frames, 1].map((frames) =>
    createAccessor(document, "SCALAR", new Float32Array(steps(frames, 0, clip.seconds))),
  );
  const addTrack = (joint: string, path: "translation" | "rotation", keys: number[][]): void => {
    const still = keys.every((key) => key.join() === keys[0].join());
    const values = new Float32Array((still ? keys.slice(0, 2) : keys).flat());
    const sampler = document
      .createAnimationSampler()
      .setInput(still ? endsOnly : everyFrame)
      .setOutput(createAccessor(document, path === "rotation" ? "VEC4" : "VEC3", values));
    const channel = document.createAnimationChannel().setSampler(sampler);
    animation.addSampler(sampler);
    animation.addChannel(channel.setTargetNode(joints[joint]).setTargetPath(path));
  };
  const hipsPath = poses.map(({ hipsPosition }) => hipsPosition);
  addTrack("hips", "translation", hipsPath);
  for (const joint of Object.keys(poses[0].rotations)) {
    addTrack(joint, "rotation", withoutSignFlips(poses.map(({ rotations }) => rotations[joint])));
  }
}

/** A quaternion and its negative are one rotation; this picks the one nearer to the key before. */
function withoutSignFlips(keys: Quat[]): Quat[] {
  let previous: Quat = [0, 0, 0, 1];
  return keys.map((key) => {
    previous = quat.dot(previous, key) < 0 ? (key.map((value) => -value) as Quat) : key;
    return previous;
  });
}
