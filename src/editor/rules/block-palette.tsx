import type { JSX, Ref } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BlockKind } from "../../scene-file/blocks/block";
import { Icon } from "../../ui/icons";
import { Segmented, type Choice } from "../../ui/inputs";
import { classes } from "../../ui/theme";
import { itemsAt } from "../document/json-edit";
import type { BlockType } from "./block-types";
import type { Canvas } from "./flow-row";
import { kindOfList } from "./flows";
import { lackedBy } from "./new-block";

const TABS: Choice<BlockKind>[] = [
  { value: "trigger", label: "When" },
  { value: "condition", label: "If" },
  { value: "action", label: "Do" },
];

/** The blocks on offer. One is dragged to its place, or is clicked to go after the selection. */
export function BlockPalette(props: {
  canvas: Canvas;
  search: Ref<HTMLInputElement>;
}): JSX.Element {
  const { canvas } = props;
  const { diagram } = canvas;
  const [query, setQuery] = useState("");
  const { slot } = diagram.memory;
  const words = query.toLowerCase().split(/\s+/);
  const [tab, setTab] = useState<BlockKind>(diagram.flows.length > 0 ? "action" : "trigger");
  // A search looks under every tab, unless a gap is waiting for a block of its own kind.
  const shown = slot ? kindOfList(slot.list) : query === "" ? tab : undefined;
  const matching = diagram.types.filter(
    ({ kind, title }) =>
      kind === (shown ?? kind) && words.every((word) => title.toLowerCase().includes(word)),
  );
  const add = (type: BlockType): void => {
    setQuery("");
    diagram.add(type);
  };
  const chooseTab = (kind: BlockKind): void => {
    setTab(kind);
    setQuery("");
    diagram.aimAt(undefined);
  };
  const selected = diagram.flow?.actions;
  const isBare = selected !== undefined && itemsAt(diagram.data, selected).length === 0;
  // What a rule that does nothing wants next is an action.
  useEffect(() => {
    if (isBare) setTab("action");
  }, [isBare, diagram.flows.length]);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const first = matching.find((type) => lackedBy(diagram.data, type) === undefined);
    if (event.key === "Enter" && first) {
      // The new block takes the focus, and must not be pressed by the same key.
      event.preventDefault();
      add(first);
    } else if (event.key === "Escape") {
      setQuery("");
      diagram.aimAt(undefined);
    }
  };
  return (
    <div class="rd-palette" role="group" aria-label="Blocks">
      <input
        ref={props.search}
        class="ui-input"
        type="search"
        aria-label="Find a block"
        placeholder={
          slot
            ? `Choose ${kindOfList(slot.list) === "action" ? "an action" : "a condition"}…`
            : "Find a block…"
        }
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Segmented label="Kind of block" choices={TABS} value={shown} onChange={chooseTab} />
      <div class="rd-offers">
        {matching.map((type) => (
          <Offer
            key={JSON.stringify([type.kind, type.marks])}
            canvas={canvas}
            type={type}
            onAdd={add}
          />
        ))}
        {matching.length === 0 && <p class="ui-dim">No block has that name.</p>}
      </div>
    </div>
  );
}

function Offer(props: {
  canvas: Canvas;
  type: BlockType;
  onAdd: (type: BlockType) => void;
}): JSX.Element {
  const { canvas, type } = props;
  const { kind, title, description, icon, marks } = type;
  const lacked = lackedBy(canvas.diagram.data, type);
  return (
    <button
      type="button"
      class={classes("rd-offer", marks.type === "run-block" ? "rd-saved" : `rd-${kind}`)}
      title={lacked === undefined ? description : `The scene has no ${lacked} yet.`}
      disabled={lacked !== undefined}
      onPointerDown={(event) => lacked ?? canvas.press(event, { kind, title, type })}
      onClick={() => props.onAdd(type)}
    >
      <Icon name={icon} />
      {title}
    </button>
  );
}
