import { z } from "zod";
import { EmberwalkError, type Problem } from "../../core/error";

/** `value` as the schema reads it; else an error with each field's path, under `root`. */
export function parseOrRefuse<Data>(schema: z.ZodType<Data>, value: unknown, root: string): Data {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new EmberwalkError(result.error.issues.map((issue) => problemOf(issue, [root])));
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
