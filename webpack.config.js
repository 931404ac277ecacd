import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import HtmlWebpackPlugin from "html-webpack-plugin";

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
    plugins: names.map(
      (name) => new HtmlWebpackPlugin({ filename: `${name}.html`, chunks: [name] }),
    ),
  };
}

/** @param {{ page?: string }} env */
export default (env = {}) => [testPages(env.page)];
