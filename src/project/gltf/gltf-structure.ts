/** Checks of a glTF file that need only its JSON. */
import { follow, formatField, valueAt, type FieldPath } from "../../scene-file/field-path";
import { COMPONENT_BYTES, COMPONENT_COUNTS, type Gltf, type GltfAccessor } from "./gltf-schema";
import { textureUses } from "./gltf-textures";

export interface Fault {
  path: FieldPath;
  message: string;
}

/** A loader walks the hierarchy by recursion. */
const DEEPEST_HIERARCHY = 1000;

/** A field that holds an index, by the route to it ("*" is any item), and the list it points into. */
const REFERENCES = Object.entries({
  scene: "scenes",
  "scenes.*.nodes.*": "nodes",
  "nodes.*.children.*": "nodes",
  "nodes.*.mesh": "meshes",
  "nodes.*.skin": "skins",
  "nodes.*.camera": "cameras",
  "nodes.*.extensions.KHR_lights_punctual.light": "extensions.KHR_lights_punctual.lights",
  "nodes.*.extensions.EXT_mesh_gpu_instancing.attributes.*": "accessors",
  "meshes.*.primitives.*.attributes.*": "accessors",
  "meshes.*.primitives.*.targets.*.*": "accessors",
  "meshes.*.primitives.*.indices": "accessors",
  "meshes.*.primitives.*.material": "materials",
  "meshes.*.primitives.*.extensions.KHR_draco_mesh_compression.bufferView": "bufferViews",
  "skins.*.joints.*": "nodes",
  "skins.*.inverseBindMatrices": "accessors",
  "animations.*.channels.*.target.node": "nodes",
  "animations.*.samplers.*.input": "accessors",
  "animations.*.samplers.*.output": "accessors",
  "textures.*.source": "images",
  "textures.*.sampler": "samplers",
  "textures.*.extensions.*.source": "images",
  "images.*.bufferView": "bufferViews",
  "accessors.*.bufferView": "bufferViews",
  "accessors.*.sparse.indices.bufferView": "bufferViews",
  "accessors.*.sparse.values.bufferView": "bufferViews",
  "bufferViews.*.buffer": "buffers",
  "bufferViews.*.extensions.EXT_meshopt_compression.buffer": "buffers",
});

/** Indices that point at nothing; or if there are none, ranges that overrun, and loops of nodes. */
export function structureFaults(gltf: Gltf): Fault[] {
  const dangling = [...danglingReferences(gltf)];
  if (dangling.length > 0) return dangling;
  return [...viewOverruns(gltf), ...accessorOverruns(gltf), ...hierarchyFaults(gltf)];
}

export function elementBytes(accessor: GltfAccessor): number {
  return COMPONENT_BYTES[accessor.componentType] * COMPONENT_COUNTS[accessor.type];
}

function* danglingReferences(gltf: Gltf): Generator<Fault> {
  function* check(path: FieldPath, index: unknown, name: string, list: unknown): Generator<Fault> {
    const length = Array.isArray(list) ? list.length : 0;
    if (typeof index === "number" && Number.isInteger(index) && index >= 0 && index < length)
      return;
    yield {
      path,
      message: `It refers to ${name}[${JSON.stringify(index)}], and there are ${length}.`,
    };
  }
  for (const [route, name] of REFERENCES) {
    const list = valueAt(gltf, name.split("."));
    for (const { path, value } of follow(gltf, route)) {
      yield* check(path, value, name, list);
    }
  }
  for (const [index, { channels, samplers }] of gltf.animations.entries()) {
    for (const [channel, { sampler }] of channels.entries()) {
      yield* check(["animations", index, "channels", channel], sampler, "samplers", samplers);
    }
  }
  for (const use of textureUses(gltf)) yield* check(use.path, use.index, "textures", gltf.textures);
}

function* viewOverruns(gltf: Gltf): Generator<Fault> {
  for (const [index, view] of gltf.bufferViews.entries()) {
    const { buffer, byteOffset, byteLength } = view.extensions?.EXT_meshopt_compression ?? view;
    const available = gltf.buffers[buffer].byteLength;
    yield* overrun(["bufferViews", index], byteOffset + byteLength, ["buffers", buffer], available);
  }
}

function* accessorOverruns(gltf: Gltf): Generator<Fault> {
  for (const [index, accessor] of gltf.accessors.entries()) {
    const check = (view: number, end: number): Generator<Fault> =>
      overrun(["accessors", index], end, ["bufferViews", view], gltf.bufferViews[view].byteLength);
    const { bufferView, byteOffset, count, sparse } = accessor;
    const size = elementBytes(accessor);
    if (bufferView !== undefined) {
      const stride = gltf.bufferViews[bufferView].byteStride || size;
      yield* check(bufferView, byteOffset + stride * (count - 1) + size);
    }
    if (sparse) {
      const { indices, values } = sparse;
      const indexSize = COMPONENT_BYTES[indices.componentType];
      yield* check(indices.bufferView, indices.byteOffset + sparse.count * indexSize);
      yield* check(values.bufferView, values.byteOffset + sparse.count * size);
    }
  }
}

function* overrun(path: FieldPath, end: number, within: FieldPath, size: number): Generator<Fault> {
  if (end <= size) return;
  const message = `Its data is out of range: it ends at byte ${end}, and ${formatField(within)} has ${size}.`;
  yield { path, message };
}

function* hierarchyFaults(gltf: Gltf): Generator<Fault> {
  const children = new Set<number>();
  for (const child of gltf.nodes.flatMap((node) => node.children)) {
    if (children.has(child)) {
      yield { path: ["nodes", child], message: "The node has two parents." };
      return;
    }
    children.add(child);
  }
  // With one parent each, the nodes that no root leads to are in a loop or hang from one.
  let level = [...gltf.nodes.keys()].filter((node) => !children.has(node));
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST_HIERARCHY) {
      yield {
        path: ["nodes", level[0]],
        message: `Nodes are nested over ${DEEPEST_HIERARCHY} deep.`,
      };
      return;
    }
    level = level.flatMap((node) => gltf.nodes[node].children);
    for (const node of level) children.delete(node);
  }
  const [unreached] = children;
  if (children.size > 0) yield { path: ["nodes", unreached], message: "The nodes form a loop." };
}
