// Runs the GPU simulator beside the CPU one, with no drawing.
import { ParticleManager } from "../../../src/particles/manager";
import { PARTICLE_WORDS, TRAIL_WORDS } from "../../../src/particles/storage/particle-record";
import { readWords } from "../../../src/particles-gpu/simulation/buffers";
import { GpuSimulator } from "../../../src/particles-gpu/simulation/gpu-simulator";
import { DRAW_WORDS, GROUPS, TRAIL_GROUP } from "../../../src/particles-gpu/simulation/layouts";
import * as scenarios from "../../particles/support/scenarios";

const device = navigator.gpu.requestAdapter().then(async (adapter) => {
  const opened = await adapter.requestDevice();
  opened.onuncapturederror = ({ error }) => console.error(error.message);
  return opened;
});

/** A manager on each simulator, in the same surroundings. */
async function createPair(options = {}) {
  const gpu = new GpuSimulator(await device);
  const warnings = [];
  const onWarning = ({ message }) => warnings.push(message);
  const managers = [undefined, gpu].map(
    (simulator) =>
      new ParticleManager({
        effects: scenarios.FED_EFFECTS,
        onWarning,
        ...options,
        gpu: simulator,
      }),
  );
  for (const manager of managers) {
    await manager.setEnvironment(scenarios.ENVIRONMENT);
    manager.setWind(scenarios.WIND);
    manager.setVisitor(scenarios.VISITOR);
    manager.setViewers([scenarios.VIEWER]);
  }
  return { managers, gpu, warnings };
}

/** How far the GPU's particles of an effect are from the CPU's. */
async function compare([onCpu, onGpu], id) {
  const [expected, actual] = await Promise.all([
    onCpu.get(id).particles(),
    onGpu.get(id).particles(),
  ]);
  const keyOf = ({ layer, id, age, life, dying, restingOn }) =>
    [layer, id, age, life, dying, !restingOn].join();
  const twins = Map.groupBy(actual, keyOf);
  const gap = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));
  const errors = expected.map((particle) =>
    Math.min(
      ...(twins.get(keyOf(particle)) ?? []).map((twin) =>
        Math.max(
          gap(twin.position, particle.position),
          gap(twin.velocity, particle.velocity),
          gap(twin.restingOn ?? [], particle.restingOn ?? []),
        ),
      ),
    ),
  );
  const layers = new Set(expected.map(({ layer }) => layer)).size;
  return {
    layers,
    cpu: expected.length,
    gpu: actual.length,
    counted: onGpu.get(id).count,
    error: Math.max(0, ...errors),
  };
}

/** The timer, tag and oldest trail point of what each simulator hands over, by group. */
async function handedOver(onCpu, gpu) {
  const describe = (words, index, group) => {
    const length = group === TRAIL_GROUP ? TRAIL_WORDS : PARTICLE_WORDS;
    const record = words.slice(index * length, (index + 1) * length);
    const points = [...new Float32Array(record.buffer).subarray(PARTICLE_WORDS)];
    return { key: `${record[3]} ${record[7]}`, points };
  };
  const frame = gpu.gather();
  const [particles, trails, list, draws] = await Promise.all(
    [frame.particles, frame.trails, frame.list, frame.draws].map(async (buffer) =>
      readWords(await device, buffer, buffer.size / 4),
    ),
  );
  const cpu = onCpu.cpu.frame;
  const range = (count, each) =>
    Array.from({ length: count }, (_, index) => each(index)).sort((one, other) =>
      one.key.localeCompare(other.key),
    );
  return Array.from({ length: GROUPS }, (_, group) => {
    const [start, count] = draws.subarray(group * DRAW_WORDS + 5);
    const trailed = group === TRAIL_GROUP;
    return {
      gpu: range(count, (index) =>
        describe(trailed ? trails : particles, list[start + index], group),
      ),
      cpu: trailed
        ? range(cpu.trailCount, (index) => describe(cpu.trails, index, group))
        : range(cpu.bucketCount[group], (index) =>
            describe(cpu.words, cpu.first + cpu.bucketFirst[group] + index, group),
          ),
    };
  });
}

/** Plays every scenario at once, with no wait between the steps. */
async function playScenarios({ steps, prewarm }) {
  const { managers, gpu, warnings } = await createPair();
  const entries = Object.entries(scenarios.SCENARIOS);
  for (const manager of managers) {
    for (const [id, { layers, settings }] of entries) {
      manager.define(id, { layers });
      manager.add({ id, effect: id, position: [0, 0, 0], ...settings });
    }
    if (prewarm) manager.prewarm();
    for (let step = 0; step < steps; step++) {
      for (const [id, { each }] of entries) each?.(manager.get(id), step);
      manager.step();
    }
    await manager.refreshCounts();
  }
  const results = {};
  for (const [id] of entries) results[id] = await compare(managers, id);
  const groups = await handedOver(managers[0], gpu);
  for (const manager of managers) manager.dispose();
  return { results, groups, warnings };
}

Object.assign(window, {
  createPair,
  compare,
  handedOver,
  playScenarios,
  scenarios,
  device,
  GpuSimulator,
});
