/** Writes the named assets, or all of them, to assets/. */
import { writeFile } from "node:fs/promises";
import { parse } from "node:path";
import { Argument, Command } from "commander";
import { ASSETS, type AssetOptions } from "./assets";

const files = new Map(Object.keys(ASSETS).map((file) => [parse(file).name, file]));
const command = new Command("npm run assets --")
  .description("Generates the files in assets/.")
  .addArgument(
    new Argument("[names...]", "which to write; all by default").choices([...files.keys()]),
  )
  .option("--draft", "bake coarser occlusion, which is quicker")
  .parse();

for (const [name, file] of files) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;
  const bytes = await ASSETS[file](command.opts<AssetOptions>());
  await writeFile(new URL(`../assets/${file}`, import.meta.url), bytes);
  console.log(`assets/${file}: ${Math.round(bytes.length / 1000)} kB`);
}
