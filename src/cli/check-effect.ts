import { decodeText } from "../core/decode-text";
import type { Problem } from "../core/error";
import type { EffectDefinition } from "../particles/definition/schema";
import { EFFECT_ENDING, readEffectFile } from "../project/effect-file";
import type { FileLocation } from "../project/file-source";
import { extensionOf } from "../project/paths";

/** An effect file as it was understood, with every default filled in. */
export interface EffectSummary {
  name: string;
  effectDefinitions: Record<string, EffectDefinition>;
}

/** By its name or, as a download may have been renamed, by what it says of itself. */
export async function isEffectFile({ source, path }: FileLocation): Promise<boolean> {
  if (path.toLowerCase().endsWith(EFFECT_ENDING)) return true;
  if (extensionOf(path) !== "json") return false;
  const bytes = await source.read(path).catch(() => new Uint8Array());
  return /"emberwalkEffect"\s*:/i.test(decodeText(bytes).text);
}

export async function checkEffect(
  location: FileLocation,
): Promise<{ errors: Problem[]; warnings: Problem[]; summary: { effect?: EffectSummary } }> {
  const { effect, errors, warnings } = await readEffectFile(location);
  const summary = effect && { name: effect.name, effectDefinitions: effect.understood };
  return { errors, warnings, summary: { effect: summary } };
}
