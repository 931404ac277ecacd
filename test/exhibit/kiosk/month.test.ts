import { expect, test } from "@jest/globals";
import { FixedClock, STEPS_PER_SECOND } from "../../../src/core/clock";
import { flickerAt } from "../../../src/particles/look/flicker";
import { gap, place, run } from "../../particles/support/play";

const MONTH_SECONDS = 30 * 86_400;

test("at 30 days the clock still parts time evenly among frames at 144 Hz", () => {
  const clock = new FixedClock();
  clock["steps"] = MONTH_SECONDS * STEPS_PER_SECOND;
  for (let frame = 1; frame <= 1440; frame++) {
    clock.frame(1 / 144, () => {});
    const drawn = clock.time + clock.fraction / STEPS_PER_SECOND;
    expect(drawn - MONTH_SECONDS).toBeCloseTo(frame / 144, 6);
  }
});

test("at 30 days light flickers as smoothly as at the start", () => {
  const largestJump = (start) => {
    const levels = Array.from({ length: 4000 }, (_, frame) =>
      flickerAt(0.5, start + frame / 144, 1),
    );
    return Math.max(...levels.slice(1).map((level, frame) => Math.abs(level - levels[frame])));
  };
  expect(largestJump(MONTH_SECONDS) / largestJump(0)).toBeCloseTo(1, 0.7);
});

test("at 30 days particles are born as evenly, and fly as they did", async () => {
  const spacingsAt = async (seconds) => {
    const layer = { emission: { rate: 97 }, launch: { speed: 2 } };
    const { manager, effect } = place(layer);
    const { step } = effect.watch.effect;
    manager.steps = seconds * STEPS_PER_SECOND;
    step.start = step.end = seconds;
    run(manager, 1);
    const reaches = (await effect.sample()).map((position) => gap(position, [0, 0, 0]));
    reaches.sort((first, second) => first - second);
    return reaches.slice(1).map((reach, index) => reach - reaches[index]);
  };
  const [young, old] = [await spacingsAt(0), await spacingsAt(MONTH_SECONDS)];
  expect(Math.abs(old.length - young.length)).toBeLessThanOrEqual(1);
  expect(old.length).toBeGreaterThan(90);
  for (const spacing of old) expect(spacing).toBeCloseTo(2 / 97, 4);
});
