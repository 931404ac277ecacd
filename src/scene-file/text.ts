/** Text for visitors: one string for everyone, or a string for each language tag. */
export type VisitorText = string | Record<string, string>;

/**
 * The wording that suits a reader best. Each wanted tag is tried as it is, then shortened
 * (`zh-Hant-TW`, `zh-Hant`, `zh`), then as any variety of its language. With no match, the author's
 * first wording is used.
 *
 * @param wanted A language tag, or several with the most wanted first.
 */
export function pickText(text: VisitorText, wanted: string | readonly string[]): string {
  if (typeof text === "string") return text;
  const wordings = new Map(Object.entries(text).map(([tag, each]) => [tidyTag(tag), each]));
  for (const tag of [wanted].flat()) {
    const subtags = tidyTag(tag).split("-");
    for (let length = subtags.length; length > 0; length--) {
      const wording = wordings.get(subtags.slice(0, length).join("-"));
      if (wording !== undefined) return wording;
    }
    const variety = [...wordings].find(([known]) => known.startsWith(`${subtags[0]}-`));
    if (variety) return variety[1];
  }
  return Object.values(text)[0] ?? "";
}

function tidyTag(tag: string): string {
  return tag.toLowerCase().replaceAll("_", "-");
}
