import * as z from "zod";
import { sceneSchema } from "./schema";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The JSON Schema of a scene file as authors write it. Draft 7 is the one all editors know. */
export function sceneJsonSchema(): JsonSchema {
  return z.toJSONSchema(sceneSchema, { io: "input", target: "draft-7" });
}
