import { EmberwalkError, type Problem } from "../../core/error";
import { linesOf, numberFault, parseDecimal, quote, type TextLine } from "../../core/text-lines";

/** After "ROOT" or "JOINT", a "#" before a digit is part of the name, as in "Bone #2". */
const COMMENT = /^\s*#|(^|\s)(#(?!\d)|\/\/)/;
/** The colon may stand apart from "Frames" or "Frame Time", or touch the number after it. */
const LABEL = /^(frames?(?:\s+time)?)\s*:/i;
const WORD = /[{}]|[^\s{}]+/g;
const EXPORT_AGAIN = "Export the motion again as BVH, or mend that line.";

/** The words of a BVH file, read in order, with the line that they are on. */
export class BvhWords {
  private readonly lines: Generator<TextLine, undefined>;
  private current?: TextLine;
  /** What is left of the current line, the next word last. */
  private inHand: string[] = [];

  constructor(
    text: string,
    private readonly file: string,
  ) {
    this.lines = linesOf(text, file);
  }

  get place(): Pick<Problem, "file" | "line"> {
    return { file: this.file, line: this.current?.line ?? 1 };
  }

  /** Takes the next word if it is this keyword, in any letter case. */
  accept(keyword: string): boolean {
    const found = this.peek()?.toLowerCase() === keyword.toLowerCase();
    if (found) this.inHand.pop();
    return found;
  }

  expect(keyword: string, what = `"${keyword}"`): void {
    if (!this.accept(keyword)) this.unexpected(what);
  }

  matching(pattern: RegExp, what: string): string {
    if (!pattern.test(this.peek() ?? "")) this.unexpected(what);
    return this.inHand.pop() as string;
  }

  number(what: string): number {
    const word = this.matching(/^./, `a number for ${what}`);
    const value = parseDecimal(word);
    if (!Number.isNaN(value)) return value;
    const { message, hint } = numberFault(word, this.current?.unterminated ?? false);
    return this.fail(message, hint);
  }

  count(what: string): number {
    const value = this.number(what);
    if (Number.isInteger(value) && value >= 0) return value;
    return this.fail(`It gives ${value} for ${what}, which must be a whole number from 0 up.`);
  }

  /** The rest of this line, up to any brace. */
  name(): string {
    return this.inHand
      .splice(this.inHand.lastIndexOf("{") + 1)
      .reverse()
      .join(" ");
  }

  /** The numbers of the next line that has any, or undefined at the end of the file. */
  row(): number[] | undefined {
    if (this.isAtEnd()) return undefined;
    return Array.from({ length: this.inHand.length }, () => this.number("a channel"));
  }

  skipLine(): void {
    this.peek();
    this.inHand = [];
  }

  isAtEnd(): boolean {
    return this.peek() === undefined;
  }

  fail(message: string, hint = EXPORT_AGAIN): never {
    throw new EmberwalkError({ ...this.place, message, hint });
  }

  private unexpected(what: string): never {
    const word = this.peek();
    this.fail(`Expected ${what}, but found ${word ? quote(word) : "the end of the file"}.`);
  }

  private peek(): string | undefined {
    while (this.inHand.length === 0) {
      const line = this.lines.next().value;
      if (!line) return undefined;
      const code = line.text.split(COMMENT, 1)[0].trim().replace(LABEL, "$1: ");
      this.inHand = code.match(WORD)?.reverse() ?? [];
      if (this.inHand.length > 0) this.current = line;
    }
    return this.inHand.at(-1);
  }
}
