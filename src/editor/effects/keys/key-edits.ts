/** Changes to the keys of a curve or a gradient, which keep them in order. */
import { linearToSrgb, type Rgb } from "../../../core/color";
import { clamp } from "../../../core/scalar";
import { sampleGradient } from "../../../particles/look/curve";
import { MAX_KEYS, type Gradient } from "../../../particles/look/values";
import { roundTo } from "../../../ui/number-text";

/** A fraction of life, and the value there. */
export type Key<Value> = [number, Value];

/** Keys with the one that an edit was about. */
export interface KeyEdit<Value> {
  keys: Key<Value>[];
  index: number;
}

export const LIFE_STEP = 0.01;

/** One value for all of life is shown as a key at either end. */
export function keysOf<Value>(value: Value | Key<Value>[]): Key<Value>[] {
  if (Array.isArray(value)) return value;
  return [
    [0, value],
    [1, value],
  ];
}

/** A key may be dragged past its neighbours, and then changes places with them. */
export function moveKey<Value>(keys: Key<Value>[], index: number, key: Key<Value>): KeyEdit<Value> {
  const moved: Key<Value> = [toLife(key[0]), key[1]];
  const sorted = keys.with(index, moved).sort(([first], [second]) => first - second);
  return { keys: sorted, index: sorted.indexOf(moved) };
}

/** Undefined if there are as many as there may be. */
export function addKey<Value>(keys: Key<Value>[], key: Key<Value>): KeyEdit<Value> | undefined {
  return keys.length < MAX_KEYS ? moveKey([...keys, key], keys.length, key) : undefined;
}

/** The last key stays. */
export function removeKey<Value>(keys: Key<Value>[], index: number): KeyEdit<Value> {
  if (keys.length === 1) return { keys, index };
  return { keys: keys.toSpliced(index, 1), index: Math.max(index - 1, 0) };
}

/** The middle of the longest stretch of life that has no key. */
export function widestGap(keys: Key<unknown>[]): number {
  const stops = [0, ...keys.map(([at]) => at), 1];
  const widths = stops.slice(1).map((at, index) => at - stops[index]);
  const widest = widths.indexOf(Math.max(...widths));
  return stops[widest] + widths[widest] / 2;
}

/** A gradient's colour as "#rrggbb". */
export function colorAt(gradient: Gradient, at: number): string {
  return hexOf(sampleGradient(gradient, at));
}

export function hexOf(color: Rgb): string {
  const bytes = color.map((channel) => Math.round(255 * linearToSrgb(clamp(channel, 0, 1))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** A round number a little above a curve's peak, for the top of its plot. */
export function plotTop(peak: number): number {
  const wanted = peak > 0 ? 1.15 * peak : 1;
  const magnitude = 10 ** Math.floor(Math.log10(wanted));
  return magnitude * ([1, 2, 3, 4, 6, 8].find((each) => each * magnitude >= wanted) ?? 10);
}

function toLife(at: number): number {
  return clamp(roundTo(at, LIFE_STEP / 10), 0, 1);
}
