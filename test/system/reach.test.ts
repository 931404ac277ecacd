import { expect, test } from "@jest/globals";
import { IK_METHODS } from "../../src/rig/ik/solve";
import { reachAtRandom } from "../rig/arm";

test.each(IK_METHODS)(
  "%s reaches 99% of 1,000 targets within 1 mm, and within limits",
  (method) => {
    const verdict = reachAtRandom(method, 1000);
    expect(verdict.reached).toBeGreaterThanOrEqual(0.99);
    expect(verdict.breach).toBeLessThan(1e-6);
    expect(verdict.stretch).toBeLessThan(0.001);
    expect(verdict.misreport).toBeLessThan(1e-9);
  },
);
