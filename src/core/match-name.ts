/** Names as people type them: in any letter case, and with accents composed or not. */

/** Gives the known name that a written one stands for, if there is one. */
export type NameMatcher = (name: string) => string | undefined;

/** The form in which Windows and macOS compare names: letter case and composed accents aside. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/** The known name that differs from `name` at most in letter case and outer spaces. */
export function matchName(name: string, known: readonly string[]): string | undefined {
  if (known.includes(name)) return name;
  const folded = foldName(name.trim());
  return known.find((candidate) => foldName(candidate) === folded);
}

/** As `matchName`, for many names against one long list. */
export function nameMatcher(known: readonly string[]): NameMatcher {
  const exact = new Set(known);
  const byFold = new Map(known.toReversed().map((each) => [foldName(each), each]));
  return (name) => (exact.has(name) ? name : byFold.get(foldName(name.trim())));
}
