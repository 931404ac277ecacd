/** The kinds of value that several parts of an effect definition share. */
import { z } from "zod";
import { spreadSchema, toSpread } from "../look/values";

/** Keeps every product of two values far inside what a 32-bit float holds. */
const LARGEST = 1e6;

export const amount = z.number().min(-LARGEST).max(LARGEST);
export const notNegative = z.number().min(0).max(LARGEST);
export const positive = z.number().positive().max(LARGEST);
export const share = z.number().min(0).max(1);
export const name = z.string().min(1);

export const vector = z.tuple([amount, amount, amount]);

export const direction = vector.refine((value) => Math.hypot(...value) > 0, {
  error: "A direction cannot be [0, 0, 0].",
});

export const offset = vector.default([0, 0, 0]).describe("From the effect's position, in metres.");

/** How many of something: a number or mean ± variance, which cannot reach below zero. */
export const quantity = spreadSchema(z.number().min(0).max(1e8)).refine(
  (value) => toSpread(value).variance <= toSpread(value).mean,
  { error: "This could be negative: the variance must not exceed the mean." },
);
