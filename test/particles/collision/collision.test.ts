import { describe, expect, test } from "@jest/globals";
import { Ray, Vector3 } from "three";
import { Random } from "../../../src/core/random";
import { bakeField } from "../../../src/particles/collision/bake";
import { SKIN } from "../../../src/particles/collision/field";
import { trace } from "../../../src/particles/collision/trace";
import { Flight } from "../../../src/particles/cpu/flight";
import { Surface } from "../../../src/particles/storage/layer-parameters";
import { burst, gap, place, play, run } from "../support/play";
import { COUNTED_EFFECTS, ENVIRONMENT } from "../support/scenarios";
import { box, joinSoups, level } from "../support/soups";

/** Triangles from a decimetre to twenty metres across, within five metres of `centre`. */
function scatter(random, count, centre) {
  const positions = Array.from({ length: count }, () => {
    const middle = centre.map((part) => part + random.between(-5, 5));
    const size = 0.05 * 200 ** random.next();
    return [...middle, ...middle, ...middle].map((part) => part + random.between(-size, size));
  });
  const indices = Uint32Array.from({ length: count * 3 }, (_, index) => index);
  return { positions: Float32Array.from(positions.flat()), indices };
}

test.each([
  [1, [0, 0, 0]],
  [2, [1000, -40, 300]],
])("the field finds what another library finds by brute force (seed %d)", async (seed, centre) => {
  const random = new Random(seed);
  const solid = scatter(random, 150, centre);
  const field = await bakeField({ solid: joinSoups(solid, level(-100, 2000)) });
  expect(field.cellsPerMetre).toBe(8);
  const corners = [...solid.indices].map((at) => new Vector3().fromArray(solid.positions, at * 3));
  const [flight, hit] = [new Flight(), new Vector3()];
  const wrong = [];
  let hits = 0;
  for (let path = 0; path < 1000; path++) {
    const from = new Vector3(...centre.map((part) => part + random.between(-5, 5)));
    const way = new Vector3(...centre.map(() => random.between(-1, 1))).normalize();
    const length = 0.1 * 50 ** random.next();
    const ray = new Ray(from, way);
    let nearest = Infinity;
    for (let at = 0; at < corners.length; at += 3) {
      if (!ray.intersectTriangle(corners[at], corners[at + 1], corners[at + 2], false, hit))
        continue;
      nearest = Math.min(nearest, hit.distanceTo(from));
    }
    Object.assign(flight, { fromX: from.x, fromY: from.y, fromZ: from.z }, ray.at(length, hit));
    trace(field, flight, Surface.all);
    const stopped = flight.surface === 0 ? length : flight.reached * length;
    const steepness = -way.dot(new Vector3(flight.normalX, flight.normalY, flight.normalZ));
    const height = flight.surface === 0 ? 0 : (nearest - stopped) * steepness;
    if (nearest <= length) hits++;
    if (stopped >= nearest || height < 0 || height > 1.1 * SKIN) {
      wrong.push({ path, nearest, stopped });
    }
  }
  expect(hits).toBeGreaterThan(50);
  expect(wrong).toEqual([]);
});

test("a particle beyond the edge of the grid still meets what is there", async () => {
  const solid = joinSoups(scatter(new Random(3), 50, [0, 0, 0]), level(-10, 2000));
  const layer = { emission: burst(1), forces: { gravity: 1 }, collision: { response: "stick" } };
  const options = { environment: { solid }, settings: { position: [1500, -9, 0] } };
  expect((await play(layer, 1, options))[0].position[1]).toBeCloseTo(-10, 2);
});

test("there is no field without triangles, and broken ones are left out", async () => {
  expect(await bakeField({})).toBeUndefined();
  const broken = { ...level(1, 5), positions: level(1, 5).positions.fill(NaN, 0, 1) };
  const line = {
    positions: Float32Array.of(0, 1, 0, 1, 1, 0, 2, 1, 0),
    indices: Uint32Array.of(0, 1, 2),
  };
  const environment = { solid: joinSoups(broken, line, level(0, 5)) };
  const layer = { emission: burst(1), emitter: { offset: [0.5, 2, 0] }, forces: { gravity: 1 } };
  const [{ position }] = await play({ ...layer, collision: { response: "stick" } }, 1, {
    environment,
  });
  expect(position[1]).toBeCloseTo(0, 2);
});

test("no rain at 30 m/s gets under a 2 cm roof", async () => {
  const options = { environment: ENVIRONMENT, settings: { position: [-1.2, 0, 0] } };
  const heights = (await play(COUNTED_EFFECTS.rain.layers, 0.7, options)).map(
    ({ position }) => position[1],
  );
  expect(heights.filter((y) => y < 1.53).length).toBeGreaterThan(1000);
  expect(Math.min(...heights)).toBeGreaterThan(1.52);
});

test("fast particles stay on their own storey, corners and all", async () => {
  const solid = joinSoups(box([-2, 0, -2], [2, 9, 2]), level(3, 2), level(6, 2));
  const layer = {
    emission: burst(200),
    emitter: { offset: [0, 4, 0] },
    launch: { speed: 40, spread: 180 },
    forces: { gravity: 1 },
    collision: { bounce: 0.9, friction: 0 },
  };
  const particles = await play(layer, 2, { environment: { solid } });
  const outside = ({ position: [x, y, z] }) => Math.max(x, -x, z, -z) > 2 || y < 3 || y > 6;
  expect(particles).toHaveLength(200);
  expect(particles.filter(outside)).toEqual([]);
});

describe("on meeting a surface", () => {
  const DART = {
    emission: burst(1),
    emitter: { offset: [0, 1, 0] },
    launch: { speed: 5, direction: [3, -4, 0] },
  };
  const environment = { solid: level(-1, 5), water: [level(0, 5)] };

  test("it bounces with its share of each part of its velocity", async () => {
    const collision = { bounce: 0.5, friction: 0.2 };
    const [{ velocity }] = await play({ ...DART, collision }, 1, { environment });
    expect(gap(velocity, [2.4, 2, 0])).toBeLessThan(1e-5);
  });

  test.each([
    ["all", [0.75, 0, 0]],
    ["solid", [1.5, -1, 0]],
  ])("it sticks to the first of %s surfaces", async (surfaces, place) => {
    const collision = { response: "stick", with: surfaces };
    const [{ position, velocity }] = await play({ ...DART, collision }, 1, { environment });
    expect(gap(position, place)).toBeLessThan(0.005);
    expect(velocity).toEqual([0, 0, 0]);
  });

  test("a jet rises out of its pond, and falls back on to it", async () => {
    const jet = { ...DART, emitter: { offset: [0, -0.5, 0] }, launch: { speed: 5 } };
    const layer = { ...jet, forces: { gravity: 1 }, collision: { response: "stick" } };
    const [{ position, restingOn }] = await play(layer, 1.5, { environment });
    expect([position[1], restingOn[1]]).toEqual([expect.closeTo(SKIN, 4), 1]);
  });

  test("it dies", async () => {
    expect(await play({ ...DART, collision: { response: "die" } }, 0.5, { environment })).toEqual(
      [],
    );
  });

  test("a dropped ball rises to the square of its bounce", async () => {
    const { manager, effect } = place({
      ...{ emission: burst(1), emitter: { offset: [0, 5, 0] } },
      ...{ forces: { gravity: 1 }, collision: { bounce: 0.6 } },
    });
    await manager.setEnvironment(environment);
    run(manager, 1.6 * Math.sqrt(10 / 9.81));
    expect((await effect.sample())[0][1]).toBeCloseTo(5 * 0.6 ** 2, 1);
  });
});
