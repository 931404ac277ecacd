import { boundsOf, type Bounds, type TriangleSoup } from "../../core/geometry";
import { elementCount } from "../../mesh/obj-mesh";
import type { ObjFiles } from "../../mesh/obj-parts";
import { triangulate } from "../../mesh/polygon";
import { sniffFile } from "../../project/file-kind";
import { damaged } from "../../project/gltf/glb";
import type { GltfFiles } from "../../project/gltf/read-gltf";
import { pixelSizeOf, type PixelSize } from "../../project/image-size";
import type { CheckedModel } from "../../project/read-model";
import { gltfSoup } from "../gltf-soup";

export interface TextureSummary {
  name: string;
  format: string;
  bytes: number;
  /** Width and height in pixels, where the format's header can be read. */
  size?: PixelSize;
}

/** What `check` reports of a model. */
export interface ModelSummary {
  format: CheckedModel["format"] | "off" | "vcc";
  triangles: number;
  vertices: number;
  /** In the model's own units. */
  bounds: Bounds;
  materials: number;
  textures: TextureSummary[];
  /** The most joints in any of its skins. */
  joints: number;
  /** An unnamed clip is "". */
  clips: string[];
  cameras: { name?: string; type: string }[];
  lights: { name?: string; type: string }[];
  extensions: string[];
}

type Contents = Omit<ModelSummary, "format" | "triangles" | "vertices" | "bounds">;

/** @throws EmberwalkError if the model's triangles cannot be worked out. */
export async function summariseModel(
  files: CheckedModel,
): Promise<{ summary: ModelSummary; soup: TriangleSoup }> {
  const soup = files.format === "obj" ? objSoup(files) : await gltfSoup(files);
  const { min, max } = boundsOf(soup.positions.length > 0 ? soup.positions : [0, 0, 0]);
  if (![...min, ...max].every(Number.isFinite)) {
    throw damaged(files.name, "The model's size is not a finite number.");
  }
  const summary = {
    format: files.format,
    triangles: soup.indices.length / 3,
    vertices: soup.positions.length / 3,
    bounds: { min: tidied(min), max: tidied(max) },
    ...(files.format === "obj" ? objContents(files) : gltfContents(files)),
  };
  return { summary, soup };
}

function objSoup({ obj }: ObjFiles): TriangleSoup {
  const { positions, faces } = obj.mesh;
  const indices: number[] = [];
  for (let face = 0; face < elementCount(faces); face++) {
    const vertices = faces.vertices.subarray(faces.starts[face], faces.starts[face + 1]);
    for (const corner of triangulate(positions, vertices)) indices.push(vertices[corner]);
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

function objContents({ obj, resources }: ObjFiles): Contents {
  const materials = obj.materials.filter((material) => material !== undefined);
  const paths = materials.flatMap(({ maps }) => Object.values(maps).map((map) => map.path));
  return {
    materials: materials.length,
    textures: [...new Set(paths)].flatMap((path) => summariseTexture(path, resources.get(path))),
    joints: 0,
    clips: [],
    cameras: [],
    lights: [],
    extensions: [],
  };
}

function gltfContents({ gltf, images }: GltfFiles): Contents {
  const lights = gltf.extensions?.KHR_lights_punctual?.lights ?? [];
  return {
    materials: gltf.materials.length,
    textures: gltf.images.flatMap(({ name, uri }, index) => {
      const fileName = uri?.startsWith("data:") ? undefined : uri;
      return summariseTexture(fileName ?? name ?? `images[${index}]`, images[index]);
    }),
    joints: gltf.skins.reduce((most, skin) => Math.max(most, skin.joints.length), 0),
    clips: gltf.animations.map(({ name }) => name ?? ""),
    cameras: gltf.cameras.map(({ name, type }) => ({ name, type })),
    lights: lights.map(({ name, type }) => ({ name, type })),
    extensions: gltf.extensionsUsed,
  };
}

export function summariseTexture(name: string, bytes: Uint8Array | undefined): TextureSummary[] {
  if (!bytes) return [];
  const format = sniffFile(bytes);
  return [{ name, format, bytes: bytes.length, size: pixelSizeOf(bytes) }];
}

/** Without the digits that a 32-bit float makes up. */
export function tidied(point: Bounds["min"]): Bounds["min"] {
  const [x, y, z] = point.map((value) => Number(value.toPrecision(7)));
  return [x, y, z];
}
