import { expect, test } from "@jest/globals";
import { flatten, report } from "../../bench/harness/report";
import { compare } from "../../bench/particles/comparisons";

const result = (engine, mainThreadMs, frameMs, more = {}) => ({
  ...{ workload: "fountain-100k", engine, renderer: "webgl2", rasteriser: "llvmpipe" },
  ...{ counts: { particles: 100_000 }, mainThreadMs, frameMs, coverage: frameMs && 0.25, ...more },
});
const RESULTS = [
  result("emberwalk", 2, 300),
  result("babylon-cpu", 40, 200),
  result("babylon-gpu", null, null, { note: "too slow" }),
  result("three.quarks", 30, 400),
];

test("JSON has a flat object for each case, with its live count", () => {
  expect(flatten(RESULTS)[0]).toEqual({
    ...{ workload: "fountain-100k", engine: "emberwalk", renderer: "webgl2" },
    ...{
      rasteriser: "llvmpipe",
      particles: 100_000,
      mainThreadMs: 2,
      frameMs: 300,
      coverage: 0.25,
    },
  });
});

test("Emberwalk is compared with the best peer that was timed, and a loss is told as one", () => {
  expect(compare(RESULTS)).toEqual([
    "fountain-100k, webgl2, main thread: 15× less than three.quarks.",
    "fountain-100k, webgl2, frame: 1.5× more than babylon-cpu.",
  ]);
});

test("the table names the rasteriser, and says which peer was too slow", () => {
  const text = report(RESULTS, []);
  expect(text).toMatch(/^webgl2, on llvmpipe:/);
  expect(text).toMatch(/babylon-gpu +\| 100,000 +\| +\| too slow/);
});
