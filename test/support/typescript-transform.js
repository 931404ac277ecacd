// Strips the types for jest, as the build does. `npm run typecheck` is what checks them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { transformSync, version } from "esbuild";

const tsconfigRaw = readFileSync(new URL("../../tsconfig.json", import.meta.url), "utf8");
const options = { format: "esm", target: "es2022", sourcemap: "inline", tsconfigRaw };

export default {
  getCacheKey: (text, file) =>
    createHash("sha1")
      .update(JSON.stringify([version, options, file, text]))
      .digest("hex"),
  process: (text, file) =>
    transformSync(text, {
      ...options,
      sourcefile: file,
      loader: file.endsWith(".tsx") ? "tsx" : "ts",
    }),
};
