import { expect, test } from "@jest/globals";
import { buildSite } from "../../src/navigation/site";
import { Groundwork } from "../../src/walkthrough/groundwork";
import { floor, soupOf } from "../navigation/shapes";

test("groundwork outlives the visit that made it, and is freed once with its last holder", async () => {
  const site = await buildSite(soupOf(floor(4)), { spawn: { position: [0, 0, 0], heading: 0 } });
  let freed = 0;
  const dispose = () => (freed++, site.dispose());
  const groundwork = new Groundwork({ ...site, dispose }, { characters: [], crowds: [] });
  const [lost, rebuilt] = [groundwork.hold(), groundwork.hold()];
  lost.dispose();
  const navMesh = await groundwork.routes;
  const hasRoute = () => navMesh.route([0, 0, 0], [1, 0, 1]) !== undefined;
  expect([freed, hasRoute()]).toEqual([0, true]);
  rebuilt.dispose();
  expect([freed, navMesh.nearest([0, 0, 0])]).toEqual([1, undefined]);
});
