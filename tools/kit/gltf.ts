import {
  Document,
  Logger,
  NodeIO,
  type Accessor,
  type GLTF,
  type Material,
  type Primitive,
  type TypedArray,
} from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { MeshoptDecoder, MeshoptEncoder } from "meshoptimizer";
import type { Finish } from "./material";
import type { Shape } from "./shape";
import { toByte } from "./texture";

/** The largest 16-bit index is reserved. */
const MOST_SHORT_VERTICES = 0xffff;

/** Texture coordinates are rounded to this many steps a repeat, so that they compress well. */
const UV_STEPS = 1024;

/** An empty model with one buffer and one scene. */
export function createDocument(name: string): Document {
  const document = new Document().setLogger(new Logger(Logger.Verbosity.ERROR));
  document.createBuffer();
  document.getRoot().setDefaultScene(document.createScene(name));
  return document;
}

export function createAccessor(
  document: Document,
  type: GLTF.AccessorType,
  values: TypedArray,
): Accessor {
  const [buffer] = document.getRoot().listBuffers();
  return document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
}

/** One draw: a shape in the material that was made from `finish`. */
export function createPrimitive(
  document: Document,
  { vertices, triangles }: Shape,
  finish: Finish,
  material: Material,
): Primitive {
  const floats = (type: GLTF.AccessorType, values: number[][]): Accessor =>
    createAccessor(document, type, new Float32Array(values.flat()));
  const Indices = vertices.length < MOST_SHORT_VERTICES ? Uint16Array : Uint32Array;
  const positions = vertices.map(({ position }) => position);
  const normals = vertices.map(({ normal }) => normal);
  const colours = new Uint8Array(vertices.flatMap(({ colour }) => colour.map(toByte)));
  const primitive = document
    .createPrimitive()
    .setMaterial(material)
    .setIndices(createAccessor(document, "SCALAR", new Indices(triangles.flat())))
    .setAttribute("POSITION", floats("VEC3", positions))
    .setAttribute("NORMAL", floats("VEC3", normals))
    .setAttribute("COLOR_0", createAccessor(document, "VEC3", colours).setNormalized(true));
  if (finish.pattern) {
    const { metres } = finish.pattern;
    const uvs = vertices.map(({ uv }) =>
      uv.map((value) => Math.round((value / metres) * UV_STEPS) / UV_STEPS),
    );
    primitive.setAttribute("TEXCOORD_0", floats("VEC2", uvs));
  }
  return primitive;
}

/** A reader and writer that knows every extension that the generators use. */
export async function createIo(): Promise<NodeIO> {
  await Promise.all([MeshoptEncoder.ready, MeshoptDecoder.ready]);
  return new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ "meshopt.encoder": MeshoptEncoder, "meshopt.decoder": MeshoptDecoder });
}
