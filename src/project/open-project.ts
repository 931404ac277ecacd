import { describeProblem, EmberwalkError, type Problem } from "../core/error";
import { actionsIn } from "../scene-file/blocks/walk";
import type { Place } from "../scene-file/json-file";
import { readSceneFile, type SceneAsset, type SceneFile } from "../scene-file/read-scene";
import { sceneForModel, type SceneData } from "../scene-file/schema";
import { clipAssets, clipWarnings } from "./figures";
import { sniffFile, wrongKind } from "./file-kind";
import {
  checkFileSize,
  LARGEST_MEGABYTES,
  type FileLocation,
  type FileSource,
} from "./file-source";
import { isMedia } from "./media";
import { baseName, extensionOf, MODEL_EXTENSIONS, resolveReference } from "./paths";
import { problemsOf, ProjectReader, type OpenOptions } from "./project-reader";
import { noFiles, readAssets, type ProjectFiles } from "./read-assets";
import { assetsOfRest, environmentNameWarnings, nodeErrors } from "./scenery";

/** A scene with all that it names, in memory and checked. It can be shown in spite of `errors`. */
export interface Project extends ProjectFiles {
  /** Whether a scene file was opened, or a bare model. */
  kind: "scene" | "model";
  scene: SceneData;
  /** Where it was opened from. */
  location: FileLocation;
  /** Where a field of the scene is written, for messages about it. */
  placeOf: SceneFile["placeOf"];
  /** Reads the files that `deferScenery` left. */
  readRest(signal?: AbortSignal): Promise<ProjectFiles>;
}

/** As much of a project as could be read. */
export type Inspection = Omit<Project, "scene"> & { scene?: SceneData };

/**
 * Opens a scene file, or a bare model as a scene with every default.
 *
 * @throws EmberwalkError, with every mistake found, if the scene file or its environment is bad.
 */
export async function openProject(
  source: FileSource,
  path: string,
  options?: OpenOptions,
): Promise<Project> {
  const { scene, ...rest } = await inspectProject(source, path, options);
  if (scene && rest.models.has(scene.environment.model)) return { scene, ...rest };
  throw new EmberwalkError(rest.errors);
}

/** Reads all that it can of a scene file or a bare model. Bad input is reported, never thrown. */
export async function inspectProject(
  source: FileSource,
  path: string,
  options?: OpenOptions,
): Promise<Inspection> {
  const own = await inspectOne({ source, path }, options);
  if (options?.deferScenery) return own;

  // A set is iterated as it grows, so this reaches every scene that rules lead to, once.
  const linked = new Set([path, ...linkedScenes(own)]);
  for (const other of linked) {
    if (other === path) continue;
    const found = await inspectOne({ source, path: other }, { ...options, onProgress: undefined });
    own.errors = distinct([...own.errors, ...found.errors]);
    own.warnings = distinct([...own.warnings, ...found.warnings]);
    for (const further of linkedScenes(found)) linked.add(further);
  }
  return own;
}

function linkedScenes({ scene, location, assets }: Inspection): string[] {
  return (scene ? actionsIn(scene) : []).flatMap(({ block }) =>
    block.type === "go-to-scene" && assets.has(block.scene)
      ? [resolveReference(location.path, block.scene)]
      : [],
  );
}

async function inspectOne(location: FileLocation, options?: OpenOptions): Promise<Inspection> {
  const { source, path } = location;
  const reader = new ProjectReader(source, options);
  const kind = MODEL_EXTENSIONS.includes(extensionOf(path)) ? "model" : "scene";
  try {
    const file = kind === "model" ? bareModel(path) : readScene(await reader.read(path), path);
    const rest = new Set(options?.deferScenery ? assetsOfRest(file) : []);
    const waits = (asset: SceneAsset): boolean =>
      rest.has(asset) || (options?.deferScenery === true && isReadOnDemand(asset));
    const first = file.assets.filter((asset) => !waits(asset));
    const found = await readAssets(reader, path, [...first, ...clipAssets(file)]);
    reader.finish();
    return {
      ...found,
      kind,
      scene: file.scene,
      location,
      placeOf: file.placeOf,
      errors: distinct([...file.errors, ...found.errors, ...nodeErrors(file, found.models)]),
      warnings: distinct([
        ...file.warnings,
        ...found.warnings,
        ...clipWarnings(file, found.models),
        ...environmentNameWarnings(file, found.models),
      ]),
      async readRest(signal) {
        const later = await readAssets(reader.resume(signal), path, [...rest]);
        return { ...later, errors: [...later.errors, ...nodeErrors(file, later.models)] };
      },
    };
  } catch (error) {
    const readRest = (): Promise<ProjectFiles> => Promise.resolve(noFiles());
    const placeOf = (): Place => ({ file: path });
    return { ...noFiles(), kind, location, placeOf, errors: problemsOf(error), readRest };
  }
}

function isReadOnDemand({ kind }: SceneAsset): boolean {
  return kind === "scene" || isMedia(kind);
}

function bareModel(path: string): SceneFile {
  const reference = baseName(path);
  return {
    scene: sceneForModel(reference),
    assets: [{ kind: "environment", reference, place: {} }],
    errors: [],
    warnings: [],
    placeOf: () => ({}),
  };
}

function readScene(bytes: Uint8Array, path: string): SceneFile {
  const kind = sniffFile(bytes);
  const isNamedJson = extensionOf(path) === "json";
  if (kind !== "json" && !(kind === "text" && isNamedJson)) {
    const wanted = isNamedJson ? "a scene file" : "a scene file or a model with a known extension";
    throw wrongKind(path, kind, wanted, "Open a .scene.json, .glb, .gltf or .obj file.");
  }
  checkFileSize(path, bytes.length, LARGEST_MEGABYTES.scene);
  return readSceneFile(bytes, path);
}

/** A model that the scene uses many times has its faults told once. */
function distinct(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}
