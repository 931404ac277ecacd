import webpack, { type Configuration } from "webpack";
import configurations from "../webpack.config.js";
import { PACKAGE_FOLDER } from "./package-folder";

/** The page's unminified build, which is quick to make and readable in a stack trace. */
export function developmentApp(scene?: string): Configuration {
  return configurations({ development: true, scene }).filter((each) => each.name === "app")[0];
}

/** Runs one webpack build, and returns the folder that it wrote. */
export async function bundle(configuration: Configuration): Promise<string> {
  const stats = await new Promise<webpack.Stats | undefined>((resolve, reject) => {
    webpack(configuration, (error, result) => (error ? reject(error) : resolve(result)));
  });
  if (stats?.hasErrors()) throw new Error(stats.toString("errors-only"));
  return configuration.output?.path ?? PACKAGE_FOLDER;
}
