import { expect, test } from "@jest/globals";
import { EffectLibrary } from "../../../src/particles/definition/library";

const LAYER = { name: "sparks", life: 1, emission: { rate: 10 } };
const one = (changes) => ({ layers: [{ ...LAYER, ...changes }] });
const onDeath = (event) => one({ events: [{ on: "death", ...event }] });

function problemOf(effects) {
  try {
    new EffectLibrary(effects).resolve("mine");
  } catch (error) {
    return error.problems[0];
  }
}

test.each([
  ["a negative life", one({ life: -1 }), "life", /above 0/],
  ["a life that may be negative", one({ life: { mean: 1, variance: 2 } }), "life", /variance/],
  ["a negative rate", one({ emission: { rate: -5 } }), "emission.rate", />=0/],
  ["a rate that is no number", one({ emission: { rate: NaN } }), "emission.rate", /number/],
  ["half a spread", one({ life: { mean: 1 } }), "life.variance", /number/],
  ["a misspelt field", one({ forces: { gravty: 1 } }), "forces", /gravty/],
  ["no direction", one({ launch: { direction: [0, 0, 0] } }), "launch.direction", /0, 0, 0/],
  ["an end before the start", one({ emission: { start: 2, end: 1 } }), "emission.end", /before/],
  ["a mesh with no triangles", one({ emitter: { shape: "mesh" } }), "emitter.positions", /three/],
  ["an unknown layer", onDeath({ layer: "spark" }), "events[0].layer", /no layer "spark".*sparks/],
  ["an unknown effect", onDeath({ effect: "mien" }), "events[0].effect", /no effect "mien"/],
  ["an event that does nothing", onDeath({}), "events[0]", /does nothing/],
  [
    "a collision that never comes",
    onDeath({ on: "collision", layer: "sparks" }),
    "events[0].on",
    /never/,
  ],
  ["a cycle that doubles", onDeath({ layer: "sparks", count: 2 }), "events[0]", /without bound/],
  ["a cycle that never dies", onDeath({ layer: "sparks" }), "events[0]", /without bound/],
  [
    "a cycle along the path",
    onDeath({ on: "path", layer: "sparks", rate: 2 }),
    "events[0]",
    /without bound/,
  ],
])("%s is refused with its field", (_, mine, field, message) => {
  expect(problemOf({ mine })).toMatchObject({
    field: `mine.layers[0].${field}`,
    message: expect.stringMatching(message),
  });
});

test("a cycle through another effect is refused", () => {
  const problem = problemOf({
    mine: onDeath({ effect: "yours" }),
    yours: onDeath({ effect: "mine" }),
  });
  expect(problem.field).toMatch(/^(mine|yours)\.layers\[0\]\.events\[0\]$/);
  expect(problem.message).toMatch(/without bound/);
});

test("a cycle that dies out is accepted, with the sum of its generations", () => {
  const mine = onDeath({ layer: "sparks", count: 2, chance: 0.4 });
  expect(new EffectLibrary({ mine }).resolve("mine").sources[0].births).toEqual([
    expect.closeTo(5),
  ]);
});

test("a mistake in a style names the style, and an unknown style gets a hint", () => {
  const mine = { ...one({}), styles: { willow: one({ life: 0 }) } };
  expect(problemOf({ mine }).field).toBe("mine.styles.willow.layers[0].life");
  const library = new EffectLibrary({ mine: { ...one({}), styles: { willow: one({}) } } });
  expect(() => library.resolve("mine", "wilow")).toThrow(/no style "wilow".*willow/);
});
