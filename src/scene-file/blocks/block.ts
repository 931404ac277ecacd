/** What every block of a rule has in common. */
import * as z from "zod";

/** Where a block stands in a rule: under `when`, `if` or `do`. */
export type BlockKind = "trigger" | "condition" | "action";

export type BlockSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Shape
>;

/** The longest list of blocks in one place. */
export const MOST_BLOCKS = 1000;

export const variableValue = z.union([z.number(), z.boolean(), z.string()]);

export type VariableValue = z.output<typeof variableValue>;

/** What a message calls the kind of a value. */
export function kindOfValue(value: VariableValue | undefined): string {
  if (typeof value === "boolean") return "true or false";
  return typeof value === "number" ? "a number" : "text";
}

/** Declares a block: its `type` in a scene file, what people call it, and its parameters. */
export function block<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  title: string,
  description: string,
  parameters: Shape,
): BlockSchema<Type, Shape> {
  return z
    .object({ type: z.literal(type).describe(description), ...parameters })
    .meta({ title, description });
}

/** Stands for a trigger, a condition or an action that only the page's own program knows. */
export const customBlock = block(
  "custom",
  "Program's block",
  "A block that a program defines with rules.define.",
  {
    name: z.string().min(1).describe("The name that the program gave it."),
    with: z
      .record(z.string(), z.unknown())
      .default({})
      .describe("Its parameters, by name. Default: none."),
  },
);

export type CustomBlockData = z.output<typeof customBlock>;
