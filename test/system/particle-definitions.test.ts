// EMBERWALK_SEEDS tries more definitions than the usual few.
import { expect, test } from "@jest/globals";
import { EmberwalkError } from "../../src/core/error";
import { Random } from "../../src/core/random";
import { EffectLights } from "../../src/particles/look/effect-lights";
import { bakeLook } from "../../src/particles/look/look-row";
import { ParticleManager } from "../../src/particles/manager";
import { Stock } from "../../src/particles/stock";
import { run, viewer } from "../particles/support/play";
import * as definitions from "../particles/support/random-definitions";
import { level } from "../particles/support/soups";

const SEEDS = Number(process.env.EMBERWALK_SEEDS ?? 40);
const CELLS = { width: 64, height: 64, firstCell: 0, frames: 1, colored: false };
const stock = new Stock();

/** The names of the fields that hold a number which a GPU's 32 bits would not. */
function notFinite(value, path = "") {
  if (typeof value === "number") return Number.isFinite(Math.fround(value)) ? [] : [path];
  if (typeof value !== "object" || value === null) return [];
  if (ArrayBuffer.isView(value) && value.every(Number.isFinite)) return [];
  return Object.entries(value).flatMap(([key, inner]) => notFinite(inner, `${path}.${key}`));
}

/** What is not finite after it has played for a while, or "refused". */
async function outcomeOf(definition, random) {
  const manager = new ParticleManager({ budget: 300, stock });
  const lights = new EffectLights();
  manager.onRow((row) => lights.setLayer(row, manager.rows[row]));
  await manager.setEnvironment({ solid: level(-0.01, 50) });
  manager.setWind({ velocity: [200, 0, 0] });
  manager.setVisitor({ position: [0, 0, 0] });
  manager.setViewers([viewer()]);
  let handle;
  try {
    manager.define("it", definition);
    const settings = definitions.extremeSettings(random);
    handle = manager.add({ id: "it", effect: "it", position: [0, 0, 0], ...settings });
  } catch (error) {
    if (error instanceof EmberwalkError) return "refused";
    throw error;
  }
  const { layers, plan, sources } = handle.watch.effect;
  run(manager, 0.15);
  handle.move([1, 0, 0]);
  run(manager, 0.15);
  return notFinite({
    particles: (await handle.particles()).slice(0, 200),
    rows: layers.map(({ parameters }) => parameters),
    looks: layers.map(({ look }) => bakeLook(look, handle.settings.color, CELLS)),
    flows: sources.map(({ emitter }) => emitter.flow),
    reach: plan.reach,
    lights: lights.at(manager.time),
  });
}

test.each([
  ["at the schema's extremes", definitions.extremeDefinition, 0.9],
  ["that is damaged", definitions.damagedDefinition, 0.1],
])("a definition %s is refused with our own error, or stays finite", async (_, make, least) => {
  let played = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = new Random(seed);
    const outcome = await outcomeOf(make(random), random);
    if (outcome === "refused") continue;
    expect({ seed, notFinite: outcome.slice(0, 3) }).toEqual({ seed, notFinite: [] });
    played++;
  }
  expect(played / SEEDS).toBeGreaterThanOrEqual(least);
});
