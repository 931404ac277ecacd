import * as z from "zod";
import { effectSettingsFields } from "../../particles/definition/schema";
import { assetPath, color, point, reference, seconds, visitorText } from "../fields";
import { clipReference } from "../sections/figure";
import { skyConditions } from "../sections/sky";
import { block, customBlock, MOST_BLOCKS, variableValue } from "./block";
import { conditions, type ConditionData, type ConditionInput } from "./conditions";

const MOST_PATH_POINTS = 1000;
const MOST_REPEATS = 1000;

const effect = reference("effect").describe("The placed effect's id.");
const sound = reference("sound").describe('A sound\'s id, or a built-in one such as "chime".');
const variable = reference("variable").describe("The variable's id.");

const PLAIN_ACTIONS = [
  block("start-effect", "Start effect", "Starts an effect, or replays one that has ended.", {
    effect,
  }),
  block("stop-effect", "Stop effect", "Ends an effect's births.", { effect }),
  block("move-effect", "Move effect", "Moves an effect in a straight line, and waits for it.", {
    effect,
    to: point.describe("Where its foot ends up, in world metres."),
    seconds: seconds.default(0).describe("Seconds that it takes. Default 0: at once."),
  }),
  block("move-along", "Move along a path", "Moves an effect on a curve, and waits for it.", {
    effect,
    path: z
      .array(point)
      .min(1)
      .max(MOST_PATH_POINTS)
      .describe("The points that it passes through, from where it is, in world metres."),
    seconds: seconds.default(5).describe("Seconds that the whole way takes. Default 5."),
  }),
  block("launch-effect", "Launch effect", "Places an effect for a while, such as a rocket.", {
    effect: reference("definition").describe("The name of the effect to place."),
    position: point.describe("Its foot, in world metres."),
    style: reference("style").optional().describe("One of its styles. Default: its first."),
    size: effectSettingsFields.size,
    color: color.optional().describe("Recolours it. Default: its own colours."),
    seconds: seconds.default(1).describe("Seconds that it emits for. Default 1."),
  }),
  block("switch-camera", "Switch camera", "Changes the view.", {
    camera: reference("view").describe('A camera\'s id, "first-person" or "third-person".'),
  }),
  block("play-clip", "Play clip", "Has a character play a clip once.", {
    character: reference("character").describe("The character's id."),
    clip: clipReference
      .default("wave")
      .describe('A clip, a BVH file or "moves.glb#Clip". Default "wave".'),
  }),
  block("play-sound", "Play sound", "Plays a sound from its start.", {
    sound,
    position: point.optional().describe("Where it comes from. Default: the sound's own position."),
  }),
  block("stop-sound", "Stop sound", "Silences a sound.", { sound }),
  block("open-hotspot", "Open hotspot", "Shows what a hotspot holds.", {
    hotspot: reference("hotspot").describe("The hotspot's id."),
  }),
  block("show-caption", "Show caption", "Shows a line of text for a while.", {
    text: visitorText.describe("What it says."),
    seconds: seconds.optional().describe("Seconds that it shows. Default: time to read it."),
  }),
  block("start-tour", "Start tour", "Starts a tour from its first stop.", {
    tour: reference("tour").describe("The tour's id."),
  }),
  block("set-sky", "Change the sky", "Fades to another time of day or other weather.", {
    time: skyConditions.shape.time.optional().describe("Time of day. Default: as it is."),
    weather: skyConditions.shape.weather.optional().describe("The weather. Default: as it is."),
  }),
  block("go-to-scene", "Go to another scene", "Loads another scene in this one's place.", {
    scene: assetPath("scene").describe("A scene file or a model, relative to this scene file."),
  }),
  block("wait", "Wait", "Lets time pass before the next action.", {
    seconds: seconds.default(1).describe("Seconds. Default 1."),
  }),
  block("set-variable", "Set variable", "Gives a variable a value.", {
    variable,
    value: variableValue.describe("Its new value."),
  }),
  block("add-to-variable", "Add to variable", "Adds to a variable that holds a number.", {
    variable,
    amount: z.number().default(1).describe("What is added; negative takes away. Default 1."),
  }),
  block("run-block", "Saved block", "Runs a group of actions that is saved under blocks.", {
    block: reference("block").describe("The saved block's id."),
  }),
  customBlock,
] as const;

type PlainAction = (typeof PLAIN_ACTIONS)[number];

export type ActionData =
  | z.output<PlainAction>
  | { type: "branch"; if: ConditionData[]; do: ActionData[]; else: ActionData[] }
  | { type: "repeat"; times: number; do: ActionData[] };

export type ActionInput =
  | z.input<PlainAction>
  | { type: "branch"; if?: ConditionInput[]; do?: ActionInput[]; else?: ActionInput[] }
  | { type: "repeat"; times?: number; do?: ActionInput[] };

export const actions: z.ZodType<ActionData[], ActionInput[]> = z
  .array(z.lazy(() => action))
  .max(MOST_BLOCKS)
  .meta({ "x-blocks": "action" });

export const action = z.discriminatedUnion("type", [
  ...PLAIN_ACTIONS,
  block("branch", "If … else", "Takes one of two ways.", {
    if: conditions.default([]).describe("What must all be true. Default: nothing."),
    do: actions.default([]).describe("The actions for when it is. Default: none."),
    else: actions.default([]).describe("The actions for when it is not. Default: none."),
  }),
  block("repeat", "Repeat", "Runs some actions several times.", {
    times: z.number().int().min(1).max(MOST_REPEATS).default(2).describe("How often. Default 2."),
    do: actions.default([]).describe("The actions to repeat. Default: none."),
  }),
]);
