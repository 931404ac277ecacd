/** Writes schema/scene.schema.json, which text editors use to complete and check scene files. */
import { mkdirSync, writeFileSync } from "node:fs";
import { sceneJsonSchema } from "../src/scene-file/json-schema";

const folder = new URL("../schema/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("scene.schema.json", folder),
  `${JSON.stringify(sceneJsonSchema(), undefined, 2)}\n`,
);
