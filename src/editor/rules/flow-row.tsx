/** Draws one flow from left to right. Its parts call each other, as blocks hold blocks. */
import { Fragment, type JSX } from "preact";
import type { BlockKind } from "../../scene-file/blocks/block";
import { formatField, valueAt, type FieldPath } from "../../scene-file/field-path";
import { Icon } from "../../ui/icons";
import { classes } from "../../ui/theme";
import { isSamePath, itemsAt } from "../document/json-edit";
import type { SceneDocument } from "../document/scene-document";
import { typeOf } from "./block-types";
import type { Diagram } from "./diagram";
import type { Slot } from "./edits";
import { kindOfList, type Flow } from "./flows";
import { summaryOf } from "./summary";
import { dropTarget, type Cargo, type Drag } from "./use-drag";
import type { Live } from "./use-live";

/** What every part of the canvas needs. */
export interface Canvas {
  diagram: Diagram;
  document: SceneDocument;
  live?: Live;
  drag?: Drag;
  press(event: PointerEvent, cargo: Cargo): void;
  /** A gap has been chosen, for a block from the palette. */
  onAim(slot: Slot): void;
}

const CAPTIONS: Record<Flow["kind"], string> = { rule: "Rule", block: "Saved block", cues: "Cues" };

export function FlowRow({ canvas, flow }: { canvas: Canvas; flow: Flow }): JSX.Element {
  const { diagram } = canvas;
  const { kind, path, name } = flow;
  const isOnce = valueAt(diagram.data, [...path, "once"]) === true;
  return (
    <div
      class={classes("rd-flow", diagram.flow === flow && "rd-current")}
      role="group"
      aria-label={`${CAPTIONS[kind]} ${name}`}
    >
      {kind === "rule" && (
        <h2>
          {name} {isOnce && <small>once</small>}
        </h2>
      )}
      <div class="rd-lane">
        {kind === "rule" ? (
          <Node canvas={canvas} kind="trigger" path={path} />
        ) : (
          <Head canvas={canvas} flow={flow} />
        )}
        {kind === "rule" && <Chain canvas={canvas} list={[...path, "if"]} />}
        <Chain canvas={canvas} list={flow.actions} isOpen />
      </div>
    </div>
  );
}

/** What stands where a rule's trigger would. */
function Head({ canvas: { diagram }, flow }: { canvas: Canvas; flow: Flow }): JSX.Element {
  return (
    <button
      type="button"
      class="rd-node rd-saved"
      data-path={formatField(flow.path)}
      aria-pressed={diagram.isSelected(flow.path)}
      onClick={() => diagram.select(flow.path)}
    >
      <Icon name={flow.kind === "block" ? "block" : "route"} />
      <b>{flow.name}</b>
      <small>{CAPTIONS[flow.kind]}</small>
    </button>
  );
}

/** A list of blocks, with a gap before each. @param isOpen Its last gap is a button that always shows. */
function Chain(props: { canvas: Canvas; list: FieldPath; isOpen?: boolean }): JSX.Element {
  const { canvas, list, isOpen } = props;
  const blocks = itemsAt(canvas.diagram.data, list);
  return (
    <>
      {blocks.map((_, index) => (
        <Fragment key={index}>
          <Gap canvas={canvas} slot={{ list, index }} />
          <Block canvas={canvas} path={[...list, index]} />
        </Fragment>
      ))}
      <Gap canvas={canvas} slot={{ list, index: blocks.length }} isLast isOpen={isOpen} />
    </>
  );
}

function Gap(props: {
  canvas: Canvas;
  slot: Slot;
  isLast?: boolean;
  isOpen?: boolean;
}): JSX.Element {
  const { canvas, slot, isLast, isOpen } = props;
  const kind = kindOfList(slot.list);
  const target = dropTarget(kind, slot);
  const aimed = canvas.diagram.memory.slot;
  const isAimedAt = aimed?.index === slot.index && isSamePath(aimed.list, slot.list);
  const isOver = canvas.drag?.over === target["data-place"];
  const label = kind === "action" ? "Add an action here" : "Add a condition here";
  return (
    <button
      type="button"
      class={classes(
        "rd-gap",
        `rd-${kind}`,
        isLast && "rd-last",
        isOpen && "rd-open",
        (isOver || isAimedAt) && "rd-over",
      )}
      tabIndex={isOpen ? 0 : -1}
      title={label}
      aria-label={label}
      onClick={() => canvas.onAim(slot)}
      {...target}
    >
      <Icon name="add" />
    </button>
  );
}

function Block({ canvas, path }: { canvas: Canvas; path: FieldPath }): JSX.Element {
  const kind = kindOfList(path.slice(0, -1));
  const type = kind === "action" && valueAt(canvas.diagram.data, [...path, "type"]);
  const node = <Node canvas={canvas} kind={kind} path={path} />;
  const lane = (key: string, word?: string): JSX.Element => (
    <div class="rd-lane" role="group" aria-label={word ?? "Repeated"}>
      {word && <span class="rd-word">{word}</span>}
      <Chain canvas={canvas} list={[...path, key]} isOpen />
    </div>
  );
  if (type !== "branch" && type !== "repeat") return node;
  const conditions = [...path, "if"];
  return (
    <div class="rd-frame">
      {node}
      {type === "branch" && (
        <Chain
          canvas={canvas}
          list={conditions}
          isOpen={itemsAt(canvas.diagram.data, conditions).length === 0}
        />
      )}
      {type === "repeat" ? (
        lane("do")
      ) : (
        <div class="rd-fork">
          {lane("do", "Yes")}
          {lane("else", "No")}
        </div>
      )}
    </div>
  );
}

/** @param path Of the block or, for a trigger, of its rule. */
function Node({
  canvas,
  kind,
  path,
}: {
  canvas: Canvas;
  kind: BlockKind;
  path: FieldPath;
}): JSX.Element {
  const { diagram, document, live, drag } = canvas;
  const own = kind === "trigger" ? [...path, "when"] : path;
  const block = valueAt(diagram.data, own);
  const type = typeOf(diagram.types, kind, block);
  const written = ["block", "name", "type"].map((key) => valueAt(block, [key]));
  const title = type?.title ?? written.find((each) => typeof each === "string") ?? "Unknown";
  const isSaved = valueAt(block, ["type"]) === "run-block";
  const summary = isSaved ? "Saved block" : summaryOf(block, type);
  const holdsBlocks = type?.schema.properties?.do !== undefined;
  const problem = document.problemsAt(own, !holdsBlocks).at(0)?.message;
  const isSelected = diagram.isSelected(path);
  const target = kind === "trigger" ? dropTarget(kind, { rule: path }) : undefined;
  const press = (event: PointerEvent): void => {
    const alone = { list: path.slice(0, -1), index: Number(path.at(-1)), count: 1 };
    const span = (isSelected && diagram.span) || alone;
    if (target) return;
    canvas.press(event, { kind, span, title: span.count > 1 ? `${span.count} blocks` : title });
  };
  return (
    <button
      type="button"
      class={classes(
        "rd-node",
        isSaved ? "rd-saved" : `rd-${kind}`,
        problem !== undefined && "rd-wrong",
        target && drag?.over === target["data-place"] && "rd-over",
      )}
      data-path={formatField(path)}
      data-state={live?.stateOf(own)}
      title={problem ?? summary}
      aria-pressed={isSelected}
      onPointerDown={press}
      onClick={(event) => diagram.select(path, event.shiftKey)}
      {...target}
    >
      <Icon name={problem === undefined ? (type?.icon ?? "block") : "error"} />
      <b>{title}</b>
      {summary && <small>{summary}</small>}
    </button>
  );
}
