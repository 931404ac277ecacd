import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { decodeText } from "../core/decode-text";
import { EmberwalkError, formatCount, type Problem } from "../core/error";
import { nameMatcher } from "../core/match-name";
import { formatField, type FieldPath } from "./field-path";
import { explainSyntaxError } from "./json-syntax";

/** Where something is in a file. */
export type Place = Pick<Problem, "file" | "line" | "column" | "field">;

type FieldFinder = (key: string) => Node | undefined;

/** The parser recurses, so deeper nesting is refused first. */
const DEEPEST_NESTING = 64;

/** Each value costs the parser a node, many times the two bytes that it can be written in. */
const MOST_VALUES = 2_000_000;

/** Setting it changes what kind of object its owner is, so validation leaves it out unseen. */
const FORBIDDEN_KEY = "__proto__";

/** More than this many are no help to anyone, and are slow to word. */
export const MOST_PROBLEMS = 100;

/** Later syntax errors mostly follow from earlier ones. */
const MOST_SYNTAX_ERRORS = 5;

/** A string or a comment, to be left alone; or else a space that came from a word processor. */
const ODD_SPACE = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*)|[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g;

/** What the parser says of the backslashes in a Windows path. */
const ESCAPE_ERRORS = ["InvalidEscapeCharacter", "InvalidUnicode"];

/** JSON as people type it, with comments and trailing commas, that knows where each value is. */
export class JsonFile {
  readonly value: unknown;
  readonly warnings: Problem[] = [];
  /** The fields that `value` leaves out. The rest of the file is readable in spite of them. */
  readonly errors: Problem[] = [];

  private readonly text: string;
  private readonly lineStarts: number[];
  private readonly root: Node;
  /** Offsets of the strings whose backslashes are not escapes. */
  private readonly literalStrings = new Set<number>();
  private readonly fieldFinders = new Map<Node, FieldFinder>();

  /**
   * @param file The name to use in messages.
   * @throws EmberwalkError if the text is not JSON.
   */
  constructor(
    bytes: Uint8Array,
    private readonly file: string,
  ) {
    const { text, guessedEncoding } = decodeText(bytes);
    this.text = text.replace(ODD_SPACE, (_match, kept?: string) => kept ?? " ");
    this.lineStarts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
    if (guessedEncoding) {
      this.warnings.push({
        ...this.placeAt(text.search(/\P{ASCII}/u)),
        message: `The file is not in UTF-8, so it was read as ${guessedEncoding}.`,
        hint: "Save it as UTF-8, so that no letter can come out wrong.",
      });
    }
    this.checkLimits();
    this.root = this.parse();
    this.value = this.valueOf(this.root, []);
  }

  /** Where a field is written or, if it is not, where the nearest thing round it is. */
  placeOf(path: FieldPath): Place {
    const node = this.nodeNear(path);
    const named = node.parent?.type === "property" ? node.parent : node;
    return { ...this.placeAt(named.offset), field: formatField(path) || undefined };
  }

  /** A field's value as it is written. */
  sourceOf(path: FieldPath): string {
    const { offset, length } = this.nodeNear(path);
    return this.text.slice(offset, offset + length);
  }

  private checkLimits(): void {
    const scanner = createScanner(this.text, true);
    const refusal = (message: string, hint: string): EmberwalkError =>
      new EmberwalkError({ ...this.placeAt(scanner.getTokenOffset()), message, hint });
    let depth = 0;
    let values = 0;
    while (scanner.getPosition() < this.text.length) {
      scanner.scan();
      const first = this.text[scanner.getTokenOffset()];
      if (first === "{" || first === "[") depth++;
      if (first === "}" || first === "]") depth = Math.max(depth - 1, 0);
      if (!",:]}".includes(first)) values++;
      if (depth > DEEPEST_NESTING) {
        const message = `Brackets are nested more than ${DEEPEST_NESTING} deep.`;
        throw refusal(message, "Close each { and [.");
      }
      if (values > MOST_VALUES) {
        const message = `The file holds more than ${formatCount(MOST_VALUES)} names and values, which is the limit.`;
        throw refusal(message, "Shorten its longest lists.");
      }
    }
  }

  private parse(): Node {
    const errors: ParseError[] = [];
    const root = parseTree(this.text, errors, {
      allowTrailingComma: true,
      allowEmptyContent: true,
    });
    const problems = new Map<Problem["line"], Problem>();
    let lastEnd: number | undefined;
    for (const error of errors) {
      if (ESCAPE_ERRORS.includes(printParseErrorCode(error.error))) {
        this.literalStrings.add(error.offset);
        continue;
      }
      const place = this.placeAt(error.offset);
      // The parser stumbles again on the token after a mistake.
      const isEcho = lastEnd !== undefined && this.text.slice(lastEnd, error.offset).trim() === "";
      lastEnd = error.offset + error.length;
      if (isEcho || problems.has(place.line) || problems.size >= MOST_SYNTAX_ERRORS) continue;
      problems.set(place.line, { ...place, ...explainSyntaxError(this.text, error) });
    }
    if (problems.size > 0) throw new EmberwalkError([...problems.values()]);
    if (root) return root;
    throw new EmberwalkError({
      file: this.file,
      message: "The file has nothing in it but spaces or comments.",
      hint: "Save or copy it again.",
    });
  }

  private valueOf(node: Node, path: FieldPath): unknown {
    const children = node.children ?? [];
    if (node.type === "array") {
      return children.map((child, index) => this.valueOf(child, [...path, index]));
    }
    if (node.type === "object") return Object.fromEntries(this.entriesOf(children, path));
    if (!this.literalStrings.has(node.offset)) return node.value;
    return this.text.slice(node.offset + 1, node.offset + node.length - 1);
  }

  private entriesOf(properties: Node[], path: FieldPath): Map<string, unknown> {
    const entries = new Map<string, unknown>();
    for (const property of properties) {
      const key = keyOf(property);
      const refuse = (message: string, hint: string): void => {
        if (this.errors.length >= MOST_PROBLEMS) return;
        const field = formatField([...path, key]);
        this.errors.push({ ...this.placeAt(property.offset), field, message, hint });
      };
      if (entries.has(key)) {
        refuse(`"${key}" is written twice.`, "Keep one, or join the two.");
      } else if (key === FORBIDDEN_KEY) {
        refuse(`"${key}" cannot be a name.`, "Choose another.");
      } else if (property.children) {
        entries.set(key, this.valueOf(property.children[1], [...path, key]));
      }
    }
    return entries;
  }

  private nodeNear(path: FieldPath): Node {
    let node = this.root;
    for (const step of path) {
      const child = this.childOf(node, step);
      if (!child) break;
      node = child;
    }
    return node;
  }

  private childOf(node: Node, step: PropertyKey): Node | undefined {
    const { type, children = [] } = node;
    if (type === "array") return typeof step === "number" ? children.at(step) : undefined;
    const find = this.fieldFinders.get(node) ?? fieldFinder(children);
    this.fieldFinders.set(node, find);
    return find(String(step));
  }

  private placeAt(offset: number): Place {
    let low = 0;
    let high = this.lineStarts.length;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { file: this.file, line: low + 1, column: offset - this.lineStarts[low] + 1 };
  }
}

function keyOf(property: Node): string {
  return String(property.children?.[0].value);
}

/** Of a key that is written twice, the first is the one that was read. */
function fieldFinder(properties: Node[]): FieldFinder {
  const values = new Map(properties.toReversed().map((each) => [keyOf(each), each.children?.[1]]));
  const match = nameMatcher(properties.map(keyOf));
  return (key) => values.get(match(key) ?? key);
}
