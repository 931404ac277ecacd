/** What the readers of OBJ, MTL, OFF and BVH share. */
import { checkLimit } from "./model-limits";

export interface TextLine {
  /** Without its line end. */
  text: string;
  /** Counted from 1. */
  line: number;
  isLast: boolean;
  /** The file stops here with no line end, as it does when it has been cut short. */
  unterminated: boolean;
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const DECIMAL_WITH_COMMA = /^[+-]?\d+,\d+(e[+-]?\d+)?$/i;
const LONGEST_QUOTE = 40;

export const CUT_SHORT = "The file seems to be cut short: copy or export it again.";

/** The lines of a text whose lines end in "\n", one at a time. */
export function* linesOf(whole: string, file: string): Generator<TextLine, undefined> {
  for (let start = 0, line = 1; start < whole.length; line++) {
    const found = whole.indexOf("\n", start);
    const end = found < 0 ? whole.length : found;
    checkLimit("letters in one line", end - start, { file, line });
    yield {
      text: whole.slice(start, end),
      line,
      isLast: end + 1 >= whole.length,
      unterminated: found < 0,
    };
    start = end + 1;
  }
}

/** The value of a decimal number such as "-1.5e3". NaN for anything else, or past a 32-bit float. */
export function parseDecimal(word: string): number {
  const value = DECIMAL.test(word) ? Number(word) : NaN;
  return Number.isFinite(Math.fround(value)) ? value : NaN;
}

/** Why `parseDecimal` refused a word, and the way out. */
export function numberFault(
  word: string,
  unterminated: boolean,
): { message: string; hint: string } {
  if (DECIMAL_WITH_COMMA.test(word)) {
    const hint = `Write ${word.replace(",", ".")}, or export with English number settings.`;
    return { message: `${quote(word)} has a decimal comma.`, hint };
  }
  const hint = unterminated ? CUT_SHORT : "Correct it, or export the file again.";
  return { message: `${quote(word)} is not a usable number.`, hint };
}

/** A word from the file, short enough for a message. */
export function quote(word: string): string {
  return JSON.stringify(word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word);
}
