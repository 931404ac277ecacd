import { useEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../core/scalar";
import type { BlockKind } from "../../scene-file/blocks/block";
import type { BlockType } from "./block-types";
import type { Diagram, Place } from "./diagram";
import { isInside, type Span } from "./edits";

/** A new block from the palette, or blocks of the diagram. */
export type Cargo = { kind: BlockKind; title: string } & ({ type: BlockType } | { span: Span });

export interface Drag {
  cargo: Cargo;
  x: number;
  y: number;
  /** The `data-place` of where it would land. */
  over?: string;
}

/** A press becomes a drag after this many pixels, so that a click can wobble. */
const SLOP_PIXELS = 5;
const REACH_PIXELS = 90;
/** Within this many pixels of its edge, the canvas scrolls. */
const SCROLL_EDGE_PIXELS = 36;
const SCROLL_PIXELS = 10;

/** The attributes of an element that blocks of one kind can be dropped on. */
export function dropTarget(kind: BlockKind, place: Place): Record<string, string> {
  return { "data-takes": kind, "data-place": JSON.stringify(place) };
}

/** Drags by mouse, pen or finger. A block lands in the nearest place that takes its kind. */
export function useDrag(
  canvas: { current: HTMLElement | null },
  diagram: Diagram,
): { drag?: Drag; press: (event: PointerEvent, cargo: Cargo) => void } {
  const [drag, setDrag] = useState<Drag>();
  const latest = useRef(diagram);
  const pressing = useRef<AbortController>(undefined);
  latest.current = diagram;
  useEffect(() => () => pressing.current?.abort(), []);

  const press = (start: PointerEvent, cargo: Cargo): void => {
    if (start.button !== 0 || !start.isPrimary) return;
    pressing.current?.abort();
    const ended = (pressing.current = new AbortController());
    const options = { signal: ended.signal, capture: true };
    let now: Drag | undefined;
    const onMove = ({ clientX: x, clientY: y }: PointerEvent): void => {
      if (!now && Math.hypot(x - start.clientX, y - start.clientY) < SLOP_PIXELS) return;
      if (canvas.current) scrollAtEdges(canvas.current, x, y);
      now = { cargo, x, y, over: nearestPlace(canvas.current, cargo, x, y) };
      setDrag(now);
    };
    const onUp = (): void => {
      ended.abort();
      if (now) swallowClick();
      if (now?.over) land(latest.current, cargo, JSON.parse(now.over) as Place);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !now) return;
      event.stopPropagation();
      ended.abort();
    };
    ended.signal.addEventListener("abort", () => setDrag(undefined));
    window.addEventListener("pointermove", onMove, options);
    window.addEventListener("pointerup", onUp, options);
    window.addEventListener("pointercancel", () => ended.abort(), options);
    window.addEventListener("keydown", onKey, options);
  };
  return { drag, press };
}

function land(diagram: Diagram, cargo: Cargo, place: Place): void {
  if ("type" in cargo) diagram.add(cargo.type, place);
  else if ("list" in place) diagram.move(cargo.span, place);
}

function nearestPlace(
  canvas: HTMLElement | null,
  cargo: Cargo,
  x: number,
  y: number,
): string | undefined {
  const gapTo = (element: HTMLElement): number => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
  };
  if (!canvas || gapTo(canvas) > 0) return undefined;
  const [nearest] = [...canvas.querySelectorAll<HTMLElement>(`[data-takes="${cargo.kind}"]`)]
    .map((element) => ({ text: element.dataset.place ?? "", gap: gapTo(element) }))
    .filter(({ text, gap }) => {
      const place = JSON.parse(text) as Place;
      // A trigger replaces another only if it is dropped right on it.
      if (!("list" in place)) return gap === 0;
      return gap < REACH_PIXELS && !("span" in cargo && isInside(place, cargo.span));
    })
    .sort((first, second) => first.gap - second.gap);
  // Anywhere else on the canvas, a new block starts a new rule.
  return nearest?.text ?? ("type" in cargo ? JSON.stringify({}) : undefined);
}

function scrollAtEdges(canvas: HTMLElement, x: number, y: number): void {
  const { left, right, top, bottom } = canvas.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) return;
  const push = (at: number, low: number, high: number): number =>
    SCROLL_PIXELS *
    (Number(at > high - SCROLL_EDGE_PIXELS) - Number(at < low + SCROLL_EDGE_PIXELS));
  canvas.scrollBy(push(x, left, right), push(y, top, bottom));
}

/** A drag that ends on the element where it began would be taken for a click as well. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  window.addEventListener("click", swallow, { capture: true });
  setTimeout(() => window.removeEventListener("click", swallow, { capture: true }));
}
