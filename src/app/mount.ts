import type { Problem } from "../core/error";
import { mountHud } from "../hud/hud";
import type { WalkthroughOptions } from "../walkthrough/api";
import { Runner } from "../walkthrough/runner";

/** A walkthrough on a page, with its first load under way. */
interface Mounted {
  runner: Runner;
  ready: Promise<void>;
}

/** What only the full page does. */
interface PageExtras {
  acceptsDrops: boolean;
  /** Shown with the first scene's own warnings. */
  warnings: Problem[];
  /** Someone else opens the first scene, as the editor does. */
  waits?: boolean;
}

/** Fills `element` with a walkthrough and its interface, and starts loading the scene. */
export function mount(
  element: HTMLElement,
  options: WalkthroughOptions,
  extras: PageExtras = { acceptsDrops: false, warnings: [] },
): Mounted {
  const root = element.appendChild(document.createElement("div"));
  root.style.cssText = "position:relative;width:100%;height:100%;overflow:hidden";
  const runner = new Runner(root, options);
  const unmountHud = mountHud(runner, { acceptsDrops: extras.acceptsDrops });
  runner.disposed.addEventListener("abort", () => {
    unmountHud();
    root.remove();
  });
  const ready = extras.waits
    ? new Promise<void>((resolve) => runner.onVisit(() => resolve()))
    : runner.load(options.scene ?? "");
  // A failure is on the page already, so a caller who never awaits `ready` has missed nothing.
  ready.then(() => runner.visit.parts.report.warn(...extras.warnings)).catch(() => undefined);
  return { runner, ready };
}
