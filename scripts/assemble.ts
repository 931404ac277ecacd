import { readFileSync } from "node:fs";
import loadWabt from "wabt";

const SOURCE = new URL("../src/particles/cpu/coast.wat", import.meta.url);

/** The particle simulator's WebAssembly, in base 64. */
export async function assembleCoast(): Promise<string> {
  const module = (await loadWabt()).parseWat("coast.wat", readFileSync(SOURCE, "utf8"));
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString("base64");
}
