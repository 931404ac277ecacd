/** The rules that span several fields: ids are unique, and a name refers to something. */
import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { isRecord, matchName, valueAt, type FieldPath } from "./field-path";
import type { JsonFile } from "./json-file";
import { VISITOR_ID } from "./sections/characters";
import { VISITOR_VIEWS } from "./sections/visitor";

/** The lists whose items have ids, each with the ids that Emberwalk keeps for itself. */
const RESERVED_IDS: Record<string, readonly string[]> = {
  cameras: VISITOR_VIEWS,
  effects: [],
  characters: [VISITOR_ID],
  lights: [],
  water: [],
};

/**
 * Checks ids and references, and rewrites a reference that differs from its target only in letter
 * case. It takes data that may not be valid, so that these mistakes are reported with the others.
 */
export function resolveNames(document: unknown, json: JsonFile): Problem[] {
  const views = [...VISITOR_VIEWS, ...idsOf(document, "cameras").map(({ id }) => id)];
  return [
    ...Object.keys(RESERVED_IDS).flatMap((list) => checkIds(document, list, json)),
    ...resolveReference(document, ["view"], { noun: "view", known: views }, json),
  ];
}

function itemsOf(document: unknown, list: string): unknown[] {
  const items = valueAt(document, [list]);
  return Array.isArray(items) ? items : [];
}

function idsOf(document: unknown, list: string): { id: string; path: FieldPath }[] {
  return itemsOf(document, list).flatMap((item, index) => {
    const id = valueAt(item, ["id"]);
    return typeof id === "string" ? [{ id, path: [list, index, "id"] }] : [];
  });
}

function checkIds(document: unknown, list: string, json: JsonFile): Problem[] {
  const problems: Problem[] = [];
  const firstUses = new Map<string, FieldPath>();
  for (const { id, path } of idsOf(document, list)) {
    const firstUse = firstUses.get(id);
    if (RESERVED_IDS[list].includes(id)) {
      const message = `The id "${id}" is reserved for the visitor.`;
      problems.push({ ...json.placeOf(path), message, hint: "Choose another." });
    } else if (firstUse) {
      const message = `The id "${id}" is a duplicate: line ${json.placeOf(firstUse).line} has it already.`;
      problems.push({ ...json.placeOf(path), message, hint: "Give each its own id." });
    } else {
      firstUses.set(id, path);
    }
  }
  return problems;
}

function resolveReference(
  document: unknown,
  path: FieldPath,
  { noun, known }: { noun: string; known: readonly string[] },
  json: JsonFile,
): Problem[] {
  const owner = valueAt(document, path.slice(0, -1));
  const name = valueAt(document, path);
  if (!isRecord(owner) || typeof name !== "string" || name === "") return [];
  const match = matchName(name, known);
  if (match === undefined) {
    const message = `There is no ${noun} "${name}".`;
    return [{ ...json.placeOf(path), message, hint: suggestName(name, known) }];
  }
  owner[String(path.at(-1))] = match;
  return [];
}
