import { readFileSync } from "node:fs";
import { describe, expect, it } from "@jest/globals";
import { z } from "zod";
import { boundsOf } from "../../src/core/geometry";
import { effectSchema, placementSchema } from "../../src/particles/definition/schema";
import { BUILT_IN_EFFECTS } from "../../src/particles/effects";
import { lookSchema } from "../../src/particles/look/schema";
import { ParticleManager } from "../../src/particles/manager";
import { run } from "../particles/support/play";
import { level } from "../particles/support/soups";

const read = (file) => readFileSync(new URL(`../../docs/${file}`, import.meta.url), "utf8");
const blocksOf = (page, language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\s([^\`]*)`, "g"))].map(([, text]) => text);

/** Each field of a JSON Schema, at any depth, by its dotted path. */
function fieldsOf(schema, path = [], fields = new Map()) {
  for (const form of [schema, schema.items, ...(schema.anyOf ?? [])]) {
    for (const [name, field] of Object.entries(form?.properties ?? {})) {
      fields.set([...path, name].join("."), field);
      fieldsOf(field, [...path, name], fields);
    }
  }
  return fields;
}

/** The path and the default of each field in the tables that have a column of defaults. */
function statedDefaults(page) {
  const owners = {
    "Placing an effect": "placement.",
    "The effect": "",
    "A layer": "layers.",
    Events: "layers.events.",
    "A look": "layers.look.",
  };
  const stated = new Map();
  let heading, owner;
  for (const line of page.split(/\r?\n/)) {
    heading = /^#+ (.*)/.exec(line)?.[1] ?? heading;
    const [, first, second] = line.split("|").map((cell) => cell.replaceAll("`", "").trim());
    if (first === undefined) owner = undefined;
    else if (second === "Default") owner = owners[heading] ?? `layers.${first}.`;
    else if (owner !== undefined && !first.startsWith("-")) {
      const values = second.split(/, (?![^[]*\])/);
      first.split(", ").forEach((name, at) => stated.set(owner + name, values[at] ?? ""));
    }
  }
  return stated;
}

describe("the manual of effects", () => {
  const manual = read("effects.md");
  const fields = fieldsOf(z.toJSONSchema(effectSchema, { io: "input" }));
  fieldsOf(z.toJSONSchema(placementSchema, { io: "input" }), ["placement"], fields);

  it("names every effect, style, sprite and field", () => {
    const styles = Object.values(BUILT_IN_EFFECTS).flatMap(({ styles = {} }) =>
      Object.keys(styles),
    );
    const words = [...fields].flatMap(([path, field]) => [
      path.split(".").at(-1),
      ...[field, ...(field.anyOf ?? [])].flatMap((form) => form.enum ?? []),
    ]);
    const isNamed = (name) => new RegExp(`[\`".]${name}[\`".]`).test(manual);
    const names = new Set([...Object.keys(BUILT_IN_EFFECTS), ...styles, ...words]);
    expect(names.size).toBeGreaterThan(150);
    expect([...names].filter((name) => !isNamed(name))).toEqual([]);
  });

  it("states every default, as the schema has it", () => {
    const stated = statedDefaults(manual);
    const spell = (value = []) => {
      if (typeof value !== "object") return String(value);
      return Object.keys(value).length === 0 ? "" : `[${value.join(", ")}]`;
    };
    const wrong = [...fields].filter(([path, field]) => {
      const words = (stated.get(path) ?? "").replace(/^(none|never|its own|the first)$/, "");
      return words !== spell(field.default);
    });
    expect(wrong.map(([path]) => path)).toEqual([]);
    expect([...stated.keys()].filter((path) => !fields.has(path))).toEqual([]);
  });

  it("has examples that run", async () => {
    const [torch, { effectDefinitions, effects }] = blocksOf(manual, "json").map((text) =>
      JSON.parse(text),
    );
    const manager = new ParticleManager({ effects: { ...BUILT_IN_EFFECTS, ...effectDefinitions } });
    await manager.setEnvironment({ water: [level(-0.1, 20)] });
    const [flame, leaves] = [torch, ...effects].map((placement) => manager.add(placement));
    run(manager, 0.5);
    expect(flame.count).toBeGreaterThan(10);
    flame.remove();
    run(manager, 8);
    const { min, max } = boundsOf((await leaves.sample()).flat());
    expect(min[1]).toBeCloseTo(-0.1, 1);
    expect(max[1]).toBeGreaterThan(3);
    expect((await leaves.particles("rings")).length).toBeGreaterThan(0);

    const [sprite, flipbook] = [/`(\{ "image".*?)`/, /`(\{ "cycles".*?)`/].map((inline) =>
      JSON.parse(inline.exec(manual)[1]),
    );
    expect(lookSchema.parse({ sprite, flipbook })).toMatchObject({ sprite, flipbook });
  });
});

it("the example of the particle engine's manual runs", async () => {
  const [code] = blocksOf(read("particle-engine.md"), "ts");
  const AsyncFunction = (async () => {}).constructor;
  const example = new AsyncFunction("ParticleManager", "BUILT_IN_EFFECTS", "console", code);
  let count, places;
  await example(ParticleManager, BUILT_IN_EFFECTS, { log: (...all) => ([count, places] = all) });
  expect(count).toBeGreaterThan(50);
  expect(places).toHaveLength(count);
});
