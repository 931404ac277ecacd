// Babylon's loader departs from the glTF specification in a few places. Each function here rewrites
// a model's JSON into a form that means the same, and that the loader gets right.
import type { GltfJson, GltfNode } from "./gltf-json";

const FLOAT = 5126;

export function rewriteForLoader(gltf: GltfJson): void {
  separateSkinnedMeshes(gltf);
  protectSparseBases(gltf);
  // With this the loader makes another kind of material, which the stage cannot light.
  gltf.extensionsUsed = gltf.extensionsUsed?.filter((name) => name !== "KHR_materials_openpbr");
}

/**
 * A node's transform does not move its skinned mesh, but does move all else that the node carries.
 * The loader drops the transform for all of them, and yet lets an animation of it move the mesh.
 */
function separateSkinnedMeshes({ nodes = [], skins = [], animations = [] }: GltfJson): void {
  const joints = new Set(skins.flatMap((skin) => skin.joints));
  const meshNodes = new Map<number | undefined, number>();
  for (const [index, node] of [...nodes.entries()]) {
    if (!isSkinned(node) || !(joints.has(index) || carriesMore(node))) continue;
    const { name, mesh, skin, weights, extras, extensions = {} } = node;
    const { KHR_node_visibility } = extensions;
    meshNodes.set(index, nodes.length);
    node.children = [...(node.children ?? []), nodes.length];
    node.mesh = node.skin = node.weights = undefined;
    nodes.push({ name, mesh, skin, weights, extras, extensions: { KHR_node_visibility } });
  }
  for (const { target } of animations.flatMap(({ channels }) => channels)) {
    if (target.path === "weights") target.node = meshNodes.get(target.node) ?? target.node;
    else if (target.node !== undefined && isSkinned(nodes[target.node])) target.node = undefined;
  }
}

function isSkinned({ mesh, skin }: GltfNode): boolean {
  return mesh !== undefined && skin !== undefined;
}

function carriesMore({ children = [], camera, extensions }: GltfNode): boolean {
  return children.length > 0 || camera !== undefined || Boolean(extensions?.KHR_lights_punctual);
}

/**
 * The loader writes a sparse accessor's values over the floats that it starts from, which other
 * accessors may share. It makes a copy of one that is called normalised, a word that floats ignore.
 */
function protectSparseBases({ accessors = [] }: GltfJson): void {
  for (const accessor of accessors) {
    if (accessor.sparse && accessor.componentType === FLOAT) accessor.normalized = true;
  }
}
