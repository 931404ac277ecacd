import { describe, expect, test } from "@jest/globals";
import { FixedClock } from "../../src/core/clock";
import { distance } from "../../src/core/vector";
import {
  box,
  doorway,
  flipped,
  floor,
  moved,
  plane,
  ramp,
  room,
  stairs,
  wall,
} from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { largestChange, visit } from "./visitor";

const siteOf = useSites();
const enter = async (shapes, position = [0, 0, 2], heading = 0) =>
  visit(await siteOf(shapes, position, heading));

describe("on level ground", () => {
  test.each([
    [{ forward: 1 }, [0, 0, -1.6]],
    [{ forward: 1, run: true }, [0, 0, -4]],
    [{ right: 1 }, [1.6, 0, 0]],
    [{ forward: -1, right: -1 }, [-1.6 / Math.SQRT2, 0, 1.6 / Math.SQRT2]],
  ])("%j moves at %j m/s", async (intent, velocity) => {
    const visitor = await enter([floor()]);
    expect(distance(visitor.hold(intent, 1).at(-1).velocity, velocity)).toBeLessThan(1e-3);
  });

  test("a jump rises over half a metre and lands", async () => {
    const visitor = await enter([floor()]);
    const states = [...visitor.hold({ jump: true }, 1 / 60), ...visitor.hold({}, 1)];
    expect(Math.max(...states.map((state) => state.position[1]))).toBeCloseTo(0.55, 1);
    expect(states[10].grounded).toBe(false);
    expect(states.at(-1).grounded).toBe(true);
    expect(visitor.feet[1]).toBeCloseTo(0, 3);
  });

  test("a jump in the air does nothing", async () => {
    const visitor = await enter([floor()]);
    const states = visitor.hold({ jump: true }, 3);
    expect(Math.max(...states.map((state) => state.position[1]))).toBeLessThan(0.6);
  });

  test("the same input goes as far, and falls as long, at 20, 60, 144 and 240 Hz", async () => {
    const site = await siteOf([floor(), box([-2, 0, 0], [2, 3, 4])], [0, 3, 1], 0);
    const trips = [20, 60, 144, 240].map((hertz) => {
      const { roam, intent } = visit(site);
      const clock = new FixedClock();
      let airSeconds = 0;
      intent.forward = 1;
      for (let frame = 0; frame < 3 * hertz; frame++) {
        clock.frame(1 / hertz, () => {
          roam.step();
          if (!roam.walker.current.grounded) airSeconds += 1 / 60;
        });
      }
      return { z: roam.pose(clock.fraction).position[2], airSeconds };
    });
    expect(trips[0].airSeconds).toBeGreaterThan(0.5);
    for (const trip of trips) {
      expect(trip.z).toBeCloseTo(trips[0].z, 3);
      expect(trip.airSeconds).toBe(trips[0].airSeconds);
    }
  });
});

describe("stairs", () => {
  const flights = [
    { riser: 0.18, angle: 0, run: false },
    { riser: 0.18, angle: 40, run: true },
    ...[0, 40].flatMap((angle) => [false, true].map((run) => ({ riser: 0.35, angle, run }))),
  ];

  test.each(flights)("are walked smoothly up and down: %j", async ({ riser, angle, run }) => {
    const visitor = await enter([floor(), stairs({ riser })], [2, 0, 0.5], angle);
    const speed = run ? 4 : 1.6;
    const up = visitor.hold({ forward: 1, run }, 5 / speed);
    expect(visitor.feet[1]).toBeCloseTo(8 * riser, 2);
    const down = visitor.hold({ forward: -1, run }, 6.5 / speed);
    expect(visitor.feet[1]).toBeCloseTo(0, 2);

    const states = [...up, ...down];
    expect(states.every((state) => state.grounded)).toBe(true);
    const rampRise = ((riser / 0.28) * speed) / 60;
    expect(largestChange(states, (state) => state.smoothHeight)).toBeLessThan(1.4 * rampRise);
    const paces = up.slice(12).map(({ velocity }) => Math.hypot(velocity[0], velocity[2]));
    expect(Math.min(...paces)).toBeGreaterThan(0.95 * speed);
  });

  test("standing on a step for 10 s drifts under a millimetre", async () => {
    const visitor = await enter([floor(), stairs({ riser: 0.35 })], [0, 0, 0.5]);
    visitor.hold({ forward: 1 }, 0.9);
    const before = visitor.hold({}, 0.2).at(-1).position;
    visitor.hold({}, 10);
    expect(before[1]).toBeGreaterThan(1);
    expect(distance(visitor.feet, before)).toBeLessThan(0.001);
  });

  test("open treads with no risers are climbed", async () => {
    const treads = [1, 2, 3, 4, 5].flatMap((step) =>
      plane([-2, -0.3 * step - (step === 5 ? 5 : 0)], [2, -0.3 * step + 0.24], 0.2 * step),
    );
    const visitor = await enter([floor(), treads]);
    visitor.hold({ forward: 1 }, 3);
    expect(visitor.feet[1]).toBeCloseTo(1, 2);
  });

  test.each([
    ["flipped", flipped, [0, 0, 0]],
    ["a kilometre away", (shape) => moved(shape, [1000, 1000, -1000]), [1000, 1000, -1000]],
  ])("are the same %s", async (_, change, [x, y, z]) => {
    const visitor = await enter([floor(), stairs({ riser: 0.3 })].map(change), [x, y, z + 1]);
    visitor.hold({ forward: 1 }, 3);
    expect(distance(visitor.feet, [x, y + 2.4, z - 3.76])).toBeLessThan(0.01);
  });
});

describe("obstacles", () => {
  test.each([0, 30, 60])("a 0.5 m plinth blocks from %d°", async (angle) => {
    const visitor = await enter([floor(), box([-20, 0, -4], [20, 0.5, 0])], [8, 0, 1], angle);
    visitor.hold({ forward: 1, run: true }, 3);
    expect(visitor.feet[1]).toBeCloseTo(0, 2);
    expect(visitor.feet[2]).toBeGreaterThan(0.2);
  });

  test("a 0.5 m plinth is jumped onto and walked off", async () => {
    const visitor = await enter([floor(), box([-2, 0, -2], [2, 0.5, 0])], [0, 0, 0.5]);
    visitor.hold({ forward: 1, jump: true }, 0.1);
    visitor.hold({ forward: 1 }, 0.9);
    expect(visitor.feet[1]).toBeCloseTo(0.5, 2);
    visitor.hold({ forward: 1 }, 2);
    expect(visitor.feet[1]).toBeCloseTo(0, 2);
  });

  test.each([
    [0.9, true],
    [1, false],
  ])("a barrier of %d m is jumped over: %s", async (height, isCrossed) => {
    const visitor = await enter([floor(), box([-20, 0, -0.2], [20, height, 0])], [0, 0, 1]);
    visitor.hold({ forward: 1, run: true, jump: true }, 2);
    expect(visitor.feet[2] < 0).toBe(isCrossed);
  });

  test.each([10, 30, 45])("a %d° slope is climbed, with the feet on it", async (degrees) => {
    const visitor = await enter([floor(60), ramp(degrees)], [0, 0, 0.5]);
    const states = visitor.hold({ forward: 1 }, 1.5);
    const [, y, z] = visitor.hold({}, 0.2).at(-1).position;
    expect(z).toBeLessThan(-1.8);
    expect(y).toBeCloseTo(-z * Math.tan((degrees * Math.PI) / 180), 2);
    expect(states.every((state) => state.grounded)).toBe(true);
    visitor.hold({}, 2);
    expect(distance(visitor.feet, [0, y, z])).toBeLessThan(0.001);
  });

  test.each([0, 45, 75])("a 55° slope blocks from %d°, jumping or not", async (angle) => {
    const visitor = await enter([floor(), ramp(55)], [12, 0, 0.5], angle);
    const walked = visitor.hold({ forward: 1, run: true }, 2);
    expect(Math.max(...walked.map((state) => state.position[1]))).toBeLessThan(0.05);
    expect(walked.every((state) => state.grounded)).toBe(true);
    const jumped = visitor.hold({ forward: 1, jump: true }, 4);
    expect(Math.max(...jumped.map((state) => state.position[1]))).toBeLessThan(0.7);
  });

  test("a steep slope is slid down, and left at its foot", async () => {
    const visitor = await enter([floor(), ramp(60)], [0, 3, -2.5], 180);
    visitor.hold({ forward: 1 }, 0.8);
    visitor.hold({}, 2);
    expect(visitor.roam.walker.current.grounded).toBe(true);
    expect(visitor.feet[1]).toBeCloseTo(0, 1);
    visitor.hold({ forward: 1 }, 1);
    expect(visitor.feet[2]).toBeGreaterThan(1);
  });

  test.each([0, 0.1, 0.25])("a 0.7 m door passes, %d m off its middle", async (x) => {
    const visitor = await enter([floor(), doorway(0.7)], [x, 0, 2]);
    visitor.hold({ forward: 1 }, 3);
    expect(visitor.feet[2]).toBeLessThan(-1);
  });

  test.each([
    ["narrow", doorway(0.4)],
    ["low", doorway(1, 1.5)],
    ["low over a step", [...doorway(1, 1.9), ...box([-1, 0, -0.5], [1, 0.3, 0.1])]],
  ])("a door that is too %s blocks, and can be left", async (_, door) => {
    const visitor = await enter([floor(), door]);
    visitor.hold({ forward: 1, run: true }, 2);
    expect(visitor.feet[2]).toBeGreaterThan(0);
    visitor.hold({ forward: -1 }, 1);
    expect(visitor.feet[2]).toBeGreaterThan(1.2);
  });

  test("a wall met at an angle is slid along", async () => {
    const visitor = await enter([floor(), wall([-20, 0], [20, 0])], [0, 0, 0.5], 45);
    const { velocity } = visitor.hold({ forward: 1 }, 2).at(-1);
    expect(distance(velocity, [-1.6 / Math.SQRT2, 0, 0])).toBeLessThan(0.01);
  });

  test("a sharp corner holds the visitor without a tremor", async () => {
    const corner = [wall([-1, 4], [0, -2]), wall([1, 4], [0, -2])];
    const visitor = await enter([floor(), ...corner], [0.1, 0, 2]);
    const states = visitor.hold({ forward: 1, run: true }, 2).slice(-30);
    expect(distance(states[0].position, visitor.feet)).toBeLessThan(0.001);
    expect(largestChange(states, (state) => state.position[0])).toBeLessThan(0.001);
  });

  test.each([
    ["a 2 cm wall", box([-20, 0, -0.02], [20, 3, 0])],
    ["a single-sided wall", wall([-20, 0], [20, 0])],
    ["the back of one", flipped(wall([-20, 0], [20, 0]))],
  ])("running at %s stays inside when a frame takes 60 s", async (_, barrier) => {
    const { roam, intent } = await enter([floor(), barrier], [0, 0, 0.4]);
    Object.assign(intent, { forward: 1, run: true });
    const clock = new FixedClock();
    for (let frame = 0; frame < 20; frame++) clock.frame(60, () => roam.step());
    expect(roam.walker.current.position[2]).toBeCloseTo(0.26, 2);
  });

  test("a low ceiling stops a jump", async () => {
    const visitor = await enter([room(8, 1.9)]);
    const states = visitor.hold({ jump: true, forward: 1 }, 2);
    expect(Math.max(...states.map((state) => state.position[1]))).toBeLessThan(0.2);
    expect(visitor.feet[2]).toBeLessThan(-0.9);
  });
});

describe("gaps and falls", () => {
  test("a 20 cm gap and a grating are walked over", async () => {
    const bars = Array.from({ length: 20 }, (_, bar) =>
      plane([-2, -2.1 - 0.1 * bar], [2, -2.09 - 0.1 * bar]),
    );
    const ground = [plane([-4, 0], [4, 6]), plane([-4, -2], [4, -0.2]), plane([-4, -9], [4, -4.1])];
    const visitor = await enter([...ground, ...bars]);
    const states = visitor.hold({ forward: 1 }, 5);
    expect(states.every((state) => state.grounded && state.position[1] > -0.02)).toBe(true);
    expect(visitor.feet[2]).toBeLessThan(-5);
  });

  test.each([0, 200])("off the edge of a world %d m deep, back within 2 s", async (depth) => {
    const visitor = await enter([floor(8), wall([30, 0], [31, 0], 1, -depth)]);
    while (visitor.roam.walker.current.grounded) visitor.hold({ forward: 1, run: true }, 1 / 60);
    expect(visitor.hold({}, 2).at(-1).grounded).toBe(true);
    expect(visitor.feet[1]).toBeCloseTo(0, 2);
    expect(visitor.feet[2]).toBeGreaterThan(-3.6);
    expect(visitor.feet[2]).toBeLessThan(-2);
  });

  test("a long fall onto a thin floor lands on it", async () => {
    const visitor = await enter([floor(), floor(4, 100)], [0, 100, 0]);
    visitor.hold({ forward: 1 }, 2);
    visitor.hold({}, 5);
    expect(visitor.feet[1]).toBeCloseTo(0, 2);
  });
});
