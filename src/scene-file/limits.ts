/** How much a scene may ask for: well above real use, and short of a frozen page. */
import { formatCount, type Problem } from "../core/error";
import { isRecord, valueAt, type FieldPath } from "./field-path";
import type { JsonFile } from "./json-file";
import type { CrowdData } from "./sections/characters";
import { copiesAsked, type PlacingData } from "./sections/placing";
import type { Tidied } from "./tidy";

/** The longest lists. */
export const MOST = {
  cameras: 1000,
  effects: 10_000,
  characters: 1000,
  crowds: 100,
  lights: 1000,
  water: 100,
  props: 1000,
  trees: 200,
  sprites: 1000,
  backdrops: 32,
  hotspots: 1000,
  tours: 100,
  zones: 1000,
  sounds: 1000,
  variables: 1000,
  rules: 1000,
  blocks: 1000,
} as const;

const MOST_EFFECT_DEFINITIONS = 1000;

/** A count takes a few letters to write, so these bound what all the entries add up to. */
const MOST_IN_ALL = { figures: 10_000, trees: 10_000, copies: 1_000_000 };

interface Counted {
  crowds: CrowdData[];
  trees: PlacingData[];
  props: PlacingData[];
  sprites: PlacingData[];
}

/** The lists that are too long. This comes before validation, which would go through all of each. */
export function checkLengths({ document, overlong }: Tidied, json: JsonFile): Problem[] {
  const definitions = valueAt(document, ["effectDefinitions"]);
  const defined = isRecord(definitions) ? Object.keys(definitions).length : 0;
  return [
    ...overlong.flatMap(({ path, length, most }) => excess(json, path, length, most, "items")),
    ...excess(json, ["effectDefinitions"], defined, MOST_EFFECT_DEFINITIONS, "effects"),
  ];
}

export function checkTotals({ crowds, trees, props, sprites }: Counted, json: JsonFile): Problem[] {
  const figures = crowds.reduce((sum, { count }) => sum + count, 0);
  const copiesIn = (entries: PlacingData[]): number =>
    entries.reduce((sum, entry) => sum + copiesAsked(entry), 0);
  return [
    ...excess(json, ["crowds"], figures, MOST_IN_ALL.figures, "figures in all"),
    ...excess(json, ["trees"], copiesIn(trees), MOST_IN_ALL.trees, "trees in all"),
    ...excess(json, ["props"], copiesIn(props), MOST_IN_ALL.copies, "copies in all"),
    ...excess(json, ["sprites"], copiesIn(sprites), MOST_IN_ALL.copies, "copies in all"),
  ];
}

function excess(
  json: JsonFile,
  path: FieldPath,
  count: number,
  most: number,
  noun: string,
): Problem[] {
  if (count <= most) return [];
  const message = `It has ${formatCount(count)} ${noun}, and the limit is ${formatCount(most)}.`;
  return [{ ...json.placeOf(path), message, hint: "Use fewer." }];
}
