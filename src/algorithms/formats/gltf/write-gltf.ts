import { Document, Format, Logger, WebIO, type Node, type Scene } from "@gltf-transform/core";
import { KHRNodeVisibility } from "@gltf-transform/extensions";
import { NO_JOINT, type Skeleton } from "../../../rig/skeleton";
import { hasPart, type Character } from "../../character";
import { jointMatrices } from "../../deform";
import { invertMatrix } from "../../matrix";
import { imageName } from "../names";
import { addAccessor } from "./write-accessor";
import { writeClip } from "./write-clip";
import { MATERIAL_EXTENSIONS } from "./write-material";
import { writeMesh } from "./write-mesh";

export async function writeGlb(character: Character): Promise<Uint8Array> {
  return await createWriter().writeBinary(documentOf(character));
}

/**
 * A .gltf file with its buffer and images beside it, by file name.
 * @param stem The file's name without its extension, which the others are named after.
 */
export async function writeGltf(
  character: Character,
  stem: string,
): Promise<{ json: string; resources: Map<string, Uint8Array> }> {
  const options = { format: Format.GLTF, basename: stem };
  const model = documentOf(character);
  for (const [index, image] of model.getRoot().listTextures().entries()) {
    image.setURI(imageName(stem, index, image.getMimeType()));
  }
  const { json, resources } = await createWriter().writeJSON(model, options);
  for (const part of [...(json.buffers ?? []), ...(json.images ?? [])]) {
    if (part.uri !== undefined) part.uri = encodeURIComponent(part.uri);
  }
  return {
    json: JSON.stringify(json, undefined, 2),
    resources: new Map(Object.entries(resources)),
  };
}

function createWriter(): WebIO {
  const silent = new Logger(Logger.Verbosity.SILENT);
  return new WebIO()
    .setLogger(silent)
    .registerExtensions([...MATERIAL_EXTENSIONS, KHRNodeVisibility]);
}

function documentOf(character: Character): Document {
  const { skeleton, weights, clips, copyright } = character;
  const model = new Document();
  const scene = model.createScene();
  const root = model.getRoot().setDefaultScene(scene);
  if (copyright) root.getAsset().copyright = copyright;
  const joints = skeleton ? addJoints(model, scene, skeleton) : [];

  const holders = hasPart(character, "mesh") ? writeMesh(model, character) : [];
  for (const { node } of holders) scene.addChild(node);
  if (!skeleton) return model;
  if (holders.length > 0 && weights) {
    const inverses = Float32Array.from(jointMatrices(skeleton).flatMap(invertMatrix));
    const skin = model.createSkin().setInverseBindMatrices(addAccessor(model, "MAT4", inverses));
    for (const joint of joints) skin.addJoint(joint);
    for (const { node } of holders) node.setSkin(skin);
  }

  for (const clip of clips) writeClip(model, clip, { skeleton, joints, holders });
  return model;
}

/** The joints of a skin must have one root, so several are gathered under a node of their own. */
function addJoints(model: Document, scene: Scene, skeleton: Skeleton): Node[] {
  const rootCount = skeleton.parents.filter((parent) => parent === NO_JOINT).length;
  const common = rootCount > 1 ? model.createNode("Rig") : undefined;
  if (common) scene.addChild(common);
  const nodes: Node[] = [];
  for (const { name, parent, translation, rotation, scale } of skeleton.definitions()) {
    const node = model.createNode(name).setTranslation([...translation]);
    nodes.push(node.setRotation([...rotation]).setScale([...scale]));
    (parent === NO_JOINT ? (common ?? scene) : nodes[parent]).addChild(node);
  }
  return nodes;
}
