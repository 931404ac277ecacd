/** The kinds of number in an effect definition. Their bounds keep every result finite. */
import { z } from "zod";

/** Products and quotients of two values stay far inside what a 32-bit float holds. */
export const LARGEST = 1e6;
const SMALLEST = 1e-6;

export const amount = z.number().min(-LARGEST).max(LARGEST);
export const notNegative = z.number().min(0).max(LARGEST);
export const share = z.number().min(0).max(1);

export const positive = z
  .number()
  .positive()
  .max(LARGEST)
  .refine((value) => value <= 0 || value >= SMALLEST, {
    error: `This is too near 0. Use at least ${SMALLEST}.`,
  });

export const vector = z.tuple([amount, amount, amount]);

export const direction = vector.refine((value) => Math.hypot(...value) >= SMALLEST, {
  error: "A direction cannot be [0, 0, 0].",
});
