// Whatever the scene file can say, the editor can set.
import { expect, test } from "@jest/globals";
import { collections, mainFieldsOf, pages } from "../../src/editor/catalogue";
import { withValue } from "../../src/editor/document/json-edit";
import { PALETTE } from "../../src/editor/palette/items";
import { formatField, valueAt } from "../../src/scene-file/field-path";
import { sceneJsonSchema } from "../../src/scene-file/json-schema";
import { formsOf } from "../../src/scene-file/schema-forms";
import { childField, currentForm, fieldAt, starterFor } from "../../src/ui/form/field-model";
import { convertValue } from "../../src/ui/form/starter";

const root = sceneJsonSchema();

/** Blocks nest without end, and are set in the rule diagram. */
const holdsBlocks = (schema) => [schema, ...formsOf(schema, root)].some((each) => each["x-blocks"]);

/** Every value that the schema allows, as a path with a form, found without the editor's help. */
function leavesOf(schema, path) {
  if (holdsBlocks(schema)) return [];
  return formsOf(schema, root).flatMap((form) => {
    const children = [
      ...Object.entries(form.properties ?? {}),
      ...(typeof form.additionalProperties === "object"
        ? [["name", form.additionalProperties]]
        : []),
      ...[form.items ?? []].flat().map((item, index) => [index, item]),
    ];
    if (children.length === 0) return [`${formatField(path)}: ${form.type}`];
    return children.flatMap(([step, child]) => leavesOf(child, [...path, step]));
  });
}

/** Does what an author can with a form: chooses each kind, adds to each list, and sets each value. */
function fillIn(key, reached) {
  let data = {};
  const host = {
    root,
    get: (path) => valueAt(data, path),
    set: (path, value) => (data = withValue(data, path, value)),
  };
  const visit = (find) => {
    const { shape, path } = find();
    if (holdsBlocks(shape.schema)) return;
    expect([formatField(path), shape.kind]).not.toContain("any");
    for (const form of shape.forms) {
      const field = find();
      field.set(
        shape.forms.length > 1
          ? convertValue(field.value, shape.schema, form, root)
          : starterFor(field),
      );
      const shown = currentForm(find());
      const steps = [
        ...Object.keys(shown.properties ?? {}),
        ...(typeof shown.additionalProperties === "object" ? ["name"] : []),
        ...[shown.items ?? []].flat().keys(),
      ];
      if (steps.length === 0 && valueAt(data, path) !== undefined)
        reached.add(`${formatField(path)}: ${shown.type}`);
      for (const step of steps) visit(() => childField(find(), step));
    }
  };
  visit(() => fieldAt({ host, schema: root.properties[key], path: [key] }));
}

const shownSections = [
  ...pages().flatMap(({ keys }) => keys),
  ...collections().map(({ key }) => key),
];

test("each section of a scene is in the hierarchy once", () => {
  expect([...shownSections, "emberwalk"].sort()).toEqual(Object.keys(root.properties).sort());
});

test.each(shownSections)("the inspector's form can set every value of %s", (key) => {
  const reached = new Set();
  fillIn(key, reached);
  const leaves = leavesOf(root.properties[key], [key]);
  expect(leaves.length).toBeGreaterThan(0);
  expect(leaves.filter((leaf) => !reached.has(leaf))).toEqual([]);
});

test("each list can be added to: from the palette, the designer or the rule diagram", () => {
  const lists = Object.values(PALETTE).flatMap((items) => items.map(({ list }) => list));
  const others = collections().filter(({ key }) => !lists.includes(key));
  expect(others.map(({ key }) => key).sort()).toEqual(["blocks", "effectDefinitions", "effects"]);
});

test("the fields that come first are fields of the schema", () => {
  for (const { key } of collections()) {
    const known = formsOf(root.properties[key].items, root).flatMap((form) =>
      Object.keys(form.properties),
    );
    expect(known).toEqual(expect.arrayContaining(mainFieldsOf([key, 0]) ?? []));
  }
});
