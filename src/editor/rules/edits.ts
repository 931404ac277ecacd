/** Changes to the blocks of a scene's data. Each leaves its argument alone. */
import { isRecord, valueAt, type FieldPath } from "../../scene-file/field-path";
import { isWithin, itemsAt, withValue } from "../document/json-edit";

/** A gap in a list of blocks: before the block at `index`, or at the end. */
export interface Slot {
  list: FieldPath;
  index: number;
}

/** Blocks that follow each other in one list. */
export interface Span extends Slot {
  count: number;
}

/** The changed data, and the blocks to select in it. */
export interface Edited {
  data: unknown;
  span: Span;
}

export function blocksOf(data: unknown, { list, index, count }: Span): unknown[] {
  return itemsAt(data, list).slice(index, index + count);
}

/** Puts blocks in the place of a span, which may be empty. A list that is left empty goes too. */
export function replaceSpan(data: unknown, span: Span, blocks: readonly unknown[]): Edited {
  const items = itemsAt(data, span.list).toSpliced(span.index, span.count, ...blocks);
  return {
    data: withValue(data, span.list, items.length > 0 ? items : undefined),
    span: { ...span, count: blocks.length },
  };
}

export function insertBlocks(data: unknown, slot: Slot, blocks: readonly unknown[]): Edited {
  return replaceSpan(data, { ...slot, count: 0 }, blocks);
}

/** Whether a slot is inside one of a span's own blocks, or between two of them. */
export function isInside(slot: Slot, { list, index, count }: Span): boolean {
  if (!isWithin(slot.list, list)) return false;
  const holder = slot.list.at(list.length);
  if (holder === undefined) return slot.index > index && slot.index < index + count;
  return Number(holder) >= index && Number(holder) < index + count;
}

/** @param slot As it is before the move, and not inside the span. */
export function moveSpan(data: unknown, span: Span, slot: Slot): Edited {
  const path = [...slot.list, slot.index];
  const depth = span.list.length;
  if (isWithin(slot.list, span.list) && Number(path[depth]) > span.index) {
    path[depth] = Number(path[depth]) - span.count;
  }
  const target = { list: path.slice(0, -1), index: Number(path.at(-1)) };
  return insertBlocks(replaceSpan(data, span, []).data, target, blocksOf(data, span));
}

/** Saves some actions as a new block, which takes their place. */
export function groupSpan(data: unknown, span: Span, id: string): Edited {
  const saved = { id, do: blocksOf(data, span) };
  const edited = replaceSpan(data, span, [{ type: "run-block", block: id }]);
  const end = itemsAt(data, ["blocks"]).length;
  return { ...edited, data: withValue(edited.data, ["blocks", end], saved) };
}

/** Where the saved block is that a block runs, if it runs one. */
export function savedBlockOf(data: unknown, block: unknown): FieldPath | undefined {
  if (!isRecord(block) || block.type !== "run-block") return undefined;
  const index = itemsAt(data, ["blocks"]).findIndex(
    (each) => valueAt(each, ["id"]) === block.block,
  );
  return index < 0 ? undefined : ["blocks", index];
}
