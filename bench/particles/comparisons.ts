import type { RendererName } from "../../src/stage/engine";
import type { Result } from "../harness/benchmark";
import { figure } from "../harness/report";

const CPU_PEERS = ["babylon-cpu", "three.quarks"];
const PEERS = [...CPU_PEERS, "babylon-gpu"];

/** Emberwalk's time for one workload, against the best of some engines' for the same or another. */
interface Comparison {
  workload: string;
  renderer: RendererName;
  measure: "mainThreadMs" | "frameMs";
  engines: string[];
  theirWorkload?: string;
}

const MAIN = "mainThreadMs";
const SMALLER = "fountain-100k";
const COMPARISONS: Comparison[] = [
  { workload: SMALLER, renderer: "webgl2", measure: MAIN, engines: CPU_PEERS },
  { workload: SMALLER, renderer: "webgl2", measure: "frameMs", engines: PEERS },
  {
    workload: "fountain-100k-quads",
    renderer: "webgl2",
    measure: "frameMs",
    engines: PEERS,
    theirWorkload: SMALLER,
  },
  { workload: "smoke-fill", renderer: "webgl2", measure: "frameMs", engines: PEERS },
  {
    workload: "fountain-1m",
    renderer: "webgl2",
    measure: MAIN,
    engines: CPU_PEERS,
    theirWorkload: SMALLER,
  },
  { workload: "emitters-200", renderer: "webgpu", measure: MAIN, engines: ["babylon-gpu"] },
  {
    workload: "fountain-1m",
    renderer: "webgpu",
    measure: MAIN,
    engines: ["emberwalk"],
    theirWorkload: SMALLER,
  },
];

/** A sentence for each comparison of which both sides were timed. */
export function compare(results: Result[]): string[] {
  return COMPARISONS.flatMap(({ workload, renderer, measure, engines, theirWorkload }) => {
    const bestOf = (wanted: string, among: string[]): { engine: string; ms: number } | undefined =>
      results
        .filter((each) => each.renderer === renderer && each.workload === wanted)
        .flatMap(({ engine, [measure]: ms }) =>
          ms && among.includes(engine) ? { engine, ms } : [],
        )
        .sort((one, other) => one.ms - other.ms)
        .at(0);
    const ours = bestOf(workload, ["emberwalk"]);
    const theirs = bestOf(theirWorkload ?? workload, engines);
    if (!ours || !theirs) return [];
    const ratio =
      ours.ms <= theirs.ms
        ? `${figure(theirs.ms / ours.ms)}× less`
        : `${figure(ours.ms / theirs.ms)}× more`;
    const rival = theirWorkload ? `${theirs.engine} on ${theirWorkload}` : theirs.engine;
    const time = measure === MAIN ? "main thread" : "frame";
    return `${workload}, ${renderer}, ${time}: ${ratio} than ${rival}.`;
  });
}
