import { describe, expect, test } from "@jest/globals";
import { CustomBlocks } from "../../../src/exhibit/rules/custom-blocks";
import { add, counters, rulesOf, START, useVenues } from "./blocks";

const open = useVenues();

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
