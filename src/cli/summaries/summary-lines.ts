/** What `check` tells people that a file holds. */
import { formatCount } from "../../core/error";
import type { Topology } from "../../mesh/surface/topology";
import { BYTES_PER_MEGABYTE } from "../../project/file-source";
import type { SceneData } from "../../scene-file/schema";
import { pickText } from "../../scene-file/text";
import type { CheckReport } from "../check";
import type { EffectSummary } from "../check-effect";
import { counted } from "../report";
import type { ModelSummary, TextureSummary } from "./model-summary";
import type { MotionSummary } from "./motion-summary";

const LABEL_COLUMNS = 12;

/** The lists of a scene of which just the ids are shown. */
const LISTED_BY_ID = [
  ...(["lights", "water", "props", "trees", "sprites", "backdrops"] as const),
  ...(["hotspots", "tours", "sounds", "zones", "rules"] as const),
];

/** What was found in the file, as an indented list. */
export function summaryLines(
  file: string,
  { scene, model, mesh, motion, effect, models = {} }: CheckReport["summary"],
): string[] {
  return [
    ...(scene ? section(file, sceneFacts(scene)) : []),
    ...(model ? section(file, { ...modelFacts(model), ...(mesh && meshFacts(mesh)) }) : []),
    ...(motion ? section(file, motionFacts(motion)) : []),
    ...(effect ? section(file, effectFacts(effect)) : []),
    ...Object.entries(models).flatMap(([name, each]) => section(name, modelFacts(each))),
  ];
}

function section(title: string, facts: Record<string, string>): string[] {
  const rows = Object.entries(facts).filter(([, value]) => value !== "");
  return [title, ...rows.map(([label, value]) => `  ${label.padEnd(LABEL_COLUMNS)}${value}`)];
}

function sceneFacts(scene: SceneData): Record<string, string> {
  const ids = (items: { id: string }[]): string => items.map(({ id }) => id).join(", ");
  const { model, scale, up } = scene.environment;
  return {
    title: pickText(scene.title ?? "", "en"),
    environment: `${model}, scale ${scale}, ${up.toUpperCase()} up`,
    spawn: scene.spawn?.position.join(", ") ?? "automatic",
    cameras: ids(scene.cameras),
    effects: scene.effects.map(({ id, effect }) => `${id} (${effect})`).join(", "),
    characters: ids(scene.characters),
    crowds: scene.crowds.map(({ id, count }) => `${id} (${count})`).join(", "),
    ...Object.fromEntries(LISTED_BY_ID.map((list) => [list, ids(scene[list])])),
  };
}

function modelFacts(model: ModelSummary): Record<string, string> {
  const { min, max } = model.bounds;
  const short = (value: number): number => Number(value.toFixed(2));
  const typed = (items: ModelSummary["lights"]): string =>
    items.map(({ name, type }) => (name ? `${name} (${type})` : type)).join(", ");
  return {
    triangles: formatCount(model.triangles),
    size: max.map((value, axis) => short(value - min[axis])).join(" × "),
    bounds: `(${min.map(short).join(", ")}) to (${max.map(short).join(", ")})`,
    materials: String(model.materials),
    textures: textureFacts(model.textures),
    joints: model.joints > 0 ? String(model.joints) : "",
    clips: model.clips.map((name) => name || "(unnamed)").join(", "),
    cameras: typed(model.cameras),
    lights: typed(model.lights),
    extensions: model.extensions.join(", "),
  };
}

function meshFacts(mesh: Topology): Record<string, string> {
  const flaws = {
    "open edge": mesh.boundaryEdges,
    "non-manifold edge": mesh.nonManifoldEdges,
    "pinched point": mesh.pinchedVertices,
    "flipped edge": mesh.flippedEdges,
  };
  const found = Object.entries(flaws).flatMap(([noun, count]) =>
    count ? counted(count, noun) : [],
  );
  return {
    surface: [counted(mesh.pieces, "piece"), found.join(", ") || "closed"].join(", "),
    "V − E + F": String(mesh.eulerCharacteristic),
  };
}

function motionFacts({ joints, frames, seconds }: MotionSummary): Record<string, string> {
  return { joints: String(joints), frames: String(frames), seconds: seconds.toFixed(2) };
}

function textureFacts(textures: TextureSummary[]): string {
  if (textures.length === 0) return "";
  const megabytes = textures.reduce((sum, { bytes }) => sum + bytes, 0) / BYTES_PER_MEGABYTE;
  const formats = [...new Set(textures.map(({ format }) => format))].join(", ");
  const sizes = textures.flatMap(({ size }) => (size ? [size] : []));
  const largest = sizes.sort((a, b) => b[0] * b[1] - a[0] * a[1]).at(0);
  const pixels = largest ? `, up to ${largest.join(" × ")}` : "";
  return `${textures.length} (${formats}), ${megabytes.toFixed(2)} MB${pixels}`;
}

function effectFacts({ name, effectDefinitions }: EffectSummary): Record<string, string> {
  const { layers, style, styles } = effectDefinitions[name];
  const otherStyles = Object.keys(styles);
  return {
    effect: name,
    layers: layers.map((layer) => layer.name).join(", "),
    styles: otherStyles.length > 0 ? [style, ...otherStyles].join(", ") : "",
    plays: Object.keys(effectDefinitions)
      .filter((other) => other !== name)
      .join(", "),
  };
}
