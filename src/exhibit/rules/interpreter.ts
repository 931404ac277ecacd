import type { Random } from "../../core/random";
import type { ActionData } from "../../scene-file/blocks/actions";
import type { CustomBlockData, VariableValue } from "../../scene-file/blocks/block";
import type { ConditionData } from "../../scene-file/blocks/conditions";
import type { ExhibitData } from "../../scene-file/schema";
import { stepsIn } from "../timing";
import { feetOf, warnOf, type World } from "../world";
import type { Activity, BlockState } from "./activity";
import type { CustomBlocks } from "./custom-blocks";
import type { Variables } from "./variables";
import { isInZone } from "./zones";

/** Work that takes time. Each `yield` lets one step of the clock pass. */
export type Script = Generator<void, void, void>;

type OwnType = "wait" | "branch" | "repeat" | "run-block" | "set-variable" | "add-to-variable";

/** An action that changes something outside the rules themselves. */
export type SceneAction = Exclude<ActionData, { type: OwnType | "custom" }>;

export interface InterpreterParts {
  data: Pick<ExhibitData, "zones" | "blocks">;
  world: Pick<World, "roam" | "effects" | "warn">;
  custom: CustomBlocks;
  variables: Variables;
  activity: Activity;
  random(): Random;
  /** Returns a script if the action is to be waited for. */
  perform(action: SceneAction): Script | void;
}

/** Thrown through a script that does too much with no time passing. */
export class Runaway extends Error {}

export const MOST_BLOCKS_AT_ONCE = 10_000;

type Comparison = Extract<ConditionData, { type: "variable" }>["is"];

const COMPARISONS: Record<Comparison, (held: VariableValue, given: VariableValue) => boolean> = {
  equal: (held, given) => held === given,
  "not-equal": (held, given) => held !== given,
  below: (held, given) => held < given,
  "at-most": (held, given) => held <= given,
  above: (held, given) => held > given,
  "at-least": (held, given) => held >= given,
};

/** Tests conditions, and turns lists of actions into scripts. A `field` is a list's place in the file. */
export class Interpreter {
  private blocksLeft = 0;

  constructor(private readonly parts: InterpreterParts) {}

  /** Runs a script until it next waits. Returns whether it has ended. @throws Runaway */
  resume(script: Script): boolean {
    this.blocksLeft = MOST_BLOCKS_AT_ONCE;
    return script.next().done === true;
  }

  /** A condition that cannot be tested is reported, and is false. */
  allTrue(conditions: readonly ConditionData[], field: string): boolean {
    const { activity, world } = this.parts;
    return conditions.every((condition, index) => {
      let state: BlockState = "failed";
      try {
        state = this.test(condition) ? "done" : "refused";
      } catch (thrown) {
        warnOf(world, thrown, `${field}[${index}]`);
      }
      activity.mark(`${field}[${index}]`, state);
      return state === "done";
    });
  }

  /** An action that fails is reported, and the next one follows. */
  *script(actions: readonly ActionData[], field: string): Script {
    const { activity, world } = this.parts;
    for (const [index, action] of actions.entries()) {
      this.spend();
      const at = `${field}[${index}]`;
      let state: BlockState = "done";
      activity.mark(at, "running");
      try {
        yield* this.run(action, at);
      } catch (thrown) {
        state = "failed";
        if (thrown instanceof Runaway) throw thrown;
        warnOf(world, thrown, at);
      } finally {
        activity.mark(at, state);
      }
    }
  }

  private spend(): void {
    if (--this.blocksLeft < 0) throw new Runaway();
  }

  private *run(action: ActionData, field: string): Script {
    const { variables, data } = this.parts;
    switch (action.type) {
      case "wait":
        for (let left = stepsIn(action.seconds); left > 0; left--) yield;
        return;
      case "branch": {
        const way = this.allTrue(action.if, `${field}.if`) ? "do" : "else";
        return yield* this.script(action[way], `${field}.${way}`);
      }
      case "repeat":
        for (let round = 0; round < action.times; round++) {
          this.spend();
          yield* this.script(action.do, `${field}.do`);
        }
        return;
      case "run-block": {
        const index = data.blocks.findIndex(({ id }) => id === action.block);
        return yield* this.script(data.blocks[index].do, `blocks[${index}].do`);
      }
      case "set-variable":
        return variables.set(action.variable, action.value);
      case "add-to-variable":
        return variables.set(
          action.variable,
          Number(variables.get(action.variable)) + action.amount,
        );
      case "custom":
        return yield* this.runCustom(action);
      default:
        yield* this.parts.perform(action) ?? [];
    }
  }

  private *runCustom(block: CustomBlockData): Script {
    const { definition, values } = this.parts.custom.use("action", block.name, block.with);
    const cutShort = new AbortController();
    const result = definition.run(values, cutShort.signal);
    if (!(result instanceof Promise)) return;
    let outcome: PromiseSettledResult<unknown> | undefined;
    void Promise.allSettled([result]).then(([settled]) => (outcome = settled));
    try {
      while (!outcome) yield;
    } finally {
      if (!outcome) cutShort.abort();
    }
    if (outcome.status === "rejected") throw outcome.reason;
  }

  private test(condition: ConditionData): boolean {
    const { variables, data, world, custom } = this.parts;
    switch (condition.type) {
      case "variable":
        return COMPARISONS[condition.is](variables.get(condition.variable), condition.value);
      case "chance":
        return this.parts.random().next() < condition.probability;
      case "in-zone": {
        const { effect } = condition;
        const zone = data.zones.find(({ id }) => id === condition.zone);
        const position =
          effect === undefined ? feetOf(world) : world.effects.placed.get(effect)?.handle.position;
        return zone !== undefined && position !== undefined && isInZone(zone, position);
      }
      case "custom": {
        const { definition, values } = custom.use("condition", condition.name, condition.with);
        return Boolean(definition.test(values));
      }
    }
  }
}
