import { describe, expect, test } from "@jest/globals";
import { GamepadWatch } from "../../../src/exhibit/kiosk/gamepad-watch";
import { IdleCycle } from "../../../src/exhibit/kiosk/idle-cycle";
import { SecretKnock } from "../../../src/exhibit/kiosk/secret-knock";

function run(stepped, seconds, ...given) {
  for (let step = 0; step < Math.round(seconds * 60); step++) stepped.step(...given);
}

describe("the idle cycle", () => {
  function cycleOf(idleSeconds) {
    const shown = [];
    const cycle = new IdleCycle(idleSeconds, (status) =>
      shown.push(status.secondsLeft ?? status.phase),
    );
    return { cycle, shown };
  }

  test("counts down through the last ten seconds, and ends the visit on the very step", () => {
    const { cycle, shown } = cycleOf(90);
    run(cycle, 90 - 1 / 60);
    expect(shown).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    cycle.step();
    run(cycle, 500);
    expect(shown.slice(10)).toEqual(["attract"]);
  });

  test("a short wait counts down for half of it", () => {
    const { cycle, shown } = cycleOf(6);
    run(cycle, 6);
    expect(shown).toEqual([3, 2, 1, "attract"]);
  });

  test("a touch cancels the countdown, or wakes it, and the whole wait starts again", () => {
    const { cycle, shown } = cycleOf(30);
    for (const idle of [21, 40]) {
      run(cycle, idle);
      cycle.touch();
      run(cycle, 19);
      expect(shown.at(-1)).toBe("visit");
      cycle.touch();
    }
  });

  test("narration is activity, but not for ever, and never wakes it", () => {
    const { cycle } = cycleOf(30);
    run(cycle, 1800, "listening");
    expect(cycle.status.phase).toBe("visit");
    run(cycle, 30, "listening");
    expect(cycle.status.phase).toBe("attract");
    run(cycle, 30, "listening");
    expect(cycle.status.phase).toBe("attract");
  });

  test("a jammed key holds it for only a minute", () => {
    const { cycle } = cycleOf(30);
    run(cycle, 79, "holding");
    expect(cycle.status.phase).toBe("visit");
    run(cycle, 11, "holding");
    expect(cycle.status.phase).toBe("attract");
  });
});

describe("a gamepad", () => {
  const pad = (axis, pressed = false) => [
    null,
    { index: 1, axes: [0, axis], buttons: [{ pressed }] },
  ];

  test("is not in use while its stick drifts", () => {
    const watch = new GamepadWatch();
    for (let poll = 0; poll < 500; poll++) {
      expect(watch.poll(pad(0.45 * Math.sin(poll / 9)))).toBe(false);
      expect(watch.isHeld).toBe(false);
    }
  });

  test("is used once by a stick that sticks, and by each push or press", () => {
    const watch = new GamepadWatch();
    const uses = [0.7, 0.72, 0.68, 0.49, 0.7, 0, 1, -1, 0].map((axis) => watch.poll(pad(axis)));
    expect(uses.map(Number)).toEqual([1, 0, 0, 0, 0, 0, 1, 1, 0]);
    expect([true, true].map((pressed) => watch.poll(pad(0, pressed)))).toEqual([true, false]);
    expect(watch.isHeld).toBe(true);
    watch.poll([]);
    expect(watch.isHeld).toBe(false);
  });
});

test("the operator's knock is the four corners, clockwise, in time and with nothing between", () => {
  const [a, b, c, d, middle] = [[9, 9], [990, 9], [990, 590], [9, 590], [500, 9]]; // prettier-ignore
  const opens = (taps, gap = 500) => {
    const knock = new SecretKnock();
    return taps.some((pixel, index) => knock.tap(pixel, [1000, 600], index * gap));
  };
  expect(opens([middle, a, a, b, c, d])).toBe(true);
  expect(opens([a, d, c, b])).toBe(false);
  expect(opens([a, b, middle, c, d])).toBe(false);
  expect(opens([a, b, c, d], 3000)).toBe(false);
});
