import * as z from "zod";
import { sceneSchema } from "./schema";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Making it takes longer than reading a scene does, and it never changes. */
let made: JsonSchema | undefined;

/** The JSON Schema of a scene file as authors write it. Draft 7 is the one all editors know. */
export function sceneJsonSchema(): JsonSchema {
  made ??= z.toJSONSchema(sceneSchema, { io: "input", target: "draft-7" });
  return made;
}
