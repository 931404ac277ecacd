import { expect, test } from "@jest/globals";
import { directionToHeading, headingToDirection, wrapDegrees } from "../../src/core/geometry";

test("heading 0 faces −Z and 90 faces −X", () => {
  expect(headingToDirection(0)[2]).toBeCloseTo(-1);
  expect(headingToDirection(90)[0]).toBeCloseTo(-1);
  expect(directionToHeading(-1, 0)).toBeCloseTo(90);
});

test("angles wrap into one turn", () => {
  expect([190, -190, 720, 180].map(wrapDegrees)).toEqual([-170, 170, 0, -180]);
});
