import { describe, expect, test } from "@jest/globals";
import { bakeCurlNoise, NOISE_CELLS } from "../../../src/particles/curl-noise";
import { level } from "../support/soups";
import { burst, gap, mean, place, play, run, STEP, viewer } from "../support/play";

const G = 9.81;
const ONE = { emission: burst(1) };
const THROWN = { ...ONE, launch: { speed: 5, direction: [3, 4, 0] } };
/** It changes nothing, but takes a layer off the kernel's short path. */
const FAR_BOUNDS = { bounds: { min: [-1e3, -1e3, -1e3], max: [1e3, 1e3, 1e3] } };

/** The acceleration of a particle at rest at a place, from its velocity after one step. */
async function accelerationAt(offset, forces, options) {
  const [{ velocity }] = await play({ ...ONE, emitter: { offset }, forces }, STEP, options);
  return velocity.map((part) => part / STEP);
}

describe.each([
  ["the short path", {}],
  ["the full kernel", FAR_BOUNDS],
])("on %s", (_, death) => {
  test("a thrown particle follows its parabola", async () => {
    const [{ position, velocity }] = await play({ ...THROWN, death, forces: { gravity: 1 } }, 2);
    expect(gap(position, [6, 8 - 2 * G, 0])).toBeLessThan(1e-3);
    expect(gap(velocity, [3, 4 - 2 * G, 0])).toBeLessThan(1e-3);
  });

  test.each([0.00001, 0.01, 2, 60])(
    "drag %d, gravity and wind match the closed form",
    async (k) => {
      const layer = { ...THROWN, death, forces: { gravity: 1, drag: k, wind: 0.5 } };
      const [{ position }] = await play(layer, 2, { wind: { velocity: [0, 0, 4], gusts: 0 } });
      const limit = [0, -G / k, 2];
      const coasted = -Math.expm1(-2 * k) / k;
      const expected = [3, 4, 0].map((v, axis) => 2 * limit[axis] + (v - limit[axis]) * coasted);
      expect(gap(position, expected)).toBeLessThan(1e-3);
    },
  );

  test("a particle lasts exactly its life", async () => {
    const layer = { ...ONE, death, life: 0.5 };
    expect(await play(layer, 0.5 - STEP)).toMatchObject([{ dying: false }]);
    expect(await play(layer, 0.5)).toMatchObject([{ dying: true }]);
    expect(await play(layer, 0.5 + STEP)).toEqual([]);
  });
});

describe("forces", () => {
  test("buoyancy that cools gives a cubic", async () => {
    const layer = { ...ONE, life: 4, forces: { buoyancy: 3, cooling: 0.8 } };
    const [{ position }] = await play(layer, 2);
    expect(position[1]).toBeCloseTo((3 * 2 ** 2) / 2 - (3 * 0.8 * 2 ** 3) / (6 * 4), 3);
  });

  test("a fall levels off at the terminal speed", async () => {
    const [{ position }] = await play({ ...ONE, forces: { gravity: 1, terminalSpeed: 5 } }, 2);
    expect(position[1]).toBeCloseTo(-(5 * 2 - 5 ** 2 / (2 * G)), 1);
  });

  test("a vortex and an attractor have their strength at their radius", async () => {
    const vortex = { strength: 6, pull: 2, radius: 3 };
    expect(gap(await accelerationAt([3, 7, 0], { vortex }), [-2, 0, -6])).toBeLessThan(1e-4);
    const attractor = { strength: 4, radius: 2, offset: [0, 1, 0] };
    expect(gap(await accelerationAt([0, 1, 2], { attractor }), [0, 0, -4])).toBeLessThan(1e-4);
    expect(await accelerationAt([0, 1, 0], { attractor })).toEqual([0, 0, 0]);
  });

  test("an attractor holds a circular orbit at v² = a r", async () => {
    const start = { ...ONE, emitter: { offset: [2, 0, 0] }, launch: { speed: 2 } };
    const [{ position }] = await play(
      { ...start, forces: { attractor: { strength: 2, radius: 2 } } },
      1,
    );
    expect(gap(position, [2 * Math.cos(1), 2 * Math.sin(1), 0])).toBeLessThan(0.02);
  });

  test("the visitor parts what is near, and harder when walking", async () => {
    const push = (offset, velocity) =>
      accelerationAt(offset, { visitor: 8 }, { visitor: { position: [0, 0, 0], velocity } });
    expect(gap(await push([0.5, 1, 0]), [2, 0, 0])).toBeLessThan(1e-4);
    expect(gap(await push([0, 1, -0.5], [2, 0, 0]), [0, 0, -6])).toBeLessThan(1e-4);
    expect(await push([1.1, 1, 0])).toEqual([0, 0, 0]);
    expect(await push([0.5, 3, 0])).toEqual([0, 0, 0]);
  });

  test("gusts rise and fall about the wind's average", async () => {
    const { manager, effect } = place({ ...ONE, life: 120, forces: { drag: 60 } });
    manager.setWind({ velocity: [4, 0, 0], gusts: 0.5 });
    const speeds = [];
    for (let second = 0; second < 100; second++) {
      run(manager, 1);
      speeds.push((await effect.particles())[0].velocity[0]);
    }
    expect(mean(speeds)).toBeCloseTo(4, 0);
    expect([Math.min(...speeds), Math.max(...speeds)].map(Math.round)).toEqual([2, 6]);
  });

  test("turbulence has its stated strength, and is the noise blended between cells", async () => {
    const turbulence = { strength: 3, size: 4, speed: 0 };
    const noise = bakeCurlNoise();
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [bits & 1, (bits >> 1) & 1, bits >> 2]);
    const within = [0.2, 0.5, 0.9];
    const expected = [0, 0, 0];
    for (const [x, y, z] of corners) {
      const weight = [x, y, z].reduce(
        (all, far, at) => all * (far ? within[at] : 1 - within[at]),
        3,
      );
      const cell = ((z + 5) * NOISE_CELLS + ((y - 1) & (NOISE_CELLS - 1))) * NOISE_CELLS + x + 2;
      for (const axis of [0, 1, 2]) expected[axis] += weight * noise[cell * 3 + axis];
    }
    const actual = await accelerationAt([2.2, -0.5, 5.9], { turbulence });
    expect(gap(actual, expected)).toBeLessThan(1e-4);
    expect(Math.sqrt(3 * mean([...noise].map((value) => value ** 2)))).toBeCloseTo(1, 1);
  });

  test("curl noise has next to no divergence", () => {
    const noise = bakeCurlNoise();
    const strides = [1, NOISE_CELLS, NOISE_CELLS ** 2].map((cells) => cells * 3);
    let [divergence, slopes] = [0, 0];
    for (let cell = 0; cell < 20 ** 3; cell++) {
      const place = [cell % 20, Math.floor(cell / 20) % 20, Math.floor(cell / 400)];
      const at = place.reduce((all, index, axis) => all + (index + 1) * strides[axis], 0);
      const parts = strides.map((by, axis) => noise[at + axis + by] - noise[at + axis - by]);
      divergence += (parts[0] + parts[1] + parts[2]) ** 2;
      slopes += Math.hypot(...parts) ** 2;
    }
    expect(divergence / slopes).toBeLessThan(0.02);
  });
});

describe("death", () => {
  /** The particle in its last step. */
  async function lastMoment(layer, prepare) {
    const { manager, effect } = place(layer);
    await prepare?.(manager);
    for (;;) {
      manager.step();
      const [particle] = await effect.particles();
      if (particle.dying) return particle;
    }
  }
  const fading = [
    [0, 1],
    [0.25, 0],
  ];

  test("comes once it has faded or cooled for good, unless that is turned off", async () => {
    expect((await lastMoment({ ...ONE, life: 2, look: { opacity: fading } })).age).toBeCloseTo(
      0.5,
      1,
    );
    const look = { heat: { energy: fading } };
    expect((await lastMoment({ ...ONE, life: 2, look })).age).toBeCloseTo(0.5, 1);
    expect((await lastMoment({ ...ONE, life: 2, look, death: { faded: false } })).age).toBe(2);
  });

  test("comes on slowing down", async () => {
    const { age } = await lastMoment({ ...THROWN, forces: { drag: 2 }, death: { slowerThan: 1 } });
    expect(age).toBeCloseTo(Math.log(5) / 2, 1);
  });

  test("comes on leaving the bounds", async () => {
    const bounds = { min: [-1, -1, -1], max: [1.51, 9, 1] };
    expect((await lastMoment({ ...THROWN, death: { bounds } })).age).toBeCloseTo(0.5 + STEP, 5);
  });

  test("comes once the whole sprite has left the view", async () => {
    const layer = { ...ONE, launch: { speed: 2 }, look: { size: 1 }, death: { outOfView: true } };
    const { position } = await lastMoment(layer, (manager) => manager.setViewers([viewer()]));
    const edge = 10 * Math.tan(Math.PI / 6);
    expect(position[1]).toBeGreaterThan(edge + 0.5);
    expect(position[1]).toBeLessThan(edge + 1);
  });

  test("comes on settling on the floor", async () => {
    const layer = { ...THROWN, forces: { gravity: 1 }, collision: {}, death: { atRest: true } };
    const last = await lastMoment(layer, (manager) =>
      manager.setEnvironment({ solid: level(-1, 10) }),
    );
    expect(last.position[1]).toBeCloseTo(-1, 2);
    expect(last.restingOn[1]).toBe(1);
    expect(last.age).toBeLessThan(3);
  });
});

test("a trail holds the places that its particle passed, with their ages", () => {
  const { manager } = place({
    ...THROWN,
    forces: { gravity: 1 },
    look: { ribbon: { seconds: 0.5 } },
  });
  run(manager, 1);
  const { trails, trailCount } = manager.cpu.frame;
  const floats = new Float32Array(trails.buffer);
  const points = Array.from({ length: 14 }, (_, at) => [
    ...floats.subarray(8 + at * 4, 12 + at * 4),
  ]);
  expect(trailCount).toBe(1);
  for (const [x, y, z, age] of points) {
    expect(gap([x, y, z], [3 * age, 4 * age - (G * age ** 2) / 2, 0])).toBeLessThan(1e-4);
  }
  expect(points[0][3]).toBeGreaterThan(0.9);
  expect(points[13][3]).toBeLessThanOrEqual(0.5);
});
