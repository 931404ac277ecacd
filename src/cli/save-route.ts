import { readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { EmberwalkError, type Problem } from "../core/error";
import { foldName } from "../core/match-name";
import { checkFileSize } from "../project/file-source";
import { APP_FOLDER } from "../project/page-html";
import { folderOf, isHidden, tidyEntryPath } from "../project/project-paths";
import { CHANGED_ON_DISK, REVISION_HEADER, revisionOf } from "../project/save-protocol";
import { assetKindOf } from "../project/size-report";
import { readSceneFile } from "../scene-file/read-scene";
import { exists, isInside, placeInside, unwritable, writeAtomically } from "./atomic-write";
import { refuse } from "./site";

const STATUS = { saved: 204, forbidden: 403, taken: 409, lengthRequired: 411, failed: 422 };

class Refusal extends EmberwalkError {
  constructor(
    readonly status: number,
    problem: Problem,
  ) {
    super(problem);
  }
}

/** Writes one scene file, and new assets in its folder, for the editor's page and no other. */
export class SaveRoute {
  /** A check of the disk and the write that follows it must not be interleaved with another. */
  private lastWrite: Promise<unknown> = Promise.resolve();
  private readonly folder: string;

  /**
   * @param root The folder that is served.
   * @param scenePath The scene file's path in it.
   */
  constructor(
    root: string,
    readonly scenePath: string,
  ) {
    this.folder = path.join(root, folderOf(scenePath));
  }

  async handle(file: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const revision = checkSender(request);
      const name = this.nameInFolder(file);
      const content = await readBody(request, file);
      const write = this.lastWrite.then(() =>
        file === this.scenePath
          ? this.writeScene(name, content, revision)
          : this.writeAsset(name, content),
      );
      this.lastWrite = write.catch(() => undefined);
      await write;
      response.writeHead(STATUS.saved).end();
    } catch (error) {
      refuse(response, error instanceof Refusal ? error.status : STATUS.failed, error);
    }
  }

  private nameInFolder(file: string): string {
    const home = folderOf(this.scenePath);
    const name = tidyEntryPath(file).slice(home.length);
    // Nothing that a browser or a tool would run is an asset.
    const isKnown = assetKindOf(name) !== undefined || name.endsWith(".scene.json");
    const isAsset = isKnown && !foldName(name).startsWith(APP_FOLDER);
    if (file === this.scenePath || (file === home + name && isAsset && !isHidden(name)))
      return name;
    throw new Refusal(STATUS.forbidden, {
      message: `"${file}" is neither the scene that is served nor an asset in its folder.`,
      hint: "Only the scene file, and models, pictures, motions and sounds, are saved.",
    });
  }

  private async writeScene(name: string, content: Uint8Array, revision: string): Promise<void> {
    const { document, errors } = readSceneFile(content, name);
    if (document === undefined) throw new EmberwalkError(errors);
    const file = await this.resolve(name);
    if ((await revisionOf(await readIfThere(file))) !== revision) {
      throw new Refusal(CHANGED_ON_DISK, {
        message: `"${name}" has changed on disk since the editor read it.`,
        hint: "Choose which of the two to keep.",
      });
    }
    await writeAtomically(file, content);
  }

  private async writeAsset(name: string, content: Uint8Array): Promise<void> {
    const file = await this.resolve(name);
    const there = await readIfThere(file);
    if (!there) return writeAtomically(file, content);
    if (there.equals(content)) return;
    throw new Refusal(STATUS.taken, {
      message: `The scene's folder has a different file called "${name}" already, and it was left as it is.`,
      hint: "Move or rename that file, and save again.",
    });
  }

  /** A link is written through, so that it stays a link; but never to a place outside. */
  private async resolve(name: string): Promise<string> {
    const file = await placeInside(this.folder, name);
    if (!(await exists(file))) return file;
    const target = await realpath(file).catch(() => undefined);
    if (target && isInside(target, await realpath(this.folder))) return target;
    throw new Refusal(STATUS.forbidden, {
      message: `"${name}" is a link that leads outside the scene's folder.`,
      hint: "Serve the file itself.",
    });
  }
}

/**
 * Browsers name the sending page's origin, and no page can change that. The scene's own HTML files
 * have none, as they are served in a sandbox.
 *
 * @returns The revision that the page knows.
 */
function checkSender({ headers }: IncomingMessage): string {
  const revision = headers[REVISION_HEADER];
  const isOwnPage =
    headers.origin === `http://${headers.host}` &&
    (headers["sec-fetch-site"] ?? "same-origin") === "same-origin";
  if (isOwnPage && typeof revision === "string") return revision;
  throw new Refusal(STATUS.forbidden, { message: "Only the editor's own page may save." });
}

/** An upload that breaks off rejects, and so nothing is written. */
function readBody(request: IncomingMessage, file: string): Promise<Buffer> {
  const bytes = Number(request.headers["content-length"]);
  if (!Number.isInteger(bytes)) {
    throw new Refusal(STATUS.lengthRequired, { message: "A file must come with its length." });
  }
  checkFileSize(file, bytes);
  return buffer(request);
}

async function readIfThere(file: string): Promise<Buffer | undefined> {
  if (!(await exists(file))) return undefined;
  return readFile(file).catch((error: unknown) => Promise.reject(unwritable(file, error)));
}
