import { expect, test } from "@jest/globals";
import { EffectLibrary } from "../../src/particles/definition/library";
import { BUILT_IN_EFFECTS } from "../../src/particles/effects";
import { ParticleManager } from "../../src/particles/manager";
import { gap, run } from "../particles/support/play";
import { level } from "../particles/support/soups";

const library = new EffectLibrary(BUILT_IN_EFFECTS);
const STYLES = library
  .names()
  .flatMap((name) => library.stylesOf(name).map((style) => [name, style]));

const manager = new ParticleManager({ effects: BUILT_IN_EFFECTS, budget: 4000 });
await manager.setEnvironment({ solid: level(0, 60) });
manager.setWind({ velocity: [2, 0, 1] });

// Sleep goes by the sphere, and the GPU's pools and draws by the counts.
test.each(STYLES)(
  "%s (%s) keeps to the sphere and count foreseen for it",
  async (effect, style) => {
    const handle = manager.add({ id: `${effect} ${style}`, effect, style, position: [0, 0, 0] });
    manager.prewarm();
    const peaks = [];
    const notePeaks = () => {
      const { bucketCount, trailCount } = manager.cpu.frame;
      for (const [group, count] of [...bucketCount, trailCount].entries()) {
        peaks[group] = Math.max(peaks[group] ?? 0, count);
      }
    };
    const places = [];
    let foreseen;
    for (let second = 0; second < (effect === "fireworks" ? 40 : 3); second++) {
      run(manager, 1, notePeaks);
      foreseen ??= [...manager.director.budget.expectation.drawn];
      places.push(...(await handle.sample()));
    }
    const { sighting } = handle.watch;
    handle.remove();
    const outside = places.filter((place) => gap(place, sighting.centre) > sighting.radius);
    expect(outside.length).toBeLessThanOrEqual(places.length / 100);
    expect(Math.max(...peaks)).toBeGreaterThan(0);
    expect(peaks.filter((peak, group) => peak > 1.5 * foreseen[group] + 256)).toEqual([]);
  },
);
