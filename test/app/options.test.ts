import { expect, test } from "@jest/globals";
import { optionsFromQuery } from "../../src/app/options";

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
