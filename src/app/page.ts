// The full page, set up from the address: a walkthrough, or a tool that is loaded on demand.
import type { Walkthrough } from "../walkthrough/api";
import { acceptDrops } from "./dropped-files";
import { showStatistics, startKiosk } from "./kiosk-page";
import { mount } from "./mount";
import { optionsFromQuery } from "./options";
import { publicFace } from "./public-face";
import { keepOffline, offlineWorkerUrl } from "./published-site";

declare global {
  interface Window {
    emberwalk: Walkthrough;
  }
}

const query = new URLSearchParams(location.search);
const { options, warnings } = optionsFromQuery(query);
const isKiosk = query.has("kiosk");
const workerUrl = offlineWorkerUrl();
// A kiosk and a published site show their own exhibition, and nothing else.
const isOpenToAuthors = !isKiosk && workerUrl === undefined;
// The server, or a published site, names its scene here.
const served = document.querySelector<HTMLMetaElement>('meta[name="emberwalk-scene"]')?.content;

const main = document.querySelector("main") ?? document.body;
const withScene = { ...options, scene: options.scene ?? served };

if (isOpenToAuthors && query.has("workshop")) void showWorkshop();
else if (isOpenToAuthors && query.has("edit")) void showEditor();
else showVisit();

function showVisit(): void {
  const extras = { acceptsDrops: isOpenToAuthors, warnings };
  const { runner, ready } = mount(main, { ...withScene, keys: "page" }, extras);
  const face = publicFace(runner, ready);
  window.emberwalk = isKiosk ? startKiosk(runner, face, query.has("stats")) : face;
  if (!isKiosk && query.has("stats")) showStatistics(runner);
  if (isOpenToAuthors) acceptDrops(runner);
  if (workerUrl !== undefined) void keepOffline(workerUrl, ready);
}

async function showEditor(): Promise<void> {
  const extras = { acceptsDrops: false, warnings, waits: true };
  const { runner, ready } = mount(main, { ...withScene, keys: "focus" }, extras);
  window.emberwalk = publicFace(runner, ready);
  if (query.has("stats")) showStatistics(runner);
  const { editPage } = await import("./edit-page");
  await editPage(main, runner, withScene.scene);
}

async function showWorkshop(): Promise<void> {
  const { workshopPage } = await import("./workshop-page");
  workshopPage(main, withScene, query.getAll("workshop"));
}
