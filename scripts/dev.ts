// Serves a scene with a page that rebuilds and reloads as the source changes.
import { program } from "commander";
import webpack from "webpack";
import WebpackDevServer from "webpack-dev-server";
import { sceneSite } from "../src/cli/site";
import { developmentApp } from "./bundle";
import { PACKAGE_FOLDER } from "./package-folder";

program
  .name("npm run dev --")
  .argument("[scene]", "a scene file or a model; default: the garden")
  .option("--port <number>", "default: the first free one from 8080")
  .parse();

const site = sceneSite(program.args.at(0), PACKAGE_FOLDER);
const { port } = program.opts<{ port?: string }>();
const compiler = webpack({
  ...developmentApp(site.sceneUrl),
  devtool: "eval-cheap-module-source-map",
});
const server = new WebpackDevServer(
  {
    host: "127.0.0.1",
    port: port ?? "auto",
    static: false,
    hot: false,
    setupMiddlewares: (middlewares) => [...middlewares, site.handle],
  },
  compiler,
);
await server.start();
