/** Which languages a scene speaks, and the interface's words in one of them. */
import { isRecord } from "./field-path";
import type { InterfaceData } from "./sections/interface";
import { pickText, type VisitorText } from "./text";
import { ENGLISH, type WordKey, type Words } from "./words/en";
import { CHINESE } from "./words/zh";

const BUILT_IN: Record<string, Words> = { en: ENGLISH, zh: CHINESE };
/** The fields of a scene that hold text for visitors. */
const TEXT_FIELDS = ["title", "text", "caption"];

export const BUILT_IN_LANGUAGES = Object.keys(BUILT_IN);

/** The author's list; or else the built-in languages and every one that the scene has words in. */
export function languagesOf(scene: { interface: InterfaceData }): string[] {
  const { languages, words } = scene.interface;
  if (languages) return [...new Set(languages)];
  const written = [...tagsIn(scene), ...Object.keys(words)];
  const missing = BUILT_IN_LANGUAGES.filter((tag) => !written.some((each) => baseOf(each) === tag));
  const all = [...written, ...missing];
  return [...new Map(all.map((tag) => [tag.toLowerCase(), tag])).values()];
}

/** The offered language that suits a reader best. With no match it is the first. */
export function chooseLanguage(offered: readonly string[], wanted: readonly string[]): string {
  return pickText(Object.fromEntries(offered.map((tag) => [tag, tag])), wanted);
}

/** The author's words for a language, over the built-in ones, over English. */
export function wordsIn(language: string, authored: InterfaceData["words"] = {}): Words {
  const base = baseOf(language);
  const varieties = Object.keys(authored).filter((tag) => baseOf(tag) === base);
  const own = authored[chooseLanguage(varieties, [language])] as Partial<Words> | undefined;
  return { ...ENGLISH, ...BUILT_IN[base], ...own };
}

/** What an effect is called in each language that has words. One with no word keeps its name. */
export function nameInEveryLanguage(name: string, authored: InterfaceData["words"]): VisitorText {
  if (!Object.hasOwn(ENGLISH, name)) return name;
  const tags = [...BUILT_IN_LANGUAGES, ...Object.keys(authored)];
  return Object.fromEntries(tags.map((tag) => [tag, wordsIn(tag, authored)[name as WordKey]]));
}

/** Puts values in place of the `{names}` in a wording. */
export function fillIn(wording: string, values: Record<string, string | number>): string {
  return wording.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}

function baseOf(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0];
}

/** The language tags that a scene's texts are written in, with repeats. */
export function* tagsIn(value: unknown): Generator<string> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, each] of Object.entries(value)) {
    if (TEXT_FIELDS.includes(key) && isRecord(each)) yield* Object.keys(each);
    else yield* tagsIn(each);
  }
}
