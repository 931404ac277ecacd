import { EmberwalkError, type Problem } from "../core/error";
import { checkEffectLinks } from "./effect-links";
import { checkExhibit } from "./exhibit-checks";
import { explainIssue, explainRepeat, explainUnknownField } from "./explain-issue";
import type { FieldPath } from "./field-path";
import type { AssetKind } from "./fields";
import { JsonFile, MOST_PROBLEMS, type Place } from "./json-file";
import { sceneJsonSchema } from "./json-schema";
import { checkLengths, checkTotals } from "./limits";
import { migrate } from "./migrate";
import { resolveNames } from "./names";
import { sceneSchema, type SceneData } from "./schema";
import { knownPart, tidy, type Tidied } from "./tidy";

/** A file that a scene names. */
export interface SceneAsset {
  kind: AssetKind;
  /** The path as it stands in the scene's data. */
  reference: string;
  /** Where the scene names it. */
  place: Place;
}

/** What came of reading a scene file. */
export interface SceneFile {
  /** Undefined when there are errors. */
  scene?: SceneData;
  /**
   * What the author wrote, tidied: no defaults, and unknown fields kept. An editor saves this, so
   * it is undefined unless it holds all of the file, which it cannot where a field is written twice.
   */
  document?: unknown;
  assets: SceneAsset[];
  errors: Problem[];
  warnings: Problem[];
  placeOf: (path: FieldPath) => Place;
}

type Findings = Pick<SceneFile, "scene" | "errors" | "warnings">;

/**
 * Reads a scene file as people save them, and reports all its mistakes at once.
 *
 * @param file The name to use in messages.
 */
export function readSceneFile(bytes: Uint8Array, file: string): SceneFile {
  try {
    const json = new JsonFile(bytes, file);
    return interpretScene(migrate(json), json);
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
    return { assets: [], errors: [...error.problems], warnings: [], placeOf: () => ({ file }) };
  }
}

/** Checks a scene's data, in the newest version, and places its mistakes in the file it came from. */
export function interpretScene(data: unknown, json: JsonFile): SceneFile {
  const tidied = tidy(data, sceneJsonSchema());
  const leftOut = [...json.errors, ...tidied.repeats.map((path) => explainRepeat(path, json))];
  const overlong = checkLengths(tidied, json);
  const found: Findings =
    overlong.length > 0 ? { errors: overlong, warnings: [] } : validate(tidied, json);

  const errors = inFileOrder([...leftOut, ...found.errors]);
  const unknownFields = tidied.unknownFields
    .slice(0, MOST_PROBLEMS)
    .map((field) => explainUnknownField(field, json))
    .filter(({ field }) => !errors.some((error) => error.field === field));
  return {
    scene: errors.length === 0 ? found.scene : undefined,
    document: leftOut.length === 0 ? tidied.document : undefined,
    assets: tidied.assets
      .filter(({ reference }) => reference !== "")
      .map(({ kind, reference, path }) => ({ kind, reference, place: json.placeOf(path) })),
    errors,
    warnings: inFileOrder([...json.warnings, ...unknownFields, ...found.warnings]),
    placeOf: (path) => json.placeOf(path),
  };
}

/** Checks each field and each name and then, if those are sound, what no single field shows. */
function validate(tidied: Tidied, json: JsonFile): Findings {
  const nameErrors = resolveNames(tidied, json);
  const { data: scene, error } = sceneSchema.safeParse(knownPart(tidied));
  if (!scene || nameErrors.length > 0) {
    const context = { json, schema: sceneJsonSchema(), tidied };
    const issues = error?.issues.slice(0, MOST_PROBLEMS) ?? [];
    const fieldErrors = issues.flatMap((issue) => explainIssue(issue, context));
    return { errors: [...fieldErrors, ...nameErrors], warnings: [] };
  }
  const exhibit = checkExhibit(scene, json);
  const errors = [...checkTotals(scene, json), ...checkEffectLinks(scene, json), ...exhibit.errors];
  return { scene, errors, warnings: exhibit.warnings };
}

function inFileOrder(problems: Problem[]): Problem[] {
  const sorted = problems.toSorted((first, second) => (first.line ?? 0) - (second.line ?? 0));
  return sorted.slice(0, MOST_PROBLEMS);
}
