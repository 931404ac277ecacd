/** Decodes a glTF model's triangles in Node, which the page leaves to its renderer. */
import {
  Logger,
  WebIO,
  type Accessor,
  type GLTF,
  type JSONDocument,
  type Node,
  type Primitive,
} from "@gltf-transform/core";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  type InstancedMesh,
} from "@gltf-transform/extensions";
import { mat4, vec3 } from "gl-matrix";
import { EmberwalkError, messageOf } from "../core/error";
import type { Quat, TriangleSoup, Vec3 } from "../core/geometry";
import { damaged } from "../project/gltf/glb";
import { MODE } from "../project/gltf/gltf-schema";
import type { GltfFiles } from "../project/gltf/read-gltf";
import { SoupBuilder } from "./soup-builder";

/**
 * The triangles of a model's default scene in its own units, with skins in their default pose.
 *
 * @throws EmberwalkError if compressed data cannot be decoded.
 */
export async function gltfSoup(files: GltfFiles): Promise<TriangleSoup> {
  const io = await geometryReader(files.gltf.extensionsUsed);
  const soup = new SoupBuilder(files.name);
  try {
    const root = (await io.readJSON(geometryOnly(files))).getRoot();
    const scene = root.getDefaultScene() ?? root.listScenes().at(0);
    scene?.traverse((node) => addNode(soup, node));
  } catch (error) {
    if (error instanceof EmberwalkError) throw error;
    throw damaged(files.name, `The model's geometry cannot be decoded (${messageOf(error)}).`);
  }
  return soup.build();
}

/** The decoders are slow to start, so only those that the model uses are loaded. */
async function geometryReader(extensionsUsed: string[]): Promise<WebIO> {
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  if (extensionsUsed.includes("KHR_draco_mesh_compression")) {
    const draco = (await import("draco3dgltf")).default;
    io.registerDependencies({ "draco3d.decoder": await draco.createDecoderModule() });
  }
  if (extensionsUsed.includes("EXT_meshopt_compression")) {
    const { MeshoptDecoder } = await import("meshoptimizer");
    await MeshoptDecoder.ready;
    io.registerDependencies({ "meshopt.decoder": MeshoptDecoder });
  }
  return io.registerExtensions([
    KHRDracoMeshCompression,
    EXTMeshoptCompression,
    EXTMeshGPUInstancing,
  ]);
}

/** The model without its looks and clips, its buffers being those already read. */
function geometryOnly({ gltf, buffers }: GltfFiles): JSONDocument {
  const json = {
    ...gltf,
    asset: { version: "2.0" },
    extensionsRequired: [],
    animations: [],
    materials: [],
    textures: [],
    images: [],
    meshes: gltf.meshes.map(({ primitives }) => ({
      primitives: primitives.map((primitive) => ({ ...primitive, material: undefined })),
    })),
    buffers: gltf.buffers.map((buffer, index) => ({ ...buffer, uri: `buffer-${index}` })),
  };
  const resources = buffers.map((bytes, index) => [`buffer-${index}`, bytes ?? new Uint8Array()]);
  return {
    json: json as GLTF.IGLTF,
    resources: Object.fromEntries(resources) as JSONDocument["resources"],
  };
}

function addNode(soup: SoupBuilder, node: Node): void {
  for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
    const positions = primitive.getAttribute("POSITION");
    if (!positions || primitive.getMode() < MODE.triangles) continue;
    const corners = triangleCorners(primitive, positions.getCount());
    const skinned = skinnedPositions(node, primitive, positions);
    if (skinned) soup.add(skinned, corners);
    else for (const matrix of placements(node)) soup.add(transformed(positions, matrix), corners);
  }
}

function triangleCorners(primitive: Primitive, vertexCount: number): ArrayLike<number> {
  const indices = primitive.getIndices();
  const order = new Uint32Array(indices?.getCount() ?? vertexCount).map(
    (_, at) => indices?.getScalar(at) ?? at,
  );
  const mode = primitive.getMode();
  if (mode === MODE.triangles) return order.subarray(0, order.length - (order.length % 3));
  const corners: number[] = [];
  for (let last = 2; last < order.length; last++) {
    corners.push(order[mode === MODE.fan ? 0 : last - 2], order[last - 1], order[last]);
  }
  return corners;
}

/** The node's world matrix, or one for each of its instances. */
function* placements(node: Node): Generator<mat4> {
  const world = node.getWorldMatrix();
  const instances = node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing");
  if (!instances) {
    yield world;
    return;
  }
  for (let index = 0; index < (instances.listAttributes().at(0)?.getCount() ?? 0); index++) {
    const part = <Value extends number[]>(name: string, fallback: Value): Value =>
      instances.getAttribute(name)?.getElement(index, fallback) ?? fallback;
    const local = mat4.fromRotationTranslationScale(
      mat4.create(),
      part<Quat>("ROTATION", [0, 0, 0, 1]),
      part<Vec3>("TRANSLATION", [0, 0, 0]),
      part<Vec3>("SCALE", [1, 1, 1]),
    );
    yield mat4.multiply(local, world, local);
  }
}

function transformed(positions: Accessor, matrix: mat4): Float32Array {
  const result = new Float32Array(3 * positions.getCount());
  const point: Vec3 = [0, 0, 0];
  for (let vertex = 0; vertex < positions.getCount(); vertex++) {
    vec3.transformMat4(point, positions.getElement(vertex, point), matrix);
    result.set(point, 3 * vertex);
  }
  return result;
}

function skinnedPositions(
  node: Node,
  primitive: Primitive,
  positions: Accessor,
): Float32Array | undefined {
  const skin = node.getSkin();
  const joints = primitive.getAttribute("JOINTS_0");
  const weights = primitive.getAttribute("WEIGHTS_0");
  if (!skin || !joints || !weights) return undefined;
  const matrices = skin.listJoints().map((joint, index) => {
    const inverseBind = skin.getInverseBindMatrices()?.getElement<number[]>(index, []);
    return mat4.multiply(mat4.create(), joint.getWorldMatrix(), inverseBind ?? mat4.create());
  });

  const result = new Float32Array(3 * positions.getCount());
  const point: Vec3 = [0, 0, 0];
  const blend = mat4.create();
  for (let vertex = 0; vertex < positions.getCount(); vertex++) {
    const shares = weights.getElement<number[]>(vertex, []);
    mat4.multiplyScalar(blend, blend, 0);
    joints.getElement<number[]>(vertex, []).forEach((joint, slot) => {
      if (shares[slot] > 0) mat4.multiplyScalarAndAdd(blend, blend, matrices[joint], shares[slot]);
    });
    // The transform divides by w, which is the sum of the weights, so they need not sum to 1.
    vec3.transformMat4(point, positions.getElement(vertex, point), blend);
    result.set(point, 3 * vertex);
  }
  return result;
}
