import { describe, expect, test } from "@jest/globals";
import { Detail, HIDDEN } from "../../../src/stage/scenery/detail";
import { Breeze } from "../../../src/stage/scenery/sway/breeze";
import { leafinessAt } from "../../../src/stage/scenery/trees/leafiness";

const STARTS = [0, 20, 50];

function settledAt(distance) {
  const detail = new Detail();
  detail.update(distance, STARTS, Infinity);
  return detail;
}

describe("levels of detail", () => {
  test("after a cut the level is there at once", () => {
    expect([0, 19, 21, 500].map((distance) => settledAt(distance))).toMatchObject(
      [0, 0, 1, 2].map((level) => ({ level, fade: 1 })),
    );
  });

  test("a change takes half a second, and is finished before the next begins", () => {
    const detail = settledAt(19);
    detail.update(21, STARTS, 0.1);
    detail.update(60, STARTS, 0.2);
    expect(detail).toEqual({ level: 1, previous: 0, fade: expect.closeTo(0.6) });
    detail.update(60, STARTS, 0.25);
    expect(detail).toMatchObject({ level: 2, previous: 1 });
  });

  test("a visitor who shuffles at a boundary sees no change", () => {
    const detail = settledAt(20.1);
    for (const distance of [19.5, 20.5, 19.1]) detail.update(distance, STARTS, 1);
    expect(detail).toMatchObject({ level: 1, previous: HIDDEN });
  });

  test("what arrives in a running scene fades in", () => {
    const detail = new Detail();
    expect([0.25, 0.25, 0.25].map((seconds) => detail.arrive(seconds))).toEqual([0.5, 1, 1]);
  });
});

test("a tree gains leaves smoothly as the visitor nears, while they cover much the same", () => {
  expect(leafinessAt(0, 1)).toEqual({ leaves: 1, wood: 1, leafScale: 1 });
  expect(leafinessAt(20, 1).leaves).toBeLessThan(0.05);
  for (let heights = 0.1; heights < 50; heights *= 1.01) {
    const [near, far] = [leafinessAt(heights, 1), leafinessAt(heights * 1.01, 1)];
    expect(Math.abs(near.leaves / far.leaves - 1.01)).toBeLessThan(0.011);
    expect(Math.abs(far.leaves * far.leafScale ** 2 - 0.86)).toBeLessThan(0.15);
  }
});

test("plants feel 3 m/s as 1, a storm as under 3, and a month as they do the first minute", () => {
  const breezeOf = (velocity) => new Breeze({ velocity, gusts: 0.5 });
  expect(breezeOf([0, 0, -3]).value.asArray()).toEqual([0, -1, 0.5, 0]);
  expect(breezeOf([200, 0, 0]).value.x).toBeLessThan(3);
  expect(breezeOf([0, 5, 0]).isStill).toBe(true);
  const [breeze, month] = [breezeOf([3, 0, 0]), 30 * 86_400];
  breeze.update(month);
  expect(Math.sin(1.37 * Math.fround(breeze.value.w))).toBeCloseTo(Math.sin(1.37 * month), 3);
});
