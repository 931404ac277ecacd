/** Follows a drag, a nudge or typing by checking one entry again, and not the whole scene. */
import { valueAt, type FieldPath } from "../../scene-file/field-path";
import { sceneJsonSchema } from "../../scene-file/json-schema";
import type { SceneFile } from "../../scene-file/read-scene";
import { sceneSchema, type SceneData } from "../../scene-file/schema";
import { schemaAt } from "../../scene-file/schema-forms";
import { partOf, type Difference } from "./difference";
import { withValue } from "./json-edit";

/** Their numbers are also checked against other parts of the scene. */
const INTERLINKED_SECTIONS = ["emberwalk", "crowds", "effectDefinitions"];

/**
 * What reading a sound scene file again would give after a change of a number or a visitor's text.
 * Undefined for any other change, and for one that is wrong.
 */
export function adjustScene(file: SceneFile, change: Difference): SceneFile | undefined {
  const part = partOf(change.path);
  const section = String(part[0]);
  const isKnown = Object.hasOwn(sceneSchema.shape, section);
  if (!isKnown || INTERLINKED_SECTIONS.includes(section)) return undefined;
  if (!isOfNumbers(change) && !isOfWording(change, file.document)) return undefined;

  const document = withValue(file.document, change.path, change.after);
  const isItem = part.length > 1;
  const written = valueAt(document, part);
  const parsed = sceneSchema.shape[section as keyof SceneData].safeParse(
    isItem ? [written] : written,
  );
  if (!parsed.success) return undefined;
  const understood = isItem ? valueAt(parsed.data, [0]) : parsed.data;
  return { ...file, document, scene: withValue(file.scene, part, understood) as SceneData };
}

function isOfNumbers({ before, after }: Difference): boolean {
  const isNumber = (value: unknown): boolean => typeof value === "number";
  const isNumbers = (value: unknown): boolean => Array.isArray(value) && value.every(isNumber);
  return [before, after].every(isNumber) || [before, after].every(isNumbers);
}

function isOfWording({ path, before, after }: Difference, document: unknown): boolean {
  const isText = (field: FieldPath): boolean => {
    const schema = schemaAt(sceneJsonSchema(), document, field);
    return !!valueAt(schema, ["x-by-language"]) && !valueAt(schema, ["anyOf", 0, "x-asset"]);
  };
  const areStrings = typeof before === "string" && typeof after === "string";
  return areStrings && (isText(path) || isText(path.slice(0, -1)));
}
