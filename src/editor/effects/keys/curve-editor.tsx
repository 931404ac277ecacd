import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { clamp, lerp } from "../../../core/scalar";
import { peakOf, sampleCurve } from "../../../particles/look/curve";
import type { Curve } from "../../../particles/look/values";
import type { OnChange } from "../../../ui/inputs";
import { Menu } from "../../../ui/menu";
import { NumberInput } from "../../../ui/number-input";
import { formatNumber, roundTo } from "../../../ui/number-text";
import { keysOf, plotTop, type Key } from "./key-edits";
import { KeyTools, percent } from "./key-tools";
import { useKeys } from "./use-keys";

interface CurveProps {
  label: string;
  value: Curve;
  min: number;
  /** Infinite where there is no limit; the plot then grows with the curve. */
  max: number;
  onChange: OnChange<Curve>;
}

/** Each runs from 0, the least that the value may be, to 1, the curve's present peak. */
const SHAPES: Record<string, (at: number) => number> = {
  Rise: (at) => at,
  Fall: (at) => 1 - at,
  "Quick start": (at) => 1 - (1 - at) ** 3,
  "Quick fade": (at) => (1 - at) ** 3,
  Swell: (at) => Math.sin(Math.PI * at),
  "Fade in and out": (at) => Math.min(1, at / 0.125, (1 - at) / 0.375),
};
const SHAPE_SPANS = 8;
const STEPS_IN_PLOT = 100;

/** A value over a particle's life, as a line through keys that can be dragged. */
export function CurveEditor({ label, value, min, max, onChange }: CurveProps): JSX.Element {
  const keys = keysOf(value);
  const top = useRef(1);
  const step = (): number => 10 ** Math.floor(Math.log10(top.current / STEPS_IN_PLOT));
  const allowed = (level: number): number => clamp(roundTo(level, step()), min, max);
  const editing = useKeys(keys, onChange, {
    sample: (at) => allowed(sampleCurve(value, at)),
    atHeight: (height) => allowed(height * top.current),
    raise: (level, steps) => allowed(level + steps * step()),
  });
  // The scale holds still under the pointer.
  if (!editing.isDragging) top.current = max <= 1 ? 1 : plotTop(peakOf(value));

  const [at, level] = keys[editing.chosen];
  const peak = peakOf(value) || 1;
  const shapes = Object.entries(SHAPES).map(([name, shape]) => ({
    label: name,
    onChoose: () =>
      onChange(
        keysFor((life) => allowed(lerp(min, peak, shape(life))), step()),
        false,
      ),
  }));
  const constant = { label: "Constant", onChoose: () => onChange(level, false) };
  return (
    <div class="fx-keys fx-curve">
      <div class="fx-plot" role="group" aria-label={`${label} over life`} {...editing.plot}>
        <small class="fx-plot-top">{formatNumber(top.current)}</small>
        <CurveLine value={value} top={top.current} />
        {keys.map(([keyAt, keyLevel], index) => (
          <button
            key={index}
            {...editing.handle(index)}
            aria-label={`${label} ${formatNumber(keyLevel)} at ${percent(keyAt)} of life`}
            style={{ left: percent(keyAt), bottom: percent(clamp(keyLevel / top.current, 0, 1)) }}
          />
        ))}
      </div>
      <KeyTools label={label} keys={keys} editing={editing}>
        <NumberInput
          label={`${label}: key's value`}
          prefix="is"
          step={step()}
          value={level}
          onChange={(next, ongoing) => editing.change([at, clamp(next, min, max)], ongoing)}
        />
        <Menu compact icon="more" label={`${label}: shapes`} items={[constant, "", ...shapes]} />
      </KeyTools>
    </div>
  );
}

/** The line, with the area under it. It fills its parent. */
export function CurveLine({ value, top }: { value: Curve; top: number }): JSX.Element {
  const keys = keysOf(value);
  const whole = [[0, keys[0][1]], ...keys, [1, keys[keys.length - 1][1]]];
  const points = whole.map(([at, level]) => `${at},${1 - Math.min(level / top, 1)}`);
  const line = [...new Set(points)].join(" ");
  return (
    <svg class="fx-line" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,1 ${line} 1,1`} />
      <polyline points={line} />
    </svg>
  );
}

/** Evenly spaced keys, less those that lie on the line between their neighbours. */
function keysFor(shape: (at: number) => number, slack: number): Key<number>[] {
  const times = Array.from({ length: SHAPE_SPANS + 1 }, (_, index) => index / SHAPE_SPANS);
  const levels = times.map(shape);
  const isInLine = (index: number): boolean =>
    Math.abs((levels[index - 1] + levels[index + 1]) / 2 - levels[index]) <= slack;
  return times.flatMap((at, index): Key<number>[] =>
    isInLine(index) ? [] : [[at, levels[index]]],
  );
}
