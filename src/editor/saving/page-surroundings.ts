import { factSelector, type PageFacts } from "../../project/page-html";
import { BrowserStore } from "./browser-store";
import type { Send } from "./save-to-disk";
import type { ProjectStore } from "./stored-project";

/** All that saving needs of the page that it runs on. */
export interface SavingSurroundings {
  store: ProjectStore;
  send: Send;
  /** Tells apart the folders that are served at one address. */
  folder?: string;
  /** The scene file that the server lets the editor write. */
  savePath?: string;
  warnBeforeLeaving?: (isAtRisk: () => boolean) => void;
}

export function pageSurroundings(): SavingSurroundings {
  const fact = (name: keyof PageFacts): string | undefined =>
    document.querySelector<HTMLMetaElement>(factSelector(name))?.content;
  // Asks the browser not to clear the autosaves when it runs short of room. It may say no.
  void navigator.storage?.persist?.().catch(() => undefined);
  return {
    store: new BrowserStore(),
    send: (route, request) => fetch(`/${route}`, request),
    folder: fact("folder"),
    savePath: fact("save"),
    warnBeforeLeaving: (isAtRisk) =>
      window.addEventListener("beforeunload", (event) => {
        if (isAtRisk()) event.preventDefault();
      }),
  };
}
