import { formatCount } from "../../core/error";
import { Random } from "../../core/random";
import type { ActionData } from "../../scene-file/blocks/actions";
import type { VariableValue } from "../../scene-file/blocks/block";
import type { ExhibitData } from "../../scene-file/schema";
import type { RuleData } from "../../scene-file/sections/rules";
import { stepsIn } from "../timing";
import { Activity } from "./activity";
import { setsOff, type RuleEvent } from "./events";
import {
  Interpreter,
  MOST_BLOCKS_AT_ONCE,
  Runaway,
  type InterpreterParts,
  type Script,
} from "./interpreter";
import { Variables } from "./variables";
import { ZoneWatch } from "./zones";

interface RulesParts extends Pick<InterpreterParts, "world" | "custom" | "perform"> {
  data: Pick<ExhibitData, "zones" | "blocks" | "rules" | "variables">;
}

/** How far the rules of a visit have come, as plain data. */
export interface SavedRules {
  steps: number;
  variables: Record<string, VariableValue>;
  /** The ids of the rules that will not run again. */
  spent: string[];
}

interface Rule extends RuleData {
  field: string;
}

/** Rules that set each other off this many times over, with no time passing, are in a loop. */
const LONGEST_CHAIN = 256;
const STEPS_BETWEEN_SURVEYS = 4;

/** Hears what happens in a visit, and runs the rules that it sets off. A rule runs once at a time. */
export class Rules {
  readonly variables: Variables;
  readonly activity = new Activity(() => this.steps);

  private readonly rules: Rule[];
  private readonly timers: { rule: Rule; steps: number; repeat: boolean }[];
  private readonly zones: ZoneWatch;
  private readonly interpreter: Interpreter;
  /** The rules that are about to run, each with those that led to it in this step. */
  private readonly due = new Map<Rule, readonly Rule[]>();
  /** The scripts that are under way, by the field of their actions. */
  private readonly scripts = new Map<string, { script: Script; rule?: Rule }>();
  private readonly spent = new Set<string>();
  /** The rule that is acting now, after those that led to it. */
  private chain: readonly Rule[] = [];
  private random = new Random("rules");
  private steps = 0;

  constructor(private readonly parts: RulesParts) {
    const { data, world } = parts;
    this.rules = data.rules.map((rule, index) => ({ ...rule, field: `rules[${index}]` }));
    this.timers = this.rules.flatMap((rule) => {
      const { when } = rule;
      return when.type === "timer" ? [{ ...when, rule, steps: stepsIn(when.seconds) }] : [];
    });
    this.variables = new Variables(data.variables, (variable) =>
      this.raise({ type: "variable-changes", variable }),
    );
    this.zones = new ZoneWatch(data.zones, data.rules, world, (event) => this.raise(event));
    const { variables, activity } = this;
    const random = (): Random => this.random;
    this.interpreter = new Interpreter({ ...parts, variables, activity, random });
    this.reset();
  }

  /** The rules that it sets off run in this step or, between steps, in the next. */
  raise(event: RuleEvent): void {
    for (const rule of this.rules) {
      if (rule.when.type === event.type && setsOff(event, rule.when))
        this.due.set(rule, this.chain);
    }
  }

  /** Looks at once for effects that have entered zones, so that the acting rule is the cause. */
  noticeEffects(): void {
    this.zones.surveyEffects();
  }

  /** Starts actions that belong to no rule, such as a tour's cues, in place of their last run. */
  cue(actions: readonly ActionData[], field: string): void {
    this.scripts.get(field)?.script.return();
    this.scripts.set(field, { script: this.interpreter.script(actions, field) });
  }

  step(): void {
    const steps = ++this.steps;
    for (const { rule, steps: period, repeat } of this.timers) {
      if (repeat ? steps % period === 0 : steps === period) this.due.set(rule, []);
    }
    this.zones.surveyVisitor();
    if (steps % STEPS_BETWEEN_SURVEYS === 0) this.zones.surveyEffects();
    if (this.scripts.size > 0) for (const field of this.scripts.keys()) this.resume(field, []);
    if (this.due.size === 0) return;
    // A map is iterated as it grows, so the rules that these set off run in this step too.
    for (const [rule, causes] of this.due) {
      this.due.delete(rule);
      this.begin(rule, causes);
    }
  }

  /** Starts the visit afresh. */
  reset(): void {
    this.dispose();
    this.spent.clear();
    this.activity.clear();
    this.variables.reset();
    this.zones.reset();
    this.random = new Random("rules");
    this.steps = 0;
    this.raise({ type: "start" });
  }

  save(): SavedRules {
    return { steps: this.steps, variables: this.variables.values, spent: [...this.spent] };
  }

  /** Goes on with a saved visit. The rules that were under way are not taken up again. */
  restore({ steps, variables, spent }: SavedRules): void {
    this.reset();
    if (steps === 0) return;
    this.due.clear();
    this.zones.surveyVisitor(() => undefined);
    this.variables.reset(variables);
    this.steps = steps;
    for (const id of spent) this.spent.add(id);
  }

  /** Cuts short all that is under way. */
  dispose(): void {
    for (const { script } of this.scripts.values()) script.return();
    this.scripts.clear();
    this.due.clear();
  }

  private begin(rule: Rule, causes: readonly Rule[]): void {
    const field = `${rule.field}.do`;
    if (this.spent.has(rule.id) || this.scripts.has(field)) return;
    if (causes.length >= LONGEST_CHAIN) return this.stopLoop(causes);
    this.activity.mark(`${rule.field}.when`, "done");
    if (!this.interpreter.allTrue(rule.if, `${rule.field}.if`)) return;
    if (rule.once) this.spent.add(rule.id);
    this.scripts.set(field, { script: this.interpreter.script(rule.do, field), rule });
    this.resume(field, causes);
  }

  private resume(field: string, causes: readonly Rule[]): void {
    const { script, rule } = this.scripts.get(field)!;
    this.chain = rule ? [...causes, rule] : causes;
    try {
      if (this.interpreter.resume(script)) this.scripts.delete(field);
    } catch (thrown) {
      if (!(thrown instanceof Runaway)) throw thrown;
      this.scripts.delete(field);
      if (rule) this.spent.add(rule.id);
      const message = `These actions ran ${formatCount(MOST_BLOCKS_AT_ONCE)} blocks with no time passing, so they were stopped.`;
      this.parts.world.warn({ message, hint: 'Repeat less often, or add a "wait".' }, field);
    } finally {
      this.chain = [];
    }
  }

  private stopLoop(chain: readonly Rule[]): void {
    const repeated = new Set(chain.filter((rule, index) => chain.indexOf(rule) < index));
    const loop = this.rules.filter((rule) => repeated.has(rule));
    const culprits = loop.length > 0 ? loop : chain.slice(-1);
    for (const { id, field } of culprits) {
      this.spent.add(id);
      this.activity.mark(`${field}.when`, "failed");
    }
    const names = culprits.map(({ id }) => `"${id}"`).join(", ");
    const message =
      culprits.length === 1
        ? `The rule ${names} is in a loop with no time passing, so it was stopped.`
        : `The rules ${names} set each other off in a loop with no time passing, so they were stopped.`;
    const hint = 'Add a "wait", or a condition that ends the loop.';
    this.parts.world.warn({ message, hint }, culprits[0].field);
  }
}
