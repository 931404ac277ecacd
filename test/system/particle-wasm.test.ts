import { expect, test } from "@jest/globals";
import { assembleCoast } from "../../scripts/assemble";
import { COAST_BINARY } from "../../src/particles/cpu/coast-binary";

test("the simulator's WebAssembly is what `npm run wasm` makes of its source", async () => {
  expect(COAST_BINARY).toBe(await assembleCoast());
});
