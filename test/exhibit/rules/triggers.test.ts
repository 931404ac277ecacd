import { describe, expect, test } from "@jest/globals";
import { isInZone } from "../../../src/exhibit/rules/zones";
import { add, counters, rulesOf, spark, useVenues } from "./blocks";

const open = useVenues();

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
