import { parseField } from "../../scene-file/field-path";
import { letterOf } from "../../ui/keys";
import type { Diagram } from "./diagram";
import type { Slot } from "./edits";

interface KeyCommands {
  group(): void;
  /** Goes to the palette's search. */
  find(): void;
}

const ARROWS: Record<string, [across: -1 | 0 | 1, down: -1 | 0 | 1]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** In choosing the next block, a pixel aside counts for this many ahead. */
const SIDEWAYS_COST = { across: 4, down: 0.2 };

/** Acts on a key that was pressed in the canvas. One that it uses goes no further. */
export function handleCanvasKey(
  event: KeyboardEvent,
  diagram: Diagram,
  commands: KeyCommands,
): void {
  const act =
    event.ctrlKey || event.metaKey
      ? commandFor(event, diagram, commands)
      : plainKey(event, diagram, commands);
  if (!act) return;
  event.preventDefault();
  event.stopPropagation();
  act();
}

function commandFor(
  event: KeyboardEvent,
  diagram: Diagram,
  commands: KeyCommands,
): (() => void) | undefined {
  const letter = letterOf(event);
  const { takes, place } = (event.target as HTMLElement).dataset;
  const gap = place && takes !== "trigger" ? (JSON.parse(place) as Slot) : undefined;
  if (letter === "v") return () => diagram.paste(gap);
  if (!diagram.span) return undefined;
  const actions: Record<string, () => void> = {
    c: () => diagram.copy(),
    x: () => (diagram.copy(), diagram.remove()),
    d: () => diagram.duplicate(),
    g: () => commands.group(),
  };
  return actions[letter];
}

function plainKey(
  event: KeyboardEvent,
  diagram: Diagram,
  commands: KeyCommands,
): (() => void) | undefined {
  const { key, altKey, shiftKey } = event;
  if (key === "Delete" || key === "Backspace") return () => diagram.remove();
  if (key === "/" || key === "+") return () => commands.find();
  if (!Object.hasOwn(ARROWS, key)) return undefined;
  const [across, down] = ARROWS[key];
  const { span } = diagram;
  if (altKey) return across === 0 ? undefined : () => diagram.shift(across);
  if (shiftKey && span && across !== 0) return () => diagram.extend(across);
  return () => {
    const field = neighbourOf(event.target as HTMLElement, across, down)?.dataset.path;
    if (field !== undefined) diagram.select(parseField(field));
  };
}

/** The nearest block that lies in a direction on the screen. Sideways, it keeps to its own flow. */
function neighbourOf(from: HTMLElement, across: number, down: number): HTMLElement | undefined {
  const middleOf = (element: HTMLElement): [number, number] => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const [x, y] = middleOf(from);
  const scope = from.closest(across === 0 ? ".rd-canvas" : ".rd-flow");
  return [...(scope?.querySelectorAll<HTMLElement>("[data-path]") ?? [])]
    .map((element) => {
      const [otherX, otherY] = middleOf(element);
      const ahead = (otherX - x) * across + (otherY - y) * down;
      const aside =
        across === 0 ? (otherX - x) * SIDEWAYS_COST.down : (otherY - y) * SIDEWAYS_COST.across;
      return { element, ahead, cost: ahead + Math.abs(aside) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((first, second) => first.cost - second.cost)
    .at(0)?.element;
}
