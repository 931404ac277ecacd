import type { Case, Result, Subject } from "../harness/benchmark";
import { offerBenchmark } from "../harness/offer";
import { figure } from "../harness/report";
import { startClones } from "./babylon";
import { startCrowd } from "./emberwalk";
import { startSquare } from "./square";

const WORKLOAD = "walkers-200";
const WALKERS = 200;
const RENDERERS = ["webgl2", "webgpu"] as const;
const ENGINES = { emberwalk: startCrowd, "babylon-clones": startClones };

/** A crowd steers in every fourth step, which a median would leave out, so a mean is taken too. */
const MEAN = "meanMainThreadMs";
const FRAMES_IN_MEAN = 4;

async function start({ engine, renderer }: Case): Promise<Subject> {
  const subject = await ENGINES[engine as keyof typeof ENGINES](
    await startSquare(renderer),
    WALKERS,
  );
  const times: number[] = [];
  return {
    ...subject,
    frame: () => {
      const start = performance.now();
      subject.frame();
      times.push(performance.now() - start);
    },
    counts: async () => {
      const rounds = Math.max(Math.floor(times.length / 2 / FRAMES_IN_MEAN), 1);
      const latest = times.slice(-rounds * FRAMES_IN_MEAN);
      const mean = latest.reduce((sum, time) => sum + time, 0) / latest.length;
      return { ...(await subject.counts()), [MEAN]: mean };
    },
  };
}

function summarise(results: Result[]): string[] {
  return RENDERERS.flatMap((renderer) => {
    const [ours, theirs] = Object.keys(ENGINES).map((engine) =>
      results.find((each) => each.renderer === renderer && each.engine === engine),
    );
    if (!ours?.mainThreadMs || !theirs?.mainThreadMs) return [];
    const byMedian = figure(theirs.mainThreadMs / ours.mainThreadMs);
    const byMean = figure(theirs.counts[MEAN] / ours.counts[MEAN]);
    return `${renderer}, main thread: the clones take ${byMean}× as long by the mean, ${byMedian}× by the median.`;
  });
}

const cases = RENDERERS.flatMap((renderer) =>
  Object.keys(ENGINES).map((engine) => ({ workload: WORKLOAD, engine, renderer })),
);

offerBenchmark({ title: "Characters", cases, start, summarise });
