import { EmberwalkError, type Problem } from "../../core/error";
import { suggestName } from "../../core/suggest";
import { vertexCount } from "../../mesh/triangle-mesh";
import { writeOff } from "../../mesh/write-off";
import { writeBvh } from "../../rig/motion/write-bvh";
import type { Character, CharacterWith } from "../character";
import { checkCharacter } from "../check-character";
import { findClip, requirePart } from "../find";
import { lossesOf } from "./losses";
import { CHARACTER_FORMATS, type CharacterFormat } from "./names";
import { writeObjModel } from "./obj";
import { writeVcc } from "./vcc/vcc";

export interface WriteOptions {
  /** The one clip to write, by name or number. Default: all or, for BVH, the first. */
  clip?: string | number;
}

interface WrittenCharacter {
  /** By name, with no folder. The one asked for is first; an MTL file or images may follow. */
  files: Map<string, Uint8Array>;
  /** What the format cannot hold. */
  warnings: Problem[];
}

const DEFAULT_FRAME_RATE = 30;
const HIGHEST_FRAME_RATE = 480;

/** @param name A file's name, with no folder. Its extension is the format. */
export async function writeCharacter(
  whole: Character,
  name: string,
  { clip }: WriteOptions = {},
): Promise<WrittenCharacter> {
  const format = formatOf(name);
  checkCharacter(whole);
  const character =
    clip === undefined ? whole : { ...whole, clips: [whole.clips[findClip(whole.clips, clip)]] };
  const stem = name.slice(0, -format.length - 1);
  const { main, companions = [] } = await encode(character, format, stem);
  const bytes = typeof main === "string" ? new TextEncoder().encode(main) : main;
  const files = new Map([[name, bytes], ...companions]);

  const losses = lossesOf(character, format);
  if (losses.length === 0) return { files, warnings: [] };
  const listed = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(losses);
  const message = `${format.toUpperCase()} cannot hold ${listed}.`;
  return { files, warnings: [{ file: name, message, hint: "VCC holds all of a character." }] };
}

/** @throws EmberwalkError if the name's extension is not that of a format. */
export function formatOf(name: string): CharacterFormat {
  const extension = /\.([^./\\]*)$/.exec(name)?.[1].toLowerCase() ?? "";
  const format = CHARACTER_FORMATS.find((each) => each === extension);
  if (format) return format;
  throw new EmberwalkError({
    file: name,
    message: extension ? `There is no format "${extension}".` : "The name has no extension.",
    hint: suggestName(extension, CHARACTER_FORMATS),
  });
}

async function encode(
  character: Character,
  format: CharacterFormat,
  stem: string,
): Promise<{ main: string | Uint8Array; companions?: Map<string, Uint8Array> }> {
  if (format === "vcc") return { main: writeVcc(character) };
  if (format === "glb" || format === "gltf") {
    const { writeGlb, writeGltf } = await import("./gltf/write-gltf");
    if (format === "glb") return { main: await writeGlb(character) };
    const { json, resources } = await writeGltf(character, stem);
    return { main: json, companions: resources };
  }
  const user = `A file in ${format.toUpperCase()}`;
  if (format === "bvh") return { main: bvhOf(requirePart(character, "skeleton", user)) };
  const shaped = requirePart(character, "mesh", user);
  if (format === "obj") {
    const { text, companions } = writeObjModel(shaped, stem);
    return { main: text, companions };
  }
  const { mesh } = shaped;
  const white = (): Float32Array => new Float32Array(4 * vertexCount(mesh)).fill(1);
  return { main: writeOff(format === "coff" ? { ...mesh, colors: mesh.colors ?? white() } : mesh) };
}

/** At the rate of the clip's densest track, so that motion capture keeps its frames. */
function bvhOf(character: CharacterWith<"skeleton">): string {
  const { skeleton, clips } = character;
  const still = { name: "rest", duration: 0, tracks: [] };
  const clip = clips.at(0) ?? still;
  const keys = clip.tracks.reduce((most, { times }) => Math.max(most, times.length), 0);
  const ownRate = clip.duration > 0 ? (keys - 1) / clip.duration : 0;
  const isBaked = clip.tracks.every(({ times }) => times.length === keys) && keys > 2;
  const frameRate = isBaked && !character.mesh ? ownRate : Math.max(ownRate, DEFAULT_FRAME_RATE);
  return writeBvh({ skeleton, clip }, { frameRate: Math.min(frameRate, HIGHEST_FRAME_RATE) });
}
