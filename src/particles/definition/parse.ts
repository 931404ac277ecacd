import { z } from "zod";
import { EmberwalkError, type Problem } from "../../core/error";

/** `value` as the schema reads it; else an error with each field's path, under `root`. */
export function parseOrRefuse<Data>(schema: z.ZodType<Data>, value: unknown, root: string): Data {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new EmberwalkError(
    result.error.issues.map(({ path, message }) => problemAt([root, ...path], message)),
  );
}

/** A problem whose field reads as `fire.layers[0].life`. */
export function problemAt(path: readonly PropertyKey[], message: string): Problem {
  return { field: z.core.toDotPath(path), message };
}
