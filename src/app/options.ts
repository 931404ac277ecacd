import * as z from "zod";
import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { parseOrRefuse } from "../core/parse-or-refuse";
import { QUALITY_NAMES } from "../stage/quality";
import type { WalkthroughOptions } from "../walkthrough/api";

const CHOICES = {
  renderer: ["webgpu", "webgl2"],
  quality: [...QUALITY_NAMES, "auto"],
  clock: ["manual", "live"],
  keys: ["page", "focus"],
} as const;

const optionsSchema = z
  .object({
    scene: z.string(),
    renderer: z.enum(CHOICES.renderer),
    quality: z.enum(CHOICES.quality),
    lang: z.string(),
    clock: z.enum(CHOICES.clock),
    keys: z.enum(CHOICES.keys),
  })
  .partial();

/** A copy of the options that a program gave. An unknown value is an error. */
export function checkedOptions(options: WalkthroughOptions): WalkthroughOptions {
  return parseOrRefuse(optionsSchema, options, "options");
}

/** The options that the page's address asks for. An unknown value is a warning, and is left out. */
export function optionsFromQuery(query: URLSearchParams): {
  options: WalkthroughOptions;
  warnings: Problem[];
} {
  const warnings: Problem[] = [];
  const oneOf = <Name extends string>(key: string, names: readonly Name[]): Name | undefined => {
    const given = query.get(key);
    if (given === null) return undefined;
    const name = names.find((each) => each === given.toLowerCase());
    if (name === undefined) {
      const message = `The setting ${key}=${given} is unknown, and was ignored.`;
      warnings.push({ message, hint: suggestName(given, names) });
    }
    return name;
  };
  const options: WalkthroughOptions = {
    scene: query.get("scene") || undefined,
    renderer: oneOf("renderer", CHOICES.renderer),
    quality: oneOf("quality", CHOICES.quality),
    clock: oneOf("clock", CHOICES.clock),
    lang: query.get("lang") || undefined,
  };
  return { options, warnings };
}
