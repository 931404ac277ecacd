/** Checks of what a user's own method declares and returns. */
import * as z from "zod";
import { EmberwalkError } from "../core/error";
import { triangleCount, vertexCount } from "../mesh/triangle-mesh";
import type { Character } from "./character";
import { checkCharacter } from "./check-character";
import type { Method, Result } from "./method";

/** The command line's own options. */
const RESERVED = ["json", "out", "module", "help"];

const common = { about: z.string(), optional: z.boolean().optional() };
const ofInput = { ...common, input: z.int().min(0).optional() };
const number = z.number().optional();

const parameter = z.discriminatedUnion("type", [
  z.strictObject({
    ...{ ...common, default: number, min: number, max: number },
    type: z.enum(["number", "integer"]),
  }),
  z.strictObject({
    ...{ ...ofInput, default: z.union([z.int(), z.string()]).optional() },
    type: z.enum(["vertex", "joint", "clip"]),
  }),
  z.strictObject({
    ...{ ...common, default: z.string().optional(), choices: z.array(z.string()).min(1) },
    type: z.literal("choice"),
  }),
  z.strictObject({ ...common, default: z.boolean().optional(), type: z.literal("boolean") }),
  z.strictObject({ ...common, default: z.string().optional(), type: z.literal("text") }),
  z.strictObject({
    ...{ ...common, default: z.array(z.number()).length(3).optional() },
    type: z.literal("vector"),
  }),
]);

const part = z.enum(["mesh", "skeleton", "clips", "weights"]);

const method = z.object({
  name: z.string().regex(/^[a-z][a-z\d-]*(\.[a-z][a-z\d-]*)?$/, 'Expected "problem.method"'),
  about: z.string(),
  inputs: z.array(z.object({ name: z.string(), needs: z.array(part) })).min(1),
  parameters: z.record(z.string(), parameter),
  run: z.custom((run) => typeof run === "function", "Expected a function"),
});

/** @throws EmberwalkError that names the field, if this does not declare a method. */
export function checkMethod(declared: unknown): Method {
  const refuse = (field: string, cause: string): never => {
    const hint = "A method has a name, about, inputs, parameters and run; see docs/workshop.md.";
    throw new EmberwalkError({ field, message: `${cause}.`, hint });
  };
  const { data, error } = method.safeParse(declared);
  if (error) return refuse(error.issues[0].path.join("."), error.issues[0].message);
  for (const [name, each] of Object.entries(data.parameters)) {
    const field = `parameters.${name}`;
    if (!/^[a-z][a-zA-Z\d]*$/.test(name)) refuse(field, "Expected a name such as maxAngle");
    if (name in Object.prototype) refuse(field, "Every JavaScript object has this name already");
    if (RESERVED.includes(name)) refuse(field, "The command line uses this name itself");
    const input = ("input" in each ? each.input : undefined) ?? 0;
    if (input >= data.inputs.length) refuse(field, `There is no input ${input}`);
  }
  return declared as Method;
}

/** The result with typed arrays where a method gave plain ones, all of the right length. */
export function checkResult(name: string, result: Result | undefined, input: Character): Result {
  const refuse = (cause: string): never => {
    throw new EmberwalkError({ message: `${name} ${cause}.`, hint: "Mend the method." });
  };
  if (typeof result !== "object" || result === null) return refuse("returned no result object");
  const { values, fields, directions, segments, paths, character } = result;
  const { mesh } = input;
  const [vertices, faces] = mesh ? [vertexCount(mesh), triangleCount(mesh)] : [0, 0];
  const sized = (field: string, list: ArrayLike<number>, length: number): Float64Array => {
    if (list.length !== length) refuse(`gave ${list.length} numbers for ${field}, not ${length}`);
    return Float64Array.from(list);
  };
  const allSized = (lists: Record<string, Float64Array>, length: number): typeof lists =>
    Object.fromEntries(Object.entries(lists).map(([key, list]) => [key, sized(key, list, length)]));
  if (character) checkCharacter(character, `The result of ${name}`);
  return {
    ...result,
    ...(values && { values: sized("values", values, vertices) }),
    ...(fields && { fields: allSized(fields, vertices) }),
    ...(directions && { directions: allSized(directions, 3 * vertices) }),
    ...(segments && { segments: Int32Array.from(sized("segments", segments, faces)) }),
    ...(paths && { paths: paths.map((path) => Float64Array.from(path)) }),
  };
}
