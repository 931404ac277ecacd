import { sceneJsonSchema } from "../../src/scene-file/json-schema";
import { formsOf } from "../../src/scene-file/schema-forms";

/**
 * Every field of the scene format, in each of its forms: its `route`, its `form` in the JSON Schema,
 * and `place`, which makes the smallest document that holds a value there.
 */
export function everyField() {
  const root = sceneJsonSchema();
  const fields = [];
  function visit(schema, route, place, above) {
    for (const form of formsOf(schema, root)) {
      // Blocks hold blocks.
      if (above.includes(form)) continue;
      fields.push({ route: route.join("."), form, place });
      const inner = (child, step, wrap) =>
        visit(child, [...route, step], (value) => place(wrap(value)), [...above, form]);
      [form.items ?? []].flat().forEach((item, index) => {
        inner(item, "*", (value) => [...Array(index).fill(0), value]);
      });
      const properties = Object.entries(form.properties ?? {});
      const tags = properties.flatMap(([key, field]) => (field.const ? [[key, field.const]] : []));
      for (const [key, field] of properties) {
        inner(field, key, (value) => ({ ...Object.fromEntries(tags), [key]: value }));
      }
      inner(form.additionalProperties, "*", (value) => ({ "1": value }));
    }
  }
  visit(root, [], (value) => value, []);
  return fields;
}
