import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Problem } from "../core/error";
import { DiskFolder } from "./disk-folder";

/** The scene that is shown when none is named, from the package's folder. */
export const DEFAULT_SCENE = "scenes/garden.scene.json";

/** The scenes that ship share one folder of models, so they may reach both of these. */
const SHIPPED_SCENES = "scenes";
const SHIPPED_FOLDERS = [SHIPPED_SCENES, "assets"];

export interface DiskLocation {
  source: DiskFolder;
  path: string;
}

/** A scene or model named on the command line, and the folder that it may draw on: its own. */
export function locateFile(file: string, packageFolder: string): DiskLocation {
  const folder = path.dirname(path.resolve(file));
  const name = path.basename(file);
  if (!isSameFolder(folder, path.join(packageFolder, SHIPPED_SCENES))) {
    return { source: new DiskFolder(folder, { entry: name }), path: name };
  }
  const source = new DiskFolder(packageFolder, { only: SHIPPED_FOLDERS });
  return { source, path: `${SHIPPED_SCENES}/${name}` };
}

/** Names a problem's file as the user would from their shell, given how they named the scene. */
export function asUserNamed(problem: Problem, file: string, location: DiskLocation): Problem {
  if (problem.file === undefined || problem.file === location.path) return { ...problem, file };
  const fromScene = path.posix.relative(
    path.posix.dirname(`/${location.path}`),
    `/${problem.file}`,
  );
  return { ...problem, file: path.join(path.dirname(file), fromScene) };
}

function isSameFolder(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}
