import { readFile, rm } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { PACKAGE_FOLDER } from "../package-folder";

/** The worker's address is left for the user's bundler to find, under the name that it is built as. */
const builtWorkerName: Plugin = {
  name: "built worker name",
  setup(bundler) {
    bundler.onLoad({ filter: /sprite-painter\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace("sprite-worker.ts", "sprite-worker.js"),
      loader: "ts",
    }));
  },
};

/** Plain modules that import Babylon and the other libraries by name, so the user's own copy is used. */
export async function writeParticleLibrary(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await build({
    absWorkingDir: PACKAGE_FOLDER,
    entryPoints: ["src/particles-gpu/index.ts", "src/particles-gpu/sprite-worker.ts"],
    outdir: folder,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    packages: "external",
    loader: { ".wgsl": "text", ".glsl": "text" },
    plugins: [builtWorkerName],
  });
}
