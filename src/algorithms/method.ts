import type { Vec3 } from "../core/geometry";
import type { Character, CharacterPart, CharacterWith } from "./character";

/** A character that a method works on. */
export interface Input {
  /** What it is to the method, such as "mesh" or "part". */
  name: string;
  /** What it must have. With "clips" or "weights", list "skeleton" too. */
  needs: readonly CharacterPart[];
}

interface Declared<Type extends string, Value> {
  type: Type;
  /** A phrase for help and tooltips, with the unit. */
  about: string;
  /** With no default and no `optional`, the user must give a value. */
  default?: Value;
  /** Whether it may be left out, and so be undefined. */
  optional?: boolean;
}

interface OfInput {
  /** The input that it points into, counted from 0. Default 0. */
  input?: number;
}

/**
 * A method's setting. Users give a joint or a clip by name or number, and the method gets its
 * index. On the workshop page a vertex or a joint is clicked.
 */
export type Parameter =
  | (Declared<"number" | "integer", number> & { min?: number; max?: number })
  | (Declared<"vertex", number> & OfInput)
  | (Declared<"joint" | "clip", number | string> & OfInput)
  | (Declared<"choice", string> & { choices: readonly string[] })
  | Declared<"boolean", boolean>
  | Declared<"vector", Readonly<Vec3>>
  | Declared<"text", string>;

interface ValueByType {
  number: number;
  integer: number;
  vertex: number;
  joint: number;
  clip: number;
  boolean: boolean;
  vector: Vec3;
  text: string;
}

type ValueOf<Declaration extends Parameter> = Declaration extends {
  choices: readonly (infer Choice)[];
}
  ? Choice
  : ValueByType[Exclude<Declaration["type"], "choice">];

/** What `run` gets for the parameters that it declared: checked, and with defaults filled in. */
export type Settings<Parameters extends Record<string, Parameter>> = {
  [Name in keyof Parameters]:
    ValueOf<Parameters[Name]> | (Parameters[Name] extends { optional: true } ? undefined : never);
};

/** The way from a running method to its user. Both are cheap to call. */
export interface Job {
  /** From 0 to 1. */
  progress(fraction: number): void;
  warn(message: string): void;
}

/** What a method found or made. Whatever is per vertex or per face is in the first input's order. */
export interface Result {
  /** One for each vertex: the colour map. Not finite where there is none. */
  values?: Float64Array;
  /** What the values are, for the legend, such as "Distance". */
  quantity?: string;
  /** Further numbers for each vertex, by name. */
  fields?: Record<string, Float64Array>;
  /** Directions at each vertex, as x, y, z, by name. */
  directions?: Record<string, Float64Array>;
  /** The segment of each face, counted from 0. */
  segments?: Int32Array;
  /** What to call each segment. */
  segmentNames?: string[];
  /** Lines on the surface, each as x, y, z of its points. */
  paths?: Float64Array[];
  /** A new character, which takes the first input's place. */
  character?: Character;
  /** Totals and counts worth showing, by name. */
  figures?: Record<string, number | string | boolean>;
}

/** One way to solve a problem. From this alone it is in the API, the command line and the page. */
export interface Method<
  Inputs extends readonly Input[] = readonly Input[],
  Parameters extends Record<string, Parameter> = Record<string, Parameter>,
> {
  /** "problem.method", in lower case, such as "geodesic.exact". */
  name: string;
  /** One sentence. */
  about: string;
  inputs: Inputs;
  /** By name, in camel case. On the command line `maxAngle` is `--max-angle`. */
  parameters: Parameters;
  /** Leaves its inputs as they are. Bad input is an `EmberwalkError`. */
  run(
    inputs: { [Index in keyof Inputs]: CharacterWith<Inputs[Index]["needs"][number]> },
    settings: Settings<Parameters>,
    job: Job,
  ): Result | Promise<Result>;
}

/** Returns the method as it is, having typed the arguments of `run` from its declarations. */
export function defineMethod<
  const Inputs extends readonly Input[],
  const Parameters extends Record<string, Parameter>,
>(method: Method<Inputs, Parameters>): Method {
  return method;
}

export function problemOf(methodName: string): string {
  return methodName.split(".")[0];
}

/** A parameter's name as the command line spells it: `maxAngle` is `max-angle`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
