// Adds to a ModelMaker the rarer things that glTF allows.
import {
  EXTMeshGPUInstancing,
  KHRMaterialsAnisotropy,
  KHRMaterialsClearcoat,
  KHRMaterialsIridescence,
  KHRMaterialsSheen,
  KHRMaterialsSpecular,
  KHRNodeVisibility,
  KHRTextureTransform,
} from "@gltf-transform/extensions";
import { read, write } from "ktx-parse";
import { solidKtx2 } from "../../support/model-maker";

export const primitiveOf = (node) => node.getMesh().listPrimitives()[0];

/** Gives every vertex of a node's mesh the same value of an attribute. */
export function fill(maker, node, name, value, Kind = Float32Array) {
  const count = primitiveOf(node).getAttribute("POSITION").getCount();
  const accessor = maker.accessor(`VEC${value.length}`, Array(count).fill(value).flat(), Kind);
  primitiveOf(node).setAttribute(name, accessor);
  return accessor;
}

/** Binds a node's whole mesh to the last of some joints, which is in JOINTS_1 if it is the fifth. */
export function skin(maker, node, joints, inverseBinds?) {
  for (let first = 0; first < joints.length; first += 4) {
    const places = [0, 1, 2, 3].map((place) => first + place);
    const known = places.map((joint) => (joint < joints.length ? joint : 0));
    const weights = places.map((joint) => Number(joint === joints.length - 1));
    fill(maker, node, `JOINTS_${first / 4}`, known, Uint8Array);
    fill(maker, node, `WEIGHTS_${first / 4}`, weights);
  }
  const made = maker.document.createSkin();
  for (const joint of joints) made.addJoint(joint);
  if (inverseBinds) made.setInverseBindMatrices(maker.accessor("MAT4", inverseBinds.flat()));
  return node.setSkin(made);
}

/** Adds a morph target that shifts all of a node's mesh. */
export function morph(maker, node, shift) {
  const count = primitiveOf(node).getAttribute("POSITION").getCount();
  const shifts = maker.accessor("VEC3", Array(count).fill(shift).flat());
  primitiveOf(node).addTarget(
    maker.document.createPrimitiveTarget().setAttribute("POSITION", shifts),
  );
  return node;
}

export function instance(maker, node, places) {
  const extension = maker.document.createExtension(EXTMeshGPUInstancing);
  const instances = extension.createInstancedMesh();
  instances.setAttribute("TRANSLATION", maker.accessor("VEC3", places.flat()));
  return node.setExtension(extension.extensionName, instances);
}

export function hide(maker, node) {
  const extension = maker.document.createExtension(KHRNodeVisibility);
  return node.setExtension(extension.extensionName, extension.createVisibility().setVisible(false));
}

/** Adds a channel to the model's one animation. */
export function animate(maker, node, path, { times, values, interpolation = "LINEAR" }) {
  const { document } = maker;
  const sampler = document
    .createAnimationSampler()
    .setInterpolation(interpolation)
    .setInput(maker.accessor("SCALAR", times))
    .setOutput(maker.accessor(path === "weights" ? "SCALAR" : "VEC3", values.flat(2)));
  const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
  const animation = document.getRoot().listAnimations()[0] ?? document.createAnimation("Move");
  animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
}

/** A material with an image in all 15 places that can have one, perhaps each with a transform. */
export function fullestMaterial(maker, image, { color = [1, 1, 1], transformed = false } = {}) {
  const { document } = maker;
  const material = maker.material({ color });
  const texture = document.createTexture().setMimeType(image.type).setImage(image.bytes);
  const extend = (Extension, kind) => {
    const extension = document.createExtension(Extension);
    const property = extension[`create${kind}`]();
    material.setExtension(extension.extensionName, property);
    return property;
  };
  const owners = [
    [material, ["BaseColor", "MetallicRoughness", "Normal", "Occlusion", "Emissive"]],
    [
      extend(KHRMaterialsClearcoat, "Clearcoat").setClearcoatFactor(0.2),
      ["Clearcoat", "ClearcoatRoughness", "ClearcoatNormal"],
    ],
    [
      extend(KHRMaterialsSheen, "Sheen").setSheenColorFactor(color),
      ["SheenColor", "SheenRoughness"],
    ],
    [extend(KHRMaterialsSpecular, "Specular"), ["Specular", "SpecularColor"]],
    [
      extend(KHRMaterialsIridescence, "Iridescence").setIridescenceFactor(0.1),
      ["Iridescence", "IridescenceThickness"],
    ],
    [extend(KHRMaterialsAnisotropy, "Anisotropy").setAnisotropyStrength(0.1), ["Anisotropy"]],
  ];
  for (const [owner, slots] of owners) {
    for (const slot of slots) {
      owner[`set${slot}Texture`](texture);
      if (!transformed) continue;
      const transforms = document.createExtension(KHRTextureTransform);
      const transform = transforms.createTransform().setScale([2, 2]);
      owner[`get${slot}TextureInfo`]().setExtension(transforms.extensionName, transform);
    }
  }
  return material;
}

/** A KTX2 image 4 texels high, with one mip level for each of some colours. */
export function wideKtx2(width, colors) {
  const containers = colors.map((color) => read(solidKtx2(color).bytes));
  const levels = containers.map(({ levels: [{ levelData: block }] }, level) => {
    const levelData = Buffer.concat(Array(Math.ceil((width >> level) / 4)).fill(block));
    return { levelData: new Uint8Array(levelData), uncompressedByteLength: levelData.length };
  });
  const size = { pixelWidth: width, levelCount: levels.length, levels };
  return { type: "image/ktx2", bytes: write({ ...containers[0], ...size }) };
}
