import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** The folders of src/. A folder imports only from rows above its own. */
const ROWS = [
  ["core"],
  ["particles", "rig", "mesh"],
  ["scene-file", "algorithms", "particles-gpu"],
  ["project", "stage", "navigation"],
  ["roam", "cast", "ui"],
  ["exhibit"],
  ["walkthrough"],
  ["hud", "editor", "workshop"],
  ["app", "cli"],
];

/** Folders that run in Node and in workers as well as on a page. */
const PLAIN = ["core", "particles", "rig", "mesh", "scene-file", "algorithms", "project"];
const DOM_GLOBALS = ["window", "document", "navigator", "location", "localStorage", "Image"];

/** @param {string} folder @param {number} row */
function layerRules(folder, row) {
  const plain = PLAIN.includes(folder);
  const forbidden = ROWS.slice(row)
    .flat()
    .filter((other) => other !== folder);
  const patterns = [
    { regex: "^@babylonjs/(core|gui|loaders)$", message: "Import Babylon by path." },
    plain && { group: ["@babylonjs/*"], message: `${folder}/ does not use Babylon.` },
    folder !== "cli" && { group: ["node:*"], message: "Only cli/ may depend on Node." },
    folder !== "navigation" && { group: ["@babylonjs/havok"], message: "Use navigation/." },
  ].filter(Boolean);
  const zone = {
    target: `./src/${folder}`,
    from: forbidden.map((other) => `./src/${other}`),
    message: "A folder imports only from rows above its own; see docs/architecture.md.",
  };
  return {
    files: [`src/${folder}/**`],
    rules: {
      "import-x/no-restricted-paths": ["error", { zones: [zone] }],
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": ["error", ...(plain ? DOM_GLOBALS : [])],
    },
  };
}

export default defineConfig(
  { ignores: ["dist", ".cache", "shots"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Seed it: see src/core/random.ts." },
      ],
    },
  },
  {
    files: ["{src,tools,scripts,bench}/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  ROWS.flatMap((folders, row) => folders.map((folder) => layerRules(folder, row))).map(
    (config) => ({ ...config, files: config.files.map((glob) => `${glob}/*.{ts,tsx}`) }),
  ),
);
