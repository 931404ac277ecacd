// A published site's service worker: it keeps every file, and answers from what it has kept.
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute, type PrecacheEntry } from "workbox-precaching";
import { RangeRequestsPlugin } from "workbox-range-requests";

declare const self: EventTarget & {
  /** Publishing writes these in front of the script. */
  SITE_FILES: PrecacheEntry[];
  skipWaiting(): Promise<void>;
};

// A video is asked for in parts.
addPlugins([new RangeRequestsPlugin()]);
// Parameters such as ?kiosk are for the page, and ask for the same file.
precacheAndRoute(self.SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// A new version waits until a page says that no visit would be disturbed.
self.addEventListener("message", () => void self.skipWaiting());
