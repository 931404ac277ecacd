// Seeded effect definitions: valid ones that go to the schema's extremes, and damaged ones.
import { z } from "zod";
import { effectSchema, effectSettingsSchema } from "../../../src/particles/definition/schema";
import { BUILT_IN_EFFECTS } from "../../../src/particles/effects";

const [EFFECT, SETTINGS] = [effectSchema, effectSettingsSchema].map((schema) =>
  z.toJSONSchema(schema, { io: "input" }),
);
const NUMBERS = [0, 5e-324, 1e-30, 1e-6, 0.01, 0.3, 1, 2, 7, 100, 1e6, 1e30, 1.7e308];
const JUNK = [null, undefined, NaN, Infinity, -1, "", "1", "__proto__", true, [], {}, [[]], [0, 0]];
const NAMES = ["a", "b", "constructor"];

function numberFor({ minimum, exclusiveMinimum, maximum = Infinity, type }, random) {
  const least = minimum ?? (exclusiveMinimum === undefined ? -Infinity : 1e-6);
  const choices = [...NUMBERS, ...NUMBERS.map((each) => -each), least, maximum].filter(
    (each) => each >= least && each <= maximum && Number.isFinite(each),
  );
  return random.pick(type === "integer" ? choices.filter(Number.isInteger) : choices);
}

function valueFor(schema, random) {
  if (schema.anyOf) return valueFor(random.pick(schema.anyOf), random);
  if (schema.enum) return random.pick(schema.enum);
  if (schema.prefixItems) return schema.prefixItems.map((item) => valueFor(item, random));
  if (schema.type === "boolean") return random.next() < 0.5;
  if (schema.type === "string") return schema.pattern ? "#ff8800" : random.pick(NAMES);
  if (schema.type === "array") return [valueFor(schema.items, random)];
  if (schema.type !== "object") return numberFor(schema, random);
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([name]) => schema.required?.includes(name) || random.next() < 0.5,
  );
  return Object.fromEntries(fields.map(([name, field]) => [name, valueFor(field, random)]));
}

/** Three layers that feed each other. Whatever field the schema refuses is taken out again. */
export function extremeDefinition(random) {
  const layers = NAMES.map((name) => {
    const layer = valueFor(EFFECT.properties.layers.items, random);
    const emission = { rate: random.pick([30, 1e8]), ...layer.emission };
    const events = layer.events?.map((event) => ({ ...event, effect: undefined }));
    return { ...layer, name, life: random.pick([1e-9, 0.05, 1, 120]), emission, events };
  });
  const definition = { ...valueFor(EFFECT, random), layers };
  for (;;) {
    const { error } = effectSchema.safeParse(definition);
    if (!error) return definition;
    for (const { path } of error.issues) {
      const [top, index, part, field] = path;
      if (top !== "layers") delete definition[top];
      else if (typeof field === "string" && field in (layers[index][part] ?? {})) {
        delete layers[index][part][field];
      } else delete layers[index][part];
    }
  }
}

/** A built-in effect with a few of its values replaced. */
export function damagedDefinition(random) {
  const definition = structuredClone(random.pick(Object.values(BUILT_IN_EFFECTS)));
  delete definition.styles;
  const places = [];
  const collect = (owner) => {
    for (const [key, value] of Object.entries(owner)) {
      places.push([owner, key]);
      if (typeof value === "object") collect(value);
    }
  };
  collect(definition);
  for (let left = random.pick([1, 2, 3]); left > 0; left--) {
    const [owner, key] = random.pick(places);
    const plausible = typeof owner[key] === "number" && random.next() < 0.8;
    owner[key] = random.pick(plausible ? NUMBERS : JUNK);
  }
  return definition;
}

export function extremeSettings(random) {
  return { ...valueFor(SETTINGS, random), style: undefined };
}
