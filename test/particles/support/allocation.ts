// Prints what a step allocates once it is compiled. It runs by itself, since Jest allocates too.
import { getHeapSpaceStatistics } from "node:v8";
import { ParticleManager } from "../../../src/particles/manager";
import * as scenarios from "./scenarios";

const WARM_UP_STEPS = 3000;
const STEPS = 60;

const manager = new ParticleManager({ effects: scenarios.FED_EFFECTS });
await manager.setEnvironment(scenarios.ENVIRONMENT);
manager.setWind(scenarios.WIND);
manager.setVisitor(scenarios.VISITOR);
manager.setViewers([scenarios.VIEWER]);
for (const [id, { layers, settings }] of Object.entries(scenarios.SCENARIOS)) {
  // A signal is news for the scene, and comes as a new object.
  if (layers.some(({ events }) => events?.some(({ signal }) => signal))) continue;
  manager.define(id, { layers });
  manager.add({ id, effect: id, position: [0, 0, 0], intensity: 0.6, ...settings });
}

const young = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space").space_used_size;

function allocatedBy(steps) {
  const before = young();
  for (let step = 0; step < steps; step++) manager.step();
  return young() - before;
}

/** The least of several tries, leaving out any that a collection fell in. */
const least = (steps) =>
  Math.min(...Array.from({ length: 5 }, () => allocatedBy(steps)).filter((bytes) => bytes >= 0));

allocatedBy(WARM_UP_STEPS);
const { bytes } = manager;
const heapBytesPerStep = (least(STEPS) - least(0)) / STEPS;
const bufferGrowth = manager.bytes - bytes;
console.log(JSON.stringify({ particles: manager.count, heapBytesPerStep, bufferGrowth }));
