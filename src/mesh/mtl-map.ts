import { parseDecimal } from "../core/text-lines";
import { nameOf, unquote, type Statement } from "./statements";

/** An image that a material uses. */
export interface TextureMap {
  /** As the MTL file spells it. */
  path: string;
  /** The line of the MTL file that names it. */
  line: number;
  /** Multiplies u and v. Default 1, 1. */
  scale: [number, number];
  /** Is added to u and v. Default 0, 0. */
  offset: [number, number];
  /** The image does not repeat. Default false. */
  clamp: boolean;
  /** Multiplies the depth of a bump or normal map. Default 1. */
  strength: number;
}

/** Options that take numbers, with the most that each takes. */
const NUMBER_OPTIONS = new Map([
  ["-s", 3],
  ["-o", 3],
  ["-t", 3],
  ["-mm", 2],
  ["-bm", 1],
  ["-boost", 1],
  ["-texres", 1],
]);

/** Options that take one word. */
const WORD_OPTIONS = ["-clamp", "-blendu", "-blendv", "-cc", "-imfchan", "-type", "-colorspace"];

/** Reads `map_Kd -s 2 2 -clamp on my wall.png`. Undefined if it names no image. */
export function readTextureMap(statement: Statement): TextureMap | undefined {
  // Each word keeps the spaces after it, so that the path can be put together as it was written.
  const words = nameOf(statement).match(/\S+\s*/g) ?? [];
  const options = new Map<string, string[]>();
  let next = 0;
  while (next < words.length) {
    const option = words[next].trim().toLowerCase();
    const count = argumentCount(option, words.slice(next + 1, next + 4));
    if (count === undefined) break;
    const values = words.slice(next + 1, next + 1 + count).map((word) => word.trim());
    options.set(option, values);
    next += 1 + count;
  }
  // A few exporters put the bump multiplier after the path.
  const [path, lateStrength] = words
    .slice(next)
    .join("")
    .split(/\s-bm\s+/);
  if (!path) return undefined;
  if (lateStrength && isNumber(lateStrength)) options.set("-bm", [lateStrength]);

  const number = (option: string, index: number, fallback: number): number =>
    Number(options.get(option)?.at(index) ?? fallback);
  return {
    path: unquote(path.trim()),
    line: statement.line,
    scale: [number("-s", 0, 1), number("-s", 1, 1)],
    offset: [number("-o", 0, 0), number("-o", 1, 0)],
    clamp: options.get("-clamp")?.at(0)?.toLowerCase() === "on",
    strength: number("-bm", 0, 1),
  };
}

/** How many of the following words belong to the option; undefined if it is not one. */
function argumentCount(option: string, following: string[]): number | undefined {
  if (WORD_OPTIONS.includes(option)) return 1;
  const most = NUMBER_OPTIONS.get(option);
  if (most === undefined) return undefined;
  let count = 0;
  while (count < most && isNumber(following.at(count) ?? "")) count++;
  return count;
}

function isNumber(word: string): boolean {
  return Number.isFinite(parseDecimal(word.trim()));
}
