import * as z from "zod";
import { Registry } from "../../core/registry";
import { parseOrRefuse } from "../../core/parse-or-refuse";
import type { BlockKind } from "../../scene-file/blocks/block";
import { point } from "../../scene-file/fields";

export interface BlockParameter {
  type: "number" | "boolean" | "text" | "point";
  /** Without one, a rule must give the parameter. A trigger's may always be left out. */
  default?: unknown;
  description?: string;
}

export type BlockValues = Record<string, unknown>;

/** A block of a program's own, which rules use as `{ "type": "custom", "name": …, "with": … }`. */
export type BlockDefinition = {
  /** What the editor calls it. Default: its name. */
  title?: string;
  description?: string;
  parameters?: Record<string, BlockParameter>;
} & (
  | { kind: "trigger" }
  | { kind: "condition"; test(values: BlockValues): boolean }
  /** The rule waits for a promise that it returns. `signal` aborts if the rule is cut short. */
  | { kind: "action"; run(values: BlockValues, signal: AbortSignal): unknown }
);

export interface CustomBlock<Kind extends BlockKind = BlockKind> {
  name: string;
  definition: BlockDefinition & { kind: Kind };
  parameters: z.ZodType<BlockValues>;
}

const PARAMETER_TYPES: Record<BlockParameter["type"], z.ZodType> = {
  number: z.number(),
  boolean: z.boolean(),
  text: z.string(),
  point,
};

const parameter = z
  .object({
    type: z.enum(["number", "boolean", "text", "point"]),
    default: z.unknown().optional(),
    description: z.string().optional(),
  })
  .refine((each) => PARAMETER_TYPES[each.type].optional().safeParse(each.default).success, {
    path: ["default"],
    message: "The default is not of the parameter's type.",
  });

const common = {
  title: z.string().optional(),
  description: z.string().optional(),
  parameters: z.record(z.string(), parameter).optional(),
};

const callback = z.custom((value) => typeof value === "function", "It must be a function.");

const definitionSchema = z.discriminatedUnion("kind", [
  z.object({ ...common, kind: z.literal("trigger") }),
  z.object({ ...common, kind: z.literal("condition"), test: callback }),
  z.object({ ...common, kind: z.literal("action"), run: callback }),
]);

/** The blocks that a program has added to the built-in ones. They outlive scenes. */
export class CustomBlocks {
  private readonly registries: Record<BlockKind, Registry<CustomBlock>> = {
    trigger: new Registry("program's trigger"),
    condition: new Registry("program's condition"),
    action: new Registry("program's action"),
  };

  define(name: string, definition: BlockDefinition): void {
    parseOrRefuse(definitionSchema, definition, name);
    const fields = Object.entries(definition.parameters ?? {}).map(
      ([key, each]) => [key, schemaOf(each, definition.kind)] as const,
    );
    const parameters = z.strictObject(Object.fromEntries(fields));
    this.registries[definition.kind].add(name, { name, definition, parameters });
  }

  all(): CustomBlock[] {
    return Object.values(this.registries).flatMap((registry) => [...registry.values()]);
  }

  /** @throws EmberwalkError if there is no such block, or the values do not suit its parameters. */
  use<Kind extends BlockKind>(
    kind: Kind,
    name: string,
    given: unknown,
  ): { definition: CustomBlock<Kind>["definition"]; values: BlockValues } {
    const { definition, parameters } = this.registries[kind].get(name) as CustomBlock<Kind>;
    return { definition, values: parseOrRefuse(parameters, given, name) };
  }
}

function schemaOf(declared: BlockParameter, kind: BlockKind): z.ZodType {
  const schema = PARAMETER_TYPES[declared.type].describe(declared.description ?? "");
  if (declared.default !== undefined) return schema.default(declared.default);
  return kind === "trigger" ? schema.optional() : schema;
}
