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
import { meshopt, weld } from "@gltf-transform/functions";
import { MeshoptDecoder, MeshoptEncoder } from "meshoptimizer";
import type { Colour } from "./colour";
import type { Finish } from "./material";
import type { Shape } from "./shape";
import { toByte } from "./texture";

/** The largest 16-bit index is reserved. */
const MOST_SHORT_VERTICES = 0xffff;

/** Texture coordinates and sway are rounded to this many steps a unit, so that they compress well. */
const UV_STEPS = 512;
const SWAY_STEPS = 64;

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
  const bytes = (values: Colour[]): Accessor =>
    createAccessor(document, "VEC3", new Uint8Array(values.flat().map(toByte))).setNormalized(true);
  const Indices = vertices.length < MOST_SHORT_VERTICES ? Uint16Array : Uint32Array;
  const positions = vertices.map(({ position }) => position);
  const normals = vertices.map(({ normal }) => normal);
  const colours = vertices.map(({ colour }) => colour);
  const primitive = document
    .createPrimitive()
    .setMaterial(material)
    .setIndices(createAccessor(document, "SCALAR", new Indices(triangles.flat())))
    .setAttribute("POSITION", floats("VEC3", positions))
    .setAttribute("NORMAL", floats("VEC3", normals))
    .setAttribute("COLOR_0", bytes(colours));
  if (vertices.some(({ light }) => light)) {
    primitive.setAttribute("_LIGHT", bytes(vertices.map(({ light }) => light ?? [0, 0, 0])));
  }
  if (finish.sway) {
    const shares = vertices.map(({ sway = 0 }) => [Math.round(sway * SWAY_STEPS) / SWAY_STEPS]);
    primitive.setAttribute("_SWAY", floats("SCALAR", shares));
  }
  if (finish.pattern) {
    const { metres } = finish.pattern;
    const uvs = vertices.map(({ uv }) =>
      uv.map((value) => Math.round((value / metres) * UV_STEPS) / UV_STEPS),
    );
    primitive.setAttribute("TEXCOORD_0", floats("VEC2", uvs));
  }
  return primitive;
}

/** Merges equal vertices, rounds them and packs them with meshopt. */
export async function compress(document: Document): Promise<Document> {
  await MeshoptEncoder.ready;
  return document.transform(weld(), meshopt({ encoder: MeshoptEncoder, quantizePosition: 16 }));
}

/** A reader and writer that knows every extension that the generators use. */
export async function createIo(): Promise<NodeIO> {
  await Promise.all([MeshoptEncoder.ready, MeshoptDecoder.ready]);
  return new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ "meshopt.encoder": MeshoptEncoder, "meshopt.decoder": MeshoptDecoder });
}
