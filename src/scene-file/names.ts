/** The rules that span several fields: ids are unique, and a name refers to something. */
import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { BUILT_IN_EFFECTS } from "../particles/effects";
import { follow, isRecord, matchName, valueAt, type FieldPath } from "./field-path";
import { MOST_PROBLEMS, type JsonFile } from "./json-file";
import { crowd, memberId, VISITOR_ID } from "./sections/characters";
import { VISITOR_VIEWS } from "./sections/visitor";

/** The lists whose items have ids, each with the ids that Emberwalk keeps for itself. */
const RESERVED_IDS: Record<string, readonly string[]> = {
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
};

/** A field that names something, with what it may name. */
interface Reference {
  path: FieldPath;
  noun: string;
  known: readonly string[];
}

/**
 * Checks ids and references, and rewrites a reference that differs from its target only in letter
 * case. It takes data that may not be valid, so that these mistakes are reported with the others.
 */
export function resolveNames(document: unknown, json: JsonFile): Problem[] {
  const problems = Object.keys(RESERVED_IDS).flatMap((list) => checkIds(document, list, json));
  for (const reference of referencesIn(document)) {
    if (problems.length >= MOST_PROBLEMS) break;
    problems.push(...resolveReference(document, reference, json));
  }
  return problems;
}

/** Each is resolved before the next is made, so a style is looked up under the mended effect name. */
function* referencesIn(document: unknown): Generator<Reference> {
  const namesOf = (list: string): string[] => idsOf(document, list).map(({ id }) => id);
  yield { path: ["view"], noun: "view", known: [...VISITOR_VIEWS, ...namesOf("cameras")] };

  const defined = valueAt(document, ["effectDefinitions"]);
  const effects = { ...BUILT_IN_EFFECTS, ...(isRecord(defined) ? defined : {}) };
  const effectNames = Object.keys(effects);
  for (const path of fedEffectFields(document)) yield { path, noun: "effect", known: effectNames };

  const figures = [VISITOR_ID, ...namesOf("characters"), ...crowdMembers(document)];
  for (const [index, placed] of itemsOf(document, "effects").entries()) {
    yield { path: ["effects", index, "effect"], noun: "effect", known: effectNames };
    yield { path: ["effects", index, "attach", "character"], noun: "character", known: figures };
    const name = valueAt(placed, ["effect"]);
    const effect = typeof name === "string" ? valueAt(effects, [name]) : undefined;
    if (effect) yield { path: ["effects", index, "style"], noun: "style", known: stylesOf(effect) };
  }

  const subjects = [...namesOf("effects"), ...figures];
  for (const index of itemsOf(document, "characters").keys()) {
    for (const field of ["pointAt", "reachFor"]) {
      yield { path: ["characters", index, field], noun: "effect or character", known: subjects };
    }
  }
}

/** The fields in which the events of a scene's own effects may name another effect. */
function fedEffectFields(document: unknown): FieldPath[] {
  const routes = ["effectDefinitions.*", "effectDefinitions.*.styles.*"];
  const found = routes.flatMap((style) => follow(document, `${style}.layers.*.events.*.effect`));
  return found.map(({ path }) => path);
}

function crowdMembers(document: unknown): string[] {
  return idsOf(document, "crowds").flatMap(({ id, path }) => {
    const count = crowd.shape.count.safeParse(valueAt(document, [...path.slice(0, -1), "count"]));
    return Array.from({ length: count.data ?? 1 }, (_, index) => memberId(id, index));
  });
}

function stylesOf(effect: unknown): string[] {
  const own = valueAt(effect, ["style"]);
  const others = valueAt(effect, ["styles"]);
  return [
    typeof own === "string" ? own : "default",
    ...(isRecord(others) ? Object.keys(others) : []),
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
  { path, noun, known }: Reference,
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
