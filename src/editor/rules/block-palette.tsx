import { Fragment, type JSX, type Ref } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icons";
import { classes } from "../../ui/theme";
import type { BlockType } from "./block-types";
import type { Canvas } from "./flow-row";
import { kindOfList } from "./flows";
import { lackedBy } from "./new-block";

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
  const matching = diagram.types.filter(
    ({ kind, title }) =>
      (!slot || kind === kindOfList(slot.list)) &&
      words.every((word) => title.toLowerCase().includes(word)),
  );
  const add = (type: BlockType): void => {
    setQuery("");
    diagram.add(type);
  };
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
      <div class="rd-offers">
        {[...new Set(matching.map(({ group }) => group))].map((group) => (
          <Fragment key={group}>
            <h3>{group}</h3>
            {matching
              .filter((type) => type.group === group)
              .map((type) => (
                <Offer key={JSON.stringify(type.marks)} canvas={canvas} type={type} onAdd={add} />
              ))}
          </Fragment>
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
