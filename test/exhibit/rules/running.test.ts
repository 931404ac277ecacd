import { describe, expect, test } from "@jest/globals";
import { SceneHops } from "../../../src/exhibit/rules/scene-hops";
import { add, changes, counters, rulesOf, spark, START, useVenues, wait } from "./blocks";

const open = useVenues();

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
