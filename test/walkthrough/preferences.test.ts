import { describe, expect, test } from "@jest/globals";
import { fillIn, languagesOf, wordsIn } from "../../src/scene-file/languages";
import { sceneSchema } from "../../src/scene-file/schema";
import { ENGLISH } from "../../src/scene-file/words/en";
import { CHINESE } from "../../src/scene-file/words/zh";
import { Preferences } from "../../src/walkthrough/preferences";

function visiting(rest, languages) {
  const scene = sceneSchema.parse({ emberwalk: 1, environment: { model: "a.glb" }, ...rest });
  const preferences = new Preferences({ languages, reducedMotion: false });
  preferences.offer({ ...scene.interface, languages: languagesOf(scene) });
  return preferences;
}

describe("languages", () => {
  test("Chinese translates every word, and keeps its blanks", () => {
    const blanks = (wording) => wording.match(/\{\w+\}/g)?.sort();
    for (const [key, english] of Object.entries(ENGLISH)) {
      expect([key, /\p{Script=Han}/u.test(CHINESE[key])]).toEqual([key, true]);
      expect(blanks(CHINESE[key])).toEqual(blanks(english));
    }
  });

  test.each([
    [["zh-TW"], "zh"],
    [["de", "zh-CN", "en"], "zh"],
    [["EN_gb"], "en"],
    [["de"], "en"],
    [[], "en"],
  ])("a browser that wants %j gets %s", (wanted, language) => {
    expect(visiting({}, wanted).current.language).toBe(language);
  });

  test("a language that the author writes in is offered, with their words over English", () => {
    const scene = {
      cameras: [
        { id: "a", title: { en: "Gate", fr: "Porte" }, position: [0, 0, 0], target: [0, 0, 1] },
      ],
      interface: { words: { fr: { map: "Plan" } } },
    };
    const preferences = visiting(scene, ["fr-CA"]);
    expect(preferences.current).toMatchObject({
      languages: ["en", "fr", "zh"],
      words: { map: "Plan", help: "Help" },
    });
    expect(preferences.text(scene.cameras[0].title)).toBe("Porte");
    expect(wordsIn("en", scene.interface.words).map).toBe("Map");
  });

  test("the author's list is all that is offered, and its first is the fallback", () => {
    const { current } = visiting({ interface: { languages: ["zh-CN", "ja"] } }, ["en"]);
    expect(current).toMatchObject({ language: "zh-CN", words: { map: "地图" } });
  });

  test("values are put in as they are, and an unknown blank stays", () => {
    expect(fillIn("{file} {constructor}", { file: "$&{file}" })).toBe("$&{file} {constructor}");
  });
});

test("choices outlive a scene, and a reset forgets them", () => {
  const preferences = visiting({ interface: { stick: true } }, ["en"]);
  const start = preferences.current;
  preferences.choose({ language: "zh", volume: 0.1, stick: false, reducedMotion: true });
  preferences.offer({ languages: ["en"], words: {}, stick: true });
  expect(preferences.current).toMatchObject({ language: "en", volume: 0.1, stick: false });
  preferences.offer({ languages: ["en", "zh"], words: {}, stick: true });
  expect(preferences.current.language).toBe("zh");
  preferences.reset();
  expect(preferences.current).toEqual({ ...start, visitor: 1 });
});
