import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import send from "send";
import { EmberwalkError } from "../core/error";
import { PROBLEM_MEDIA_TYPE } from "../project/file-source";
import { decodePath, encodePath } from "../project/paths";
import { folderOf } from "../project/project-paths";
import type { DiskFolder } from "./disk-folder";
import { DEFAULT_SCENE, locateFile, type DiskLocation } from "./locate";

const SCENE_FILE = /\.scene\.json$/i;

/** A scene's folder on the web. */
export interface SceneSite {
  location: DiskLocation;
  /** The URL of the scene or model, from the site's root. */
  sceneUrl: string;
  /** Middleware: sends the file asked for, or else calls `next` if given, or else says why not. */
  handle: (request: IncomingMessage, response: ServerResponse, next?: () => void) => void;
}

/**
 * Serves the folder of a scene or model at the root, and nothing outside it.
 *
 * @param file Undefined for the default scene.
 */
export function sceneSite(file: string | undefined, packageFolder: string): SceneSite {
  const location = locateFile(file ?? path.join(packageFolder, DEFAULT_SCENE), packageFolder);
  const sceneFolder = folderOf(location.path);
  return {
    location,
    sceneUrl: `/${encodePath(location.path)}`,
    handle(request, response, next) {
      const asked = requestedPath(request);
      // Shipped scenes are at the root as well, as any other scene is.
      const wanted = asked.includes("/") ? asked : sceneFolder + asked;
      const sending =
        wanted !== asked && SCENE_FILE.test(asked)
          ? sendSceneAtRoot(location.source, wanted, response)
          : sendFile(location.source, wanted, request, response);
      sending.catch((error: unknown) => (next ? next() : refuse(response, 404, error)));
    },
  };
}

/** Sends a scene from one folder down, with its paths made to lead from the root. */
async function sendSceneAtRoot(
  folder: DiskFolder,
  file: string,
  response: ServerResponse,
): Promise<void> {
  const text = new TextDecoder().decode(await folder.read(file));
  response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-cache" });
  response.end(text.replaceAll('"../', '"'));
}

/** The path that a request asks for: unescaped, and without the first slash or the query. */
export function requestedPath(request: IncomingMessage): string {
  return decodePath((request.url ?? "/").split("?", 1)[0]).slice(1);
}

/** @throws EmberwalkError, before anything is sent, if the folder refuses the file. */
export async function sendFile(
  folder: DiskFolder,
  file: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { realPath } = await folder.find(file);
  // The browser may keep a copy, but has to ask each time whether it still holds.
  response.setHeader("Cache-Control", "no-cache");
  send(request, encodeURIComponent(path.basename(realPath)), {
    root: path.dirname(realPath),
    dotfiles: "allow",
    index: false,
    // It is only good to the second, whereas the ETag notices every save.
    lastModified: false,
  }).pipe(response);
}

/** Answers with the cause and the way out, so that the page can say just what `check` says. */
export function refuse(response: ServerResponse, status: number, error: unknown): void {
  const isOurs = error instanceof EmberwalkError;
  const problem = isOurs ? error.problems[0] : { message: "The server met a fault of its own." };
  response.writeHead(isOurs ? status : 500, {
    "Content-Type": PROBLEM_MEDIA_TYPE,
    "Cache-Control": "no-store",
  });
  response.end(JSON.stringify(problem));
}
