/** Changes JSON text where its data has changed, and leaves every other letter as it was typed. */
import { parseTree, type Node } from "jsonc-parser";
import { matchName } from "../core/match-name";
import { isRecord, valueAt } from "./field-path";
import { definedEntries, formatJson, formatProperty, isSameJson } from "./format-json";

/** A field or an item with the comments that belong to it: those above it, and on its line. */
interface Member {
  lead: string;
  text: string;
  trail: string;
}

/** An object or a list, taken apart. */
interface Container {
  /** What follows the opening bracket on its line. */
  opening: string;
  members: Member[];
  /** What stands before the closing bracket. */
  closing: string;
  endsInComma: boolean;
}

interface Source {
  text: string;
  /** One level of its indentation. */
  step: string;
}

/** What can stand between two values. */
const GAP_TOKEN = /\/\/.*|\/\*[^]*?\*\/|[^]/g;

/**
 * @param text One JSON value, which may have comments and trailing commas.
 * @param before What `text` is understood to say; its keys may differ from the text's in case.
 * @param after What it should say.
 */
export function rewriteJson(text: string, before: unknown, after: unknown): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const step = /\n([ \t]+)"/.exec(text)?.[1] ?? "  ";
  return root ? rewrite({ text, step }, root, before, after) : formatJson(after);
}

function rewrite(source: Source, node: Node, before: unknown, after: unknown): string {
  if (isSameJson(before, after)) return textOf(source, node);
  // An empty one has no layout to follow.
  if (textOf(source, node).slice(1, -1).trim() !== "") {
    if (node.type === "object" && isRecord(before) && isRecord(after)) {
      return rewriteObject(source, node, before, after);
    }
    if (node.type === "array" && Array.isArray(before) && Array.isArray(after)) {
      return rewriteList(source, node, before, after);
    }
  }
  const indent = indentAt(source, node.offset);
  const column = node.offset - lineStartAt(source, node.offset);
  return formatJson(after, indent, source.step, column - indent.length);
}

function rewriteObject(
  source: Source,
  node: Node,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): string {
  const container = takeApart(source, node);
  const wanted = new Map(definedEntries(after));
  const known = Object.keys(before);
  const kept = (node.children ?? []).flatMap((property, index): Member[] => {
    const member = container.members[index];
    const [keyNode, valueNode] = property.children ?? [];
    const written = String(keyNode.value);
    // A null stands for "not set", and so is in neither `before` nor, until it is set, `after`.
    const isUnset = valueNode.type === "null" && !known.includes(written);
    const key = matchName(written, isUnset ? [...wanted.keys()] : known) ?? written;
    if (!wanted.has(key)) return isUnset ? [member] : [];
    const value = rewrite(source, valueNode, valueAt(before, [key]), wanted.get(key));
    wanted.delete(key);
    return [{ ...member, text: source.text.slice(property.offset, valueNode.offset) + value }];
  });
  const { lead, indent } = placeForNew(source, node, container);
  const added = [...wanted].map(([key, value]) => ({
    lead,
    text: formatProperty(key, value, indent, source.step),
    trail: "",
  }));
  return `{${putTogether({ ...container, members: [...kept, ...added] }, indent)}}`;
}

function rewriteList(source: Source, node: Node, before: unknown[], after: unknown[]): string {
  const container = takeApart(source, node);
  const items = node.children ?? [];
  const { lead, indent } = placeForNew(source, node, container);
  const isOneLine = !textOf(source, node).includes("\n");
  const members = findOrigins(before, after).map((origin, index): Member => {
    const old = origin === undefined ? undefined : container.members.at(origin);
    const text =
      old && origin !== undefined
        ? rewrite(source, items[origin], before[origin], after[index])
        : formatJson(after[index], indent, source.step);
    // On one line, the space before an item belongs to its place and not to the item.
    const isBare = isOneLine && (old?.lead ?? "").trim() === "";
    const space = index === 0 ? /^ */.exec(container.members.at(0)?.lead ?? "")?.[0] : lead;
    return { lead: (isBare ? space : old?.lead) ?? lead, text, trail: old?.trail ?? "" };
  });
  return `[${putTogether({ ...container, members }, indent)}]`;
}

/** For each item of `after`, the item of `before` that it was: by id, by value, or by its place. */
function findOrigins(before: unknown[], after: unknown[]): (number | undefined)[] {
  const origins = after.map((): number | undefined => undefined);
  const taken = new Set<number>();
  const pairBy = (keyOf: (item: unknown, index: number) => unknown): void => {
    const free = new Map<unknown, number[]>();
    before.forEach((item, index) => {
      const key = taken.has(index) ? undefined : keyOf(item, index);
      if (key === undefined) return;
      if (!free.has(key)) free.set(key, []);
      free.get(key)?.push(index);
    });
    after.forEach((item, index) => {
      const origin = (origins[index] ??= free.get(keyOf(item, index))?.shift());
      if (origin !== undefined) taken.add(origin);
    });
  };
  pairBy((item) => valueAt(item, ["id"]) ?? valueAt(item, ["name"]));
  pairBy((item) => (typeof item === "object" ? JSON.stringify(item) : undefined));
  if (before.length === after.length) pairBy((_item, index) => index);
  pairBy((item) => (typeof item === "object" ? undefined : item));
  return origins;
}

function takeApart(source: Source, node: Node): Container {
  const children = node.children ?? [];
  const starts = [...children.map(({ offset }) => offset), node.offset + node.length - 1];
  const ends = [node.offset + 1, ...children.map(({ offset, length }) => offset + length)];
  const gaps = starts.map((start, index) => splitGap(source.text.slice(ends[index], start)));
  const last = gaps[children.length];
  return {
    opening: gaps[0].sameLine,
    members: children.map((child, index) => ({
      lead: gaps[index].rest,
      text: textOf(source, child),
      trail: gaps[index + 1].sameLine,
    })),
    closing: last.rest,
    endsInComma: last.hasComma,
  };
}

/** Splits what stands between two values at its first line break, and takes out its comma. */
function splitGap(gap: string): { sameLine: string; rest: string; hasComma: boolean } {
  const all: string[] = gap.match(GAP_TOKEN) ?? [];
  const tokens = all.filter((token) => token !== ",");
  const lineEnd = Math.max(tokens.indexOf("\n"), 0);
  return {
    sameLine: tokens.slice(0, lineEnd).join(""),
    rest: tokens.slice(lineEnd).join(""),
    hasComma: tokens.length < all.length,
  };
}

function putTogether(
  { opening, members, closing, endsInComma }: Container,
  indent: string,
): string {
  const pieces = [opening];
  const addOnSafeLine = (piece: string): void => {
    const isInComment = pieces[pieces.length - 1].includes("//") && !piece.startsWith("\n");
    pieces.push(isInComment ? `\n${indent}${piece.trimStart()}` : piece);
  };
  members.forEach(({ lead, text, trail }, index) => {
    addOnSafeLine(lead + text + (endsInComma || index < members.length - 1 ? "," : ""));
    pieces.push(trail);
  });
  addOnSafeLine(closing);
  const inside = pieces.join("");
  return inside.trim() === "" ? "" : inside;
}

/** A new member goes on a line of its own where its neighbours do. */
function placeForNew(
  source: Source,
  node: Node,
  { members, closing }: Container,
): { lead: string; indent: string } {
  const outer = indentAt(source, node.offset);
  const neighbour = members.findLast(({ lead }) => lead.includes("\n"));
  if (!neighbour && !closing.includes("\n")) return { lead: " ", indent: outer };
  const indent = /\n([ \t]*).*$/.exec(neighbour?.lead ?? "")?.[1] ?? outer + source.step;
  return { lead: `\n${indent}`, indent };
}

function textOf({ text }: Source, { offset, length }: Node): string {
  return text.slice(offset, offset + length);
}

function lineStartAt({ text }: Source, offset: number): number {
  return text.lastIndexOf("\n", offset) + 1;
}

function indentAt(source: Source, offset: number): string {
  return /^[ \t]*/.exec(source.text.slice(lineStartAt(source, offset), offset))?.[0] ?? "";
}
