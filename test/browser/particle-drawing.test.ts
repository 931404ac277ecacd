// The parts take turns, in this order, on one page for each renderer.
import { afterAll, afterEach, beforeAll, describe, expect, it } from "@jest/globals";
import { launchBrowser } from "../../scripts/browser/launch";
import { serveTestPages } from "../support/browser";
import { billboards } from "./particle-parts/billboards";
import { devices } from "./particle-parts/devices";
import { createLab } from "./particle-parts/lab";
import { passes } from "./particle-parts/passes";
import { shading } from "./particle-parts/shading";

const PARTS = Object.entries({ billboards, shading, passes, devices });
const labs = { webgl2: createLab("webgl2"), webgpu: createLab("webgpu") };

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveTestPages()]);
});
afterAll(() => Promise.all([browser.close(), server.close()]));

describe.each(Object.entries(labs))("particles drawn with %s", (renderer, lab) => {
  beforeAll(() => lab.open(browser, server));
  afterEach(() => expect(lab.faults.splice(0)).toEqual([]));
  afterAll(() => lab.page.close());

  describe.each(PARTS)("%s", (_, part) => part(lab, renderer));
});

it("every effect at once looked the same on both renderers", () => {
  const [cpu, gpu] = [labs.webgl2.everyEffect, labs.webgpu.everyEffect];
  const light = cpu.reduce((sum, value) => sum + value, 0);
  const gap = cpu.reduce((sum, value, index) => sum + Math.abs(value - gpu[index]), 0);
  expect(light / cpu.length).toBeGreaterThan(2);
  expect(gap / light).toBeLessThan(0.05);
});
