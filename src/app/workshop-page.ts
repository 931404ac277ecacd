// The page under `?workshop`. It is loaded on demand, so that no visitor downloads the workshop.
import { h, render } from "preact";
import { baseName, decodePath } from "../project/paths";
import type { WalkthroughOptions } from "../walkthrough/api";
import type { SceneDoor } from "../workshop/scene-door";
import { Bench } from "../workshop/state/bench";
import { openAll } from "../workshop/state/files";
import { listMethods } from "../workshop/state/methods";
import { inWorker } from "../workshop/worker/in-worker";
import { Workshop } from "../workshop/workshop";

/**
 * Fills an element with the workshop.
 *
 * @param options For a walk in a scene. Its `scene` is the served one.
 * @param files The addresses of files to open at the start.
 */
export function workshopPage(
  element: HTMLElement,
  options: WalkthroughOptions,
  files: string[],
): void {
  const { scene } = options;
  const door: SceneDoor = {
    servedName: scene ? baseName(decodePath(scene)) : undefined,
    walk: async (view, casting, signal) =>
      (await import("./cast-in-scene")).walkWith(view, casting, options, signal),
    addToProject: async (casting) => (await import("./cast-in-scene")).addToProject(casting, scene),
  };
  const bench = new Bench(inWorker());
  document.title = "Workshop · Emberwalk";
  element.textContent = "";
  render(h(Workshop, { bench, door }), element);

  void listMethods(bench);
  const origins = files.filter(Boolean).map((url) => ({ url, pageUrl: document.baseURI }));
  if (origins.length > 0) void openAll(bench, origins);
}
