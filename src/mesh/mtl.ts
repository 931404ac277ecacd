import { decodeText } from "../core/decode-text";
import { EmberwalkError, type Problem } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { checkLimit } from "../core/model-limits";
import { clamp } from "../core/scalar";
import { readTextureMap, type TextureMap } from "./mtl-map";
import { forEachStatement, nameOf, numberAt, unquote, type Statement } from "./statements";

export type MapRole =
  "diffuse" | "emissive" | "opacity" | "normal" | "bump" | "roughness" | "metallic";

/** An MTL material in the terms of physically based shading. */
export interface ObjMaterial {
  name: string;
  /** Red, green and blue from 0 to 1. Default 0.8 each, or white under a diffuse map. */
  diffuse: Vec3;
  /** Red, green and blue from 0 up. Default black, or white under an emissive map. */
  emissive: Vec3;
  /** From 0 to 1. Default 1. */
  opacity: number;
  /** From 0 to 1: `Pr`, or else worked out from the highlight's sharpness. Default 1. */
  roughness: number;
  /** From 0 to 1. Default 0. */
  metallic: number;
  /** `bump` holds heights by the format's definition, but Blender writes normal maps there. */
  maps: Partial<Record<MapRole, TextureMap>>;
}

const MAP_ROLES = new Map<string, MapRole>([
  ["map_kd", "diffuse"],
  ["map_ke", "emissive"],
  ["map_d", "opacity"],
  ["norm", "normal"],
  ["map_kn", "normal"],
  ["bump", "bump"],
  ["map_bump", "bump"],
  ["map_pr", "roughness"],
  ["map_pm", "metallic"],
]);
const COLOR_KEYWORDS = ["kd", "ks", "ke"];
const NUMBER_KEYWORDS = ["d", "tr", "ns", "pr", "pm", "illum"];

const DEFAULT_DIFFUSE = 0.8;
const SHARPEST_HIGHLIGHT = 1000;
/** Illumination models below this have no highlight. */
const FIRST_SHINY_MODEL = 2;
const MOST_WARNINGS = 5;

/** A material's statements as written, by keyword. */
interface WrittenMaterial {
  name: string;
  colors: Map<string, Vec3>;
  numbers: Map<string, number>;
  maps: ObjMaterial["maps"];
}

/**
 * Reads a Wavefront material library. A model is usable without its materials, so a line that
 * cannot be read is a warning.
 *
 * @param file The name to use in messages.
 */
export function readMtl(
  bytes: Uint8Array,
  file: string,
): { materials: ObjMaterial[]; warnings: Problem[] } {
  const written: WrittenMaterial[] = [];
  const warnings: Problem[] = [];
  forEachStatement(decodeText(bytes).text, file, (statement) => {
    const current = written.at(-1);
    if (statement.keyword === "newmtl") checkLimit("materials", written.length + 1, statement);
    try {
      if (statement.keyword === "newmtl") {
        const name = unquote(nameOf(statement));
        written.push({ name, colors: new Map(), numbers: new Map(), maps: {} });
      } else if (current) {
        readProperty(statement, current);
      }
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      if (warnings.length < MOST_WARNINGS) warnings.push(...error.problems);
    }
  });
  return { materials: written.map(interpret), warnings };
}

function readProperty(statement: Statement, material: WrittenMaterial): void {
  const { keyword, words } = statement;
  const role = MAP_ROLES.get(keyword);
  if (role) {
    const map = readTextureMap(statement);
    if (map) material.maps[role] = map;
  } else if (COLOR_KEYWORDS.includes(keyword)) {
    const channel = (index: number): number =>
      Math.max(numberAt(statement, words.length === 1 ? 0 : index), 0);
    material.colors.set(keyword, [channel(0), channel(1), channel(2)]);
  } else if (NUMBER_KEYWORDS.includes(keyword)) {
    material.numbers.set(keyword, numberAt(statement, words.at(0) === "-halo" ? 1 : 0));
  }
}

function interpret(material: WrittenMaterial): ObjMaterial {
  const { name, colors, numbers, maps } = material;
  const [red, green, blue] = tint(colors.get("kd"), maps.diffuse, DEFAULT_DIFFUSE);
  return {
    name,
    diffuse: [Math.min(red, 1), Math.min(green, 1), Math.min(blue, 1)],
    emissive: tint(colors.get("ke"), maps.emissive, 0),
    opacity: clamp(opacityOf(numbers), 0, 1),
    roughness: clamp(numbers.get("pr") ?? (maps.roughness ? 1 : phongRoughness(material)), 0, 1),
    metallic: clamp(numbers.get("pm") ?? (maps.metallic ? 1 : 0), 0, 1),
    maps,
  };
}

/** Maya writes black where a map gives the colour; multiplying by that would hide the map. */
function tint(color: Vec3 | undefined, map: TextureMap | undefined, fallback: number): Vec3 {
  if (map && !color?.some(Boolean)) return [1, 1, 1];
  return color ?? [fallback, fallback, fallback];
}

/** `Tr` is 1 − `d`, but some exporters write `Tr 1` for opaque, and nobody means invisible. */
function opacityOf(numbers: Map<string, number>): number {
  const transparency = numbers.get("tr") ?? 0;
  return numbers.get("d") ?? (transparency >= 1 ? 1 : 1 - transparency);
}

/** The inverse of the rule by which Blender writes `Ns`. */
function phongRoughness({ colors, numbers }: WrittenMaterial): number {
  const shinyModel = (numbers.get("illum") ?? FIRST_SHINY_MODEL) >= FIRST_SHINY_MODEL;
  if (!shinyModel || colors.get("ks")?.some(Boolean) === false) return 1;
  return 1 - Math.sqrt(clamp((numbers.get("ns") ?? 0) / SHARPEST_HIGHLIGHT, 0, 1));
}
