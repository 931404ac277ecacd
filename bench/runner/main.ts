// Runs a benchmark in a headless browser or in Node, or serves its page.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Argument, InvalidArgumentError, Option, program } from "commander";
import { RASTERISERS, type Rasteriser } from "../../scripts/browser/launch";
import { messageOf } from "../../src/core/error";
import { suggestName } from "../../src/core/suggest";
import type { RendererName } from "../../src/stage/engine";
import type { Case, Result } from "../harness/benchmark";
import { DEFAULT_EFFORT, untimed, type Effort, type Measurement } from "../harness/measure";
import { flatten } from "../harness/report";
import { nodeCases, runInNode, runsInNode } from "./in-node";
import { Session } from "./session";
import { benchmarkNames, serveBenchmark } from "./site";

const RENDERERS: RendererName[] = ["webgl2", "webgpu"];

interface BenchOptions extends Effort {
  workload?: string[];
  engine?: string[];
  renderer?: RendererName;
  rasteriser?: Rasteriser;
  pictures?: string;
  json?: boolean;
  serve?: boolean;
  port?: number;
}

const names = (text: string): string[] => text.split(",");

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

program
  .name("npm run bench --")
  .addArgument(new Argument("<benchmark>").choices(benchmarkNames()))
  .option("--json", "print the results as JSON, not as tables")
  .option("--workload <names>", "only these, with commas between", names)
  .option("--engine <names>", "only these, with commas between", names)
  .addOption(new Option("--renderer <name>", "only this one").choices(RENDERERS))
  .addOption(new Option("--rasteriser <name>", "default: the best there is").choices(RASTERISERS))
  .option("--frames <count>", "the most to time", wholeNumber, DEFAULT_EFFORT.frames)
  .option("--limit <seconds>", "after which a case is too slow", wholeNumber, DEFAULT_EFFORT.limit)
  .option("--pictures <folder>", "keep the last frame of each case")
  .option("--serve", "serve the page, to run it by hand in any browser")
  .option("--port <number>", "to serve on; default: a free one", wholeNumber)
  .parse();

function choose<Each extends Omit<Case, "renderer">>(cases: Each[], options: BenchOptions): Each[] {
  for (const field of ["workload", "engine"] as const) {
    const known = [...new Set(cases.map((each) => each[field]))];
    const unknown = options[field]?.find((name) => !known.includes(name));
    if (unknown !== undefined) {
      throw new Error(`There is no ${field} "${unknown}". ${suggestName(unknown, known)}`);
    }
  }
  return cases.filter(
    ({ workload, engine }) =>
      (options.workload?.includes(workload) ?? true) && (options.engine?.includes(engine) ?? true),
  );
}

/** A case that fails is recorded as such, and the rest still run. */
async function runCase(session: Session, wanted: Case, options: BenchOptions): Promise<Result> {
  const { frames, limit, pictures } = options;
  const name = `${wanted.workload} ${wanted.engine} ${wanted.renderer}`;
  console.error(`Running ${name}`);
  const { result, picture } = await session
    .onPage((page) =>
      page.evaluate((job) => window.bench.measure(job.wanted, job), { wanted, frames, limit }),
    )
    .catch(async (error): Promise<Measurement> => {
      console.error(messageOf(error));
      process.exitCode = 1;
      const rasteriser = await session.rasteriserOf(wanted.renderer);
      return { result: untimed(wanted, rasteriser, "failed") };
    });
  if (pictures && picture) {
    mkdirSync(pictures, { recursive: true });
    const file = path.join(pictures, `${name.replaceAll(" ", "_")}.png`);
    writeFileSync(file, picture.split(",")[1], "base64");
  }
  return result;
}

/** Runs the chosen cases, all those of one renderer in one browser, and returns what to print. */
async function run(url: string, options: BenchOptions): Promise<string> {
  const results: Result[] = [];
  let tables = "";
  for (const renderer of options.renderer ? [options.renderer] : RENDERERS) {
    const session = await (options.rasteriser
      ? Session.open(url, options.rasteriser)
      : Session.openBest(url, renderer));
    try {
      const cases = await session.onPage((page) => page.evaluate(() => window.bench.cases));
      for (const wanted of choose(cases, options)) {
        if (wanted.renderer === renderer) results.push(await runCase(session, wanted, options));
      }
      tables = await session.onPage((page) =>
        page.evaluate((all) => window.bench.report(all), results),
      );
    } finally {
      await session.close();
    }
  }
  if (results.length === 0) throw new Error("No case has that workload, engine and renderer.");
  return options.json ? JSON.stringify(flatten(results), undefined, 2) : tables;
}

try {
  const options = program.opts<BenchOptions>();
  const [name] = program.args;
  if (runsInNode(name)) {
    console.log(runInNode(choose(await nodeCases(name), options), options.json));
  } else {
    const site = await serveBenchmark(name, options.port);
    if (options.serve) console.log(`Open ${site.url} and press Run.`);
    else console.log(await run(site.url, options).finally(() => site.close()));
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
