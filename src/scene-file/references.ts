/** What each kind of reference may name in a scene, which need not be valid. */
import { BUILT_IN_EFFECTS } from "../particles/effects";
import { follow, isRecord, valueAt } from "./field-path";
import type { ReferenceKind } from "./fields";
import { crowd, memberId, VISITOR_ID } from "./sections/characters";
import { BUILT_IN_SOUNDS } from "./sections/sounds";
import { VISITOR_VIEWS } from "./sections/visitor";

/** The lists whose ids each kind of reference draws on. */
export const LISTS_NAMED_BY: Readonly<Record<ReferenceKind, readonly string[]>> = {
  camera: ["cameras"],
  view: ["cameras"],
  effect: ["effects"],
  definition: [],
  style: [],
  character: ["characters"],
  figure: ["characters"],
  subject: ["effects", "characters"],
  clickable: ["hotspots", "effects", "characters", "zones"],
  hotspot: ["hotspots"],
  tour: ["tours"],
  stop: [],
  zone: ["zones"],
  variable: ["variables"],
  sound: ["sounds"],
  block: ["blocks"],
};

const NOUNS: Partial<Record<ReferenceKind, string>> = {
  effect: "placed effect",
  definition: "effect",
  figure: "character",
  subject: "effect or character",
  clickable: "hotspot, effect, character or zone",
  block: "saved block",
};

const NEIGHBOURS: Partial<Record<ReferenceKind, string>> = { style: "effect", stop: "tour" };

/** What a message calls the thing that a reference names. */
export function nounFor(kind: ReferenceKind): string {
  return NOUNS[kind] ?? kind;
}

/** The field of the same object that its choices depend on, if there is one. */
export function neighbourOf(kind: ReferenceKind): string | undefined {
  return NEIGHBOURS[kind];
}

/**
 * The names that a reference may have. Undefined where they depend on a neighbour that is wrong.
 *
 * @param owner The object that holds the reference.
 */
export function namesOf(
  document: unknown,
  kind: ReferenceKind,
  owner?: unknown,
): string[] | undefined {
  const ids = LISTS_NAMED_BY[kind].flatMap((list) => stringsAt(document, `${list}.*.id`));
  switch (kind) {
    case "view":
      return [
        ...new Set([...VISITOR_VIEWS, ...ids, ...stringsAt(document, "environment.cameras.*")]),
      ];
    case "definition":
      return Object.keys(definitionsIn(document));
    case "style":
      return stylesOf(document, valueAt(owner, ["effect"]));
    case "figure":
    case "subject":
      return [VISITOR_ID, ...ids, ...crowdMembers(document)];
    case "stop":
      return stopsOf(document, valueAt(owner, ["tour"]));
    case "sound":
      return [...new Set([...ids, ...BUILT_IN_SOUNDS])];
    default:
      return [...new Set(ids)];
  }
}

export function stringsAt(root: unknown, route: string): string[] {
  return follow(root, route).flatMap(({ value }) => (typeof value === "string" ? [value] : []));
}

/** The built-in effects and the scene's own, by name. */
export function definitionsIn(document: unknown): Record<string, unknown> {
  const defined = valueAt(document, ["effectDefinitions"]);
  return { ...BUILT_IN_EFFECTS, ...(isRecord(defined) ? defined : {}) };
}

function stylesOf(document: unknown, effectName: unknown): string[] | undefined {
  const effect = typeof effectName === "string" && valueAt(definitionsIn(document), [effectName]);
  if (!effect) return undefined;
  const own = valueAt(effect, ["style"]);
  const others = valueAt(effect, ["styles"]);
  return [
    typeof own === "string" ? own : "default",
    ...(isRecord(others) ? Object.keys(others) : []),
  ];
}

function crowdMembers(document: unknown): string[] {
  return follow(document, "crowds.*").flatMap(({ value }) => {
    const id = valueAt(value, ["id"]);
    if (typeof id !== "string") return [];
    const count = crowd.shape.count.safeParse(valueAt(value, ["count"]));
    return Array.from({ length: count.data ?? 1 }, (_, index) => memberId(id, index));
  });
}

function stopsOf(document: unknown, tourId: unknown): string[] | undefined {
  const tour = follow(document, "tours.*").find(({ value }) => valueAt(value, ["id"]) === tourId);
  return tour && stringsAt(tour.value, "stops.*.id");
}
