import { describe, expect, test } from "@jest/globals";
import { Random } from "../../src/core/random";
import { AutoQuality } from "../../src/stage/auto-quality";
import { ECONOMIES } from "../../src/stage/economy";

/** A device whose frame takes `fixed` ms, and `fill` ms more at full quality, on a display of `hertz`. */
class Device {
  quality = new AutoQuality();
  time = 0;
  /** When the level changed. */
  changes = [];
  private readonly random = new Random(1);

  constructor(public spec) {
    if (spec.unseenDisplay) return;
    for (let frame = 0; frame < 30; frame++) this.quality.idle((1 + (frame % 3)) / spec.hertz);
  }

  /** Runs for some seconds, and returns the frames drawn a second. */
  run(seconds, extraMs?) {
    let frames = 0;
    for (const end = this.time + seconds; this.time < end; frames++) {
      const { hertz, fixed = 3, fill, noise = 0.1 } = this.spec;
      const { resolution, particles, occlusion, mirror } = ECONOMIES[this.quality.level];
      const passes = 0.6 + 0.15 * particles + 0.1 * Number(occlusion) + 0.15 * Number(mirror);
      const work = (fixed + fill * resolution ** 2 * passes) * this.random.between(1 - noise, 1);
      this.frame(Math.ceil(((work + (extraMs?.(frames) ?? 0)) / 1000) * hertz) / hertz);
    }
    return frames / seconds;
  }

  frame(seconds) {
    const before = this.quality.level;
    this.time += seconds;
    this.quality.drew(seconds);
    if (this.quality.level !== before) this.changes.push(this.time);
  }

  changesSince(time) {
    return this.changes.filter((each) => each > time).length;
  }
}

describe.each([30, 60, 144])("on a display of %i Hz", (hertz) => {
  const aim = Math.min(hertz, 60);

  test("a device with time to spare is left alone", () => {
    const device = new Device({ hertz, fill: 9 });
    device.run(120);
    expect(device.changes).toEqual([]);
  });

  test.each([1.5, 2.5, 5])("one %f times too slow is soon at its rate, and stays", (overload) => {
    const device = new Device({ hertz, fill: (overload * 1000) / aim });
    device.run(15);
    expect(device.run(585)).toBeGreaterThan(0.9 * aim);
    // Four tries of the next level up, each there and back, and then at most one in half an hour.
    expect(device.changesSince(15)).toBeLessThanOrEqual(8);
    const { level } = device.quality;
    device.run(600);
    expect(device.changesSince(600)).toBeLessThanOrEqual(2);
    expect(device.quality.level).toBe(level);
  });

  test("no more is given up than is needed, and it all returns with the time", () => {
    const device = new Device({ hertz, fill: 1100 / aim });
    device.run(100);
    expect(device.quality.level).toBeGreaterThan(0);
    expect(device.quality.level).toBeLessThanOrEqual(2);
    device.spec.fill = 5;
    device.run(180);
    expect(device.quality.level).toBe(0);
  });

  test("spikes, a second's stutter and a hidden tab change nothing", () => {
    const device = new Device({ hertz, fill: 8 });
    device.run(60, (frame) => (frame % 45 === 0 ? 250 : 0));
    device.run(0.8, () => 60);
    device.run(5);
    for (const hidden of [0, 600]) {
      device.frame(hidden);
      device.run(5);
    }
    expect(device.changes).toEqual([]);
  });
});

test("a device that no saving helps gets its picture back, and keeps it", () => {
  for (const spec of [
    { hertz: 60, fixed: 28, fill: 3 },
    { hertz: 30, fill: 5, unseenDisplay: true },
  ]) {
    const device = new Device(spec);
    device.run(20);
    expect(device.quality.level).toBe(0);
    device.run(600);
    expect(device.changesSince(20)).toBe(0);
  }
});

test("a device that cannot reach the aim keeps only the savings that help", () => {
  const device = new Device({ hertz: 60, fixed: 20, fill: 25 });
  device.run(30);
  expect(device.run(300)).toBeGreaterThan(28);
  expect(device.quality.level).toBeLessThanOrEqual(3);
});

test("once a hopeless stretch is over, the full rate is held again", () => {
  const device = new Device({ hertz: 60, fixed: 90, fill: 4 });
  device.run(60);
  Object.assign(device.spec, { fixed: 3, fill: 24 });
  device.run(150);
  expect(device.run(60)).toBeGreaterThan(55);
});

test("a load that comes and goes every few seconds is not chased", () => {
  const device = new Device({ hertz: 60, fill: 10 });
  for (let turn = 0; turn < 200; turn++) {
    device.spec.fill = turn % 2 === 0 ? 10 : 26;
    device.run(6);
  }
  expect(device.changesSince(600)).toBeLessThanOrEqual(4);
});

test("each economy gives up more than the one before", () => {
  for (const [index, economy] of ECONOMIES.slice(1).entries()) {
    for (const [name, value] of Object.entries(economy)) {
      expect(Number(value)).toBeLessThanOrEqual(Number(ECONOMIES[index][name]));
    }
    expect(economy).not.toEqual(ECONOMIES[index]);
  }
});
