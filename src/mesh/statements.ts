/** The line syntax that OBJ, MTL and OFF share. */
import { EmberwalkError, type Problem } from "../core/error";
import { checkLimit } from "../core/model-limits";
import { CUT_SHORT, linesOf, numberFault, parseDecimal, type TextLine } from "../core/text-lines";

export interface Statement extends Pick<TextLine, "line" | "unterminated"> {
  /** The first word, in lower case. */
  keyword: string;
  /** The other words. */
  words: string[];
  /** The whole statement with any comment at its end, for names that hold spaces or "#". */
  source: string;
  file: string;
}

/** Any "#" but the one in "1.#QNAN", which is how Microsoft's C library prints NaN. */
const COMMENT = /(?<!\d\.)#/;

/** After a name, "#" starts a comment only after a space, and not in "Material #25". */
const COMMENT_AFTER_NAME = /\s#(?!\d)/;

/** Calls `visit` for each statement of a text whose lines end in "\n". */
export function forEachStatement(
  text: string,
  file: string,
  visit: (statement: Statement) => void,
): void {
  let continued = "";
  let firstLine = 1;
  for (const { text: written, line, unterminated, isLast } of linesOf(text, file)) {
    const code = withoutComment(written).trim();
    if (!continued) firstLine = line;
    if (code.endsWith("\\") && !isLast) {
      checkLimit("letters in one line", continued.length + code.length, { file, line: firstLine });
      continued += `${code.slice(0, -1)} `;
      continue;
    }
    const [keyword, ...words] = (continued + code).trim().split(/\s+/);
    const source = continued + written;
    continued = "";
    if (!keyword) continue;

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

/** The statement's word at `index` as a number that a 32-bit float can hold. */
export function numberAt(statement: Statement, index: number): number {
  const word = statement.words.at(index);
  if (word === undefined) {
    const hint = statement.unterminated ? CUT_SHORT : "Add what is missing, or export it again.";
    throw mistake(statement, `This "${statement.keyword}" line has too few numbers.`, hint);
  }
  const value = parseDecimal(word);
  if (!Number.isNaN(value)) return value;
  const { message, hint } = numberFault(word, statement.unterminated);
  throw mistake(statement, message, hint);
}

export function problemAt(statement: Statement, message: string, hint: string): Problem {
  return { file: statement.file, line: statement.line, message, hint };
}

export function mistake(statement: Statement, message: string, hint: string): EmberwalkError {
  return new EmberwalkError(problemAt(statement, message, hint));
}

function withoutComment(line: string): string {
  return line.includes("#") ? line.split(COMMENT, 1)[0] : line;
}
