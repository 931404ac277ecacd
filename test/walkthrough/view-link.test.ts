import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { readViewLink, writeViewLink } from "../../src/walkthrough/view-link";

test("a view comes back from its link, whatever its camera is called", () => {
  const hundredths = fc.integer({ min: -1e7, max: 1e7 }).map((count) => count / 100);
  const views = fc.record({
    position: fc.tuple(hundredths, hundredths, hundredths),
    heading: fc.integer({ min: -180, max: 180 }),
    pitch: fc.integer({ min: -85, max: 85 }),
    camera: fc.string({ unit: "grapheme" }),
    sky: fc.constantFrom(undefined, { time: "night", weather: "rain" }),
  });
  const survives = (view) => {
    const { hash } = new URL(writeViewLink(view), "https://example.org/");
    expect(readViewLink(hash)).toEqual(view);
  };
  fc.assert(fc.property(views, survives), { seed: 1 });
});

test("a link that was damaged anywhere gives a sound view or none, which is written back stably", () => {
  const link = "#at=-8.7,2,-2&look=-60,5&camera=third-person&sky=night,snow";
  const junk = fc.oneof(fc.string(), fc.constantFrom("e999", "NaN", "%", ",", "&at=", "-0", "e30"));
  const damage = fc.tuple(fc.nat(link.length), fc.nat(3), junk);
  const isSound = ([at, cut, text]) => {
    const view = readViewLink(link.slice(0, at) + text + link.slice(at + cut));
    if (!view) return;
    expect([...view.position, view.heading, view.pitch].filter(Number.isFinite)).toHaveLength(5);
    const written = writeViewLink(view);
    expect(writeViewLink(readViewLink(written))).toBe(written);
  };
  fc.assert(fc.property(damage, isSound), { seed: 1, numRuns: 500 });
});

test.each(["", "#top", "#at=1,2", "#at=1,2,x", "#at=1e99,0,0", "#at=,,", "#at=%"])(
  "%j names no view",
  (fragment) => expect(readViewLink(fragment)).toBeUndefined(),
);

test("a damaged part is left out, and the rest holds", () => {
  expect(readViewLink("#at=1,2,3&look=Infinity,x&sky=noon")).toEqual({
    position: [1, 2, 3],
    heading: 0,
    pitch: 0,
  });
});
