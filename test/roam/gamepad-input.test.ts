import { expect, test } from "@jest/globals";
import { GamepadInput } from "../../src/roam/gamepad-input";
import { readIntents } from "../../src/roam/intent";

function plugIn(isTaken = () => false) {
  const pad = {
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  const [pads, announced, pressed] = [[null, pad], [], []];
  const input = new GamepadInput(() => pads, {
    announce: (what) => announced.push(what) > 0 && isTaken(what),
    press: (button) => pressed.push(button),
  });
  return { pad, pads, announced, pressed, read: () => readIntents([input]) };
}

test("sticks that drift, or report nonsense, ask for nothing and announce nothing", () => {
  const { pad, announced, read } = plugIn();
  pad.axes = [0.15, -0.18, NaN, 0.1];
  expect(read()).toEqual(readIntents([]));
  expect(announced).toEqual([]);
});

test("speed grows from nothing at the dead zone's edge to full at the rim", () => {
  const { pad, announced, read } = plugIn();
  const speeds = [0.26, 0.625, 1].map((push) => {
    pad.axes = [0, -push, 0, 0];
    return read().forward;
  });
  expect(speeds).toEqual([expect.closeTo(0, 1), 0.5, 1]);
  expect(announced).toEqual(["sticks"]);
});

test("a held button is pressed once, and is let go when its pad is unplugged", () => {
  const { pad, pads, pressed, read } = plugIn();
  pad.buttons[2].pressed = pad.buttons[12].pressed = true;
  expect([read(), read()]).toMatchObject([
    { jump: true, push: 1 },
    { jump: false, push: 1 },
  ]);
  expect(pressed).toEqual(["x", "up"]);
  pads.length = 0;
  expect(read().push).toBe(0);
});

test("a button that the interface takes means nothing to the visitor", () => {
  const { pad, pressed, read } = plugIn(() => true);
  pad.buttons[0].pressed = pad.buttons[12].pressed = true;
  expect(read().push).toBe(0);
  expect(pressed).toEqual([]);
});
