// Plays hours of seeded random visitors on the kiosk page, in a headless browser.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import type { Page } from "playwright-core";
import { startServer } from "../src/cli/server";
import { BYTES_PER_MEGABYTE } from "../src/project/file-source";
import { launchBrowser, RASTERISERS, type Rasteriser } from "./browser/launch";
import { PACKAGE_FOLDER } from "./package-folder";
import { HALL, PORTAL, ROOM, soakFiles } from "./soak/scene";
import { Soak, type SoakPlan } from "./soak/soak";
import { Subject, type Census } from "./soak/subject";
import { growthOf } from "./soak/verdict";

interface SoakOptions {
  hours: number;
  seed: number;
  calm?: boolean;
  scene?: string;
  renderer: string;
  rasteriser: Rasteriser;
}

const SECONDS_PER_HOUR = 3600;
const AN_HOUR = { switches: 2, losses: 1 };
const CENSUSES = 16;
/** What loading makes once, such as parsed shaders, is then there before the first census. */
const WARM_UP_LOADS = 10;

function positive(text: string): number {
  if (Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}

function writeOwnScene(): string {
  const folder = path.join(PACKAGE_FOLDER, ".cache/soak");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(soakFiles()))
    writeFileSync(path.join(folder, name), text);
  return path.join(folder, HALL);
}

function printCensus(census: Census, seconds: number): void {
  const hours = (seconds / SECONDS_PER_HOUR).toFixed(2);
  const listed = Object.entries(census).map(([name, value]: [string, number]) =>
    name.endsWith("Bytes")
      ? `${name.replace("Bytes", "")} ${(value / BYTES_PER_MEGABYTE).toFixed(1)} MB`
      : `${name} ${value}`,
  );
  console.log(`${hours} h (${Math.round(process.uptime())} s): ${listed.join(", ")}`);
}

function loadAgain(page: Page, file: string): Promise<void> {
  return page.evaluate(
    (url) => window.emberwalk.load(url),
    encodeURIComponent(path.basename(file)),
  );
}

function planFor({ page }: Subject, { hours, seed, calm, scene }: SoakOptions): SoakPlan {
  const ownScene = {
    switchScene: () => page.evaluate((spot) => window.emberwalk.teleport(spot), PORTAL),
    bounds: ROOM,
  };
  return {
    seconds: hours * SECONDS_PER_HOUR,
    seed,
    switches: calm ? 0 : Math.ceil(hours * AN_HOUR.switches),
    losses: calm ? 0 : Math.ceil(hours * AN_HOUR.losses),
    censuses: CENSUSES,
    weighsCode: true,
    mostWhims: 20,
    longestLull: 480,
    onCensus: printCensus,
    ...(scene ? { switchScene: () => loadAgain(page, scene) } : ownScene),
  };
}

const options = program
  .name("npm run soak --")
  .option("--hours <number>", "simulated hours", positive, 8)
  .option("--seed <number>", "the same seed plays the same visitors", positive, 1)
  .option("--calm", "stay in one scene and lose no context, so that a slow leak can show")
  .option("--scene <file>", "a scene file or a model; default: a small hall with one of everything")
  .addOption(new Option("--renderer <name>").choices(["webgpu", "webgl2"]).default("webgl2"))
  .addOption(new Option("--rasteriser <name>").choices(RASTERISERS).default("swiftshader"))
  .parse()
  .opts<SoakOptions>();

const file = options.scene ?? writeOwnScene();
const server = await startServer({
  appFolder: path.resolve(PACKAGE_FOLDER, process.env.EMBERWALK_APP ?? "dist/app"),
  packageFolder: PACKAGE_FOLDER,
  file,
  port: 0,
});
const browser = await launchBrowser(options.rasteriser);
try {
  const subject = await Subject.create(browser);
  await subject.open(server.url, { renderer: options.renderer });
  for (let load = 0; load < WARM_UP_LOADS; load++) {
    await loadAgain(subject.page, file);
    await subject.advance(0);
  }
  const { renderer } = await subject.state();
  const report = await new Soak(subject, planFor(subject, options)).run();
  const { visits, switches, losses, censuses, failures } = report;
  console.log(
    `${visits} visits, ${switches} scene switches and ${losses} lost contexts on ${renderer}, ` +
      `in ${Math.round(process.uptime())} s.`,
  );
  const percent = (store: "heapBytes" | "codeBytes"): string =>
    `${(100 * growthOf(censuses, store)).toFixed(1)}%`;
  for (const failure of failures) console.error(failure);
  if (failures.length > 0) process.exitCode = 1;
  else
    console.log(
      `No fault. The heap grew by ${percent("heapBytes")}, and its compiled code by ${percent("codeBytes")}.`,
    );
} finally {
  await Promise.all([browser.close(), server.close()]);
}
