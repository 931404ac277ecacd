import type { Runner } from "../walkthrough/runner";
import { readViewLink } from "../walkthrough/view-link";
import { type VisitorActions, visitorActions } from "../walkthrough/visitor-actions";
import { drawLayer } from "./layer";

/** Only our own page has this. */
const OWN_PAGE = 'meta[name="emberwalk-scene"]';

interface HudOptions {
  /** Whether a model can be dropped here, which a failed start then suggests. */
  acceptsDrops: boolean;
}

/** Gives a walkthrough the visitor's interface. Returns a function that removes it. */
export function mountHud(runner: Runner, { acceptsDrops }: HudOptions): () => void {
  const { root, status, preferences, options } = runner;
  const life = new AbortController();
  const actions = visitorActions(runner);
  // An embedded walkthrough may take the keys of its page too, but not its title or its address.
  const isPage = options.keys === "page" && document.querySelector(OWN_PAGE) !== null;
  drawLayer(root, { status, preferences, actions, isPage, acceptsDrops }, life.signal);
  if (isPage) followLinks(runner, actions, life.signal);
  return () => life.abort();
}

/** Shows the view that the page's address names: in the first scene, and whenever it changes. */
function followLinks(runner: Runner, actions: VisitorActions, signal: AbortSignal): void {
  const follow = (): void => {
    const view = readViewLink(location.hash);
    if (view && runner.current) actions.showView(view);
  };
  let isFirst = true;
  const stop = runner.onVisit(() => {
    if (isFirst) follow();
    isFirst = false;
  });
  window.addEventListener("hashchange", follow, { signal });
  signal.addEventListener("abort", stop);
}
