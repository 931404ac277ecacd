import { describeProblem, EmberwalkError, type Problem } from "../core/error";
import { readSceneFile, type SceneAsset, type SceneFile } from "../scene-file/read-scene";
import { sceneForModel, type SceneData } from "../scene-file/schema";
import { clipWarnings } from "./figures";
import { sniffFile, wrongKind } from "./file-kind";
import { checkFileSize, type FileSource } from "./file-source";
import { checkImage } from "./image-file";
import { baseName, extensionOf, MODEL_EXTENSIONS, resolveReference } from "./paths";
import { problemsOf, ProjectReader, type OpenOptions } from "./project-reader";
import { readModelWith, type CheckedModel, type ModelResult } from "./read-model";

/** A scene with everything that it names, in memory and checked. */
export interface Project {
  /** Whether a scene file was opened, or a bare model. */
  kind: "scene" | "model";
  scene: SceneData;
  /** By the path as it stands in `scene`. */
  models: Map<string, CheckedModel>;
  /** The scene's other files, by the path as it stands in `scene`. */
  assets: Map<string, Uint8Array>;
  /** Why a file that the scene names is not in `models` or `assets`. The rest can be shown. */
  errors: Problem[];
  warnings: Problem[];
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
  const project: Inspection = {
    kind,
    models: new Map(),
    assets: new Map(),
    errors: [],
    warnings: [],
  };
  try {
    const file = kind === "model" ? bareModel(path) : readScene(await reader.read(path), path);
    const problems = await readAssets(reader, path, file.assets, project);
    const clips = file.scene ? clipWarnings(file.scene, project.models, file.placeOf) : [];
    project.scene = file.scene;
    project.errors = distinct([...file.errors, ...problems.errors]);
    project.warnings = distinct([...file.warnings, ...problems.warnings, ...clips]);
  } catch (error) {
    project.errors = problemsOf(error);
  }
  reader.finish();
  return project;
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

/** Reads all the files at once, and reports on them in the order in which the scene names them. */
async function readAssets(
  reader: ProjectReader,
  scenePath: string,
  assets: SceneAsset[],
  into: Pick<Project, "models" | "assets">,
): Promise<Pick<Project, "errors" | "warnings">> {
  const modelReads = new Map<string, Promise<ModelResult>>();

  async function readAsset({ kind, reference }: SceneAsset): Promise<Problem[]> {
    const path = resolveReference(scenePath, reference);
    if (kind === "image" || kind === "other") {
      const bytes = await reader.read(path);
      if (kind === "image") checkImage(bytes, path);
      into.assets.set(reference, bytes);
      return [];
    }
    const read = modelReads.get(path) ?? readModelWith(reader, path);
    modelReads.set(path, read);
    const { files, warnings } = await read;
    if (kind === "figure" && files.format === "obj") {
      throw new EmberwalkError({
        message: `"${reference}" is an OBJ model, which has no skeleton or clips.`,
        hint: "Export the figure as GLB.",
      });
    }
    into.models.set(reference, files);
    return warnings;
  }

  const outcomes = await Promise.allSettled(assets.map(readAsset));
  return {
    errors: outcomes.flatMap((outcome, index) =>
      outcome.status === "rejected" ? problemsOf(outcome.reason, assets[index].place) : [],
    ),
    warnings: outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : [])),
  };
}

/** A model that the scene uses many times has its faults told once. */
function distinct(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}
