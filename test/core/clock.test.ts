import { expect, test } from "@jest/globals";
import { FixedClock } from "../../src/core/clock";

function countSteps(run) {
  let steps = 0;
  const clock = new FixedClock();
  run(clock, () => steps++);
  return { steps, clock };
}

test.each([20, 60, 144, 240])("ten seconds at %i Hz are 600 steps", (hertz) => {
  const { steps, clock } = countSteps((clock, step) => {
    for (let frame = 0; frame < hertz * 10; frame++) clock.frame(1 / hertz, step);
  });
  expect(steps).toBe(600);
  expect(clock.time).toBe(10);
});

test("a frame of 60 s catches up 0.1 s and leaves no backlog", () => {
  const { steps } = countSteps((clock, step) => {
    clock.frame(60, step);
    clock.frame(0, step);
  });
  expect(steps).toBe(6);
});

test("advance runs every step and keeps the remainder", () => {
  const { steps, clock } = countSteps((clock, step) => clock.advance(2 + 1 / 240, step));
  expect(steps).toBe(120);
  expect(clock.fraction).toBeCloseTo(0.25);
});
