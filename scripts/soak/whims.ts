// What a visitor with no instruction does, with real touches and keys.
import type { Random } from "../../src/core/random";
import type { Pixel } from "../../src/roam/projection";
import type { State } from "../../src/walkthrough/api";
import { VIEWPORT, type Subject } from "./subject";

export type Whim = (subject: Subject, random: Random) => Promise<State>;

const WALKS = [["KeyW"], ["KeyW", "KeyA"], ["KeyW", "KeyD"], ["KeyS"], ["KeyA"], ["KeyD"]];
const EXTRAS = [[], [], ["Shift"], ["Space"], ["Shift", "Space"]];
const SHORTCUTS = ["KeyV", "Digit0", "Digit1", "Digit2", "Home", "Escape", "F5", "Alt+ArrowLeft"];

function anywhere(random: Random): Pixel {
  return [random.between(0, VIEWPORT.width), random.between(0, VIEWPORT.height)];
}

function linger(subject: Subject, random: Random): Promise<State> {
  return subject.advance(random.between(5, 36));
}

const walk: Whim = (subject, random) =>
  subject.hold([...random.pick(WALKS), ...random.pick(EXTRAS)], random.between(1, 8));

const tap: Whim = async (subject, random) => {
  await subject.tap(anywhere(random));
  return linger(subject, random);
};

/** One finger looks around, two pinch, and three mean nothing. */
const swipe: Whim = async (subject, random) => {
  const length = random.pick([1, 1, 1, 2, 3]);
  await subject.swipe(Array.from({ length }, () => [anywhere(random), anywhere(random)]));
  return linger(subject, random);
};

const dragEffect: Whim = async (subject, random) => {
  const seen = (await subject.state()).effects.flatMap(({ screen }) => (screen ? [screen] : []));
  if (seen.length === 0) return swipe(subject, random);
  await subject.swipe([[random.pick(seen), anywhere(random)]], () => subject.advance(0.5));
  return linger(subject, random);
};

const pressKey: Whim = async (subject, random) => {
  await subject.page.keyboard.press(random.pick(SHORTCUTS));
  return linger(subject, random);
};

/** Touches a few of whatever buttons, sliders and links the interface is showing. */
const poke: Whim = async (subject, random) => {
  for (let pokes = random.pick([1, 2, 3]); pokes > 0; pokes--) {
    const targets = await subject.page.evaluate(() =>
      [...document.querySelectorAll(".ew-hud :is(button, a, input)")].flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const middle: [number, number] = [x + width / 2, y + height / 2];
        return element.contains(document.elementFromPoint(...middle)) ? [middle] : [];
      }),
    );
    if (targets.length > 0) await subject.tap(random.pick(targets));
  }
  return linger(subject, random);
};

/** Those that are listed twice are twice as likely. */
export const WHIMS: readonly Whim[] = [
  walk,
  walk,
  tap,
  tap,
  swipe,
  dragEffect,
  pressKey,
  poke,
  poke,
];
