import { foldName } from "../scene-file/field-path";

/** The wanted name or, if it is taken in any letter case, the first free one of "name-2", "name-3"… */
export function freeName(wanted: string, taken: readonly string[]): string {
  const folded = new Set(taken.map(foldName));
  const stem = wanted.replace(/-\d+$/, "");
  let name = wanted;
  for (let count = 2; folded.has(foldName(name)); count++) name = `${stem}-${count}`;
  return name;
}
