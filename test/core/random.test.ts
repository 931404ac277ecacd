import { expect, test } from "@jest/globals";
import { hashText, Random } from "../../src/core/random";

function draw(seed, count) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.next());
}

test("a seed replays, and another seed differs", () => {
  expect(draw("fire", 5)).toEqual(draw("fire", 5));
  expect(draw("fire", 5)).not.toEqual(draw("firf", 5));
  expect(hashText("ab")).not.toBe(hashText("ba"));
});

test("numbers fill ten bins evenly", () => {
  const bins = new Array(10).fill(0);
  for (const value of draw(7, 50_000)) bins[Math.floor(value * 10)]++;
  expect(bins).toHaveLength(10);
  for (const count of bins) expect(Math.abs(count - 5000)).toBeLessThan(250);
});
