import { expect, test } from "@jest/globals";
import { distance } from "../../src/core/vector";
import { drawFloorPlan } from "../../src/navigation/plan/draw-plan";
import { floorNear, placeOnPlan } from "../../src/navigation/plan/floor-plan";
import { buildSite } from "../../src/navigation/site";
import { describeCorpus } from "../support/corpus";
import { corpusSoup } from "./soups";

describeCorpus("maps of real models", () => {
  test.each([
    { file: "fantasy_game_inn.glb", floor: [32.5, 4.879, 5] },
    { file: "dream-apartment.glb", floor: [8.5, 0, -6.7] },
  ])("$file has one storey, on which a tap finds the floor", async ({ file, floor }) => {
    const site = await buildSite(await corpusSoup(`environments/${file}`));
    const { soup: solid, focus, spawn } = site;
    const plan = drawFloorPlan({ solid, focus, starts: [spawn.position], water: [], crowns: [] });
    site.dispose();
    expect(plan.storeys).toHaveLength(1);
    expect(distance(floorNear(plan, 0, placeOnPlan(plan, floor), 1), floor)).toBeLessThan(0.2);
  });
});
