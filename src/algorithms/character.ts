import type { Rgb } from "../core/color";
import type { TriangleMesh } from "../mesh/triangle-mesh";
import type { Clip } from "../rig/clip";
import type { Skeleton } from "../rig/skeleton";

/**
 * A mesh, a skeleton with clips, and the weights that tie the first to the second. Each may be
 * missing: an OFF file is a mesh alone, and a BVH file a skeleton with one clip.
 *
 * The mesh lies where the skeleton at rest holds it, both in one space. So there are no bind
 * matrices to keep: each is the inverse of its joint's matrix at rest.
 */
export interface Character {
  mesh?: TriangleMesh;
  skeleton?: Skeleton;
  /** Empty without a skeleton. */
  clips: Clip[];
  /** Only with both a mesh and a skeleton. */
  weights?: WeightTable;
  /** What the mesh's faces are numbered by. A face with no material is plain grey. */
  materials: Material[];
  /** For each of the skeleton's morph targets, how far it moves each vertex: x, y, z. */
  morphs?: Float32Array[];
  /** How a glTF file divided the mesh. They are dropped when its vertices or faces change. */
  nodes?: MeshNode[];
  /** The notice that came with the file, which every export repeats. */
  copyright?: string;
}

/** Whatever an author attached to something in a glTF file. */
export type Extras = Record<string, unknown>;

/** The next stretch of a mesh's vertices and triangles: one primitive of a glTF node. */
export interface MeshNode {
  name: string;
  vertices: number;
  triangles: number;
  hidden: boolean;
  extras?: Extras;
  /** Those of its own, whose names start with "_". Each has `width` numbers for a vertex. */
  attributes: { name: string; width: number; values: Float32Array }[];
}

/** `INFLUENCES` places for each vertex. A place that is not used has weight 0. */
export interface WeightTable {
  /** Indices into the skeleton. */
  joints: Uint16Array;
  /** A vertex's weights sum to 1. */
  weights: Float32Array;
}

export const TEXTURE_SLOTS = [
  "color",
  "metallicRoughness",
  "normal",
  "occlusion",
  "emissive",
] as const;
export type TextureSlot = (typeof TEXTURE_SLOTS)[number];

/** A surface as glTF describes one. Colours are linear. */
export interface Material {
  name: string;
  /** Red, green, blue and opacity. */
  color: [number, number, number, number];
  metallic: number;
  roughness: number;
  /** May pass 1. */
  emissive: Rgb;
  alpha: "opaque" | "mask" | "blend";
  /** The opacity below which "mask" leaves a hole. */
  alphaCutoff: number;
  doubleSided: boolean;
  unlit: boolean;
  normalScale: number;
  occlusionStrength: number;
  textures: Partial<Record<TextureSlot, Texture>>;
  extras?: Extras;
}

export type Wrap = "repeat" | "clamp" | "mirror";

/** An image file, not decoded. Textures that share `bytes` are stored once. */
export interface Texture {
  bytes: Uint8Array;
  /** Such as "image/png". */
  mimeType: string;
  /** Along u and along v. */
  wrap: [Wrap, Wrap];
  /** Whether its pixels stay square when it is enlarged. */
  pixelated: boolean;
}

/** The parts that a character may have, as methods and formats name them. */
export type CharacterPart = "mesh" | "skeleton" | "clips" | "weights";

/** A character that is known to have these parts. */
export type CharacterWith<Part extends CharacterPart> = Character & Required<Pick<Character, Part>>;

export function hasPart<Part extends CharacterPart>(
  character: Character,
  part: Part,
): character is CharacterWith<Part> {
  return part === "clips" ? character.clips.length > 0 : character[part] !== undefined;
}

/** A character of the given parts, and no others. */
export function createCharacter(parts: Partial<Character> = {}): Character {
  return { clips: [], materials: [], ...parts };
}

/** A matt, light grey material, but for what is given. */
export function createMaterial(values: Partial<Material> = {}): Material {
  return {
    name: "",
    color: [0.8, 0.8, 0.8, 1],
    metallic: 0,
    roughness: 0.8,
    emissive: [0, 0, 0],
    alpha: "opaque",
    alphaCutoff: 0.5,
    doubleSided: false,
    unlit: false,
    normalScale: 1,
    occlusionStrength: 1,
    textures: {},
    ...values,
  };
}

/** One texture for each image that the materials use. */
export function texturesOf(materials: readonly Material[]): Texture[] {
  const textures = materials.flatMap((material) => Object.values(material.textures));
  return [...new Map(textures.map((texture) => [texture.bytes, texture])).values()];
}
