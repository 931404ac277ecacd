import type { Vec3 } from "../../core/geometry";
import { isRecord, valueAt } from "../../scene-file/field-path";
import type { ReferenceKind } from "../../scene-file/fields";
import { sceneJsonSchema } from "../../scene-file/json-schema";
import { namesOf, nounFor } from "../../scene-file/references";
import { starterValue } from "../../ui/form/starter";
import { withEntry } from "../commands/entries";
import { itemsAt } from "../document/json-edit";
import type { BlockType } from "./block-types";

/** A block brings one of these with it when the scene has none. */
const MADE_ON_DEMAND: Partial<Record<ReferenceKind, (spot: Vec3) => [string, { id: string }]>> = {
  zone: (position) => ["zones", { id: "zone", position }],
  variable: () => ["variables", { id: "count" }],
};

/** Better first choices than the first name of the list, where there is such a name. */
const FAVOURITES: Partial<Record<ReferenceKind, string>> = { definition: "fireworks" };

function requiredFields({ schema, marks }: BlockType): [string, unknown][] {
  const keys = (schema.required ?? []).filter((key) => !(key in marks));
  return keys.map((key) => [key, schema.properties?.[key]]);
}

function referenceIn(schema: unknown): ReferenceKind | undefined {
  return valueAt(schema, ["x-reference"]) as ReferenceKind | undefined;
}

/** What the scene must have before a block of this type can be used, such as "hotspot". */
export function lackedBy(data: unknown, type: BlockType): string | undefined {
  const lacking = requiredFields(type)
    .map(([, schema]) => referenceIn(schema))
    .find((kind) => kind && !MADE_ON_DEMAND[kind] && namesOf(data, kind)?.length === 0);
  return lacking && nounFor(lacking);
}

/**
 * A block that works as it is, and the data with whatever it had to bring.
 * @param spot A place in view, for its points.
 */
export function newBlock(
  given: unknown,
  type: BlockType,
  spot: Vec3,
): { data: unknown; block: unknown } {
  let data = given;
  const fields: Record<string, unknown> = {};
  for (const [key, schema] of requiredFields(type)) {
    const kind = referenceIn(schema);
    const made = kind && namesOf(data, kind)?.length === 0 && MADE_ON_DEMAND[kind]?.(spot);
    if (made) data = withEntry(data, ...made).data;
    fields[key] = kind ? firstName(data, kind) : firstValue(data, fields, key, schema, spot);
  }
  return { data, block: { ...type.marks, ...(type.isCustom ? { with: fields } : fields) } };
}

function firstName(data: unknown, kind: ReferenceKind): string {
  const names = namesOf(data, kind) ?? [];
  return FAVOURITES[kind] ?? (kind === "view" ? names.at(-1) : names.at(0)) ?? "";
}

function firstValue(
  data: unknown,
  earlier: Record<string, unknown>,
  key: string,
  schema: unknown,
  spot: Vec3,
): unknown {
  if (valueAt(schema, ["x-point"])) return spot;
  if (valueAt(schema, ["items", "x-point"])) return [spot];
  if (valueAt(schema, ["x-by-language"])) return "Look here!";
  if (key !== "value" || !("variable" in earlier)) return starterValue(schema, sceneJsonSchema());
  const variable = itemsAt(data, ["variables"]).find(
    (each) => isRecord(each) && each.id === earlier.variable,
  );
  return valueAt(variable, ["value"]) ?? 0;
}
