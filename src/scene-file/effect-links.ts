import { EmberwalkError, type Problem } from "../core/error";
import { EffectLibrary } from "../particles/definition/library";
import { BUILT_IN_EFFECTS } from "../particles/effects";
import { parseField } from "./field-path";
import type { JsonFile } from "./json-file";
import type { SceneData } from "./schema";

/** What is wrong between a scene's effects, each sound alone: such as two that feed each other. */
export function checkEffectLinks({ effectDefinitions }: SceneData, json: JsonFile): Problem[] {
  const names = Object.keys(effectDefinitions);
  if (names.length === 0) return [];
  const library = new EffectLibrary({ ...BUILT_IN_EFFECTS, ...effectDefinitions });
  const problems = new Map<Problem["field"], Problem>();
  for (const name of names) {
    try {
      for (const style of library.stylesOf(name)) library.resolve(name, style);
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      for (const problem of error.problems) {
        const place = json.placeOf(["effectDefinitions", ...parseField(problem.field ?? name)]);
        problems.set(place.field, { ...problem, ...place });
      }
    }
  }
  return [...problems.values()];
}
