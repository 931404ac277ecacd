import { z } from "zod";
import { EmberwalkError, type Problem } from "./error";

/** A long list can be wrong in every place, and nobody reads that many problems. */
const MOST_PROBLEMS = 20;

/** `value` as the schema reads it; else an error with each field's path, under `root`. */
export function parseOrRefuse<Data>(schema: z.ZodType<Data>, value: unknown, root: string): Data {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, MOST_PROBLEMS);
  throw new EmberwalkError(issues.map((issue) => problemOf(issue, [root])));
}

/** A value that fits none of its forms is judged as the form that it got furthest into. */
function problemOf(issue: z.core.$ZodIssue, parent: readonly PropertyKey[]): Problem {
  const path = [...parent, ...issue.path];
  const causes = issue.code === "invalid_union" ? issue.errors.flat() : [];
  const [deepest] = causes.sort((one, other) => other.path.length - one.path.length);
  return deepest ? problemOf(deepest, path) : problemAt(path, issue.message);
}

/** A problem whose field reads as `fire.layers[0].life`. */
export function problemAt(path: readonly PropertyKey[], message: string): Problem {
  return { field: z.core.toDotPath(path), message };
}
