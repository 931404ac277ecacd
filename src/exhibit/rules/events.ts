import type { TriggerData } from "../../scene-file/blocks/triggers";

/** Something that has happened, in the form of the trigger that says most about it. */
export type RuleEvent = Exclude<TriggerData, { type: "timer" }>;

/** Whether all that a trigger says is true of an event. What it leaves out may be anything. */
export function setsOff(event: RuleEvent, trigger: TriggerData): boolean {
  if (event.type !== "custom" || trigger.type !== "custom") return agrees(trigger, event);
  return event.name === trigger.name && agrees(trigger.with, event.with);
}

function agrees(wanted: Record<string, unknown>, found: Record<string, unknown>): boolean {
  return Object.entries(wanted).every(
    ([key, value]) => value === undefined || JSON.stringify(value) === JSON.stringify(found[key]),
  );
}
