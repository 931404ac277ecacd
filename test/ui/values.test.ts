import { expect, test } from "@jest/globals";
import { sceneJsonSchema } from "../../src/scene-file/json-schema";
import { shapeOf } from "../../src/ui/form/shape";
import { convertValue } from "../../src/ui/form/starter";
import { askForNumber, formatNumber, parseNumber } from "../../src/ui/number-text";

const root = sceneJsonSchema();

function convert(value, schema, form) {
  return convertValue(value, schema, shapeOf(schema, root).forms[form], root);
}

test.each([
  ["1,5", 1.5],
  [" −2 ", -2],
  ["１２．５", 12.5],
  [".5e1", 5],
  ["0,125", 0.125],
  ["1。5", 1.5],
  ["10,000", undefined],
  ["1.000,5", undefined],
  ["", undefined],
  ["1.2.3", undefined],
  ["1e999", undefined],
  ["0x10", undefined],
])("%j is read as %j", (text, number) => expect(parseNumber(text)).toBe(number));

test("a comma that may mark thousands is asked about", () => {
  expect(askForNumber("1,250")).toBe("Type 1250 or 1.250: that could be either.");
});

test("a number is shown without the noise of arithmetic", () => {
  expect([0.1 + 0.2, 123456789].map(formatNumber)).toEqual(["0.3", "123456789"]);
});

test("another kind of camera keeps the shared fields and the author's own, and drops the old kind's", () => {
  const shared = { id: "a", position: [1, 2, 3], target: [4, 5, 6], note: "mine" };
  const fixed = convert({ ...shared, type: "orbit", speed: 9 }, root.properties.cameras.items, 0);
  expect(fixed).toEqual({ ...shared, type: "fixed" });
});

test("a value keeps its meaning in another form", () => {
  const { size, places } = root.properties.props.items.properties;
  expect([convert(2, size, 1), convert([2, 3], size, 0)]).toEqual([[2, 2], 2]);
  expect(convert([1, 2, 3], places.items, 1)).toEqual({ position: [1, 2, 3] });
  expect(convert({ heading: 9, position: [1, 2, 3] }, places.items, 0)).toEqual([1, 2, 3]);
});
