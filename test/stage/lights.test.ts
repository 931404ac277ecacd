import { describe, expect, test } from "@jest/globals";
import { lightGain } from "../../src/stage/environment/light-gain";
import { chooseLights } from "../../src/core/local-light";

const lamp = (position, intensity = 1) => ({ position, intensity, color: [1, 1, 1], range: 100 });

describe("choosing 32 lights", () => {
  const row = Array.from({ length: 100 }, (_, index) => lamp([index, 0, 0]));
  const strengthsFrom = (x) => {
    const chosen = chooseLights(row, [x, 0, 0], 32);
    return row.map((light) => chosen.find((each) => each.light === light)?.fade ?? 0);
  };

  test("takes the near and the bright", () => {
    const beacon = lamp([90, 0, 0], 1000);
    const chosen = chooseLights([...row, beacon], [0, 0, 0], 32).map(({ light }) => light);
    expect(new Set(chosen)).toEqual(new Set([beacon, ...row.slice(0, 31)]));
  });

  test("fades each in and out as the visitor walks", () => {
    let jump = 0;
    for (let x = 20; x < 24; x += 0.03) {
      const [before, after] = [strengthsFrom(x), strengthsFrom(x + 0.03)];
      jump = Math.max(jump, ...before.map((fade, index) => Math.abs(fade - after[index])));
    }
    expect(jump).toBeLessThan(0.05);
  });

  test("keeps equal lights shining", () => {
    const equal = Array.from({ length: 40 }, () => lamp([1, 0, 0]));
    expect(chooseLights(equal, [0, 0, 0], 32).map(({ fade }) => fade)).toEqual(Array(32).fill(1));
  });
});

describe("a model's own lights", () => {
  const floor = {
    positions: Float32Array.of(-5, 0, -5, 5, 0, -5, 5, 0, 5, -5, 0, 5),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
  };
  const shownStrength = (intensity) => intensity * lightGain([lamp([0, 3, 0], intensity)], floor);

  test("are left alone while they are modest", () => expect(shownStrength(5)).toBe(5));

  test("give the same picture in whatever unit they were exported", () => {
    expect(shownStrength(54_351)).toBeCloseTo(shownStrength(1000));
    expect(shownStrength(1000) / 3 ** 2).toBeLessThan(3);
  });
});
