/** Makes a static site of a project. The command line and the editor both get theirs here. */
import * as z from "zod";
import { EmberwalkError, type Problem } from "../core/error";
import { foldName } from "../core/match-name";
import { JsonFile } from "../scene-file/json-file";
import { readSceneFile } from "../scene-file/read-scene";
import { pickText } from "../scene-file/text";
import { writeScene } from "../scene-file/write-scene";
import { digestOf } from "./digest";
import type { FileLocation, FileSource } from "./file-source";
import { gatherFiles, type GatheredFiles } from "./gather-files";
import { APP_FOLDER, OFFLINE_WORKER, withFacts, withTitle } from "./page-html";
import { encodePath, extensionOf } from "./paths";
import { projectName, tidyEntryPath, withoutSharedFolder } from "./project-paths";

export interface Site {
  /** By path, in the order in which to put them on a server: what names a file comes after it. */
  files: Map<string, Uint8Array>;
  /** Which of them are the author's: the scene and all that it names. */
  sceneFiles: string[];
  warnings: Problem[];
}

export interface PublishOptions {
  /** Publishes in spite of missing textures and materials. Default false. */
  allowMissing?: boolean;
  signal?: AbortSignal;
  /** `fraction` runs from 0 to 1 within each step. */
  onProgress?: (step: "scene" | "viewer", fraction: number) => void;
}

/** Only textures or materials are missing, so `allowMissing` would let the publish through. */
export class MissingLooksError extends EmberwalkError {}

/** Lists a site's files, and so marks a folder as one that may be published over. */
export const SITE_RECORD = "emberwalk-site.json";

/** The build's list of what a visitor's page can load, which leaves out editor and workshop. */
const VIEWER_RECORD = `${APP_FOLDER}viewer.json`;

const viewerSchema = z.object({ page: z.string(), worker: z.string(), files: z.array(z.string()) });
const siteSchema = z.object({ emberwalkSite: z.int(), files: z.array(z.string()) });

/** Without it, GitHub Pages leaves out every folder whose name starts with an underscore. */
const NO_JEKYLL = ".nojekyll";
const PAGE = "index.html";
const OWN_FILES = [PAGE, OFFLINE_WORKER, SITE_RECORD, NO_JEKYLL];

/** Hosts may shrink pictures and scripts on the way, but leave these alone. */
const VERIFIED_KINDS = ["json", "glb", "bin"];

const encoder = new TextEncoder();

/**
 * @param app The built page: a folder that holds `_emberwalk/`.
 * @throws EmberwalkError that names each file that is missing or bad.
 */
export async function buildStaticSite(
  location: FileLocation,
  app: FileSource,
  { allowMissing = false, signal, onProgress }: PublishOptions = {},
): Promise<Site> {
  const project = await gatherFiles(location, {
    signal,
    onProgress: ({ fraction }) => onProgress?.("scene", fraction),
  });
  const { scene, errors, leftOut } = project;
  if (!scene || errors.length > 0) throw new EmberwalkError([...errors, ...leftOut]);
  if (leftOut.length > 0 && !allowMissing) throw new MissingLooksError(leftOut);
  const own = authorsFiles(project, location.path);

  const viewer = await readViewer(app, signal);
  const files = new Map(own.files);
  let viewerFilesRead = 0;
  const readViewerFile = async (path: string): Promise<[string, Uint8Array]> => {
    const bytes = await app.read(path, { signal });
    onProgress?.("viewer", ++viewerFilesRead / viewer.files.length);
    return [path, bytes];
  };
  for (const [path, bytes] of await Promise.all(viewer.files.map(readViewerFile))) {
    files.set(path, bytes);
  }

  const title = pickText(scene.title ?? "", []) || projectName(location.path);
  const facts = { scene: `./${encodePath(own.scenePath)}`, published: `./${OFFLINE_WORKER}` };
  files.set(PAGE, encoder.encode(withTitle(withFacts(viewer.page, facts), title)));
  const worker = await offlineWorker(files, await app.read(viewer.worker, { signal }));
  files.set(NO_JEKYLL, new Uint8Array());
  files.set(OFFLINE_WORKER, worker);
  files.set(SITE_RECORD, writeSiteRecord([...files.keys()]));
  return { files, sceneFiles: [...own.files.keys()], warnings: [...leftOut, ...project.warnings] };
}

export function writeSiteRecord(files: string[]): Uint8Array {
  return encoder.encode(`${JSON.stringify({ emberwalkSite: 1, files }, undefined, 2)}\n`);
}

/** The files that a publish wrote, or undefined if this is not the record of one. */
export function readSiteRecord(bytes: Uint8Array): string[] | undefined {
  try {
    const record = siteSchema.safeParse(new JsonFile(bytes, SITE_RECORD).value);
    return record.data?.files.map(tidyEntryPath);
  } catch (error) {
    if (error instanceof EmberwalkError) return undefined;
    throw error;
  }
}

/** Scenes go out as plain JSON, so an author's comments stay at home. */
function authorsFiles(
  project: GatheredFiles,
  path: string,
): { files: Map<string, Uint8Array>; scenePath: string } {
  const { files, shared } = withoutSharedFolder(project.files);
  const scenePath = path.slice(shared.length);
  for (const [name, bytes] of files) {
    const { document } = extensionOf(name) === "json" ? readSceneFile(bytes, name) : {};
    if (document !== undefined) files.set(name, encoder.encode(writeScene(document)));
    if (!OWN_FILES.includes(foldName(name)) && !foldName(name).startsWith(APP_FOLDER)) continue;
    throw new EmberwalkError({
      message: `"${name}" has a name that the site needs for a file of its own.`,
      hint: "Rename it.",
    });
  }
  return { files, scenePath };
}

async function readViewer(
  app: FileSource,
  signal?: AbortSignal,
): Promise<z.output<typeof viewerSchema>> {
  const bytes = await app.read(VIEWER_RECORD, { signal });
  return viewerSchema.parse(new JsonFile(bytes, VIEWER_RECORD).value);
}

/**
 * The service worker holds a digest of every file, so any change makes browsers fetch it anew. Where
 * the digest is also checked, a site that is only half uploaded is not taken for the new version.
 */
async function offlineWorker(
  files: Map<string, Uint8Array>,
  script: Uint8Array,
): Promise<Uint8Array> {
  const entries = await Promise.all(
    [...files].map(async ([path, bytes]) => {
      const revision = await digestOf(bytes);
      const isVerified = VERIFIED_KINDS.includes(extensionOf(path));
      const integrity = isVerified ? `sha256-${revision}` : undefined;
      return { url: `./${encodePath(path)}`, revision, integrity };
    }),
  );
  const code = new TextDecoder().decode(script);
  return encoder.encode(`self.SITE_FILES = ${JSON.stringify(entries)};\n${code}`);
}
