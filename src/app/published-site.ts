import { factSelector } from "../project/page-html";

/** What shows that someone is using the page. */
const INPUT_EVENTS = ["pointerdown", "keydown", "wheel"];

/** The address of the service worker, if this page is a published site. */
export function offlineWorkerUrl(): string | undefined {
  return document.querySelector<HTMLMetaElement>(factSelector("published"))?.content;
}

/**
 * Keeps a published site for use offline, and takes up a new version of it: at once if nobody has
 * touched the page yet, and else when it is next loaded.
 *
 * @param loaded Settles when the scene's own downloads are over, and copying would not slow them.
 */
export async function keepOffline(workerUrl: string, loaded: Promise<unknown>): Promise<void> {
  let isInUse = false;
  const once = { once: true, capture: true, passive: true };
  for (const type of INPUT_EVENTS) window.addEventListener(type, () => (isInUse = true), once);
  try {
    const workers = navigator.serviceWorker;
    if (!workers.controller) await Promise.allSettled([loaded]);
    // A worker cannot be registered offline, but the one that is there can be asked for.
    const known = workers.controller ? await workers.getRegistration() : undefined;
    const isOurs = known?.active?.scriptURL === new URL(workerUrl, document.baseURI).href;
    const registration = known && isOurs ? known : await workers.register(workerUrl);

    const takeUp = (): void => {
      if (isInUse || !registration.waiting || !registration.active || !isOurs) return;
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    };
    const watch = (): void => registration.installing?.addEventListener("statechange", takeUp);
    registration.addEventListener("updatefound", watch);
    watch();
    takeUp();
    if (isOurs) await registration.update();
  } catch {
    // Offline, or with no service workers (plain HTTP, a private window): the site runs as it is.
  }
}
