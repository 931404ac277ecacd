// The page under `?edit`. It is loaded on demand, so that no visitor downloads the editor.
import { h, render } from "preact";
import { EditorApp } from "../editor/editor-app";
import { Saving } from "../editor/saving/saving";
import { OpeningScreen } from "../editor/start-screen";
import { locateUrl } from "../project/http-source";
import type { Runner } from "../walkthrough/runner";

/**
 * Fills an element with the editor, which takes the walkthrough into its own view.
 * @param scene The address of the served scene, if there is one.
 */
export async function editPage(
  element: HTMLElement,
  runner: Runner,
  scene?: string,
): Promise<void> {
  element.textContent = "";
  render(h(OpeningScreen, {}), element);
  const saving = await Saving.start(scene ? locateUrl(scene, document.baseURI) : undefined);
  render(h(EditorApp, { runner, saving }), element);
}
