import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import sirv from "sirv";
import { PACKAGE_FOLDER } from "../../scripts/package-folder";
import { runsInNode } from "./in-node";

const BENCH_FOLDER = path.join(PACKAGE_FOLDER, "bench");
/** An isolated page gets a clock that ticks in microseconds, not tenths of a millisecond. */
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export interface Site {
  url: string;
  close(): void;
}

/** Each folder of bench/ with a `page.ts` or a `node.ts` is a benchmark. */
export function benchmarkNames(): string[] {
  return readdirSync(BENCH_FOLDER).filter((name) => existsSync(entryOf(name)) || runsInNode(name));
}

/** Serves a benchmark's page on loopback, with the files of assets/ beside it. */
export async function serveBenchmark(name: string, port = 0): Promise<Site> {
  const page = sirv(process.env.EMBERWALK_BENCH ?? (await build(name)), { dev: true });
  const assets = sirv(path.join(PACKAGE_FOLDER, "assets"), { dev: true });
  const server = createServer((request, response) => {
    for (const [header, value] of Object.entries(ISOLATION)) response.setHeader(header, value);
    page(request, response, () => assets(request, response));
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", resolve);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Builds it exactly as the visitor's page is built, since a bundler changes what gets inlined. */
async function build(name: string): Promise<string> {
  const { bundle } = await import("../../scripts/bundle");
  const { default: configurations } = await import("../../webpack.config.js");
  const { default: HtmlWebpackPlugin } = await import("html-webpack-plugin");
  const [app] = configurations().filter((each) => each.name === "app");
  const templateContent = readFileSync(path.join(BENCH_FOLDER, "harness/index.html"), "utf8");
  return bundle({
    ...app,
    name: `bench-${name}`,
    entry: { page: entryOf(name) },
    output: { ...app.output, path: path.join(PACKAGE_FOLDER, ".cache/bench", name) },
    // glTF-Transform, which builds models on the page, names Node's modules but loads none there.
    externals: /^node:/,
    plugins: [new HtmlWebpackPlugin({ templateContent, scriptLoading: "module" })],
  });
}

function entryOf(name: string): string {
  return path.join(BENCH_FOLDER, name, "page.ts");
}
