/** The fields that several parts of an effect definition share. */
import { z } from "zod";
import { spreadSchema, toSpread, type Spread } from "../look/values";
import { vector } from "./numbers";

export const name = z.string().min(1);

export const offset = vector.default([0, 0, 0]).describe("From the effect's position, in metres.");

/** How many of something: a number or mean ± variance, from 0 to `most`. */
export function quantity(most: number): z.ZodType<number | Spread, number | Spread> {
  return spreadSchema(z.number().min(0).max(most), most).refine(
    (value) => toSpread(value).variance <= toSpread(value).mean,
    { error: "This could be negative: the variance must not exceed the mean." },
  );
}
