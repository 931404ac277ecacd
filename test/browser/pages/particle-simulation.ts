// Runs the GPU simulator beside the CPU one, with no drawing.
import { ParticleManager } from "../../../src/particles/manager";
import {
  PARTICLE_WORDS,
  TAG_WORD,
  TIMER_WORD,
  TRAIL_WORDS,
} from "../../../src/particles/storage/particle-record";
import { readWords } from "../../../src/particles-gpu/simulation/buffers";
import { GpuSimulator } from "../../../src/particles-gpu/simulation/gpu-simulator";
import { DRAW_WORDS, GROUPS, TRAIL_GROUP } from "../../../src/particles-gpu/simulation/layouts";
import * as scenarios from "../../particles/support/scenarios";

const device = navigator.gpu.requestAdapter().then(async (adapter) => {
  // With no options a device has WebGPU's default limits, whatever the adapter could give.
  const opened = await adapter.requestDevice();
  opened.onuncapturederror = ({ error }) => console.error(error.message);
  return opened;
});

const createGpu = async () =>
  new GpuSimulator(await device, ({ message }) => console.error(message));

/** A simulator on a device whose buffers are small. Making a larger one is logged as an error. */
async function createCrampedGpu(bytes, warn) {
  const real = await device;
  const cramped = {
    limits: { maxStorageBufferBindingSize: bytes, maxBufferSize: bytes },
    createBuffer(wanted) {
      if (wanted.size > bytes) console.error(`${wanted.label} takes ${wanted.size} bytes.`);
      return real.createBuffer(wanted);
    },
  };
  const get = (_, key) => cramped[key] ?? real[key].bind?.(real) ?? real[key];
  return new GpuSimulator(new Proxy({}, { get }), warn);
}

async function createManager(options) {
  const manager = new ParticleManager({ effects: scenarios.FED_EFFECTS, ...options });
  await manager.setEnvironment(scenarios.ENVIRONMENT);
  manager.setWind(scenarios.WIND);
  manager.setVisitor(scenarios.VISITOR);
  manager.setViewers([scenarios.VIEWER]);
  return manager;
}

/** A manager on each simulator, in the same surroundings. */
async function createPair(options = {}) {
  const gpu = await createGpu();
  const warnings = [];
  const onWarning = ({ message }) => warnings.push(message);
  const managers = [
    await createManager(options),
    await createManager({ ...options, gpu, onWarning }),
  ];
  return { managers, gpu, warnings };
}

const gap = (one, other) => Math.hypot(...one.map((value, axis) => value - other[axis]));

/** The counts of an effect on two managers, and how far each particle is from its twin. */
async function compare(managers, id) {
  await Promise.all(managers.map((manager) => manager.refreshCounts()));
  const [expected, actual] = await Promise.all(
    managers.map((manager) => manager.get(id).particles()),
  );
  const keyOf = ({ layer, id, age, life, dying, restingOn }) =>
    [layer, id, age, life, dying, !restingOn].join();
  const twins = Map.groupBy(actual, keyOf);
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
  return {
    layers: new Set(expected.map(({ layer }) => layer)).size,
    expected: expected.length,
    actual: actual.length,
    counted: managers[1].get(id).count,
    error: errors.reduce((worst, error) => Math.max(worst, error), 0),
  };
}

/** For each group, the records that each simulator hands over for drawing, in one order. */
async function handedOver(onCpu, gpu) {
  const frame = gpu.gather();
  const [particles, trails, list, draws] = await Promise.all(
    [frame.particles, frame.trails, frame.list, frame.draws].map(async (buffer) =>
      readWords(await device, buffer, buffer.size / 4),
    ),
  );
  const cpu = onCpu.cpu.frame;
  return Array.from({ length: GROUPS }, (_, group) => {
    const trailed = group === TRAIL_GROUP;
    const length = trailed ? TRAIL_WORDS : PARTICLE_WORDS;
    const records = (words, count, indexOf) =>
      Array.from({ length: count }, (_, index) => indexOf(index) * length)
        .map((at) => words.slice(at, at + length))
        .sort((a, b) => a[TAG_WORD] - b[TAG_WORD] || a[TIMER_WORD] - b[TIMER_WORD]);
    const [start, count] = draws.subarray(group * DRAW_WORDS + 5);
    const actual = records(trailed ? trails : particles, count, (index) => list[start + index]);
    const first = cpu.first + cpu.bucketFirst[group];
    const expected = trailed
      ? records(cpu.trails, cpu.trailCount, (index) => index)
      : records(cpu.words, cpu.bucketCount[group], (index) => first + index);
    const names = (all) => all.map((record) => `${record[TAG_WORD]} ${record[TIMER_WORD]}`);
    const points = (all) =>
      all.flatMap(({ buffer }) => [...new Float32Array(buffer).subarray(PARTICLE_WORDS)]);
    const twinPoints = points(actual);
    return {
      count,
      same: names(expected).join() === names(actual).join(),
      trailError: points(expected).reduce(
        (worst, value, index) => Math.max(worst, Math.abs(value - twinPoints[index])),
        0,
      ),
    };
  });
}

/** Places every scenario. */
function addScenarios(manager) {
  for (const [id, { layers, settings }] of Object.entries(scenarios.SCENARIOS)) {
    manager.define(id, { layers });
    manager.add({ id, effect: id, position: [0, 0, 0], ...settings });
  }
}

function stepScenarios(manager) {
  for (const [id, { each }] of Object.entries(scenarios.SCENARIOS)) {
    each?.(manager.get(id), manager.steps);
  }
  manager.step();
}

async function compareScenarios(managers) {
  const ids = Object.keys(scenarios.SCENARIOS);
  const results = await Promise.all(ids.map((id) => compare(managers, id)));
  return Object.fromEntries(ids.map((id, index) => [id, results[index]]));
}

/** Steps every manager, with no wait between the steps. */
function run(managers, steps) {
  for (const manager of managers) for (let step = 0; step < steps; step++) manager.step();
}

Object.assign(window, {
  lab: {
    ...{ createGpu, createCrampedGpu, createManager, createPair, run },
    ...{ addScenarios, stepScenarios, compare, compareScenarios, handedOver, scenarios },
  },
});
