import { EmberwalkError, type Problem } from "../../core/error";
import type { ModelFiles } from "../../core/model-files";
import { formatField } from "../../scene-file/field-path";
import { fromBase64 } from "../base64";
import { cutShort, sniffFile, wrongKind } from "../file-kind";
import { checkFileSize, LARGEST_MEGABYTES } from "../file-source";
import { checkImage } from "../image-file";
import { decodePath } from "../paths";
import { problemsOf, withOutcome, type FoundFile, type ProjectReader } from "../project-reader";
import { DAMAGED_HINT, damaged, packGlb, unpackGlb } from "./glb";
import { geometryFaults, viewBytes, type Buffers } from "./gltf-geometry";
import { MOST_FAULTS, readGltfJson } from "./gltf-json";
import { checkDeclaredSizes } from "./gltf-limits";
import type { Gltf } from "./gltf-schema";
import { structureFaults, type Fault } from "./gltf-structure";
import { dropImages } from "./gltf-textures";

/** A glTF model's files, with what checking them has read. */
export interface GltfFiles extends ModelFiles {
  format: "glb" | "gltf";
  gltf: Gltf;
  buffers: Buffers;
  /** The bytes of each image, but for those that were left out. */
  images: (Uint8Array | undefined)[];
}

/**
 * Reads a GLB or glTF file with its buffers and images, and checks it. The bytes that come back
 * are fit for any loader: strict JSON in UTF-8, with no use of an image that could not be had.
 */
export async function readGltf(
  reader: ProjectReader,
  path: string,
  bytes: Uint8Array,
  format: GltfFiles["format"],
): Promise<{ files: GltfFiles; warnings: Problem[] }> {
  const chunks = format === "glb" ? unpackGlb(bytes, path) : { json: bytes };
  checkFileSize(path, chunks.json.length, LARGEST_MEGABYTES.text);
  const { written, gltf } = readGltfJson(chunks.json, path, format);
  throwFaults(path, structureFaults(gltf));
  checkDeclaredSizes(gltf, path);

  const parts = new PartReader(reader, path, gltf);
  const pendingBuffers = parts.readBuffers(chunks.binary);
  const [buffers, { images, warnings }] = await Promise.all([
    pendingBuffers,
    parts.readImages(pendingBuffers),
  ]);
  throwFaults(path, [...geometryFaults(gltf, buffers)]);

  dropImages(written, gltf, new Set([...images.keys()].filter((index) => !images[index])));
  const json = encodeJson(written, path);
  const clean = format === "glb" ? packGlb({ json, binary: chunks.binary }) : json;
  const { resources } = parts;
  return {
    files: { name: path, format, bytes: clean, resources, gltf, buffers, images },
    warnings,
  };
}

/** Fetches what a glTF file's buffers and images refer to. */
class PartReader {
  readonly resources = new Map<string, Uint8Array>();

  constructor(
    private readonly reader: ProjectReader,
    private readonly file: string,
    private readonly gltf: Gltf,
  ) {}

  async readBuffers(binaryChunk: Uint8Array | undefined): Promise<Buffers> {
    const needed = new Set(
      this.gltf.bufferViews.map(
        (view) => (view.extensions?.EXT_meshopt_compression ?? view).buffer,
      ),
    );
    const outcomes = await Promise.allSettled(
      this.gltf.buffers.map(async (_, index) =>
        needed.has(index) ? this.readBuffer(index, binaryChunk) : undefined,
      ),
    );
    const problems = outcomes.flatMap((outcome, index) =>
      outcome.status === "rejected"
        ? problemsOf(outcome.reason, { file: this.file, field: `buffers[${index}]` })
        : [],
    );
    if (problems.length > 0) throw new EmberwalkError(problems);
    return outcomes.map((outcome) => (outcome.status === "fulfilled" ? outcome.value : undefined));
  }

  async readImages(
    buffers: Promise<Buffers>,
  ): Promise<Pick<GltfFiles, "images"> & { warnings: Problem[] }> {
    const problems: Problem[][] = [];
    const images = await Promise.all(
      this.gltf.images.map(async (_, index) => {
        try {
          return await this.readImage(index, buffers);
        } catch (error) {
          const place = { file: this.file, field: `images[${index}]` };
          problems[index] = problemsOf(error, place).map((problem) =>
            problem.file === this.file ? { ...problem, ...place } : problem,
          );
          return undefined;
        }
      }),
    );
    return { images, warnings: withOutcome(problems.flat(), "The texture is left out.") };
  }

  private async readBuffer(index: number, binaryChunk?: Uint8Array): Promise<Uint8Array> {
    const { uri, byteLength } = this.gltf.buffers[index];
    const inChunk = { path: this.file, bytes: index === 0 ? binaryChunk : undefined };
    const { path, bytes } = uri === undefined ? inChunk : await this.readUri(uri);
    if (!bytes) throw damaged(this.file, `The data of buffers[${index}] is missing.`);
    if (bytes.length !== byteLength) {
      const kind = sniffFile(bytes);
      if (kind === "html" || kind === "lfs") throw wrongKind(path, kind, "a model's data", "");
    }
    if (bytes.length >= byteLength) return bytes;
    throw cutShort(path, `its data has ${bytes.length} of ${byteLength} bytes`);
  }

  private async readImage(index: number, buffers: Promise<Buffers>): Promise<Uint8Array> {
    const { uri, bufferView } = this.gltf.images[index];
    const { path, bytes } =
      uri !== undefined || bufferView === undefined
        ? await this.readUri(uri ?? "")
        : { path: this.file, bytes: viewBytes(this.gltf, await buffers, bufferView) };
    if (!bytes) throw damaged(this.file, "The image has no data.");
    checkImage(bytes, path);
    return bytes;
  }

  /** A URI is escaped, but some exporters write the bare name, "%" and all. */
  private async readUri(uri: string): Promise<FoundFile> {
    if (uri.startsWith("data:")) return { path: this.file, bytes: decodeDataUri(uri, this.file) };
    const found = await this.reader.readReference(this.file, [decodePath(uri), uri]);
    this.resources.set(uri, found.bytes);
    return found;
  }
}

function decodeDataUri(uri: string, file: string): Uint8Array {
  const bytes = fromBase64(uri.slice(uri.indexOf(",") + 1));
  if (bytes) return bytes;
  throw damaged(file, "Embedded data is not valid base64.");
}

function encodeJson(written: unknown, file: string): Uint8Array {
  try {
    return new TextEncoder().encode(JSON.stringify(written));
  } catch {
    throw damaged(file, "The model's JSON is nested too deeply.");
  }
}

function throwFaults(file: string, faults: Fault[]): void {
  if (faults.length === 0) return;
  throw new EmberwalkError(
    faults.slice(0, MOST_FAULTS).map(({ path, message }) => ({
      file,
      field: formatField(path),
      message,
      hint: DAMAGED_HINT,
    })),
  );
}
