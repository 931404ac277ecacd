import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../core/scalar";
import type { InputProps } from "./inputs";
import { askForNumber, formatNumber, parseNumber, roundTo } from "./number-text";

interface NumberProps extends InputProps<number> {
  /** Dragging and the arrow keys keep within these. What is typed is passed on as it is. */
  min?: number;
  max?: number;
  /** Of an arrow key. Default 0.1. */
  step?: number;
  /** Shown after the number, such as "m". */
  unit?: string;
  /** A letter before the number, such as "X". */
  prefix?: string;
  placeholder?: string;
  /** Called when it is emptied. Default: the value comes back. */
  onClear?: () => void;
}

const PIXELS_PER_STEP = 4;
const SHIFT_STEPS = 10;

/** A number that can be typed, stepped with the arrow keys, or dragged sideways. */
export function NumberInput(props: NumberProps): JSX.Element {
  const { value, onChange, min = -Infinity, max = Infinity, step = 0.1 } = props;
  const [typed, setTyped] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const drag = useRef<{ x: number; from: number; to?: number } | undefined>(undefined);
  const stepped = (from: number, steps: number): number =>
    clamp(roundTo(from + Math.round(steps) * step, step / 1000), min, max);

  const show = (text: string | undefined, refused = false): void => {
    setTyped(text);
    setRefused(refused);
  };
  const finish = (text: string): void => {
    if (typed === undefined) return;
    const number = parseNumber(text);
    if (number === undefined && text.trim() !== "") return show(text, true);
    show(undefined);
    if (number === undefined) props.onClear?.();
    else onChange(number, false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { value: text } = event.currentTarget as HTMLInputElement;
    if (event.key === "Enter") finish(text);
    if (event.key === "Escape") show(undefined);
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    show(undefined);
    const steps = (event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? SHIFT_STEPS : 1);
    onChange(stepped(parseNumber(text) ?? value ?? 0, steps), false);
  };
  const onPointerDown = (event: PointerEvent): void => {
    const input = event.currentTarget as HTMLInputElement;
    if (input.matches(":focus") || event.pointerType !== "mouse" || event.button !== 0) return;
    input.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, from: value ?? 0 };
  };
  const onPointerMove = (event: PointerEvent): void => {
    const held = drag.current;
    const steps = held ? (event.clientX - held.x) / PIXELS_PER_STEP : 0;
    if (!held || (held.to === undefined && Math.abs(steps) < 1)) return;
    held.to = stepped(held.from, steps * (event.shiftKey ? SHIFT_STEPS : 1));
    onChange(held.to, true);
  };
  const onRelease = (event: PointerEvent): void => {
    const input = event.currentTarget as HTMLInputElement;
    const to = drag.current?.to;
    drag.current = undefined;
    if (to !== undefined) return onChange(to, false);
    input.focus();
    input.select();
  };

  const isSlider = value !== undefined && max - min <= step * 1000;
  const fill = isSlider ? clamp((value - min) / (max - min), 0, 1) : 0;
  return (
    <span class="ui-number-field">
      <span class="ui-input ui-number" style={{ "--ui-fill": `${fill * 100}%` }}>
        {props.prefix && <b data-axis={props.prefix}>{props.prefix}</b>}
        <input
          inputMode="decimal"
          autocomplete="off"
          aria-label={props.label}
          aria-invalid={props.invalid || isRefused}
          disabled={props.disabled}
          placeholder={props.placeholder}
          value={typed ?? (value === undefined ? "" : formatNumber(value))}
          onInput={(event) => show(event.currentTarget.value)}
          onBlur={(event) => finish(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onMouseDown={(event) => drag.current && event.preventDefault()}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onLostPointerCapture={onRelease}
        />
        {props.unit && <i>{props.unit}</i>}
      </span>
      {isRefused && (
        <span class="ui-problem" role="alert">
          {askForNumber(typed ?? "")}
        </span>
      )}
    </span>
  );
}
