import { expect, test } from "@jest/globals";
import { sceneSchema } from "../../../src/scene-file/schema";
import { atRest, needsNewGround, pictureKey } from "../../../src/walkthrough/follow/plan";

const sceneWith = (sections) =>
  sceneSchema.parse({ emberwalk: 1, environment: { model: "a.glb" }, ...sections });
const bench = (rest) => ({
  props: [{ id: "bench", model: "b.glb", position: [0, 0, 0], ...rest }],
});

test("only the model, the wind, the sky's image and the number of pools need a rebuild to be seen", () => {
  const needsRebuild = (sections) => pictureKey(sceneWith(sections)) !== pictureKey(sceneWith({}));
  const followed = [
    bench(),
    { sky: { time: "night", sunHeading: 4 } },
    { spawn: { position: [1, 2, 3] } },
  ];
  const rebuilt = [
    { environment: { model: "a.glb", scale: 2 } },
    { wind: { gusts: 1 } },
    { sky: { image: "sky.png" } },
    { water: [{ id: "a", position: [0, 0, 0], size: [1, 1] }] },
  ];
  expect(followed.filter(needsRebuild)).toEqual([]);
  expect(rebuilt.filter(needsRebuild)).toEqual(rebuilt);
});

test("a solid prop that has moved needs a rebuild to be walked round", () => {
  const moves = (rest) =>
    needsNewGround(sceneWith(bench(rest)), sceneWith(bench({ ...rest, position: [1, 0, 0] })));
  expect([moves({}), moves({ solid: false })]).toEqual([true, false]);
});

test("at rest, a wanderer stands and a waiting effect shows", () => {
  const { characters, effects } = atRest(
    sceneWith({
      characters: [{ id: "a", position: [0, 0, 0], behaviour: { type: "wander" } }],
      effects: [{ id: "b", effect: "fire", position: [0, 0, 0], autostart: false }],
    }),
  );
  expect([characters[0].behaviour.type, effects[0].autostart]).toEqual(["stand", true]);
});
