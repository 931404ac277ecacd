// Writes _emberwalk/viewer.json, which tells `publish` what a visitor's page is made of.
import webpack from "webpack";

/** Code that only authors need. It is loaded on demand, and never published. */
const AUTHORING = /[\\/]src[\\/](editor|workshop)[\\/]/;

export class ViewerListPlugin {
  /** @param {{ entries: string[], worker: string }} options The names of entry points. */
  constructor(options) {
    this.options = options;
  }

  /** @param {webpack.Compiler} compiler */
  apply(compiler) {
    const name = ViewerListPlugin.name;
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name, stage }, () => {
        const list = {
          page: compilation.getAsset("index.html")?.source.source().toString(),
          worker: compilation.entrypoints.get(this.options.worker)?.getFiles()[0],
          files: visitorsFiles(compilation, this.options.entries),
        };
        const source = new webpack.sources.RawSource(JSON.stringify(list));
        compilation.emitAsset("_emberwalk/viewer.json", source);
      });
    });
  }
}

/**
 * Every chunk, worker and asset that the entries can load, short of those that hold authors' code.
 * @param {webpack.Compilation} compilation
 * @param {string[]} entries
 */
function visitorsFiles(compilation, entries) {
  /** @type {Set<webpack.ChunkGroup>} */
  const groups = new Set(entries.flatMap((entry) => compilation.entrypoints.get(entry) ?? []));
  for (const entry of groups) {
    const stray = authoringModule(compilation, entry);
    const message = `${stray} is in every visitor's download. Load it with import().`;
    if (stray) compilation.errors.push(new webpack.WebpackError(message));
  }
  for (const group of groups) {
    for (const next of [...group.childrenIterable, ...group.asyncEntrypointsIterable]) {
      if (!authoringModule(compilation, next)) groups.add(next);
    }
  }
  const chunks = [...groups].flatMap((group) => group.chunks);
  const files = new Set(chunks.flatMap((chunk) => [...chunk.files, ...chunk.auxiliaryFiles]));
  return [...files].filter((file) => compilation.getAsset(file)).sort();
}

/**
 * @param {webpack.Compilation} compilation
 * @param {webpack.ChunkGroup} group
 */
function authoringModule({ chunkGraph, compiler }, group) {
  return group.chunks
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((module) =>
      "modules" in module ? /** @type {webpack.Module[]} */ (module.modules) : module,
    )
    .map((module) => module.nameForCondition()?.replace(compiler.context, "") ?? "")
    .find((file) => AUTHORING.test(file) && !file.includes("node_modules"));
}
