/** The line syntax that OBJ, MTL and OFF share. */
import { EmberwalkError, type Problem } from "../core/error";

export interface Statement {
  /** The first word, in lower case. */
  keyword: string;
  /** The other words. */
  words: string[];
  /** The whole statement with any comment at its end, for names that hold spaces or "#". */
  source: string;
  file: string;
  /** Where the statement starts, counted from 1. */
  line: number;
  /** The file stops here with no line end, as it does when it has been cut short. */
  unterminated: boolean;
}

/** Any "#" but the one in "1.#QNAN", which is how Microsoft's C library prints NaN. */
const COMMENT = /(?<!\d\.)#/;

/** After a name, "#" starts a comment only after a space, and not in "Material #25". */
const COMMENT_AFTER_NAME = /\s#(?!\d)/;

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const LONGEST_QUOTE = 40;

/** Calls `visit` for each statement of a text whose lines end in "\n". */
export function forEachStatement(
  text: string,
  file: string,
  visit: (statement: Statement) => void,
): void {
  let continued = "";
  let firstLine = 1;
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const written = text.slice(start, end);
    const code = withoutComment(written).trim();
    start = end + 1;
    if (!continued) firstLine = line;
    if (code.endsWith("\\") && start < text.length) {
      continued += `${code.slice(0, -1)} `;
      continue;
    }
    const [keyword, ...words] = (continued + code).trim().split(/\s+/);
    const source = continued + written;
    continued = "";
    if (!keyword) continue;
    const unterminated = found < 0;
    visit({ keyword: keyword.toLowerCase(), words, source, file, line: firstLine, unterminated });
  }
}

/** Everything after the keyword as one name, which may hold spaces. */
export function nameOf(statement: Statement): string {
  const rest = statement.source.trim().slice(statement.keyword.length);
  return rest.split(COMMENT_AFTER_NAME, 1)[0].trim();
}

export function unquote(name: string): string {
  return name.replace(/^"(.*)"$/, "$1");
}

/** The value of a decimal number such as "-1.5e3", and NaN for anything else. */
export function parseDecimal(word: string): number {
  return DECIMAL.test(word) ? Number(word) : NaN;
}

/** The statement's word at `index` as a number that a 32-bit float can hold. */
export function numberAt(statement: Statement, index: number): number {
  const word = statement.words.at(index);
  if (word === undefined) {
    const hint = statement.unterminated ? CUT_SHORT : "Add what is missing, or export it again.";
    throw mistake(statement, `This "${statement.keyword}" line has too few numbers.`, hint);
  }
  const value = parseDecimal(word);
  if (Number.isFinite(Math.fround(value))) return value;
  if (/^[+-]?\d+,\d+(e[+-]?\d+)?$/i.test(word)) {
    const hint = `Write ${word.replace(",", ".")}, or export with English number settings.`;
    throw mistake(statement, `${quote(word)} has a decimal comma.`, hint);
  }
  const hint = statement.unterminated ? CUT_SHORT : "Correct it, or export the model again.";
  throw mistake(statement, `${quote(word)} is not a usable number.`, hint);
}

export const CUT_SHORT = "The file seems to be cut short: copy or export it again.";

export function problemAt(statement: Statement, message: string, hint: string): Problem {
  return { file: statement.file, line: statement.line, message, hint };
}

export function mistake(statement: Statement, message: string, hint: string): EmberwalkError {
  return new EmberwalkError(problemAt(statement, message, hint));
}

/** A word from the file, short enough for a message. */
export function quote(word: string): string {
  return JSON.stringify(word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word);
}

function withoutComment(line: string): string {
  return line.includes("#") ? line.split(COMMENT, 1)[0] : line;
}
