import { expect, test } from "@jest/globals";
import { atOnce, inSlices } from "../../src/core/slices";

function* sumTo(last) {
  let sum = 0;
  for (let term = 1; term <= last; term++) yield void (sum += term);
  return sum;
}

function* until(isDone) {
  while (!isDone()) yield;
  return "done";
}

test("work gives the same result at once and in slices", async () => {
  expect(atOnce(sumTo(100))).toBe(5050);
  expect(await inSlices(sumTo(100))).toBe(5050);
});

test("other tasks run between slices, and one of them can call the work off", async () => {
  let hasRun = false;
  setTimeout(() => (hasRun = true));
  expect(await inSlices(until(() => hasRun))).toBe("done");

  const stop = new AbortController();
  setTimeout(() => stop.abort(new Error("called off")));
  await expect(
    inSlices(
      until(() => false),
      stop.signal,
    ),
  ).rejects.toThrow("called off");
});
