import { distance } from "fastest-levenshtein";
import { foldName } from "./match-name";

const MOST_LISTED = 16;

/** Words that people use for one another, and that no count of edits would pair. */
const SYNONYMS: readonly (readonly string[])[] = [
  ["scale", "size"],
  ["location", "position"],
  ["life", "lifetime"],
];

function synonymOf(name: string, known: readonly string[]): string | undefined {
  const words = SYNONYMS.find((group) => group.includes(foldName(name)));
  return known.find((candidate) => words?.includes(foldName(candidate)));
}

/** The known name that `name` is most likely a slip for, if any is close. */
export function closestName(name: string, known: Iterable<string>): string | undefined {
  const names = [...known];
  const synonym = synonymOf(name, names);
  if (synonym !== undefined) return synonym;
  let closest: string | undefined;
  let limit = name.length < 4 ? 1 : Math.max(2, Math.floor(name.length / 3));
  for (const candidate of names) {
    // The difference in length is the least that it can take, and is known at once.
    if (Math.abs(name.length - candidate.length) > limit) continue;
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits <= limit) {
      closest = candidate;
      limit = edits - 1;
    }
  }
  return closest;
}

/** The way out of an unknown name: the likely one, or else the choices. */
export function suggestName(name: string, known: Iterable<string>): string {
  const names = [...known];
  const closest = closestName(name, names);
  if (closest !== undefined) return `Did you mean "${closest}"?`;
  if (names.length === 0) return "There are none to choose from.";
  // Where not all can be shown, those that hold the name come first.
  const folded = foldName(name);
  const likely =
    names.length > MOST_LISTED ? names.filter((each) => foldName(each).includes(folded)) : [];
  const listed = [...new Set([...likely, ...names])]
    .slice(0, MOST_LISTED)
    .map((each) => `"${each}"`);
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : "";
  return `Choose from ${listed.join(", ")}${more}.`;
}
