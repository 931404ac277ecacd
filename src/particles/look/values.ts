import { z } from "zod";
import { LARGEST, share } from "../definition/numbers";

/** A value that differs from particle to particle: uniform within `mean ± variance`. */
export interface Spread {
  mean: number;
  variance: number;
}

/** A value over a particle's life: one number, or `[fraction of life, value]` keys in order. */
export type Curve = number | [number, number][];

/** A colour over a particle's life: one colour, or `[fraction of life, colour]` keys in order. */
export type Gradient = string | [number, string][];

export const MAX_KEYS = 32;

/** A number, or `{ mean, variance }`, where `mean` is checked by `value`. */
export function spreadSchema(
  value: z.ZodNumber,
  mostVariance = LARGEST,
): z.ZodType<number | Spread, number | Spread> {
  const variance = z.number().min(0).max(mostVariance);
  return z.union([value, z.strictObject({ mean: value, variance })]);
}

export function toSpread(value: number | Spread): Spread {
  return typeof value === "number" ? { mean: value, variance: 0 } : value;
}

export const colorSchema = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as "#rrggbb", such as "#ff8800".');

function keysSchema<Value>(
  value: z.ZodType<Value, Value>,
): z.ZodType<[number, Value][], [number, Value][]> {
  const key = z.tuple([share, value]) as z.ZodType<[number, Value], [number, Value]>;
  return z
    .array(key)
    .min(1)
    .max(MAX_KEYS)
    .refine((keys) => keys.every(([at], index) => index === 0 || at >= keys[index - 1][0]), {
      error: "List the keys in order, from 0 (birth) to 1 (death).",
    });
}

/** A curve whose values are checked by `value`. */
export function curveSchema(value: z.ZodNumber): z.ZodType<Curve, Curve> {
  return z.union([value, keysSchema(value)]);
}

export const gradientSchema: z.ZodType<Gradient, Gradient> = z.union([
  colorSchema,
  keysSchema(colorSchema),
]);
