import * as z from "zod";
import { reference, seconds } from "../fields";
import { block, customBlock } from "./block";

const SHORTEST_TIMER_SECONDS = 0.1;

const zone = reference("zone").describe("The zone's id.");

export const trigger = z
  .discriminatedUnion("type", [
    block("start", "The visit starts", "The scene has loaded, or a kiosk has been reset.", {}),
    block("enter-zone", "Visitor enters a zone", "The visitor comes into a zone.", { zone }),
    block("leave-zone", "Visitor leaves a zone", "The visitor goes out of a zone.", { zone }),
    block("click", "Something is clicked", "It is clicked, tapped or chosen by keyboard.", {
      target: reference("clickable").describe("The id of a hotspot, effect, character or zone."),
    }),
    block("timer", "A timer runs out", "Some time has passed since the visit started.", {
      seconds: seconds.min(SHORTEST_TIMER_SECONDS).default(10).describe("Seconds. Default 10."),
      repeat: z.boolean().default(false).describe("It starts again each time. Default false."),
    }),
    block("tour-stop", "A tour reaches a stop", "A tour arrives at one of its stops.", {
      tour: reference("tour").describe("The tour's id."),
      stop: reference("stop").optional().describe("The stop's id. Default: any of them."),
    }),
    block("effect-enters-zone", "Effect enters a zone", "An effect is moved or put into a zone.", {
      zone,
      effect: reference("effect").optional().describe("The effect's id. Default: any effect."),
    }),
    block("variable-changes", "A variable changes", "A variable is given another value.", {
      variable: reference("variable").describe("The variable's id."),
    }),
    customBlock,
  ])
  .meta({ "x-blocks": "trigger" });

export type TriggerData = z.output<typeof trigger>;
