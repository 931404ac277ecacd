import { describeProblem, EmberwalkError, type Problem } from "../core/error";
import { readSceneFile, type SceneFile } from "../scene-file/read-scene";
import { sceneForModel, type SceneData } from "../scene-file/schema";
import { clipAssets, clipWarnings } from "./figures";
import { sniffFile, wrongKind } from "./file-kind";
import { checkFileSize, type FileSource } from "./file-source";
import { baseName, extensionOf, MODEL_EXTENSIONS } from "./paths";
import { problemsOf, ProjectReader, type OpenOptions } from "./project-reader";
import { noFiles, readAssets, type ProjectFiles } from "./read-assets";
import { assetsOfRest, environmentNameWarnings, nodeErrors } from "./scenery";

/** A scene with all that it names, in memory and checked. It can be shown in spite of `errors`. */
export interface Project extends ProjectFiles {
  /** Whether a scene file was opened, or a bare model. */
  kind: "scene" | "model";
  scene: SceneData;
  /** Reads the files that `deferScenery` left. */
  readRest(signal?: AbortSignal): Promise<ProjectFiles>;
}

/** As much of a project as could be read. */
export type Inspection = Omit<Project, "scene"> & { scene?: SceneData };

const LARGEST_SCENE_MEGABYTES = 16;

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
  const reader = new ProjectReader(source, options);
  const kind = MODEL_EXTENSIONS.includes(extensionOf(path)) ? "model" : "scene";
  try {
    const file = kind === "model" ? bareModel(path) : readScene(await reader.read(path), path);
    const rest = new Set(options?.deferScenery ? assetsOfRest(file) : []);
    const first = file.assets.filter((asset) => !rest.has(asset));
    const found = await readAssets(reader, path, [...first, ...clipAssets(file)]);
    reader.finish();
    return {
      ...found,
      kind,
      scene: file.scene,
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
    return { ...noFiles(), kind, errors: problemsOf(error), readRest };
  }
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
  checkFileSize(path, bytes.length, LARGEST_SCENE_MEGABYTES);
  return readSceneFile(bytes, path);
}

/** A model that the scene uses many times has its faults told once. */
function distinct(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}
