import { EmberwalkError, type Problem } from "../core/error";
import { EffectLibrary } from "../particles/definition/library";
import type { EffectInput } from "../particles/definition/schema";
import { BUILT_IN_EFFECTS } from "../particles/effects";
import { parseField, valueAt } from "./field-path";
import type { JsonFile } from "./json-file";
import { fedEffects } from "./names";
import type { SceneData } from "./schema";

/** What is wrong between a scene's effects, each sound alone: such as two that feed each other. */
export function checkEffectLinks({ effectDefinitions }: SceneData, json: JsonFile): Problem[] {
  const names = Object.keys(effectDefinitions);
  if (names.length === 0) return [];
  const library = new EffectLibrary(withFedEffects(effectDefinitions));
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

/** Adds the built-in effects that events lead to. Parsing all of them takes longer than a scene does. */
function withFedEffects(own: Record<string, EffectInput>): Record<string, EffectInput> {
  const document = { effectDefinitions: own };
  const missing = fedEffects(document)
    .map(({ path }) => String(valueAt(document, path)))
    .filter((name) => !Object.hasOwn(own, name) && Object.hasOwn(BUILT_IN_EFFECTS, name));
  if (missing.length === 0) return own;
  const added = Object.fromEntries(missing.map((name) => [name, BUILT_IN_EFFECTS[name]]));
  return withFedEffects({ ...added, ...own });
}
