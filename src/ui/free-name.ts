import { foldName } from "../core/match-name";

/**
 * The wanted name or, if it is taken in any letter case, the first free one with a number:
 * "fire-2" for a name that is written as an identifier, and else "Fire 2".
 */
export function freeName(wanted: string, taken: readonly string[]): string {
  const folded = new Set(taken.map(foldName));
  const stem = wanted.replace(/[- ]\d+$/, "");
  const gap = /^[a-z0-9._-]+$/.test(wanted) ? "-" : " ";
  let name = wanted;
  for (let count = 2; folded.has(foldName(name)); count++) name = `${stem}${gap}${count}`;
  return name;
}
