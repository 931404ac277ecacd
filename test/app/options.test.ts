import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { checkedOptions, optionsFromQuery } from "../../src/app/options";
import { Preferences } from "../../src/walkthrough/preferences";

test("the address sets the options, in either letter case", () => {
  const query = new URLSearchParams("scene=a%20b.glb&renderer=WebGL2&clock=manual&lang=zh");
  expect(optionsFromQuery(query)).toEqual({
    options: { scene: "a b.glb", renderer: "webgl2", clock: "manual", lang: "zh" },
    warnings: [],
  });
});

test("an unknown value is left out, with a warning that offers the right one", () => {
  const { options, warnings } = optionsFromQuery(new URLSearchParams("quality=hihg"));
  expect(options).toEqual({});
  expect(warnings).toEqual([
    { message: expect.stringContaining("quality=hihg"), hint: expect.stringContaining('"high"') },
  ]);
});

test("whatever the address holds, the options are sound and the language is one on offer", () => {
  const value = fc.oneof(fc.string(), fc.constantFrom("constructor", "__proto__", "%E0%A4", "zh_"));
  const key = fc.constantFrom("scene", "renderer", "quality", "clock", "lang");
  const isSound = (pairs) => {
    const query = new URLSearchParams(pairs.map((pair) => pair.join("=")).join("&"));
    const { lang = "" } = checkedOptions(optionsFromQuery(query).options);
    const { language, words } = new Preferences({ languages: [lang] }).current;
    expect(["en Map", "zh 地图"]).toContain(`${language} ${words.map}`);
  };
  fc.assert(fc.property(fc.array(fc.tuple(key, value)), isSound), { seed: 1 });
});

test.each([
  [{ quality: "ultra" }, /options\.quality.*"low"/],
  [{ lang: 7 }, /options\.lang/],
  ["inn.scene.json", /options.*expected object/],
])("a program that gives the options %j is told what is wrong", (options, message) =>
  expect(() => checkedOptions(options)).toThrow(message),
);
