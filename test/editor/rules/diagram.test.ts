import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { SceneDocument } from "../../../src/editor/document/scene-document";
import { typeOf } from "../../../src/editor/rules/block-types";
import { Diagram } from "../../../src/editor/rules/diagram";
import { isInside, moveSpan } from "../../../src/editor/rules/edits";
import { lackedBy } from "../../../src/editor/rules/new-block";
import { summaryOf } from "../../../src/editor/rules/summary";
import { CustomBlocks } from "../../../src/exhibit/rules/custom-blocks";
import { valueAt } from "../../../src/scene-file/field-path";
import { seeded } from "../../support/sample-files";

const HERE = [1, 0, 2];
const FURNISHED = {
  cameras: [{ id: "high", position: [0, 5, 0], target: [0, 0, 1] }],
  effects: [{ id: "torch", effect: "fire", position: HERE }],
  characters: [{ id: "host", position: HERE }],
  hotspots: [{ id: "note", position: HERE }],
  tours: [{ id: "round", stops: [{ camera: "high" }] }],
};
const wait = (seconds) => ({ type: "wait", seconds });
const ruleOf = (...actions) => ({ rules: [{ id: "r", when: { type: "start" }, do: actions }] });

/** `now()` is the diagram as the next drawing would have it. */
function editing(sections = {}, custom = new CustomBlocks()) {
  const data = { emberwalk: 1, environment: { model: "a.glb" }, ...sections };
  const document = new SceneDocument({ document: data, files: new Map(), path: "a.scene.json" });
  const panel = {
    document,
    form: { starter: () => HERE },
    select: (path) => (panel.selection = path),
  };
  const memory = {};
  const now = () => new Diagram(panel, memory, custom.all());
  const add = (title, place?) =>
    now().add(
      now().types.find((type) => type.title === title),
      place,
    );
  return { document, now, add, actions: () => document.get(["rules", 0, "do"]) };
}

test("every block of the palette can be added as it is, with no mistake but a scene to choose", () => {
  const { document, now } = editing(FURNISHED);
  for (const type of now().types) now().add(type);
  expect(now().types.length).toBeGreaterThan(28);
  expect(document.errors).toMatchObject([{ field: expect.stringMatching(/\.scene$/) }]);
});

test("a block brings a zone or a variable with it, and is not offered without its hotspot", () => {
  const { document, now, add } = editing();
  add("Visitor enters a zone");
  add("Add to variable");
  add("Variable");
  expect(document.data).toMatchObject({
    zones: [{ id: "zone", position: HERE }],
    variables: [{ id: "count" }],
    rules: [
      {
        when: { type: "enter-zone", zone: "zone" },
        if: [{ type: "variable", variable: "count", value: 0 }],
        do: [{ type: "add-to-variable", variable: "count" }],
      },
    ],
  });
  const type = now().types.find(({ title }) => title === "Open hotspot");
  expect(lackedBy(document.data, type)).toBe("hotspot");
  document.undo();
  document.undo();
  expect(document.get(["variables"])).toBeUndefined();
});

test("a group is saved as a block, is offered in the palette, and can be unpacked", () => {
  const { document, now, add, actions } = editing(ruleOf(wait(1), wait(2), wait(3)));
  now().select(["rules", 0, "do", 2]);
  now().extend(-1);
  now().group("pause");
  const call = { type: "run-block", block: "pause" };
  expect(document.get(["blocks"])).toEqual([{ id: "pause", do: [wait(2), wait(3)] }]);
  add("pause");
  expect([actions(), document.errors]).toEqual([[wait(1), call, call], []]);
  now().unpack();
  expect(actions()).toEqual([wait(1), call, wait(2), wait(3)]);
});

test("keys alone reorder blocks, and carry them into a branch", () => {
  const { now, actions } = editing(ruleOf(wait(1), wait(2), { type: "branch" }));
  now().select(["rules", 0, "do", 0]);
  now().shift(-1);
  now().shift(1);
  now().copy();
  now().remove();
  now().paste({ list: ["rules", 0, "do", 1, "else"], index: 0 });
  expect(actions()).toEqual([wait(2), { type: "branch", else: [wait(1)] }]);
});

test("no move loses a block, or leaves the selection on another", () => {
  const nest = (mark, inner) => ({ type: "repeat", times: mark, do: inner });
  const data = ruleOf(wait(1), nest(2, [wait(3), nest(4, [wait(5)]), wait(6)]), nest(7, [wait(8)]));
  const lists = [[], [1, "do"], [1, "do", 1, "do"], [2, "do"]].map((path) => [
    "rules",
    0,
    "do",
    ...path,
  ]);
  const slots = lists.flatMap((list) =>
    [...valueAt(data, list), "end"].map((_, index) => ({ list, index })),
  );
  const marksIn = (value) => JSON.stringify(value).match(/\d/g).sort();
  const [slot, count] = [fc.constantFrom(...slots), fc.integer({ min: 1, max: 2 })];
  const property = fc.property(slot, count, slot, (from, length, to) => {
    const span = { ...from, count: length };
    fc.pre(from.index + length <= valueAt(data, from.list).length && !isInside(to, span));
    const moved = moveSpan(data, span, to);
    expect(marksIn(moved.data)).toEqual(marksIn(data));
    expect(valueAt(moved.data, [...moved.span.list, moved.span.index])).toEqual(
      valueAt(data, [...from.list, from.index]),
    );
  });
  fc.assert(property, seeded(200));
});

test("a program's block is offered with its parameters, and each block is summed up in a line", () => {
  const custom = new CustomBlocks();
  const parameters = { level: { type: "number" }, room: { type: "text", default: "hall" } };
  custom.define("dim", { kind: "action", title: "Dim", parameters, run: () => undefined });
  const { now, add, actions } = editing(FURNISHED, custom);
  for (const title of ["Dim", "Move along a path", "Set variable"]) add(title);
  expect(actions()[0]).toEqual({ type: "custom", name: "dim", with: { level: 0 } });
  expect(actions().map((block) => summaryOf(block, typeOf(now().types, "action", block)))).toEqual([
    "0 · hall",
    "torch · 1 point · 5 s",
    "count = 0",
  ]);
});
