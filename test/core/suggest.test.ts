import { expect, test } from "@jest/globals";
import { suggestName } from "../../src/core/suggest";

test("of too many choices, those that hold the name are listed first", () => {
  const clips = [...Array.from({ length: 20 }, (_, index) => `Attack_${index}`), "Walking_A"];
  expect(suggestName("walk", clips)).toMatch(/^Choose from "Walking_A", "Attack_0".* and 5 more/);
});

test("another word for a field is preferred to a name that is only spelt alike", () => {
  expect(suggestName("Scale", ["style", "size"])).toBe('Did you mean "size"?');
  expect(suggestName("size", ["side", "scale"])).toBe('Did you mean "scale"?');
  expect(suggestName("scale", ["style"])).toBe('Did you mean "style"?');
});
