import { describe, expect, test } from "@jest/globals";
import { Caretaker } from "../../../src/exhibit/kiosk/caretaker";
import { OperatorLog } from "../../../src/exhibit/kiosk/operator-log";
import { Rebuilds } from "../../../src/exhibit/kiosk/rebuilds";

/** A machine whose clock, storage and server outlive its pages. */
class Machine {
  time = new Date(2030, 0, 1, 12).getTime();
  stored = new Map();
  shelf = () => ({
    getItem: (key) => this.stored.get(key) ?? null,
    setItem: (key, value) => void this.stored.set(key, value),
  });
  unattended = true;
  serving = true;
  probes = 0;
  private reloaded = false;
  log;
  caretaker;

  constructor() {
    this.openPage();
  }

  openPage() {
    const now = () => this.time;
    this.log = new OperatorLog(this.shelf, now);
    this.caretaker = new Caretaker({
      log: this.log,
      shelf: this.shelf,
      now,
      isUnattended: () => this.unattended,
      canReload: async () => ++this.probes > 0 && this.serving,
      reload: () => (this.reloaded = true),
    });
  }

  /** Seconds until the page reloads, or undefined if it does not within `limit`. */
  async untilReload(limit = 1000, tick = 1) {
    for (let seconds = tick; seconds <= limit; seconds += tick) {
      this.time += tick * 1000;
      await this.caretaker.tick();
      if (!this.reloaded) continue;
      this.reloaded = false;
      this.openPage();
      return seconds;
    }
  }
}

describe("the caretaker", () => {
  test("reloads a halted page, ever less often, and forgets after a calm half hour", async () => {
    const machine = new Machine();
    machine.unattended = false;
    const waits = [];
    for (let page = 0; page < 12; page++) {
      if (page === 11) await machine.untilReload(1800);
      machine.caretaker.request("halt");
      waits.push(await machine.untilReload());
    }
    expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300, 1]);
    expect(machine.log.entries).toMatchObject([
      { text: expect.stringMatching("Reloading"), count: 12 },
    ]);
  });

  test.each([
    "{",
    "null",
    JSON.stringify({ inRow: -40, at: new Machine().time }),
    '{"inRow":9,"at":9e15}',
  ])("starts its back-off afresh when the stored record is %s", async (record) => {
    const machine = new Machine();
    machine.stored.set("emberwalk.kiosk.reloads", record);
    for (const seconds of [1, 2]) {
      machine.caretaker.request("halt");
      expect(await machine.untilReload()).toBe(seconds);
    }
  });

  test("does not reload a page that has come back by itself", async () => {
    const machine = new Machine();
    machine.caretaker.request("halt");
    machine.caretaker.resumed();
    expect(await machine.untilReload()).toBeUndefined();
  });

  test("after an error that leaves the scene running, waits for the visitor to go", async () => {
    const machine = new Machine();
    machine.unattended = false;
    machine.caretaker.request("fault");
    expect(await machine.untilReload()).toBeUndefined();
    machine.unattended = true;
    expect(await machine.untilReload()).toBe(1);
  });

  test("never reloads onto a dead server, and asks it ever less often", async () => {
    const machine = new Machine();
    machine.serving = false;
    machine.caretaker.request("halt");
    expect(await machine.untilReload(1000)).toBeUndefined();
    expect(machine.probes).toBe(11);
    machine.serving = true;
    expect(await machine.untilReload()).toBeLessThanOrEqual(300);
  });

  test("reloads when a load hangs, but not while it crawls", async () => {
    const machine = new Machine();
    for (const fraction of [0, 0.1, 0.2]) {
      machine.caretaker.progressed(fraction);
      expect(await machine.untilReload(170)).toBeUndefined();
    }
    expect(await machine.untilReload()).toBe(12);
  });

  test("reloads once a day at the local time, or when the visitor of that hour has gone", async () => {
    const machine = new Machine();
    const hoursToReload = async () => {
      machine.caretaker.reloadDailyAt("4:30");
      return (await machine.untilReload(25 * 3600, 600)) / 3600;
    };
    expect([await hoursToReload(), await hoursToReload()]).toEqual([16.5, 24]);
    machine.unattended = false;
    expect(await hoursToReload()).toBeNaN();
    machine.unattended = true;
    expect(await hoursToReload()).toBeCloseTo(1 / 6);
  });
});

describe("the log", () => {
  test("keeps the newest entries, each of a bounded length, over a reload", () => {
    const machine = new Machine();
    for (let entry = 0; entry < 1000; entry++) machine.log.add("error", `${entry} `.repeat(999));
    machine.log.save();
    machine.openPage();
    expect(machine.log.entries).toHaveLength(300);
    expect(machine.log.entries.at(-1).text).toBe("999 ".repeat(600 / 4));
  });

  test("counts errors that repeat, so that they push nothing out", () => {
    const log = new OperatorLog(new Machine().shelf, () => 0);
    log.add("info", "Started.");
    for (let turn = 0; turn < 1000; turn++) log.add("error", turn % 2 ? "B" : "A\n at b");
    expect(log.toText().split("\n")).toEqual([
      "1970-01-01T00:00:00.000Z info: Started.",
      "1970-01-01T00:00:00.000Z error (500 times): A",
      "    at b",
      "1970-01-01T00:00:00.000Z error (500 times): B",
      "",
    ]);
  });

  test("works on where storage is forbidden, full or garbled", () => {
    const refuse = () => {
      throw new Error("Refused");
    };
    const holding = (text) => () => ({ getItem: () => text, setItem: refuse });
    for (const shelf of [refuse, holding("{"), holding("[1]"), holding("null")]) {
      const log = new OperatorLog(shelf, () => 0);
      log.add("info", "Started.");
      expect(log.entries).toHaveLength(1);
    }
  });
});

test("a scene is rebuilt at once, unless its context keeps failing, and tried three times", () => {
  const rebuilds = new Rebuilds();
  expect([1, 2, 3, 4, 5].map(() => rebuilds.afterLoss())).toEqual([0, 0, 1, 2, 4]);
  rebuilds.drew(10);
  expect(rebuilds.afterLoss()).toBe(0);
  expect([1, 2, 3].map(() => rebuilds.afterFailure())).toEqual([1, 2, undefined]);
});
