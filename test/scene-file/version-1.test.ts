import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { readSceneFile } from "../../src/scene-file/read-scene";

// The fixture has every section of the format, with its defaults written out. It never changes.
test("a version 1 scene opens whole", () => {
  const bytes = readFileSync(new URL("../fixtures/version-1.scene.json", import.meta.url));
  const { scene, errors, warnings } = readSceneFile(bytes, "version-1.scene.json");
  expect([...errors, ...warnings]).toEqual([]);
  expect({ ...scene, emberwalk: 1 }).toMatchObject(JSON.parse(bytes.toString()));
});
