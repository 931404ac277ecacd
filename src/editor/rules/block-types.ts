/** The blocks that can be put in a diagram: built in, saved in the scene, or a program's own. */
import * as z from "zod";
import type { CustomBlock } from "../../exhibit/rules/custom-blocks";
import type { BlockKind } from "../../scene-file/blocks/block";
import { follow, valueAt } from "../../scene-file/field-path";
import { sceneJsonSchema, type JsonSchema } from "../../scene-file/json-schema";
import { formsOf, schemaAt } from "../../scene-file/schema-forms";
import type { IconName } from "../../ui/icons";

export interface BlockType {
  kind: BlockKind;
  title: string;
  description?: string;
  icon: IconName;
  /** The fields that make a block one of these. */
  marks: Record<string, string>;
  /** Of its parameters. */
  schema: JsonSchema;
  /** Its parameters are under `with`. */
  isCustom?: boolean;
}

const PLACES = { trigger: ["when"], condition: ["if", 0], action: ["do", 0] };

/** The first pattern that a block's type matches gives its icon. */
const ICONS: [RegExp, IconName][] = [
  [/zone/, "area"],
  [/^move/, "move"],
  [/^launch/, "sparkle"],
  [/effect/, "flame"],
  [/camera/, "camera"],
  [/clip/, "person"],
  [/sound/, "sound"],
  [/hotspot/, "pin"],
  [/caption/, "info"],
  [/tour/, "route"],
  [/sky/, "sun"],
  [/scene/, "globe"],
  [/variable/, "variable"],
  [/^(wait|timer)$/, "clock"],
  [/^start$/, "flag"],
  [/^click$/, "target"],
  [/^chance$/, "help"],
  [/^branch$/, "rules"],
  [/^repeat$/, "rotate"],
];

export function blockTypes(data: unknown, custom: readonly CustomBlock[]): BlockType[] {
  const saved = follow(data, "blocks.*.id").map(({ value }): BlockType => ({
    kind: "action",
    title: String(value),
    description: "A group of actions that is saved in this scene.",
    icon: "block",
    marks: { type: "run-block", block: String(value) },
    schema: {},
  }));
  const kinds = Object.keys(PLACES) as BlockKind[];
  return [...saved, ...custom.map(customType), ...kinds.flatMap(builtInTypes)];
}

/** Undefined for a block that is misspelt, or whose program is not on this page. */
export function typeOf(
  types: readonly BlockType[],
  kind: BlockKind,
  block: unknown,
): BlockType | undefined {
  return types.find(
    (type) =>
      type.kind === kind &&
      Object.entries(type.marks).every(([key, value]) => valueAt(block, [key]) === value),
  );
}

function builtInTypes(kind: BlockKind): BlockType[] {
  const root = sceneJsonSchema();
  const example = { rules: [{ if: [], do: [] }] };
  const forms = formsOf(schemaAt(root, example, ["rules", 0, ...PLACES[kind]]), root);
  return forms.flatMap((schema) => {
    const type = String(valueAt(schema, ["properties", "type", "const"]));
    if (type === "custom" || type === "run-block") return [];
    const { title = type, description } = schema;
    const icon = ICONS.find(([pattern]) => pattern.test(type))?.[1] ?? "block";
    return [{ kind, title, description, icon, marks: { type }, schema }];
  });
}

function customType({ name, definition, parameters }: CustomBlock): BlockType {
  const { kind, title = name, description } = definition;
  const schema = z.toJSONSchema(parameters, { io: "input", target: "draft-7" });
  const marks = { type: "custom", name };
  return {
    kind,
    title,
    description,
    icon: "settings",
    marks,
    schema,
    isCustom: true,
  };
}
