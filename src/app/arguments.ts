// Guards the API: programs that call it need not be typed, and their numbers may have gone wrong.
import * as z from "zod";
import { EmberwalkError } from "../core/error";
import { point, seconds } from "../scene-file/fields";

/** What an argument has to be, and how that is said. */
interface Kind {
  schema: z.ZodType;
  hint: string;
}

const KINDS = {
  id: { schema: z.string().min(1), hint: "Give its name, as a string." },
  address: { schema: z.string().min(1), hint: "Give the address of a scene file or a model." },
  position: {
    schema: point,
    hint: "A position is an array [x, y, z] of metres, each within a million of 0.",
  },
  heading: { schema: z.number(), hint: "A heading is a number of degrees." },
  seconds: { schema: seconds, hint: "Give a number of seconds, from 0 to a day." },
  stop: { schema: z.int().min(0), hint: "Give its place in the tour, counted from 0." },
  value: {
    schema: z.union([z.number(), z.boolean(), z.string()]),
    hint: "Give a number, true or false, or a string.",
  },
  listener: { schema: z.custom((value) => typeof value === "function"), hint: "Give a function." },
  element: {
    // An element of another frame is no instance of this one's classes.
    schema: z.custom((value) => (value as Partial<Node> | undefined)?.appendChild !== undefined),
    hint: "Give an element of the page, and check that it exists by the time the script runs.",
  },
} satisfies Record<string, Kind>;

/** Of a value that is quoted in a message. */
const MOST_SHOWN = { characters: 60, items: 4 };

/**
 * Returns an argument that is of its kind.
 * @param action Completes "Cannot …" and is followed by the value, such as "teleport to".
 */
export function checked<Value>(action: string, kind: keyof typeof KINDS, value: Value): Value {
  const { schema, hint }: Kind = KINDS[kind];
  if (schema.safeParse(value).success) return value;
  throw new EmberwalkError({ message: `Cannot ${action} ${show(value)}.`, hint });
}

function show(value: unknown): string {
  if (!Array.isArray(value)) return showItem(value);
  const items = Array.from(value.slice(0, MOST_SHOWN.items), showItem);
  return `[${items.join(", ")}${value.length > items.length ? ", …" : ""}]`;
}

function showItem(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MOST_SHOWN.characters));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
