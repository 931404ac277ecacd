import { describe, expect, test } from "@jest/globals";
import { RECIPES, SAMPLE_RATE } from "../../src/exhibit/sound/built-in";
import { makeTakes } from "../../src/exhibit/sound/synth/make-takes";
import { lowPass, rootMeanSquare } from "../../src/exhibit/sound/synth/samples";
import { floor, wall } from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { SPARK, venue } from "./venue";
import { wav } from "./wav";

const siteOf = useSites();
const open = async (sections, options?, ...shapes) =>
  venue(await siteOf([floor(), ...shapes], [0, 0, 0], 0), sections, options);

/** A fire whose middle is level with the ears. */
const fireAt = (id, x, z, rest = {}) => ({
  id,
  effect: "spark",
  sound: "fire",
  position: [x, 1.1, z],
  ...rest,
});
const heardIn = ({ exhibit }) =>
  Object.fromEntries(exhibit.sound.soundscape.heard.map(({ id, ...rest }) => [id, rest]));
/** Signals a burst once a second, from half a second on. */
const SHELL = {
  layers: [
    {
      ...SPARK.layers[0],
      emission: { bursts: [{ time: 0.5, count: 1 }], period: 1, fixed: true },
      events: [{ on: "birth", signal: "burst" }],
    },
  ],
};

describe("the built-in sounds", () => {
  const made = Object.fromEntries(Object.keys(RECIPES).map((name) => [name, makeTakes(name)[0]]));
  const peakOf = (samples) => samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0);
  const bassOf = (name) => rootMeanSquare(lowPass(made[name], 300)) / rootMeanSquare(made[name]);

  test.each(Object.keys(RECIPES))(
    "%s is as long as its recipe says, is heard, never clips, and has no click at its ends",
    (name) => {
      const samples = made[name];
      expect(samples.length / SAMPLE_RATE).toBeCloseTo(RECIPES[name].seconds, 4);
      expect(peakOf(samples)).toBeGreaterThan(0.2);
      expect(peakOf(samples)).toBeLessThan(1);
      const [first, last] = [samples[0], samples.at(-1)];
      if (RECIPES[name].loop)
        expect(Math.abs(first - last)).toBeLessThan(3 * rootMeanSquare(samples));
      else expect(Math.abs(first) + Math.abs(last)).toBe(0);
    },
  );

  test("fire and a bang are deep, a waterfall is broad, and a fountain and rain are bright", () => {
    expect(Math.min(bassOf("fire"), bassOf("burst"))).toBeGreaterThan(0.7);
    expect(bassOf("waterfall")).toBeGreaterThan(0.4);
    expect(Math.max(bassOf("fountain"), bassOf("rain"))).toBeLessThan(0.3);
  });
});

describe("effects", () => {
  test("are heard on their side, half as loud at twice the distance, and not beyond their range", async () => {
    const effects = [fireAt("left", -3, 0), fireAt("right", 6, 0), fireAt("ahead", 0, -3)];
    const place = await open({ effects: [...effects, fireAt("far", 0, -19)] });
    place.run(0.2);
    const { left, right, ahead, far } = heardIn(place);
    expect([left.pan, right.pan, ahead.pan]).toEqual(
      [-0.85, 0.85, 0].map((x) => expect.closeTo(x)),
    );
    expect(left.gain / right.gain).toBeCloseTo(2);
    expect(far).toBeUndefined();
    place.roam.teleport([0, 0, 0], 180);
    place.run(0.2);
    expect(heardIn(place).left.pan).toBeCloseTo(0.85);
  });

  test("are quieter and duller through a wall", async () => {
    const effects = [fireAt("open", -4, 0), fireAt("walled", 4, 0)];
    const place = await open({ effects }, {}, wall([2, -3], [2, 3]));
    place.run(0.2);
    const [clear, muffled] = place.speakers.voices.map(({ hearing }) => hearing);
    expect(muffled.gain).toBeLessThan(clear.gain / 2);
    expect(muffled.cutoff).toBeLessThan(clear.cutoff / 8);
  });

  test("sound by their kind, follow a move, and fall silent when stopped or told to", async () => {
    const jet = { id: "jet", effect: "fountain", position: [-3, 0, 0] };
    const effects = [jet, { ...jet, id: "mute", sound: "silence" }];
    const place = await open({ effects }, { particles: false });
    place.run(0.2);
    place.effects.movables.move("jet", [3, 0, 0]);
    place.run(0.3);
    expect(place.speakers.voices).toMatchObject([{ name: "fountain", loop: true, stopped: false }]);
    expect(heardIn(place).jet.pan).toBeGreaterThan(0.7);
    place.effects.manager.get("jet").stop();
    place.run(0.3);
    expect(place.speakers.voices).toMatchObject([{ stopped: true }]);
  });

  test.each([20, 343, 686])(
    "a bang %d m away comes after its flash, at the speed of sound",
    async (metres) => {
      const effects = [{ id: "shell", effect: "shell", position: [0, 1.6, -metres] }];
      const place = await open({ effectDefinitions: { shell: SHELL }, effects });
      let hasFlashed = false;
      place.effects.manager.onSignal(() => (hasFlashed = true));
      place.until(() => hasFlashed);
      const delay = place.until(() => place.speakers.voices.length > 0);
      expect(Math.abs(delay - metres / 343)).toBeLessThanOrEqual(1 / 60);
      expect(place.speakers.voices).toMatchObject([{ name: "burst", offset: 0 }]);
    },
  );
});

test("feet fall in time with walking and running, and not while standing", async () => {
  const { speakers, run, walk } = await open({});
  const count = (act) => (act(), speakers.voices.splice(0).length);
  expect(count(() => run(1))).toBe(0);
  expect(count(() => walk(4))).toBe(8);
  expect(count(() => walk(3, { forward: -1, run: true }))).toBe(8);
});

describe("an author's files", () => {
  const files = { "tune.wav": wav(4), "曲.wav": wav(1) };

  test("before the first gesture nothing plays; at it, loops and the opening sound start, with no backlog", async () => {
    const place = await open(
      {
        effectDefinitions: { shell: SHELL },
        effects: [fireAt("fire", 0, -3), { id: "shell", effect: "shell", position: [0, 5, 0] }],
        sounds: [{ id: "welcome", file: "tune.wav", autostart: true }],
      },
      { files },
    );
    place.speakers.isOn = false;
    place.walk(10, { forward: 0.1 });
    expect(place.speakers.voices).toEqual([]);
    place.speakers.isOn = true;
    place.run(0.1);
    await place.exhibit.whenSettled();
    place.run(0.2);
    expect(place.speakers.voices).toMatchObject([{ name: "fire" }, { name: "file", offset: 0 }]);
  });

  test("one that a rule starts is captioned, is in the visitor's language, and ends by itself", async () => {
    const file = { en: "tune.wav", zh: "曲.wav" };
    const sounds = [{ id: "bell", file, position: [3, 1.6, 0], caption: "A bell" }];
    const rules = [
      { id: "r", when: { type: "start" }, do: [{ type: "play-sound", sound: "bell" }] },
    ];
    const place = await open({ sounds, rules }, { files });
    place.settings.language = "zh";
    place.run(0.1);
    await place.exhibit.whenSettled();
    place.run(0.5);
    expect(heardIn(place)).toEqual({
      bell: { gain: expect.closeTo(1), pan: expect.closeTo(0.85) },
    });
    expect(place.log.status.caption).toEqual({ text: "A bell", ofSound: true });
    place.run(1);
    expect(heardIn(place)).toEqual({});
  });

  test("a reset silences all, and an unknown name is refused", async () => {
    const place = await open({ effects: [fireAt("fire", 0, -3)] });
    place.exhibit.sound.play("gong");
    place.run(0.2);
    place.exhibit.reset();
    expect(place.speakers.voices).toMatchObject([{ stopped: true }, { stopped: true }]);
    expect(() => place.exhibit.sound.play("gonk")).toThrow('Did you mean "gong"?');
  });
});
