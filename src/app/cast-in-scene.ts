// The workshop's "Use in a scene": what joins it to the walkthrough and to the editor's projects.
import { EmberwalkError } from "../core/error";
import { Saving } from "../editor/saving/saving";
import { draftLocation, type Draft } from "../project/draft";
import { locateUrl } from "../project/http-source";
import type { WalkthroughOptions } from "../walkthrough/api";
import { bareFloor, castIn } from "../workshop/cast-in";
import type { Casting } from "../workshop/scene-door";
import { mount } from "./mount";
import { publicFace } from "./public-face";

export function walkWith(
  element: HTMLElement,
  casting: Casting,
  options: WalkthroughOptions,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const { runner } = mount(
    element,
    { ...options, keys: "page" },
    { acceptsDrops: false, warnings: [], waits: true },
  );
  const ready = runner.open(async () => {
    const draft = castIn((await startingPoint(casting, options.scene)).draft, casting);
    const view = casting.role === "avatar" ? "third-person" : "first-person";
    return draftLocation({ ...draft, document: { ...(draft.document as object), view } });
  });
  // A failure is shown on the page.
  ready.catch(() => undefined);
  window.emberwalk = publicFace(runner, ready);
  signal.addEventListener("abort", () => runner.dispose());
}

/** The editor goes on from the newest unsaved work, so that is how it is handed over. */
export async function addToProject(casting: Casting, scene?: string): Promise<string> {
  const { saving, draft } = await startingPoint(casting, scene);
  if (draft === saving.opening) saving.keep(castIn(draft, casting));
  else saving.begin(castIn(draft, casting));
  await saving.flush();
  if (saving.failure) throw saving.failure;
  const address = new URL(location.href);
  address.searchParams.delete("workshop");
  address.searchParams.set("edit", "");
  return address.href;
}

/** The scene as the editor would open it, unsaved work included. */
async function startingPoint(
  { place }: Casting,
  scene?: string,
): Promise<{ saving: Saving; draft: Draft }> {
  const saving = await Saving.start(scene ? locateUrl(scene, document.baseURI) : undefined);
  const draft = place === "floor" ? bareFloor() : saving.opening;
  if (!draft) throw new EmberwalkError(saving.startProblems);
  return { saving, draft };
}
