import { EmberwalkError, type Problem } from "../core/error";
import { checkEffectLinks } from "./effect-links";
import { checkExhibit } from "./exhibit-checks";
import { explainIssue, explainUnknownField } from "./explain-issue";
import type { FieldPath } from "./field-path";
import type { AssetKind } from "./fields";
import { JsonFile, MOST_PROBLEMS, type Place } from "./json-file";
import { sceneJsonSchema } from "./json-schema";
import { migrate } from "./migrate";
import { resolveNames } from "./names";
import { sceneSchema, type SceneData } from "./schema";
import { knownPart, tidy } from "./tidy";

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
  /** What the author wrote, tidied: no defaults, and unknown fields kept. An editor saves this. */
  document?: unknown;
  assets: SceneAsset[];
  errors: Problem[];
  warnings: Problem[];
  placeOf: (path: FieldPath) => Place;
}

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
  const schema = sceneJsonSchema();
  const tidied = tidy(data, schema);
  const nameErrors = resolveNames(tidied, json);
  const parsed = sceneSchema.safeParse(knownPart(tidied));
  const issues = parsed.error?.issues.slice(0, MOST_PROBLEMS) ?? [];

  const valid = nameErrors.length === 0 ? parsed.data : undefined;
  const exhibit = valid && checkExhibit(valid, json);

  const errors = inFileOrder([
    ...json.errors,
    ...tidied.repeats.map((path) => ({
      ...json.placeOf(path),
      message: "It is written twice, in different letter case.",
      hint: "Keep one, or join the two.",
    })),
    ...issues.flatMap((issue) => explainIssue(issue, { json, schema, tidied })),
    ...nameErrors,
    ...(valid ? checkEffectLinks(valid, json) : []),
    ...(exhibit?.errors ?? []),
  ]);
  const unknownFields = tidied.unknownFields
    .slice(0, MOST_PROBLEMS)
    .map((field) => explainUnknownField(field, json))
    .filter(({ field }) => !errors.some((error) => error.field === field));

  return {
    scene: errors.length === 0 ? parsed.data : undefined,
    document: tidied.document,
    assets: tidied.assets
      .filter(({ reference }) => reference !== "")
      .map(({ kind, reference, path }) => ({ kind, reference, place: json.placeOf(path) })),
    errors,
    warnings: inFileOrder([...json.warnings, ...unknownFields, ...(exhibit?.warnings ?? [])]),
    placeOf: (path) => json.placeOf(path),
  };
}

function inFileOrder(problems: Problem[]): Problem[] {
  const sorted = problems.toSorted((first, second) => (first.line ?? 0) - (second.line ?? 0));
  return sorted.slice(0, MOST_PROBLEMS);
}
