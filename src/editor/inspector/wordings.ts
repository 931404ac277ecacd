/** Text, and paths of media, by language. */
import { isRecord } from "../../scene-file/field-path";
import type { VisitorText } from "../../scene-file/text";
import type { Showable } from "../document/review";

/**
 * The languages that the author writes in. The first is that of any text which names none.
 * @param asked Those that the author has chosen to write in, and may not have used yet.
 */
export function authoredLanguages(
  showable: Showable | undefined,
  asked: readonly string[],
): string[] {
  const offered = showable?.scene.interface.languages ?? [];
  return [...new Set([...offered, ...(showable?.languages ?? []), ...asked])];
}

export function wordingIn(
  text: unknown,
  tag: string,
  languages: readonly string[],
): string | undefined {
  const wording = isRecord(text) ? text[tag] : tag === languages[0] ? text : undefined;
  return typeof wording === "string" ? wording : undefined;
}

/** The text with another wording for one language. An empty one is left out, so that another shows. */
export function withWording(
  text: unknown,
  tag: string,
  wording: string,
  languages: readonly string[],
): VisitorText | undefined {
  if (!isRecord(text) && tag === languages[0]) return wording || undefined;
  const wordings = { ...(isRecord(text) ? text : { [languages[0]]: text }), [tag]: wording };
  const written = Object.entries(wordings).filter(([, each]) => each !== undefined && each !== "");
  return written.length > 0 ? (Object.fromEntries(written) as VisitorText) : undefined;
}

/** A language's name in English, or else its tag. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
