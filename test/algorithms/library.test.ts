import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { addModule, createLibrary } from "../../src/algorithms/built-in";
import { sampleByArea, scaleFor } from "../../src/algorithms/color-map";
import { Library } from "../../src/algorithms/library";
import { reportOf } from "../../src/algorithms/report";
import * as api from "../../src/cli/workshop-api";
import { sampleCharacter } from "./samples";

const character = sampleCharacter();

const methodWith = (parameters, run = (_, settings) => ({ figures: settings })) => ({
  name: "test.echo",
  about: "Gives back its settings.",
  inputs: [{ name: "character", needs: ["mesh"] }],
  parameters,
  run,
});

async function settingFor(parameter, value) {
  const library = new Library([methodWith({ it: { about: "It.", ...parameter } })]);
  return (await library.run("test", [character], { it: value })).figures.it;
}

describe("parameters", () => {
  test.each([
    [{ type: "number", default: 2 }, undefined, 2],
    [{ type: "number", optional: true }, undefined, undefined],
    [{ type: "number" }, " -1e-2", -0.01],
    [{ type: "boolean" }, "No", false],
    [{ type: "choice", choices: ["left", "right"] }, "RIGHT", "right"],
    [{ type: "vector" }, "[0, 1.5, -2]", [0, 1.5, -2]],
    [{ type: "vector" }, [1, 2, 3], [1, 2, 3]],
    [{ type: "joint" }, "旗", 1],
    [{ type: "joint" }, "1", 1],
    [{ type: "clip" }, "Wave", 0],
  ])("%j takes %j", async (parameter, value, expected) => {
    expect(await settingFor(parameter, value)).toEqual(expected);
  });

  test.each([
    [{ type: "number" }, undefined, "A value is needed"],
    [{ type: "number" }, "", "must be a number"],
    [{ type: "number", max: 1 }, 2, "up to 1"],
    [{ type: "integer" }, "1.5", "whole number"],
    [{ type: "vertex" }, 5, "from 0 to 4"],
    [{ type: "vector" }, "1,2", "three numbers"],
    [{ type: "joint" }, "pale", 'Did you mean "pole"'],
    [{ type: "clip" }, 1, 'no clip "1"'],
  ])("%j refuses %j, and names itself", async (parameter, value, cause) => {
    await expect(settingFor(parameter, value)).rejects.toThrow(new RegExp(`^it: .*${cause}`));
  });
});

describe("a user's methods", () => {
  const add = (library, exported) =>
    addModule(library, async () => ({ default: exported }), "mine.js");

  test("are added as a list, or made from the toolkit, to that library alone", async () => {
    const library = createLibrary();
    await add(library, ({ vertexCount }) => [
      methodWith({}, ([{ mesh }]) => ({ values: [vertexCount(mesh), NaN, 2, 3, 4] })),
    ]);
    const outcome = await library.run("test.echo", [character]);
    // The fifth vertex is a copy of the first, and is not in the file.
    expect(reportOf(outcome, character).values).toEqual([5, null, 2, 3]);
    expect(() => createLibrary().get("test.echo")).toThrow(/no method/);
  });

  test.each([
    [{ ...methodWith({}), name: "geodesic.exact" }, "already exists"],
    [{ ...methodWith({}), run: undefined }, "mine.js, run:"],
    [methodWith({ size: { type: "float", about: "" } }), "parameters.size.type"],
    [methodWith({ json: { type: "boolean", about: "" } }), "command line uses this name"],
    [methodWith({ valueOf: { type: "number", about: "" } }), "has this name already"],
  ])("a wrong declaration adds nothing (%#)", async (wrong, message) => {
    const library = createLibrary();
    await expect(add(library, [{ ...methodWith({}), name: "test.good" }, wrong])).rejects.toThrow(
      message,
    );
    expect(library.list()).toEqual(createLibrary().list());
  });

  test.each([
    [() => ({ values: [1] }), "test.echo gave 1 numbers for values, not 5"],
    [() => undefined, "returned no result"],
    [() => null.length, "test.echo failed: "],
    [([input]) => ({ character: { ...input, skeleton: undefined } }), "need a skeleton"],
  ])("a wrong result is an error that names the method (%#)", async (run, message) => {
    await expect(new Library([methodWith({}, run)]).run("test", [character])).rejects.toThrow(
      message,
    );
  });
});

test("a colour scale is centred on 0 for signed values, and a spike does not wash it out", () => {
  const even = Float64Array.from({ length: 101 }, (_, index) => index);
  expect(scaleFor(even.with(3, Infinity))).toEqual({ ramp: "rising", low: 0, high: 100 });
  expect(scaleFor(even.with(100, 1e6)).high).toBe(96);
  expect(scaleFor(even.map((value) => value - 20))).toEqual({ ramp: "signed", low: -76, high: 76 });
});

test("a colour scale is made from the surface, however many vertices a small part has", () => {
  const mesh = {
    positions: Float64Array.of(0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1),
    indices: Uint32Array.of(0, 1, 2, 3, 4, 5),
  };
  const values = Float64Array.of(1, 2, 3, 500, 600, 700);
  expect(scaleFor(sampleByArea(values, mesh))).toMatchObject({ low: 1, high: 3 });
});

test("the manual names everything that emberwalk/workshop exports", () => {
  const manual = readFileSync("docs/workshop.md", "utf8");
  expect(Object.keys(api).filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
