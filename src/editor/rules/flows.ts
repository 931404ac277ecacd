/** The rows of the diagram, and what a selection means in them. */
import type { BlockKind } from "../../scene-file/blocks/block";
import { follow, valueAt, type FieldPath } from "../../scene-file/field-path";
import { isWithin, itemsAt } from "../document/json-edit";
import type { Slot, Span } from "./edits";

/** A rule, a saved block, or the cues of a tour's stop. */
export interface Flow {
  kind: "rule" | "block" | "cues";
  path: FieldPath;
  name: string;
  actions: FieldPath;
}

const BLOCK_LISTS = ["if", "do", "else", "cues"];

/** A stop with no cues has a row only while it is selected. */
export function flowsOf(data: unknown, selection: FieldPath = []): Flow[] {
  const nameOf = (path: FieldPath): string | undefined => {
    const id = valueAt(data, [...path, "id"]);
    return typeof id === "string" ? id : undefined;
  };
  const entries = (kind: Flow["kind"], list: string): Flow[] =>
    follow(data, `${list}.*`).map(({ path }) => ({
      kind,
      path,
      name: nameOf(path) ?? "Unnamed",
      actions: [...path, "do"],
    }));
  const cues = follow(data, "tours.*.stops.*").flatMap(({ path }): Flow[] => {
    const actions = [...path, "cues"];
    if (itemsAt(data, actions).length === 0 && !isWithin(selection, path)) return [];
    const name = `${nameOf(path.slice(0, 2)) ?? "Tour"}, stop ${Number(path[3]) + 1}`;
    return [{ kind: "cues", path, name, actions }];
  });
  return [...entries("rule", "rules"), ...entries("block", "blocks"), ...cues];
}

export function kindOfList(list: FieldPath): Exclude<BlockKind, "trigger"> {
  return list.at(-1) === "if" ? "condition" : "action";
}

/** The blocks that a selection starts, if it is a block and they are there. */
export function spanAt(
  data: unknown,
  selection: FieldPath | undefined,
  count: number,
): Span | undefined {
  const [key, index] = selection?.slice(-2) ?? [];
  if (!selection || typeof index !== "number" || !BLOCK_LISTS.includes(String(key)))
    return undefined;
  const list = selection.slice(0, -1);
  const left = itemsAt(data, list).length - index;
  return left > 0 ? { list, index, count: Math.min(count, left) } : undefined;
}

/** Where a block goes that is chosen with no place pointed at: after the selection, or at an end. */
export function usualSlot(
  data: unknown,
  kind: "condition" | "action",
  flow: Flow | undefined,
  span: Span | undefined,
): Slot | undefined {
  const endOf = (list: FieldPath): Slot => ({ list, index: itemsAt(data, list).length });
  if (span && kindOfList(span.list) === kind) return { ...span, index: span.index + span.count };
  if (kind === "action")
    return span ? endOf([...span.list.slice(0, -1), "do"]) : flow && endOf(flow.actions);
  const selected = span && [...span.list, span.index];
  if (selected && valueAt(data, [...selected, "type"]) === "branch")
    return endOf([...selected, "if"]);
  return flow?.kind === "rule" ? endOf([...flow.path, "if"]) : undefined;
}
