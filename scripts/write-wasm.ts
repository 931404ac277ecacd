// Assembles coast.wat into a module that any bundler, and Node, can import as it is.
import { writeFileSync } from "node:fs";
import { assembleCoast } from "./assemble";

writeFileSync(
  new URL("../src/particles/cpu/coast-binary.ts", import.meta.url),
  `/** Made from coast.wat by \`npm run wasm\`. In base 64. */
export const COAST_BINARY =
  "${await assembleCoast()}";
`,
);
