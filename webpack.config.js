import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import HtmlWebpackPlugin from "html-webpack-plugin";
import MinimizerPlugin from "minimizer-webpack-plugin";
import webpack from "webpack";
import { ViewerListPlugin } from "./scripts/viewer-list-plugin.js";

const configFile = fileURLToPath(import.meta.url);
const root = path.dirname(configFile);

/**
 * What every bundle shares. Types are checked by `npm run typecheck`, not here.
 * @param {string} name
 * @param {boolean} development
 * @returns {import("webpack").Configuration}
 */
function base(name, development) {
  return {
    name,
    context: root,
    mode: development ? "development" : "production",
    devtool: false,
    cache: {
      type: "filesystem",
      cacheDirectory: path.join(root, ".cache/webpack"),
      buildDependencies: { config: [configFile] },
    },
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true } },
        { test: /\.(wgsl|glsl|css)$/, type: "asset/source" },
      ],
    },
    performance: false,
    stats: "errors-warnings",
  };
}

/** glTF-Transform imports Node's modules for its reader of files on disk, which no page calls. */
function withoutNodeModules() {
  return new webpack.IgnorePlugin({ resourceRegExp: /^node:/, contextRegExp: /@gltf-transform/ });
}

/**
 * The visitor's page, and the module that other pages import. All but index.html lies under
 * `_emberwalk/`, so that nothing collides with an author's files when a scene's folder is served at
 * the same root.
 * @param {boolean} development
 * @param {string} scene The page's default scene. Servers and published sites fill in their own.
 * @returns {import("webpack").Configuration}
 */
function app(development, scene) {
  const page = readFileSync(path.join(root, "src/app/index.html"), "utf8");
  const filename = development ? "_emberwalk/[name].js" : "_emberwalk/[name].[contenthash:8].js";
  return {
    ...base("app", development),
    entry: {
      page: "./src/app/page.ts",
      library: {
        import: "./src/app/index.ts",
        filename: "_emberwalk/emberwalk.js",
        library: { type: "module" },
      },
      offline: "./src/app/offline-worker.ts",
    },
    output: {
      path: path.join(root, development ? ".cache/app" : "dist/app"),
      module: true,
      filename,
      chunkFilename: filename,
      assetModuleFilename: "_emberwalk/[name].[contenthash:8][ext]",
      clean: true,
    },
    optimization: {
      // Page and library share all but a few lines. Workers stay whole: split, one can wait for ever
      // for a chunk that holds only assets, and so is never written.
      splitChunks: {
        chunks: (chunk) =>
          chunk.name !== "offline" && (chunk.canBeInitial() || !chunk.hasRuntime()),
      },
      // Many times quicker than the default minimiser, for a download a few per cent larger.
      minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.esbuildMinify })],
    },
    plugins: [
      withoutNodeModules(),
      new HtmlWebpackPlugin({
        templateContent: page.replace("SCENE_URL", () => scene),
        chunks: ["page"],
        scriptLoading: "module",
      }),
      new ViewerListPlugin({ entries: ["page", "library"], worker: "offline" }),
    ],
  };
}

/**
 * The `emberwalk` command. Its libraries stay in node_modules.
 * @returns {import("webpack").Configuration}
 */
function cli() {
  const shared = base("cli", false);
  return {
    ...shared,
    target: "node20",
    entry: {
      main: "./src/cli/main.ts",
      workshop: { import: "./src/cli/workshop-api.ts", library: { type: "module" } },
    },
    output: {
      path: path.join(root, "dist/cli"),
      filename: "[name].js",
      chunkFilename: "[name].js",
      module: true,
      clean: true,
    },
    externals: /^[^./]/,
    externalsType: "module-import",
    // The command finds the package's folders from import.meta.url, so that must stay live.
    module: { ...shared.module, parser: { javascript: { importMeta: false, url: false } } },
    optimization: { minimize: false },
  };
}

/**
 * Pages that drive one part of the product alone: `test/browser/pages/NAME.ts` becomes `NAME.html`.
 * @param {string | undefined} only The one page to build; otherwise all of them.
 * @returns {import("webpack").Configuration}
 */
function testPages(only) {
  const folder = path.join(root, "test/browser/pages");
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const names = files
    .filter((file) => file.endsWith(".ts"))
    .map((file) => path.basename(file, ".ts"))
    .filter((name) => !only || name === only);
  return {
    ...base("test-pages", true),
    entry: Object.fromEntries(names.map((name) => [name, path.join(folder, `${name}.ts`)])),
    output: { path: path.join(root, ".cache/test-pages") },
    plugins: [
      withoutNodeModules(),
      ...names.map((name) => new HtmlWebpackPlugin({ filename: `${name}.html`, chunks: [name] })),
    ],
  };
}

/**
 * @param {{ page?: string, development?: boolean, scene?: string }} env
 * @returns {import("webpack").Configuration[]}
 */
export default (env = {}) => [
  app(env.development ?? false, env.scene ?? ""),
  cli(),
  testPages(env.page),
];
