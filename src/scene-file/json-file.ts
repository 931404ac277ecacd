import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { decodeText } from "../core/decode-text";
import { EmberwalkError, type Problem } from "../core/error";
import { formatField, matchName, type FieldPath } from "./field-path";
import { explainSyntaxError } from "./json-syntax";

/** Where something is in a file. */
export type Place = Pick<Problem, "file" | "line" | "column" | "field">;

/** The parser recurses, so deeper nesting is refused first. */
const DEEPEST_NESTING = 64;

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
  /** Mistakes that leave the rest of the file readable. */
  readonly errors: Problem[] = [];

  private readonly text: string;
  private readonly lineStarts: number[];
  private readonly root: Node;
  /** Offsets of the strings whose backslashes are not escapes. */
  private readonly literalStrings = new Set<number>();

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
    this.checkNesting();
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

  private checkNesting(): void {
    const scanner = createScanner(this.text, true);
    let depth = 0;
    while (scanner.getPosition() < this.text.length) {
      scanner.scan();
      const first = this.text[scanner.getTokenOffset()];
      if (first === "{" || first === "[") depth++;
      if (first === "}" || first === "]") depth = Math.max(depth - 1, 0);
      if (depth <= DEEPEST_NESTING) continue;
      throw new EmberwalkError({
        ...this.placeAt(scanner.getTokenOffset()),
        message: `Brackets are nested more than ${DEEPEST_NESTING} deep.`,
        hint: "Close each { and [.",
      });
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
      if (entries.has(key)) {
        this.errors.push({
          ...this.placeAt(property.offset),
          field: formatField([...path, key]),
          message: `"${key}" is written twice.`,
          hint: "Keep one, or join the two.",
        });
      } else if (property.children) {
        entries.set(key, this.valueOf(property.children[1], [...path, key]));
      }
    }
    return entries;
  }

  private nodeNear(path: FieldPath): Node {
    let node = this.root;
    for (const step of path) {
      const child = childOf(node, step);
      if (!child) break;
      node = child;
    }
    return node;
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

function childOf(node: Node, step: PropertyKey): Node | undefined {
  const children = node.children ?? [];
  if (node.type === "array") return typeof step === "number" ? children.at(step) : undefined;
  const keys = children.map(keyOf);
  const key = matchName(String(step), keys);
  return key === undefined ? undefined : children[keys.indexOf(key)].children?.[1];
}
