/** The rules that span several fields: ids are unique, and a name refers to something. */
import type { Problem } from "../core/error";
import { matchName, nameMatcher, type NameMatcher } from "../core/match-name";
import { suggestName } from "../core/suggest";
import { follow, isRecord, valueAt, type FieldPath } from "./field-path";
import type { ReferenceKind } from "./fields";
import { MOST_PROBLEMS, type JsonFile } from "./json-file";
import { definitionsIn, namesOf, neighbourOf, nounFor, stringsAt } from "./references";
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

/** Where the styles of a scene's own effects are. */
const STYLE_ROUTES = ["effectDefinitions.*", "effectDefinitions.*.styles.*"];

const MODEL_CAMERA_HINT = `To name one of the model's own cameras, list it in "environment.cameras".`;

interface Choices {
  names: string[];
  match: NameMatcher;
}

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
  // A style is looked up under the mended name of its effect, so such references come last.
  const inOrder = [
    ...all.filter(({ kind }) => !neighbourOf(kind)),
    ...all.filter(({ kind }) => neighbourOf(kind)),
  ];
  const choicesFor = rememberChoices(document);
  for (const { kind, path } of inOrder) {
    if (problems.length >= MOST_PROBLEMS) break;
    const owner = valueAt(document, path.slice(0, -1));
    const name = valueAt(document, path);
    const choices = choicesFor(kind, owner);
    if (!choices || !isRecord(owner) || typeof name !== "string" || name === "") continue;
    const match = choices.match(name);
    if (match !== undefined) {
      owner[String(path.at(-1))] = match;
      continue;
    }
    const message = `There is no ${nounFor(kind)} "${name}".`;
    const hints = [
      suggestName(name, choices.names),
      ...(kind === "view" ? [MODEL_CAMERA_HINT] : []),
    ];
    problems.push({ ...json.placeOf(path), message, hint: hints.join(" ") });
  }
  mendLayerNames(document);
  return problems;
}

/** The fields in which the events of a scene's own effects may name another effect. */
export function fedEffects(document: unknown): Tidied["references"] {
  const found = STYLE_ROUTES.flatMap((style) =>
    follow(document, `${style}.layers.*.events.*.effect`),
  );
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

/** Lists each kind's names once, however many references there are. */
function rememberChoices(
  document: unknown,
): (kind: ReferenceKind, owner: unknown) => Choices | undefined {
  const known = new Map<string, Choices | undefined>();
  return (kind, owner) => {
    const neighbour = neighbourOf(kind);
    const key = JSON.stringify([kind, neighbour && valueAt(owner, [neighbour])]);
    if (!known.has(key)) {
      const names = namesOf(document, kind, owner);
      known.set(key, names && { names, match: nameMatcher(names) });
    }
    return known.get(key);
  };
}

/** An event may name a layer in any letter case. Validation reports one that is not there at all. */
function mendLayerNames(document: unknown): void {
  const definitions = definitionsIn(document);
  for (const { value: style } of STYLE_ROUTES.flatMap((route) => follow(document, route))) {
    for (const { value: event } of follow(style, "layers.*.events.*")) {
      if (!isRecord(event) || typeof event.layer !== "string") continue;
      const fed = typeof event.effect === "string" ? valueAt(definitions, [event.effect]) : style;
      event.layer = matchName(event.layer, stringsAt(fed, "layers.*.name")) ?? event.layer;
    }
  }
}
