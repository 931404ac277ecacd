import { afterEach } from "@jest/globals";
import { loadHavok } from "../../src/navigation/load-havok";
import { buildSite } from "../../src/navigation/site";
import { soupOf } from "./shapes";

/** Returns a function that builds sites on one Havok instance, and frees them after each test. */
export function useSites() {
  const havok = loadHavok();
  const sites = [];
  afterEach(() => sites.splice(0).forEach((site) => site.dispose()));
  return async (shapes, position, heading) => {
    const soup = Array.isArray(shapes) ? soupOf(...shapes) : shapes;
    const site = await buildSite(soup, { havok, spawn: { position, heading } });
    sites.push(site);
    return site;
  };
}
