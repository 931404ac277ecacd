import * as z from "zod";
import { actions } from "../blocks/actions";
import { variableValue } from "../blocks/block";
import { conditions } from "../blocks/conditions";
import { trigger } from "../blocks/triggers";
import { extent, heading, id, point } from "../fields";

export const zone = z.object({
  id,
  position: point.describe("The middle of its floor, in world metres."),
  size: z
    .tuple([extent, extent, extent])
    .default([3, 3, 3])
    .describe("Metres along X, upwards and along Z, before it is turned. Default 3 each way."),
  shape: z.enum(["box", "cylinder"]).default("box").describe('Its form. Default "box".'),
  heading,
});

export const variable = z.object({
  id,
  value: variableValue
    .default(0)
    .describe("What it holds when a visit starts: a number, true or false, or text. Default 0."),
});

export const rule = z.object({
  id,
  when: trigger.describe("What sets it off."),
  if: conditions.default([]).describe("What must all be true for it to run. Default: nothing."),
  do: actions.default([]).describe("Its actions, which run in turn. Default: none."),
  once: z.boolean().default(false).describe("It runs only once in a visit. Default false."),
});

export const savedBlock = z.object({
  id,
  do: actions.default([]).describe("Its actions, which run in turn. Default: none."),
});

export type ZoneData = z.output<typeof zone>;
export type VariableData = z.output<typeof variable>;
export type RuleData = z.output<typeof rule>;
