import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { PageFacts } from "../project/page-html";
import { encodePath, extensionOf, MODEL_EXTENSIONS } from "../project/paths";
import { sceneNameFor } from "../project/project-paths";
import type { DiskLocation } from "./locate";

const FOLDER_NAME_LETTERS = 16;

/**
 * A site that was once tried at this address has left its service worker in the browser, which
 * would show that site for ever. The browser looks here for its successor, and this one bows out.
 */
export const RETIRING_WORKER = `addEventListener("install", () => skipWaiting());
addEventListener("activate", async () => {
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url);
});
`;

/** The scene file that the editor saves: the one that is served, or a new one beside a model. */
export function savedScenePath(served: string): string {
  return MODEL_EXTENSIONS.includes(extensionOf(served)) ? sceneNameFor(served) : served;
}

/** What the page is told. Once a model's scene file has been saved, an editor opens that instead. */
export function factsFor({ source, path: served }: DiskLocation, canSave: boolean): PageFacts {
  const save = canSave ? savedScenePath(served) : undefined;
  const scene = save && existsSync(path.join(source.root, save)) ? save : served;
  const folder = createHash("sha256").update(source.root).digest("hex");
  return { scene: `/${encodePath(scene)}`, folder: folder.slice(0, FOLDER_NAME_LETTERS), save };
}
