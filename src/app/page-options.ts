import type { Problem } from "../core/error";
import { suggestName } from "../core/suggest";
import { QUALITY_NAMES } from "../stage/quality";
import type { WalkthroughOptions } from "../walkthrough/api";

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
      const message = `The address asks for ${key}=${given}, which is unknown and was ignored.`;
      warnings.push({ message, hint: suggestName(given, names) });
    }
    return name;
  };
  const options: WalkthroughOptions = {
    scene: query.get("scene") || undefined,
    renderer: oneOf("renderer", ["webgpu", "webgl2"]),
    quality: oneOf("quality", [...QUALITY_NAMES, "auto"]),
    clock: oneOf("clock", ["manual", "live"]),
    lang: query.get("lang") || undefined,
  };
  return { options, warnings };
}
