import type { Problem } from "../core/error";
import { boundsOf, type TriangleSoup } from "../core/geometry";
import type { Topology } from "../mesh/surface/topology";
import type { FileLocation } from "../project/file-source";
import { openCharacter } from "../project/open-character";
import { inspectProject } from "../project/open-project";
import { extensionOf } from "../project/paths";
import { problemsOf } from "../project/project-reader";
import { unitWarnings } from "../project/units";
import type { SceneData } from "../scene-file/schema";
import type { EnvironmentData } from "../scene-file/sections/environment";
import { summariseCharacter, summariseMesh, summariseObj } from "./summaries/character-summary";
import { checkEffect, isEffectFile, type EffectSummary } from "./check-effect";
import { loadDraco } from "./load-draco";
import { asUserNamed, locateFile } from "./locate";
import { summariseModel, type ModelSummary } from "./summaries/model-summary";
import { summariseMotion, type MotionSummary } from "./summaries/motion-summary";

/** What `emberwalk check --json` prints. */
export interface CheckReport {
  ok: boolean;
  errors: Problem[];
  warnings: Problem[];
  summary: {
    /** A scene file as it was understood, with every default filled in. */
    scene?: SceneData;
    /** A scene file's models, by the path as it stands in `scene`. */
    models?: Record<string, ModelSummary>;
    /** A bare model. */
    model?: ModelSummary;
    /** How the faces of an OBJ, OFF or VCC file join. */
    mesh?: Topology;
    /** A BVH file. */
    motion?: MotionSummary;
    /** An effect file. */
    effect?: EffectSummary;
  };
}

type Findings = Omit<CheckReport, "ok">;

const CHECKS = new Map([
  ["bvh", checkMotion],
  ["off", checkCharacterFile],
  ["coff", checkCharacterFile],
  ["vcc", checkCharacterFile],
]);

/** Checks a scene file with all that it names, a model, a mesh or a motion. Bad input is not thrown. */
export async function checkFile(file: string, packageFolder: string): Promise<CheckReport> {
  const location = locateFile(file, packageFolder);
  const check =
    CHECKS.get(extensionOf(file)) ?? ((await isEffectFile(location)) ? checkEffect : checkProject);
  const { errors, warnings, summary } = await check(location);
  const named = (problem: Problem): Problem => asUserNamed(problem, file, location);
  return {
    ok: errors.length === 0,
    errors: errors.map(named),
    warnings: warnings.map(named),
    summary,
  };
}

async function checkProject({ source, path }: FileLocation): Promise<Findings> {
  const { kind, scene, models, errors, warnings } = await inspectProject(source, path);
  const summaries: [string, ModelSummary][] = [];
  // Models arrive in any order, and the same files should give the same report.
  for (const [reference, files] of [...models].sort(([a], [b]) => (a < b ? -1 : 1))) {
    try {
      const { summary, soup } = await summariseModel(files);
      summaries.push([reference, summary]);
      const isBareFigure = kind === "model" && summary.joints > 0;
      if (reference !== scene?.environment.model || isBareFigure) continue;
      const placed = placeInWorld(soup, scene.environment);
      const shape = { bounds: boundsOf(placed.positions), soup: placed };
      warnings.push(...unitWarnings({ ...scene.environment, model: files.name }, shape));
    } catch (error) {
      errors.push(...problemsOf(error));
    }
  }
  if (kind === "model") {
    const [files] = models.values();
    const mesh = files?.format === "obj" ? summariseObj(files.obj.mesh) : undefined;
    return { errors, warnings, summary: { model: summaries.at(0)?.[1], mesh } };
  }
  return { errors, warnings, summary: { scene, models: Object.fromEntries(summaries) } };
}

async function checkCharacterFile(location: FileLocation): Promise<Findings> {
  try {
    const { character, warnings } = await openCharacter(location, loadDraco);
    const model = summariseCharacter(
      character,
      extensionOf(location.path) === "vcc" ? "vcc" : "off",
    );
    return { errors: [], warnings, summary: { model, mesh: summariseMesh(character.mesh) } };
  } catch (error) {
    return { errors: problemsOf(error), warnings: [], summary: {} };
  }
}

async function checkMotion({ source, path }: FileLocation): Promise<Findings> {
  try {
    const { summary, warnings } = summariseMotion(await source.read(path), path);
    return { errors: [], warnings, summary: { motion: summary } };
  } catch (error) {
    return { errors: problemsOf(error), warnings: [], summary: {} };
  }
}

function placeInWorld(
  { positions, indices }: TriangleSoup,
  { scale, up }: EnvironmentData,
): TriangleSoup {
  const placed = positions.map((value) => value * scale);
  if (up === "z") {
    for (let at = 0; at < placed.length; at += 3) {
      [placed[at + 1], placed[at + 2]] = [placed[at + 2], -placed[at + 1]];
    }
  }
  return { positions: placed, indices };
}
