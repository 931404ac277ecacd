/** Drives pages/particle-drawing.ts. */
import { expect } from "@jest/globals";
import { openPage } from "../../support/browser";

export const SIZE = 96;
export const MIDDLE = SIZE / 2;
export const [RED, GREEN, BLUE] = [0, 1, 2];
export const FRAMES = { image: "frames.png", columns: 2 };
/** A square, red above and green below. */
export const FLAG = { sprite: FRAMES, flipbook: { cycles: 0 }, size: 2 };

export const near = (value, within) => expect.closeTo(value, -Math.log10(2 * within + 0.01));

function pictureOf({ pixels, ...facts }) {
  const bytes = Buffer.from(pixels, "base64");
  const at = (x, y) => [...bytes.subarray(4 * (y * SIZE + x), 4 * (y * SIZE + x) + 3)];
  const places = Array.from({ length: SIZE * SIZE }, (_, n) => [n % SIZE, Math.floor(n / SIZE)]);
  const total = (channel) => places.reduce((sum, place) => sum + at(...place)[channel], 0);
  /** The box round the pixels that are lit, in one channel or in any. */
  const box = (channel?) => {
    const lit = places.filter((place) => (at(...place)[channel] ?? Math.max(...at(...place))) > 12);
    const [xs, ys] = [0, 1].map((axis) => lit.map((place) => place[axis]));
    const [left, right, top, bottom] = [xs, ys].flatMap((all) => [
      Math.min(...all),
      Math.max(...all) + 1,
    ]);
    return {
      x: (left + right) / 2,
      y: (top + bottom) / 2,
      width: right - left,
      height: bottom - top,
    };
  };
  return { ...facts, bytes, at, total, box, middle: at(MIDDLE, MIDDLE) };
}

/** Its functions can be handed out at once, and work when `open` has resolved. */
export function createLab(renderer) {
  const call = (name, argument?) =>
    lab.page.evaluate(([n, a]) => window.lab[n](a), [name, argument]);
  const draw = async (view?) => pictureOf(await call("draw", view));
  const shoot = (scene, view?) => call("arrange", scene).then(() => draw(view));
  const shootLook = (look, view?, layer = {}) => shoot({ layers: [{ look, ...layer }] }, view);
  const open = async (browser, server) => {
    Object.assign(lab, await openPage(browser, `${server.url}particle-drawing.html`));
    await call("start", { renderer });
    // The first frame issues every kind of draw.
    await shoot({});
  };
  const lab = { open, call, draw, shoot, shootLook };
  return lab;
}
