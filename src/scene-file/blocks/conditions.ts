import * as z from "zod";
import { reference } from "../fields";
import { block, customBlock, MOST_BLOCKS, variableValue } from "./block";

export const condition = z.discriminatedUnion("type", [
  block("variable", "Variable", "A variable is compared with a value.", {
    variable: reference("variable").describe("The variable's id."),
    is: z
      .enum(["equal", "not-equal", "below", "at-most", "above", "at-least"])
      .default("equal")
      .describe('How it must compare. Default "equal".'),
    value: variableValue.describe("What it is compared with."),
  }),
  block("in-zone", "In a zone", "The visitor, or an effect, is in a zone.", {
    zone: reference("zone").describe("The zone's id."),
    effect: reference("effect").optional().describe("The effect's id. Default: the visitor."),
  }),
  block("chance", "By chance", "True some of the time, and alike in every replay.", {
    probability: z.number().min(0).max(1).default(0.5).describe("From 0 to 1. Default 0.5."),
  }),
  customBlock,
]);

export const conditions = z.array(condition).max(MOST_BLOCKS).meta({ "x-blocks": "condition" });

export type ConditionData = z.output<typeof condition>;
export type ConditionInput = z.input<typeof condition>;
