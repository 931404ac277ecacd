import { linearColor, type Rgb } from "../../core/color";
import { lerp } from "../../core/scalar";
import type { Curve, Gradient } from "./values";

/** The two keys round `at` and how far between them it lies. Past either end, that end holds. */
function span<Value>(keys: [number, Value][], at: number): [Value, Value, number] {
  const next = keys.findIndex(([keyAt]) => keyAt > at);
  if (next <= 0) {
    const [, end] = keys[next === 0 ? 0 : keys.length - 1];
    return [end, end, 0];
  }
  const [fromAt, from] = keys[next - 1];
  const [toAt, to] = keys[next];
  return [from, to, (at - fromAt) / (toAt - fromAt)];
}

/** A curve's value at a fraction of life, with straight lines between its keys. */
export function sampleCurve(curve: Curve, at: number): number {
  return typeof curve === "number" ? curve : lerp(...span(curve, at));
}

/** The greatest value that a curve takes. */
export function peakOf(curve: Curve): number {
  return typeof curve === "number" ? curve : Math.max(...curve.map(([, value]) => value));
}

/** A gradient's linear colour at a fraction of life. Colours mix as light does. */
export function sampleGradient(gradient: Gradient, at: number): Rgb {
  if (typeof gradient === "string") return linearColor(gradient);
  const [from, to, fraction] = span(gradient, at);
  const end = linearColor(to);
  return linearColor(from).map((start, channel) => lerp(start, end[channel], fraction)) as Rgb;
}
