import { describe, expect, test } from "@jest/globals";
import { distance } from "../../../src/core/vector";
import { largestChange } from "../../roam/visitor";
import { SPARK } from "../venue";
import { add, counters, rulesOf, spark, START, useVenues, wait } from "./blocks";

const open = useVenues();

describe("actions", () => {
  test("run in turn, wait exactly, and are not started again meanwhile", async () => {
    const { run, variables, exhibit } = await open({
      variables: counters("n"),
      rules: rulesOf([
        { type: "timer", seconds: 0.1, repeat: true },
        [add(), wait(1), add("n", 10)],
      ]),
    });
    run(0.1 + 59 / 60);
    expect(variables().n).toBe(1);
    expect(exhibit.rules.activity.blocks).toEqual({ "rules[0].do[1]": "running" });
    run(1 / 60);
    expect(variables().n).toBe(12);
  });

  test.each([
    ["equal", 2, "yes"],
    ["not-equal", 2, "no"],
    ["below", 2, "no"],
    ["at-most", 2, "yes"],
    ["above", 1, "yes"],
    ["at-least", 3, "no"],
  ])("2 is %s %d: %s", async (is, value, answer) => {
    const say = (word) => [{ type: "set-variable", variable: "answer", value: word }];
    const condition = { type: "variable", variable: "n", is, value };
    const { run, variables } = await open({
      variables: [
        { id: "n", value: 2 },
        { id: "answer", value: "" },
      ],
      rules: rulesOf([
        START,
        [{ type: "branch", if: [condition], do: say("yes"), else: say("no") }],
      ]),
    });
    run(1 / 60);
    expect(variables().answer).toBe(answer);
  });

  test("a saved block runs where it is used, and chance is alike in every visit", async () => {
    const flip = { type: "branch", if: [{ type: "chance", probability: 0.25 }], do: [add()] };
    const { run, variables, exhibit } = await open({
      variables: counters("n"),
      blocks: [{ id: "flip", do: [flip] }],
      rules: rulesOf([
        START,
        [{ type: "repeat", times: 400, do: [{ type: "run-block", block: "flip" }] }],
      ]),
    });
    run(0.1);
    const { n } = variables();
    expect(Math.abs(n - 100)).toBeLessThan(30);
    exhibit.reset();
    run(0.1);
    expect(variables().n).toBe(n);
  });

  test("an effect is started, taken smoothly through each point of a path, and then stopped", async () => {
    const path = [
      [2, 0, 0],
      [2, 1, -3],
      [-1, 0, -3],
    ];
    const on = (type, rest = {}) => ({ type, effect: "torch", ...rest });
    const { run, effects } = await open({
      effects: [spark("torch", [0, 0, 0], { autostart: false })],
      rules: rulesOf([
        START,
        [on("start-effect"), on("move-along", { path, seconds: 2 }), on("stop-effect")],
      ]),
    });
    const torch = effects.manager.get("torch");
    const trail = run(2, () => torch.position);
    expect(torch.emitting).toBe(true);
    trail.push(...run(0.1, () => torch.position));
    expect([torch.emitting, torch.position]).toEqual([false, path[2]]);
    for (const point of path) {
      expect(Math.min(...trail.map((each) => distance(each, point)))).toBeLessThan(0.06);
    }
    const speeds = trail.slice(1).map((each, at) => distance(each, trail[at]) * 60);
    expect(largestChange(speeds, (speed) => speed)).toBeLessThan(0.3);
  });

  test("an effect that has played out starts again, and a launched one clears itself away", async () => {
    const { run, effects } = await open({
      effectDefinitions: { puff: { ...SPARK, duration: 0.2 } },
      effects: [{ id: "puff", effect: "puff", position: [0, 1, -2] }],
      rules: rulesOf([
        { type: "timer", seconds: 2 },
        [
          { type: "start-effect", effect: "puff" },
          { type: "launch-effect", effect: "spark", position: [1, 1, -2], seconds: 0.5 },
        ],
      ]),
    });
    const ids = () => effects.manager.effects.map(({ id }) => id);
    run(1.9);
    expect(ids()).toEqual([]);
    run(0.2);
    expect(ids()).toEqual(["puff", "launched.1"]);
    run(2);
    expect(ids()).toEqual([]);
  });

  test("the others reach the camera, the sky, hotspots, captions and other scenes", async () => {
    const { run, log, roam } = await open({
      cameras: [{ id: "high", position: [0, 5, 0], target: [0, 0, -5] }],
      hotspots: [{ id: "note", position: [0, 1, -2] }],
      rules: rulesOf([
        START,
        [
          { type: "switch-camera", camera: "high" },
          { type: "set-sky", time: "night" },
          { type: "open-hotspot", hotspot: "note" },
          { type: "show-caption", text: "Hello", seconds: 1 },
          { type: "go-to-scene", scene: "next.scene.json" },
        ],
      ]),
    });
    run(0.9);
    expect(roam.status.camera).toBe("high");
    expect(log).toMatchObject({
      skies: [{ time: "night" }],
      scenes: ["next.scene.json"],
      status: { hotspot: { id: "note" }, caption: { text: "Hello" } },
    });
    run(0.2);
    expect(log.status.caption).toBeUndefined();
  });

  test("one that fails is reported where it is written, and the next one runs", async () => {
    const { run, log, variables, effects } = await open({
      effects: [spark("torch", [0, 0, 0])],
      variables: counters("n"),
      rules: rulesOf([START, [{ type: "move-effect", effect: "torch", to: [1, 0, 0] }, add()]]),
    });
    effects.remove("torch");
    run(0.1);
    expect(log.warnings).toMatchObject([
      { at: "rules[0].do[0]", message: expect.stringContaining("torch") },
    ]);
    expect(variables().n).toBe(1);
  });
});
