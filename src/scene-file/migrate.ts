import { EmberwalkError, type Problem } from "../core/error";
import { matchName } from "../core/match-name";
import { isRecord } from "./field-path";
import type { JsonFile } from "./json-file";
import { FORMAT_VERSION } from "./schema";

type Document = Record<string, unknown>;

/** Turns a file of one version into the next, and keeps the fields that it does not know. */
type Migration = (document: Document) => Document;

/** The first turns version 1 into version 2, and so on: one fewer than FORMAT_VERSION. */
const MIGRATIONS: readonly Migration[] = [];

const SMALLEST_SCENE = `{ "emberwalk": ${FORMAT_VERSION}, "environment": { "model": "room.glb" } }`;

/**
 * A scene file's data in the newest version of the format.
 *
 * @throws EmberwalkError if it is not a scene file, or is of a version that is not known.
 */
export function migrate(json: JsonFile, migrations = MIGRATIONS): Document {
  const { value } = json;
  const keys = isRecord(value) ? Object.keys(value) : [];
  const versionKey = matchName("emberwalk", keys);
  if (!isRecord(value) || !(versionKey ?? matchName("environment", keys))) {
    throw new EmberwalkError({
      ...json.placeOf([]),
      message: 'This is not a scene file: it has neither "emberwalk" nor "environment".',
      hint: `The smallest scene is ${SMALLEST_SCENE}.`,
    });
  }
  // Validation reports a missing version, along with any other mistakes.
  if (versionKey === undefined) return value;

  const written = value[versionKey];
  const version = typeof written === "string" || typeof written === "number" ? +written : NaN;
  const newest = migrations.length + 1;
  if (!Number.isInteger(version) || version < 1) {
    throw new EmberwalkError({
      ...json.placeOf(["emberwalk"]),
      message: "This is not a version of the scene format.",
      hint: `Write "emberwalk": ${newest}.`,
    });
  }
  if (version > newest) {
    throw new EmberwalkError({
      ...json.placeOf(["emberwalk"]),
      ...tooNew("scene", version, newest),
    });
  }
  const migrated = migrations.slice(version - 1).reduce((document, step) => step(document), value);
  return { ...migrated, [versionKey]: newest };
}

/** @param noun What the file holds, such as "scene". */
export function tooNew(noun: string, version: number, newest: number): Problem {
  return {
    message: `The ${noun} is in format version ${version}, newer than this Emberwalk reads (${newest}).`,
    hint: "Update Emberwalk to open it.",
  };
}
