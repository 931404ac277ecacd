// The full page: one walkthrough, set up from the address.
import type { Walkthrough } from "../walkthrough/api";
import { publicFace } from "./create-walkthrough";
import { acceptDrops } from "./dropped-files";
import { mount } from "./mount";
import { optionsFromQuery } from "./page-options";

declare global {
  interface Window {
    emberwalk: Walkthrough;
  }
}

const { options, warnings } = optionsFromQuery(new URLSearchParams(location.search));
// The server, or a published site, names its scene here.
const served = document.querySelector<HTMLMetaElement>('meta[name="emberwalk-scene"]')?.content;

const mounted = mount(
  document.querySelector("main") ?? document.body,
  { ...options, scene: options.scene ?? served, keys: "page" },
  { acceptsDrops: true, warnings },
);
window.emberwalk = publicFace(mounted);

acceptDrops(mounted.runner);
