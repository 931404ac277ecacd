/** Writes the named assets, or all of them, to assets/. */
import { writeFile } from "node:fs/promises";
import { Argument, Command } from "commander";
import { ASSETS, generateAsset } from "./assets";

const names = Object.keys(ASSETS);
const { args } = new Command("npm run assets --")
  .description("Generates the models in assets/.")
  .addArgument(new Argument("[names...]", "which to write; all by default").choices(names))
  .parse();

for (const name of args.length > 0 ? args : names) {
  const bytes = await generateAsset(name);
  await writeFile(new URL(`../assets/${name}.glb`, import.meta.url), bytes);
  console.log(`assets/${name}.glb: ${Math.round(bytes.length / 1000)} kB`);
}
