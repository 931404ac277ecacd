import { messageOf } from "../../src/core/error";
import type { RendererName } from "../../src/stage/engine";
import type { Benchmark, Case, Result } from "./benchmark";
import { DEFAULT_EFFORT, measure, type Effort, type Measurement } from "./measure";
import { rasteriserOf } from "./rasteriser";
import { report } from "./report";

/** What the command asks of a benchmark's page. */
export interface BenchPage {
  cases: Case[];
  rasteriserOf(renderer: RendererName): Promise<string | undefined>;
  /** Once for each load of the page, so that no case inherits another's heap or context. */
  measure(wanted: Case, effort: Effort): Promise<Measurement>;
  report(results: Result[]): string;
}

declare global {
  interface Window {
    bench: BenchPage;
  }
}

/** Makes the page run a benchmark, for the command and for a person. */
export function offerBenchmark(benchmark: Benchmark): void {
  window.bench = {
    cases: benchmark.cases,
    rasteriserOf,
    measure: (wanted, effort) => measure(benchmark, wanted, effort),
    report: (results) => report(results, benchmark.summarise?.(results) ?? []),
  };
  document.title = element("title").textContent = benchmark.title;
  const choices = (["workload", "engine", "renderer"] as const).map((field) => {
    const select = element<HTMLSelectElement>(field);
    for (const name of new Set(benchmark.cases.map((each) => each[field]))) {
      select.add(new Option(name));
    }
    return (each: Case) => ["", each[field]].includes(select.value);
  });
  const button = element<HTMLButtonElement>("run");
  button.onclick = async () => {
    button.disabled = true;
    const cases = benchmark.cases.filter((each) => choices.every((chosen) => chosen(each)));
    element("status").textContent = await runByHand(cases).catch(messageOf);
    button.disabled = false;
  };
}

/** Shows the results as they come, and resolves with what to say at the end. */
async function runByHand(cases: Case[]): Promise<string> {
  const results: Result[] = [];
  for (const wanted of cases) {
    const progress = `${results.length + 1} of ${cases.length}`;
    element("status").textContent = `${progress}: ${Object.values(wanted).join(", ")}`;
    const { result, picture } = await measureInFrame(wanted);
    results.push(result);
    element("report").textContent = window.bench.report(results);
    if (picture) element<HTMLImageElement>("picture").src = picture;
  }
  return cases.length > 0 ? "Done." : "No case matches that choice.";
}

async function measureInFrame(wanted: Case): Promise<Measurement> {
  const frame = Object.assign(document.createElement("iframe"), { src: location.href });
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  document.body.append(frame);
  try {
    await loaded;
    if (!frame.contentWindow) throw new Error("The browser did not open the case's frame.");
    return structuredClone(await frame.contentWindow.bench.measure(wanted, DEFAULT_EFFORT));
  } finally {
    frame.remove();
  }
}

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}
