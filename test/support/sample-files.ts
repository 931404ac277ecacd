/** Small files of every kind that Emberwalk reads, built by the tests that use them. */
import fc from "fast-check";
import { PNG } from "pngjs";
import { packGlb } from "../../src/project/gltf/glb";

/** Bytes as they are, text as UTF-8, and anything else as JSON. */
export function bytesOf(content) {
  if (ArrayBuffer.isView(content)) return Uint8Array.from(content);
  const text = typeof content === "string" ? content : JSON.stringify(content, undefined, 2);
  return Uint8Array.from(Buffer.from(text));
}

export function samplePng() {
  return bytesOf(PNG.sync.write(new PNG({ width: 4, height: 2 })));
}

/** One joint that turns, over three frames. */
export const SAMPLE_BVH = `HIERARCHY
ROOT arm
{
  OFFSET 0 0 0
  CHANNELS 3 Zrotation Xrotation Yrotation
  End Site
  {
    OFFSET 0 1 0
  }
}
MOTION
Frames: 3
Frame Time: 0.5
0 0 0
10 0 0
20 0 0
`;

/** The ways in which editors and operating systems save the same text. */
export const SAVED_FORMS = {
  "a byte-order mark": (text) => bytesOf(`\ufeff${text}`),
  CRLF: (text) => bytesOf(text.replaceAll("\n", "\r\n")),
  "bare CR": (text) => bytesOf(text.replaceAll("\n", "\r")),
  "UTF-16": (text) => bytesOf(Buffer.from(`\ufeff${text}`, "utf16le")),
  "UTF-16 with no mark": (text) => bytesOf(Buffer.from(text, "utf16le")),
  "big-endian UTF-16": (text) => bytesOf(Buffer.from(`\ufeff${text}`, "utf16le").swap16()),
  "big-endian UTF-16 with no mark": (text) => bytesOf(Buffer.from(text, "utf16le").swap16()),
};

/** A closed box with a corner at the origin, its faces wound outwards. */
export function boxObj([x, y, z] = [10, 3, 8]) {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (bits) => `v ${bits & 1 ? x : 0} ${bits & 2 ? y : 0} ${bits & 4 ? z : 0}`,
  );
  const faces = ["1 3 4 2", "5 6 8 7", "1 2 6 5", "3 7 8 4", "1 5 7 3", "2 4 8 6"];
  return [...corners, ...faces.map((face) => `f ${face}`), ""].join("\n");
}

/** A floor of 4 × 2 m in two triangles, as glTF's JSON and binary data. */
export function floorGltf() {
  const positions = new Float32Array([0, 0, 0, 4, 0, 0, 4, 0, 2, 0, 0, 2]);
  const indices = new Uint16Array([0, 2, 1, 0, 3, 2]);
  const binary = bytesOf(
    Buffer.concat([Buffer.from(positions.buffer), Buffer.from(indices.buffer)]),
  );
  const json = {
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        type: "VEC3",
        count: 4,
        min: [0, 0, 0],
        max: [4, 0, 2],
      },
      { bufferView: 1, componentType: 5123, type: "SCALAR", count: 6 },
    ],
    bufferViews: [
      { buffer: 0, byteLength: 48 },
      { buffer: 0, byteOffset: 48, byteLength: 12 },
    ],
    buffers: [{ byteLength: 60 }],
  };
  return { json, binary };
}

/** The floor as a GLB file, after `change` has had its JSON and its data. */
export function floorGlb(change = undefined) {
  const { json, binary } = floorGltf();
  change?.(json, new DataView(binary.buffer));
  return packGlb({ json: bytesOf(JSON.stringify(json)), binary });
}

const FRAGMENTS = ["", "0", "9", "-", "1e999", "99999999999", "null", "NaN", "\n", " ", "\0"];

/** Copies of a file with a few bytes changed, added or taken out, or with its end cut off. */
export function mutationsOf(bytes) {
  const insertion = fc.oneof(
    fc.constantFrom(...FRAGMENTS, ...'"{}[],:/\\#.').map(bytesOf),
    fc.uint8Array({ maxLength: 3 }),
  );
  const edit = fc.tuple(fc.nat(bytes.length), fc.nat(4), insertion);
  const edited = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const result = [...bytes];
    for (const [at, removed, added] of edits) result.splice(at, removed, ...added);
    return Uint8Array.from(result);
  });
  const cut = fc.nat(bytes.length).map((length) => bytes.slice(0, length));
  return fc.oneof({ arbitrary: edited, weight: 5 }, { arbitrary: cut, weight: 1 });
}

/** Options for fast-check: always the same inputs, and more of them if FUZZ_FACTOR says so. */
export function seeded(runs) {
  return { seed: 20_240_607, numRuns: runs * Number(process.env.FUZZ_FACTOR ?? 1) };
}
