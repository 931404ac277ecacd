/** Choosing, setting up and running the library's methods. */
import { hasPart, type Character } from "../../algorithms/character";
import type { Outcome } from "../../algorithms/library";
import { problemOf, type Parameter } from "../../algorithms/method";
import type { GivenSettings } from "../../algorithms/settings";
import { decodeText } from "../../core/decode-text";
import { pack, unpack } from "../worker/parcel";
import type { Declaration, UserModule } from "../worker/protocol";
import type { Bench } from "./bench";
import { differenceOf } from "./difference";
import { activeItem, shownResults, type Item, type State } from "./state";

export const MODULE_EXTENSIONS = ["js", "mjs"];

/** Asks the worker what there is. If one of the modules is wrong, all stays as it was. */
export async function listMethods(bench: Bench, modules: UserModule[] = []): Promise<boolean> {
  const methods = await bench.job((ask) => ask("list", { modules }, "Loading the methods"));
  if (!methods) return false;
  const known = new Set(bench.current.methods.map(({ name }) => name));
  const same = methods.find(({ name }) => name === bench.current.method?.name);
  bench.update({ methods, modules });
  chooseMethod(bench, methods.find(({ name }) => !known.has(name)) ?? same ?? methods[0]);
  return true;
}

/** A module of the same name as an earlier one takes its place, so it can be edited and added again. */
export async function addModules(bench: Bench, files: ReadonlyMap<string, Blob>): Promise<void> {
  const modules = bench.current.modules.filter(({ name }) => !files.has(name));
  for (const [name, file] of files) {
    modules.push({ name, text: decodeText(new Uint8Array(await file.arrayBuffer())).text });
  }
  if (files.size === 0 || !(await listMethods(bench, modules))) return;
  const message = `Added the methods of ${[...files.keys()].join(", ")}.`;
  bench.update({ tab: "methods", notice: { kind: "check", problems: [{ message }] } });
}

export function chooseMethod(bench: Bench, method: Declaration): void {
  const { method: before, rival, given } = bench.current;
  const isSameProblem = before && problemOf(before.name) === problemOf(method.name);
  const keepsRival = isSameProblem && rival && rivalsOf(bench.current, method).includes(rival);
  bench.update({
    method,
    rival: keepsRival ? rival : undefined,
    given: isSameProblem ? given : {},
    picking: clickable(method, "vertex").at(0),
  });
}

/** The other methods of the same problem that take as many inputs. */
export function rivalsOf({ methods }: State, method: Declaration): Declaration[] {
  return methods.filter(
    ({ name, inputs }) =>
      name !== method.name &&
      problemOf(name) === problemOf(method.name) &&
      inputs.length === method.inputs.length,
  );
}

/** Those of the method and of its rival. */
export function parametersOf({ method, rival }: State): Record<string, Parameter> {
  return { ...method?.parameters, ...rival?.parameters, ...method?.parameters };
}

/** The names of the parameters of a type that point into the character on show. */
export function clickable(method: Declaration | undefined, type: Parameter["type"]): string[] {
  return Object.entries(method?.parameters ?? {})
    .filter(([, each]) => each.type === type && !("input" in each && each.input))
    .map(([name]) => name);
}

export function setParameter(bench: Bench, name: string, value: unknown): void {
  bench.update({ given: { ...bench.current.given, [name]: value } });
}

/** The active item, and then those chosen for the other inputs, or else the newest that would do. */
export function inputsOf(state: State): (Item | undefined)[] {
  const { items, method, otherIds, activeId } = state;
  return (method?.inputs ?? []).map(({ needs }, index) => {
    if (index === 0) return activeItem(state);
    const chosen = items.find(({ id }) => id === otherIds[index - 1]);
    const suits = ({ id, character }: Item): boolean =>
      id !== activeId && needs.every((part) => hasPart(character, part));
    return chosen ?? items.findLast(suits);
  });
}

/** Why the method cannot run yet, if it cannot. */
export function obstacleOf(state: State): string | undefined {
  const inputs = inputsOf(state);
  for (const method of [state.method, state.rival]) {
    for (const [index, { name, needs }] of (method?.inputs ?? []).entries()) {
      const item = inputs[index];
      if (!item) return index === 0 ? "Open a file first." : `Open a second file, as the ${name}.`;
      const lacking = needs.find((part) => !hasPart(item.character, part));
      if (lacking) return `${item.name} has no ${lacking}.`;
    }
  }
  const unset = Object.entries(parametersOf(state)).find(
    ([name, each]) => !each.optional && (state.given[name] ?? each.default) === undefined,
  );
  return unset && `Choose the ${unset[0]}.`;
}

/** Runs the method, and its rival if it has one. A lone method's new character is kept at once. */
export async function runMethods(bench: Bench): Promise<void> {
  const state = bench.current;
  const { active } = bench;
  if (!active || obstacleOf(state)) return;
  const inputs = inputsOf(state).flatMap((item) => (item ? [pack(item.character)] : []));
  bench.cancel();
  await bench.job(async (ask) => {
    const outcomes: Outcome[] = [];
    for (const { name, parameters } of [state.method, state.rival].filter((each) => !!each)) {
      const given = Object.entries(state.given).filter(([key]) => Object.hasOwn(parameters, key));
      const request = {
        modules: state.modules,
        method: name,
        inputs,
        given: Object.fromEntries(given),
      };
      const outcome = await ask("run", request, `Running ${name}`);
      outcomes.push({ ...outcome, character: outcome.character && unpack(outcome.character) });
    }
    const [first, second] = outcomes;
    if (!bench.current.items.some(({ character }) => character === active.character)) return;
    if (first.character && !second) return keepOutcome(bench, first, active, state.given);

    bench.activate(active.id);
    // Paths and directions lie on the mesh at rest.
    if (first.paths?.length ?? first.directions) bench.chooseClip(undefined);
    const difference = second && differenceOf(first, second);
    const results = { subject: active.character, outcomes, difference, given: state.given };
    bench.update({ results, field: undefined, showsWeights: false });
  });
}

/** Whether the last thing done was a run of this very method, which could be done otherwise. */
export function canAdjust(state: State): boolean {
  const { past, method, rival } = state;
  const isLast = method !== undefined && past.at(-1)?.label === method.name;
  return isLast && !rival && shownResults(state)?.given !== undefined;
}

/** Runs the method in place of its last run, with the settings as they are now. */
export async function adjustLastRun(bench: Bench): Promise<void> {
  const { given, results } = bench.current;
  bench.undo();
  // The joints and vertices of that run were dropped when it changed the character.
  bench.update({ given: { ...results?.given, ...given } });
  await runMethods(bench);
}

/** Puts the character that a method made in the place of its first input. */
export function keepOutcome(
  bench: Bench,
  outcome: Outcome,
  item = bench.active,
  given?: GivenSettings,
): void {
  const { character, method, milliseconds, warnings, figures } = outcome;
  if (!character || !item) return;
  bench.replace(item.id, character, method, newClipOf(character, item.character, method));
  const outcomes = [{ method, milliseconds, warnings, figures }];
  bench.update({ results: { subject: character, outcomes, given } });
}

/** The clip that shows what a method did: its last, where making clips is its job. */
export function newClipOf(made: Character, before: Character, method: string): number | undefined {
  const isOfMotion = ["motion", "ik"].includes(problemOf(method));
  const hasNew =
    made.clips.length > before.clips.length &&
    made.mesh?.indices.length === before.mesh?.indices.length;
  return made.clips.length > 0 && (isOfMotion || hasNew) ? made.clips.length - 1 : undefined;
}
