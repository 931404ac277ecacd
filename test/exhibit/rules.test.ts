import { describe, expect, test } from "@jest/globals";
import { distance } from "../../src/core/vector";
import { CustomBlocks } from "../../src/exhibit/rules/custom-blocks";
import { SceneHops } from "../../src/exhibit/rules/scene-hops";
import { isInZone } from "../../src/exhibit/rules/zones";
import { floor } from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { largestChange } from "../roam/visitor";
import { SPARK, venue } from "./venue";

const siteOf = useSites();
const open = async (sections, options?) =>
  venue(await siteOf([floor()], [0, 0, 0], 0), sections, options);

const START = { type: "start" };
const add = (variable = "n", amount = 1) => ({ type: "add-to-variable", variable, amount });
const wait = (seconds) => ({ type: "wait", seconds });
const changes = (variable) => ({ type: "variable-changes", variable });
const spark = (id, position, rest = {}) => ({ id, effect: "spark", position, ...rest });
const counters = (...ids) => ids.map((id) => ({ id }));
/** Rules from pairs of a trigger and actions, named "r0", "r1" and so on. */
const rulesOf = (...pairs) =>
  pairs.map(([when, actions, rest], index) => ({ id: `r${index}`, when, do: actions, ...rest }));

describe("triggers", () => {
  test("a zone is entered once and left once, however long the visitor dithers on its edge", async () => {
    const { walk, variables, roam, run } = await open({
      zones: [{ id: "mat", position: [0, 0, -3], size: [2, 2, 2] }],
      variables: counters("in", "out"),
      rules: rulesOf(
        [{ type: "enter-zone", zone: "mat" }, [add("in")]],
        [{ type: "leave-zone", zone: "mat" }, [add("out")]],
      ),
    });
    for (const z of [-2.05, -1.95, -2.05, -1.95, -2.05]) {
      roam.teleport([0, 0, z]);
      run(0.05);
    }
    expect(variables()).toEqual({ in: 1, out: 0 });
    walk(2);
    expect(variables()).toEqual({ in: 1, out: 1 });
  });

  test("a zone turns with its heading, may be round, and is one storey high", () => {
    const zone = { position: [0, 0, 0], size: [1, 3, 10], shape: "box", heading: 45 };
    expect(isInZone(zone, [-3, 0, -3])).toBe(true);
    expect(isInZone(zone, [3, 0, -3])).toBe(false);
    expect(isInZone(zone, [0, 3.2, 0])).toBe(false);
    const round = { ...zone, size: [4, 3, 4], shape: "cylinder", heading: 0 };
    expect([isInZone(round, [1.9, 0, 0]), isInZone(round, [1.6, 0, 1.6])]).toEqual([true, false]);
  });

  test("timers keep the clock's time, and start again on a reset", async () => {
    const { run, variables, exhibit } = await open({
      variables: counters("once", "again"),
      rules: rulesOf(
        [{ type: "timer", seconds: 1 }, [add("once")]],
        [{ type: "timer", seconds: 0.5, repeat: true }, [add("again")]],
      ),
    });
    run(59 / 60);
    expect(variables()).toEqual({ once: 0, again: 1 });
    run(121 / 60);
    expect(variables()).toEqual({ once: 1, again: 6 });
    exhibit.reset();
    run(1);
    expect(variables()).toEqual({ once: 1, again: 2 });
  });

  test("an effect that is moved or put into a zone enters it, and one that starts there does not", async () => {
    const { run, variables, effects } = await open({
      effects: [spark("inside", [5, 0, 0]), spark("torch", [0, 0, 0])],
      zones: [{ id: "hearth", position: [5, 0, 0] }],
      variables: counters("any", "torch"),
      rules: rulesOf(
        [{ type: "effect-enters-zone", zone: "hearth" }, [add("any")]],
        [{ type: "effect-enters-zone", zone: "hearth", effect: "torch" }, [add("torch")]],
      ),
    });
    run(0.2);
    expect(variables()).toEqual({ any: 0, torch: 0 });
    effects.add(spark("placed", [5, 0, 1]));
    run(0.2);
    effects.movables.move("torch", [4, 0, 0]);
    run(0.2);
    expect(variables()).toEqual({ any: 2, torch: 1 });
  });

  test("effects and zones are clicked by pointer and by key, and a drag is no click", async () => {
    const { run, variables, roam } = await open({
      effects: [spark("fixed", [0.5, 1, -4]), spark("loose", [-2, 1, -4], { movable: true })],
      zones: [{ id: "tile", position: [2, 0, -5], size: [1, 1, 1] }],
      variables: counters("fixed", "loose", "tile"),
      rules: rulesOf(
        ...["fixed", "loose", "tile"].map((id) => [{ type: "click", target: id }, [add(id)]]),
      ),
    });
    const handle = (...pixels) => {
      roam.handling.grab(pixels[0]);
      roam.report();
      pixels.slice(1).forEach((pixel) => roam.handling.carry(pixel));
      roam.handling.drop(true);
      roam.report();
    };
    const loose = roam.screenOf([-2, 1.5, -4]);
    for (const act of [
      () => roam.tap(roam.screenOf([0.5, 1.5, -4])),
      () => roam.useAhead(),
      () => roam.tap(roam.screenOf([2, 0, -5])),
      () => roam.tap([10, 10]),
      () => handle(loose),
      () => handle(loose, [loose[0] - 80, loose[1]]),
    ]) {
      act();
      run(0.05);
    }
    expect(variables()).toEqual({ fixed: 2, loose: 1, tile: 1 });
  });
});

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

describe("loops", () => {
  test("rules that set each other off are stopped and named, and the others go on", async () => {
    const { run, log, variables } = await open({
      variables: counters("a", "b", "ticks"),
      rules: rulesOf(
        [START, [add("a")]],
        [changes("a"), [add("b")]],
        [changes("b"), [add("a")]],
        [{ type: "timer", seconds: 0.5, repeat: true }, [add("ticks"), add("a")]],
      ),
    });
    run(0.1);
    const { b } = variables();
    run(2);
    expect(log.warnings).toHaveLength(1);
    expect(log.warnings[0].message).toMatch(/^The rules "r1", "r2" set each other off in a loop/);
    expect(variables()).toMatchObject({ b, ticks: 4 });
  });

  test("so are rules that throw an effect from zone to zone", async () => {
    const toss = (from, x) => [
      { type: "effect-enters-zone", zone: from },
      [{ type: "move-effect", effect: "ball", to: [x, 0, 0] }],
    ];
    const { run, log, effects } = await open({
      effects: [spark("ball", [0, 0, 0])],
      zones: [-5, 5].map((x) => ({ id: `at ${x}`, position: [x, 0, 0] })),
      rules: rulesOf(toss("at -5", 5), toss("at 5", -5)),
    });
    effects.movables.move("ball", [5, 0, 0]);
    run(0.2);
    expect(log.warnings).toMatchObject([{ message: expect.stringContaining('"r0", "r1"') }]);
  });

  test("a billion repeats are cut short", async () => {
    const thousand = (inner) => [{ type: "repeat", times: 1000, do: inner }];
    const { run, log } = await open({ rules: rulesOf([START, thousand(thousand(thousand([])))]) });
    run(0.1);
    expect(log.warnings).toMatchObject([
      { at: "rules[0].do", message: expect.stringContaining("10,000") },
    ]);
  });

  test("a loop that waits, or that ends by itself, is left alone", async () => {
    const below = { if: [{ type: "variable", variable: "count", is: "below", value: 100 }] };
    const { run, log, variables } = await open({
      variables: counters("count", "slow"),
      rules: rulesOf(
        [START, [add("count"), add("slow")]],
        [changes("count"), [add("count")], below],
        [changes("slow"), [wait(1 / 60), add("slow")]],
      ),
    });
    run(5);
    expect([log.warnings, variables()]).toEqual([[], { count: 100, slow: 300 }]);
  });

  test("scenes may follow each other for ever, but not unseen", () => {
    const hops = new SceneHops();
    const leave = (times, seconds) => Array.from({ length: times }, () => hops.leave(seconds));
    leave(50, 3);
    expect(() => leave(6, 0.02)).toThrow(/in a loop/);
  });
});

describe("a program's blocks", () => {
  const custom = (name, values = {}) => ({ type: "custom", name, with: values });

  test("are given their parameters, with defaults, and a promise is waited for", async () => {
    const blocks = new CustomBlocks();
    const calls = [];
    let finish;
    blocks.define("button", { kind: "trigger", parameters: { number: { type: "number" } } });
    blocks.define("open", { kind: "condition", test: () => true });
    blocks.define("dim", {
      kind: "action",
      parameters: { level: { type: "number" }, room: { type: "text", default: "hall" } },
      run: (values) => new Promise((resolve) => (calls.push(values), (finish = resolve))),
    });
    const rules = rulesOf([
      custom("button", { number: 2 }),
      [custom("dim", { level: 0.5 }), add()],
      { if: [custom("open")] },
    ]);
    const { run, variables, exhibit } = await open({ variables: counters("n"), rules }, { blocks });
    for (const number of [1, 2]) {
      expect(calls).toEqual([]);
      exhibit.rules.raise(custom("button", { number }));
      run(0.1);
    }
    expect([calls, variables().n]).toEqual([[{ level: 0.5, room: "hall" }], 0]);
    finish();
    await new Promise((resolve) => setTimeout(resolve));
    run(1 / 60);
    expect(variables().n).toBe(1);
  });

  test("are reported when unknown, misused or faulty, and told when they are cut short", async () => {
    const blocks = new CustomBlocks();
    let signal;
    blocks.define("fail", { kind: "action", run: () => JSON.parse("{") });
    blocks.define("hang", {
      kind: "action",
      run: (_, given) => new Promise(() => (signal = given)),
    });
    const actions = [custom("hnag"), custom("hang", { extra: 1 }), custom("fail"), custom("hang")];
    const { run, log, exhibit } = await open({ rules: rulesOf([START, actions]) }, { blocks });
    run(0.1);
    expect(log.warnings.map(({ at }) => at)).toEqual([0, 1, 2].map((at) => `rules[0].do[${at}]`));
    expect([log.warnings[0].hint, signal.aborted]).toEqual(['Did you mean "hang"?', false]);
    exhibit.reset();
    expect(signal.aborted).toBe(true);
    expect(() => blocks.define("hang", { kind: "action", run: () => 0 })).toThrow(/already exists/);
    expect(() => blocks.define("odd", { kind: "action" })).toThrow(/odd.run/);
  });
});

test("a reset forgets all, and a saved visit goes on without starting again", async () => {
  const sections = {
    zones: [{ id: "here", position: [0, 0, 0] }],
    variables: counters("n"),
    rules: rulesOf(
      [START, [add(), wait(1), add("n", 100)]],
      [{ type: "enter-zone", zone: "here" }, [add("n", 10)]],
      [{ type: "timer", seconds: 0.1, repeat: true }, [add("n", 1000)], { once: true }],
    ),
  };
  const [first, second] = [await open(sections), await open(sections)];
  first.run(0.5);
  second.exhibit.restore(first.exhibit.save());
  second.run(2);
  expect(second.variables().n).toBe(1011);
  first.exhibit.reset();
  first.run(0.9);
  expect(first.variables().n).toBe(1011);
  expect(() => first.exhibit.rules.variables.set("n", "text")).toThrow(/Give it a number/);
});
