import { EmberwalkError } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { suggestName } from "../core/suggest";
import { parseDecimal } from "../core/text-lines";
import { vertexCount } from "../mesh/triangle-mesh";
import type { Character } from "./character";
import { findClip, findJoint, requirePart } from "./find";
import type { Method, Parameter } from "./method";

/** Values for a method's parameters as a user gives them. Text does for any type. */
export type GivenSettings = Readonly<Record<string, unknown>>;

type Value = number | string | boolean | Vec3;

const TRUTHS = new Map([
  ...["true", "yes", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "off", "0"].map((word) => [word, false] as const),
]);

/** Undefined for a word that is neither true nor false. */
export function truthOf(word: string): boolean | undefined {
  return TRUTHS.get(word.toLowerCase());
}

/** Checks what was given against what a method declares, and fills in the defaults. */
export function resolveSettings(
  method: Method,
  inputs: readonly Character[],
  given: GivenSettings,
): Record<string, Value | undefined> {
  const { parameters } = method;
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(parameters, name));
  if (unknown !== undefined) {
    const message = `${method.name} has no parameter "${unknown}".`;
    throw new EmberwalkError({ message, hint: suggestName(unknown, Object.keys(parameters)) });
  }
  const resolve = (name: string, parameter: Parameter): Value | undefined => {
    const value = given[name] ?? parameter.default;
    try {
      if (value !== undefined) return valueOf(parameter, value, inputs);
      if (parameter.optional) return undefined;
      throw new EmberwalkError({ message: `A value is needed: ${parameter.about}` });
    } catch (error) {
      if (!(error instanceof EmberwalkError)) throw error;
      throw new EmberwalkError({ ...error.problems[0], field: name });
    }
  };
  return Object.fromEntries(
    Object.entries(parameters).map(([name, parameter]) => [name, resolve(name, parameter)]),
  );
}

function valueOf(parameter: Parameter, given: unknown, inputs: readonly Character[]): Value {
  const text = String(given);
  const refuse = (wanted: string, hint?: string): never => {
    throw new EmberwalkError({ message: `It must be ${wanted}, not "${text}".`, hint });
  };
  const numberIn = (isWhole: boolean, min = -Infinity, max = Infinity): number => {
    const value = parseDecimal(text.trim());
    const isRight = Number.isFinite(value) && (!isWhole || Number.isInteger(value));
    if (isRight && value >= min && value <= max) return value;
    return refuse(`a ${isWhole ? "whole " : ""}number${describeRange(min, max)}`);
  };
  const input = inputs[("input" in parameter ? parameter.input : undefined) ?? 0];
  const nameOrNumber = typeof given === "number" ? given : text;

  switch (parameter.type) {
    case "number":
    case "integer":
      return numberIn(parameter.type === "integer", parameter.min, parameter.max);
    case "vertex":
      return numberIn(true, 0, vertexCount(requirePart(input, "mesh", "It").mesh) - 1);
    case "joint":
      return findJoint(requirePart(input, "skeleton", "It").skeleton, nameOrNumber);
    case "clip":
      return findClip(input.clips, nameOrNumber);
    case "boolean":
      return truthOf(text) ?? refuse("true or false");
    case "text":
      return text;
    case "choice": {
      const choice = parameter.choices.find((each) => each.toLowerCase() === text.toLowerCase());
      return choice ?? refuse("one of its choices", suggestName(text, parameter.choices));
    }
    case "vector": {
      const parts = (text.match(/[^\s,[\]()]+/g) ?? []).map(parseDecimal);
      const isRight = parts.length === 3 && parts.every(Number.isFinite);
      return isRight ? (parts as Vec3) : refuse("three numbers", "Write them as 0,1.5,0.");
    }
  }
}

/** Such as " from 0 to 1", or nothing where there are no bounds. */
export function describeRange(min = -Infinity, max = Infinity): string {
  if (min > -Infinity) return max < Infinity ? ` from ${min} to ${max}` : ` from ${min} up`;
  return max < Infinity ? ` up to ${max}` : "";
}
