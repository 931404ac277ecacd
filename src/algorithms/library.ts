import { EmberwalkError, messageOf } from "../core/error";
import { Registry } from "../core/registry";
import type { Character } from "./character";
import { checkCharacter } from "./check-character";
import { checkMethod, checkResult } from "./check-method";
import { requirePart } from "./find";
import { carriesData, placeNodes } from "./mesh-nodes";
import { problemOf, type Job, type Method, type Result } from "./method";
import { resolveSettings, type GivenSettings } from "./settings";

/** A result, with what running the method showed. */
export interface Outcome extends Result {
  /** The method's name. */
  method: string;
  /** The time that the method itself took. */
  milliseconds: number;
  warnings: string[];
}

interface RunOptions {
  /** Called with a share from 0 to 1, often. */
  onProgress?: (fraction: number) => void;
}

/** Methods by name, each of one problem: the part of its name before the dot. */
export class Library {
  private readonly registry = new Registry<Method>("method");

  constructor(methods: Iterable<Method> = []) {
    for (const method of methods) this.add(method);
  }

  /** @throws EmberwalkError if its declaration is wrong, or its name is taken. */
  add(method: Method): void {
    this.registry.add(checkMethod(method).name, method);
  }

  /** In the order of adding. */
  list(): Method[] {
    return [...this.registry.values()];
  }

  /** @param name A method's name, or that of a problem which has only one. */
  get(name: string): Method {
    const lower = name.toLowerCase();
    const ofProblem = this.registry.names().filter((each) => problemOf(each) === lower);
    if (this.registry.has(lower) || ofProblem.length === 0) return this.registry.get(lower);
    if (ofProblem.length === 1) return this.registry.get(ofProblem[0]);
    throw new EmberwalkError({
      message: `"${name}" is a problem with several methods.`,
      hint: `Choose from ${ofProblem.join(", ")}.`,
    });
  }

  /** Runs a method on the caller's thread. The inputs stay as they are. */
  async run(
    name: string,
    inputs: readonly Character[],
    given: GivenSettings = {},
    { onProgress = () => {} }: RunOptions = {},
  ): Promise<Outcome> {
    const method = this.get(name);
    checkInputs(method, inputs);
    const settings = resolveSettings(method, inputs, given);
    const warnings = new Set<string>();
    const job = { progress: onProgress, warn: (text: string) => void warnings.add(text) };

    const start = performance.now();
    let returned: Result;
    try {
      returned = await method.run(inputs as never, settings as never, job);
    } catch (cause) {
      if (cause instanceof EmberwalkError) throw cause;
      const message = `${method.name} failed: ${messageOf(cause)}`;
      throw new EmberwalkError({ message }, { cause });
    }
    const milliseconds = performance.now() - start;

    const result = checkResult(method.name, returned, inputs[0]);
    if (result.character?.mesh)
      result.character = withoutStaleParts(result.character, inputs[0], job);
    return { ...result, method: method.name, milliseconds, warnings: [...warnings] };
  }
}

function checkInputs(method: Method, inputs: readonly Character[]): void {
  const wanted = method.inputs.map(({ name }) => name);
  if (inputs.length !== wanted.length) {
    const counted = wanted.length === 1 ? "one input" : `${wanted.length} inputs`;
    throw new EmberwalkError({
      message: `${method.name} takes ${counted}, and was given ${inputs.length}.`,
      hint: `Give it: ${wanted.join(", ")}.`,
    });
  }
  method.inputs.forEach(({ name, needs }, index) => {
    checkCharacter(inputs[index]);
    const user = wanted.length > 1 ? `The ${name} of ${method.name}` : method.name;
    for (const part of needs) requirePart(inputs[index], part, user);
  });
}

/** Says what of the input a method's new mesh no longer has. */
function withoutStaleParts(made: Character, input: Character, job: Job): Character {
  if (input.morphs?.length && !made.morphs?.length) job.warn("The morph targets are left out.");
  if (!made.nodes || placeNodes(made)) return made;
  if (made.nodes.some(carriesData)) {
    job.warn("The nodes' extras and own attributes are left out, and hidden ones now show.");
  }
  return { ...made, nodes: undefined };
}
