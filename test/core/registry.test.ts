import { expect, test } from "@jest/globals";
import { describeProblem } from "../../src/core/error";
import { Registry } from "../../src/core/registry";

function effects() {
  const registry = new Registry("effect");
  registry.add("fire", 1);
  registry.add("smoke", 2);
  return registry;
}

test("a slip gets the likely name, and anything else gets the choices", () => {
  expect(() => effects().get("fier")).toThrow('There is no effect "fier". Did you mean "fire"?');
  expect(() => effects().get("lightning")).toThrow('Choose from "fire", "smoke".');
});

test("a taken name is refused and keeps its item", () => {
  const registry = effects();
  expect(() => registry.add("fire", 3)).toThrow('The effect "fire" already exists.');
  expect(registry.get("fire")).toBe(1);
});

test("a problem reads as place, cause and way out", () => {
  const problem = { file: "a.json", line: 4, field: "x[0]", message: "Bad.", hint: "Mend it." };
  expect(describeProblem(problem)).toBe("a.json, line 4, x[0]: Bad. Mend it.");
});
