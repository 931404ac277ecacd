/** The rules that span several fields: ids are unique, and a name refers to something. */
import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { follow, isRecord, matchName, valueAt, type FieldPath } from "./field-path";
import type { ReferenceKind } from "./fields";
import { MOST_PROBLEMS, type JsonFile } from "./json-file";
import { dependsOnNeighbour, namesOf, nounFor } from "./references";
import { VISITOR_ID } from "./sections/characters";
import { VISITOR_VIEWS } from "./sections/visitor";
import type { Tidied } from "./tidy";

/** The lists whose items have ids, each with the ids that Emberwalk keeps for itself. */
export const RESERVED_IDS: Record<string, readonly string[]> = {
  cameras: VISITOR_VIEWS,
  effects: [],
  characters: [VISITOR_ID],
  crowds: [],
  lights: [],
  water: [],
  props: [],
  trees: [],
  sprites: [],
  backdrops: [],
  hotspots: [],
  tours: [],
  "tours.*.stops": [],
  sounds: [],
  zones: [],
  variables: [],
  rules: [],
  blocks: [],
};

interface Id {
  id: string;
  path: FieldPath;
}

/**
 * Checks ids and references, and rewrites a reference that differs from its target only in letter
 * case. It takes data that may not be valid, so that these mistakes are reported with the others.
 */
export function resolveNames({ document, references }: Tidied, json: JsonFile): Problem[] {
  const problems = Object.entries(RESERVED_IDS).flatMap(([route, reserved]) =>
    follow(document, route).flatMap(({ path, value }) =>
      checkIds(idsIn(value, path), reserved, json),
    ),
  );
  const all = [...references, ...fedEffects(document)];
  const lists = new Map<ReferenceKind, string[] | undefined>();
  for (const { kind, path } of all.filter(({ kind }) => !dependsOnNeighbour(kind))) {
    if (problems.length >= MOST_PROBLEMS) break;
    if (!lists.has(kind)) lists.set(kind, namesOf(document, kind));
    problems.push(...resolveReference(document, path, kind, lists.get(kind), json));
  }
  // These come last, so that a style is looked up under the mended name of its effect.
  for (const { kind, path } of all.filter(({ kind }) => dependsOnNeighbour(kind))) {
    if (problems.length >= MOST_PROBLEMS) break;
    const known = namesOf(document, kind, valueAt(document, path.slice(0, -1)));
    problems.push(...resolveReference(document, path, kind, known, json));
  }
  return problems;
}

/** The fields in which the events of a scene's own effects may name another effect. */
export function fedEffects(document: unknown): Tidied["references"] {
  const routes = ["effectDefinitions.*", "effectDefinitions.*.styles.*"];
  const found = routes.flatMap((style) => follow(document, `${style}.layers.*.events.*.effect`));
  return found.map(({ path }) => ({ kind: "definition", path }));
}

function idsIn(list: unknown, path: FieldPath): Id[] {
  return follow(Array.isArray(list) ? list : [], "*.id").flatMap((found) =>
    typeof found.value === "string" ? [{ id: found.value, path: [...path, ...found.path] }] : [],
  );
}

function checkIds(ids: Id[], reserved: readonly string[], json: JsonFile): Problem[] {
  const problems: Problem[] = [];
  const firstUses = new Map<string, FieldPath>();
  for (const { id, path } of ids) {
    const firstUse = firstUses.get(id);
    if (reserved.includes(id)) {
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
  kind: ReferenceKind,
  known: readonly string[] | undefined,
  json: JsonFile,
): Problem[] {
  const owner = valueAt(document, path.slice(0, -1));
  const name = valueAt(document, path);
  if (!known || !isRecord(owner) || typeof name !== "string" || name === "") return [];
  const match = matchName(name, known);
  if (match === undefined) {
    const message = `There is no ${nounFor(kind)} "${name}".`;
    return [{ ...json.placeOf(path), message, hint: suggestName(name, known) }];
  }
  owner[String(path.at(-1))] = match;
  return [];
}
