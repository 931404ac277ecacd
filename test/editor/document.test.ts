import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { selectionAfter } from "../../src/editor/document/changed-entry";
import { withValue } from "../../src/editor/document/json-edit";
import { review } from "../../src/editor/document/review";
import { follow } from "../../src/scene-file/field-path";
import { readSceneFile } from "../../src/scene-file/read-scene";
import { seeded } from "../support/sample-files";
import { camera, documentOf, fire } from "./documents";

describe("history", () => {
  test("any run of changes is undone to the start, and redone to the end", () => {
    const paths = [
      ["title"],
      ["sky", "fog"],
      ["effects", 0],
      ["effects", 0, "size"],
      ["mine", "deep", 0],
    ];
    const change = fc.tuple(
      fc.constantFrom(...paths),
      fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }),
      fc.boolean(),
    );
    const holds = fc.property(fc.array(change, { maxLength: 8 }), (changes) => {
      const document = documentOf({ effects: [fire("a")] });
      const first = document.data;
      for (const [path, value, ongoing] of changes) document.set(path, value, { ongoing });
      const last = document.data;
      expect(document.showable.scene.environment.model).toBe("room.glb");
      while (document.undoLabel) document.undo();
      expect(document.data).toEqual(first);
      while (document.redoLabel) document.redo();
      expect(JSON.stringify(document.data)).toBe(JSON.stringify(last));
    });
    fc.assert(holds, seeded(30));
  });

  test("a drag is one step, the next drag another, and a cancelled one none", () => {
    const document = documentOf({ effects: [fire("a")] });
    const drag = (...sizes) =>
      sizes.forEach((size) =>
        document.set(["effects", 0, "size"], size, { label: "Resize", ongoing: true }),
      );
    drag(2, 3);
    document.finish();
    drag(4, 5);
    document.finish();
    drag(6);
    document.cancel();
    const sizes = [document.get(["effects", 0, "size"])];
    while (document.undoLabel) {
      document.undo();
      sizes.push(document.get(["effects", 0, "size"]));
    }
    expect(sizes).toEqual([5, 3, undefined]);
  });

  test("a change that changes nothing keeps what can be redone", () => {
    const document = documentOf({ title: "A" });
    document.set(["title"], "B");
    document.undo();
    document.set(["title"], "A");
    expect([document.undoLabel, document.redoLabel]).toEqual([undefined, "Change title"]);
  });

  test("undo selects what it brought back, and the selection follows an entry that shifts", () => {
    const [a, b, c] = ["a", "b", "c"].map((id) => fire(id));
    expect(selectionAfter({ effects: [a, c] }, { effects: [a, b, c] }, undefined)).toEqual([
      "effects",
      1,
    ]);
    expect(selectionAfter({ effects: [a, b, c] }, { effects: [a, c] }, ["effects", 2])).toEqual([
      "effects",
      1,
    ]);
    expect(selectionAfter({ effects: [a, b] }, { effects: [a] }, ["effects", 1])).toBeUndefined();
  });
});

describe("a document with mistakes", () => {
  test("has the problem at its field, and shows that entry as it last was while the rest follows", () => {
    const document = documentOf({ effects: [fire("a", [0, 0, 0], { size: 2 }), fire("b")] });
    expect(document.errors).toEqual([]);
    document.set(["effects", 0, "size"], 5000);
    document.set(["effects", 1, "size"], 3);
    expect(document.problemsAt(["effects", 0, "size"])[0].message).toBe(
      "It must be at most 100, not 5000.",
    );
    expect(document.problemsAt(["effects", 1])).toEqual([]);
    expect(document.get(["effects", 0, "size"])).toBe(5000);
    expect(document.showable.scene.effects.map(({ size }) => size)).toEqual([2, 3]);
  });

  test("shows its model even if the environment was never right", () => {
    const { showable } = documentOf({
      emberwalk: undefined,
      environment: { model: "hall.glb", scale: -1 },
    });
    expect(showable.scene.environment).toMatchObject({ model: "hall.glb", scale: 1 });
  });

  test("leaves out what was never right, and then what names that", () => {
    const document = documentOf({
      cameras: [{ id: "half" }, camera("whole")],
      tours: [
        { id: "lost", stops: [{ camera: "half" }] },
        { id: "kept", stops: [{ camera: "whole" }] },
      ],
      view: "half",
    });
    const { cameras, tours, view } = document.showable.scene;
    expect([cameras.map(({ id }) => id), tours.map(({ id }) => id), view]).toEqual([
      ["whole"],
      ["kept"],
      "first-person",
    ]);
  });
});

describe("a change of a number or a text", () => {
  test("leaves all other entries as they were understood, and the history holds none of them", () => {
    const document = documentOf({
      effects: ["a", "b"].map((id) => fire(id, [0, 0, 0], { title: id })),
    });
    const [, other] = document.showable.scene.effects;
    document.set(["effects", 0, "position"], [1, 0, 1]);
    expect(document.showable.scene.effects[1]).toBe(other);
    document.set(["effects", 0, "title"], "Hearth");
    expect(document.showable.scene.effects[1]).toBe(other);
    expect(JSON.stringify(document.done)).not.toContain('"b"');
  });

  test("is understood as a reading of the whole scene would", () => {
    const { document: data } = readSceneFile(
      readFileSync("test/fixtures/version-1.scene.json"),
      "",
    );
    const leaves = ["*.*", "*.*.*", "*.*.*.*", "*.*.*.*.*"]
      .flatMap((route) => follow(data, route))
      .filter(({ value }) => typeof value !== "object");
    const first = review(data);
    const change = fc.tuple(fc.constantFrom(...leaves), fc.constantFrom(0, 1, 2.5, -1, 1e9));
    const holds = fc.property(change, ([{ path, value }, number]) => {
      const changed = withValue(data, path, typeof value === "number" ? number : `${number}`);
      const [quick, whole] = [review(changed, first), review(changed)];
      expect([quick.errors, quick.warnings]).toEqual([whole.errors, whole.warnings]);
      if (whole.errors.length === 0) expect(quick.showable.scene).toEqual(whole.showable.scene);
    });
    fc.assert(holds, seeded(10));
  });
});

test("an effect of the scene's own may feed a built-in one, but not itself", () => {
  const feeding = (effect) => ({
    layers: [{ name: "seed", life: 1, events: [{ on: "death", effect }] }],
  });
  const errorsOf = (effect) => documentOf({ effectDefinitions: { mine: feeding(effect) } }).errors;
  expect(errorsOf("explosion")).toEqual([]);
  expect(errorsOf("mine")).toHaveLength(1);
});
