/** Refuses a definition for its size alone, before the schema builds anything from it. */
import { EmberwalkError } from "../../core/error";
import { problemAt } from "../../core/parse-or-refuse";
import { MAX_KEYS } from "../look/values";
import { MOST_BURSTS, MOST_MESH_NUMBERS } from "./emitter-schema";
import { MOST_EVENTS } from "./layer-schema";
import { MOST_LAYERS, MOST_STYLES } from "./schema";

/** By the name of the field. */
const MOST_ENTRIES = new Map<PropertyKey | undefined, number>([
  ["styles", MOST_STYLES],
  ["layers", MOST_LAYERS],
  ["events", MOST_EVENTS],
  ["bursts", MOST_BURSTS],
  ["positions", MOST_MESH_NUMBERS],
  ["indices", MOST_MESH_NUMBERS],
]);
/** A curve's keys, or the fields of a look. */
const MOST_OTHER_ENTRIES = MAX_KEYS;
const MOST_VALUES = 4_000_000;
/** The schema reads nothing this deep, and an object that holds itself has no end. */
const DEEPEST = 10;

export function refuseOversize(definition: unknown, name: string): void {
  let values = 0;
  const visit = (value: object, path: PropertyKey[]): void => {
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    const { length } = keys ?? (value as unknown[]);
    const byName = MOST_ENTRIES.get(path.at(-1)) ?? 0;
    // An effect or a style may be called anything, `events` too.
    const most = keys ? Math.max(byName, MOST_OTHER_ENTRIES) : byName || MOST_OTHER_ENTRIES;
    if (length > most) refuse(path, length, most, "entries");
    values += length;
    if (values > MOST_VALUES) refuse([name], values, MOST_VALUES, "values or more");
    if (path.length === DEEPEST) return;
    for (const key of keys ?? (value as unknown[]).keys()) {
      const inner = (value as Record<PropertyKey, unknown>)[key];
      if (isObject(inner)) visit(inner, [...path, key]);
    }
  };
  if (isObject(definition)) visit(definition, [name]);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function refuse(path: PropertyKey[], count: number, most: number, unit: string): never {
  const [has, limit] = [count, most].map((number) => number.toLocaleString("en"));
  throw new EmberwalkError(problemAt(path, `This has ${has} ${unit}, and the limit is ${limit}.`));
}
