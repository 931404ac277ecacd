import type { Vec3 } from "../../core/geometry";
import type { CustomBlock } from "../../exhibit/rules/custom-blocks";
import { formatField, valueAt, type FieldPath } from "../../scene-file/field-path";
import { freeName } from "../../ui/free-name";
import { withEntry } from "../commands/entries";
import { takenNames } from "../commands/rename";
import { isSamePath, isWithin, itemsAt, withValue } from "../document/json-edit";
import type { PanelProps } from "../panel";
import { blockTypes, type BlockType } from "./block-types";
import {
  blocksOf,
  groupSpan,
  insertBlocks,
  moveSpan,
  replaceSpan,
  savedBlockOf,
  type Edited,
  type Slot,
  type Span,
} from "./edits";
import { flowsOf, kindOfList, spanAt, usualSlot, type Flow } from "./flows";
import { newBlock } from "./new-block";

/** What the diagram keeps from one drawing to the next. */
export interface Memory {
  /** How many blocks are selected, while the selection is at `field`. */
  extent?: { field: string; count: number };
  /** The gap that the next block from the palette goes into. */
  slot?: Slot;
  copied?: { kind: "condition" | "action"; blocks: unknown[] };
  /** The selection is to take the keyboard's focus when it has been drawn. */
  wantsFocus?: boolean;
}

/** Where a block is dropped: in a gap, or on a rule as its trigger, or on nothing as a new rule's. */
export type Place = Slot | { rule: FieldPath | undefined };

/** The diagram of a document as it is now, and all that can be done to it. It draws nothing. */
export class Diagram {
  readonly data: unknown;
  readonly types: BlockType[];
  readonly flows: Flow[];
  /** The flow that the selection is in. */
  readonly flow?: Flow;
  /** The selected blocks. With none, a selected rule stands for its trigger. */
  readonly span?: Span;

  constructor(
    private readonly panel: Pick<PanelProps, "document" | "selection" | "select" | "form">,
    readonly memory: Memory,
    custom: readonly CustomBlock[] = [],
  ) {
    const { document, selection = [] } = panel;
    const { extent } = memory;
    this.data = document.data;
    this.types = blockTypes(this.data, custom);
    this.flows = flowsOf(this.data, selection);
    this.flow = this.flows.find(({ path }) => isWithin(selection, path));
    const count = extent?.field === formatField(selection) ? extent.count : 1;
    this.span = this.flow && spanAt(this.data, selection, count);
  }

  isSelected(path: FieldPath): boolean {
    const { span } = this;
    if (!span) return this.flow !== undefined && isSamePath(path, this.flow.path);
    const place = Number(path.at(-1)) - span.index;
    return isSamePath(path.slice(0, -1), span.list) && place >= 0 && place < span.count;
  }

  /** @param extend Takes in all the blocks from those that are selected to this one, if they share a list. */
  select(path: FieldPath, extend = false): void {
    const { span } = this;
    const index = Number(path.at(-1));
    if (!extend || !span || !isSamePath(path.slice(0, -1), span.list)) return this.show(path);
    const [first, last] = [
      Math.min(index, span.index),
      Math.max(index, span.index + span.count - 1),
    ];
    this.show([...span.list, first], last - first + 1);
  }

  /** Takes the block before or after the selected ones into the selection. */
  extend(step: -1 | 1): void {
    if (!this.span) return;
    const { list, index, count } = this.span;
    const next = [...list, step < 0 ? index - 1 : index + count];
    if (valueAt(this.data, next) !== undefined) this.select(next, true);
  }

  /** Gives the selected rule another trigger. The focus stays where it is, in a list of them. */
  setTrigger(type: BlockType): void {
    this.add(type, { rule: this.flow?.path });
    this.memory.wantsFocus = false;
  }

  /** Has the next block from the palette go into a gap. */
  aimAt(slot: Slot | undefined): void {
    this.memory.slot = slot;
    this.panel.select(this.panel.selection);
  }

  /** With no place, it goes into the gap aimed at, after the selection, or into a new rule. */
  add(type: BlockType, place: Place | undefined = this.placeFor(type)): void {
    const label = `Add “${type.title}”`;
    const { data, block } = newBlock(this.data, type, this.spot());
    if (place && "list" in place) return this.commit(label, insertBlocks(data, place, [block]));
    if (place?.rule) {
      this.apply("Change trigger", withValue(data, [...place.rule, "when"], block));
      return this.show(place.rule);
    }
    const rule = ["rules", itemsAt(data, ["rules"]).length];
    const when = type.kind === "trigger" ? block : { type: "start" };
    const started = withEntry(data, "rules", { id: "rule", when }).data;
    if (type.kind !== "trigger") {
      const list = [...rule, type.kind === "action" ? "do" : "if"];
      return this.commit(label, insertBlocks(started, { list, index: 0 }, [block]));
    }
    this.apply("Add a rule", started);
    this.show(rule);
  }

  move(span: Span, slot: Slot): void {
    this.commit("Move blocks", moveSpan(this.data, span, slot));
  }

  /** Moves the selected blocks one place earlier or later in their list. */
  shift(step: -1 | 1): void {
    const { span } = this;
    if (!span) return;
    const { list } = span;
    const index = step < 0 ? span.index - 1 : span.index + span.count + 1;
    if (index >= 0 && index <= itemsAt(this.data, list).length) this.move(span, { list, index });
  }

  /** Takes out the selected blocks or, with none, the selected rule or saved block, or a stop's cues. */
  remove(): void {
    const { span, flow, data } = this;
    if (!flow) return;
    if (span) {
      const after = replaceSpan(data, span, []).data;
      const index = Math.min(span.index, itemsAt(after, span.list).length - 1);
      this.apply("Delete blocks", after);
      return this.show(index < 0 ? span.list.slice(0, -1) : [...span.list, index]);
    }
    const path = flow.kind === "cues" ? flow.actions : flow.path;
    this.apply(`Delete ${flow.name}`, withValue(data, path, undefined));
    this.panel.select(undefined);
  }

  duplicate(): void {
    const { span, data } = this;
    if (!span) return;
    const slot = { list: span.list, index: span.index + span.count };
    this.commit("Duplicate blocks", insertBlocks(data, slot, blocksOf(data, span)));
  }

  copy(): void {
    const { span } = this;
    if (span)
      this.memory.copied = { kind: kindOfList(span.list), blocks: blocksOf(this.data, span) };
  }

  paste(at?: Slot): void {
    const { copied } = this.memory;
    const slot =
      copied && (at && kindOfList(at.list) === copied.kind ? at : this.slotFor(copied.kind));
    if (slot) this.commit("Paste blocks", insertBlocks(this.data, slot, copied.blocks));
  }

  get canGroup(): boolean {
    return this.span !== undefined && kindOfList(this.span.list) === "action";
  }

  /** Saves the selected actions as a new block. A name that is taken gets a number. */
  group(wanted: string): void {
    if (!this.span || !this.canGroup) return;
    const id = freeName(wanted.trim() || "block", takenNames(this.data, ["blocks"]));
    this.commit(`Save the block ${id}`, groupSpan(this.data, this.span, id));
  }

  /** Where the saved block is that the one selected block runs. */
  get savedBlock(): FieldPath | undefined {
    const { span, data } = this;
    return span?.count === 1 ? savedBlockOf(data, blocksOf(data, span)[0]) : undefined;
  }

  /** Puts a copy of a saved block's actions in the place of the block that runs it. */
  unpack(): void {
    const { span, savedBlock, data } = this;
    if (!span || !savedBlock) return;
    this.commit("Unpack a block", replaceSpan(data, span, itemsAt(data, [...savedBlock, "do"])));
  }

  addVariable(): void {
    const path = ["variables", itemsAt(this.data, ["variables"]).length];
    this.apply("Add a variable", withEntry(this.data, "variables", { id: "count" }).data);
    this.panel.select(path);
  }

  private placeFor({ kind }: BlockType): Slot | undefined {
    return kind === "trigger" ? undefined : this.slotFor(kind);
  }

  private slotFor(kind: "condition" | "action"): Slot | undefined {
    const { data, memory } = this;
    const { slot } = memory;
    const isThere = slot && valueAt(data, slot.list.slice(0, -1)) !== undefined;
    return isThere && kindOfList(slot.list) === kind
      ? slot
      : usualSlot(data, kind, this.flow, this.span);
  }

  /** A place in view, which the editor gives to any new position. */
  private spot(): Vec3 {
    const origin: Vec3 = [0, 0, 0];
    return (this.panel.form.starter?.(["zones", 0, "position"], origin) ?? origin) as Vec3;
  }

  private apply(label: string, data: unknown): void {
    this.panel.document.apply({ label, edit: () => data });
  }

  private commit(label: string, { data, span }: Edited): void {
    this.apply(label, data);
    this.show([...span.list, span.index], Math.max(span.count, 1));
  }

  private show(path: FieldPath, count = 1): void {
    const extent = { field: formatField(path), count };
    Object.assign(this.memory, { extent, slot: undefined, wantsFocus: true });
    this.panel.select(path);
  }
}
