// Takes pictures of a scene in a headless browser, on the manual clock.
import { mkdirSync } from "node:fs";
import path from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import type { Page } from "playwright-core";
import { startServer } from "../src/cli/server";
import { messageOf } from "../src/core/error";
import type { Vec3 } from "../src/core/geometry";
import { launchBrowser, RASTERISERS, type Rasteriser } from "./browser/launch";
import { PACKAGE_FOLDER } from "./package-folder";

interface ShotOptions {
  camera?: string[];
  time: number[];
  at?: number[];
  renderer: string;
  quality: string;
  size: number[];
  rasteriser: Rasteriser;
  hud?: boolean;
  out: string;
}

function numbers(separator: string, isSound: (values: number[]) => boolean, example: string) {
  return (text: string): number[] => {
    const values = text.split(separator).map((part) => (part.trim() ? Number(part) : NaN));
    if (values.every(Number.isFinite) && isSound(values)) return values;
    throw new InvalidArgumentError(`Write it like ${example}.`);
  };
}

const ascending = (values: number[]): boolean =>
  values.every((each, n) => each >= (values[n - 1] ?? 0));

program
  .name("npm run shot --")
  .argument("[scene]", "a scene file or a model; default: the garden")
  .option(
    "--camera <ids>",
    "cameras, with commas between; default: the scene's first view",
    (text) => text.split(","),
  )
  .option(
    "--time <seconds>",
    "times after each camera is chosen, with commas between",
    numbers(",", ascending, "1 or 1,1.5,2"),
    [1],
  )
  .option(
    "--at <x,y,z[,heading]>",
    "where the visitor stands",
    numbers(",", (v) => v.length === 3 || v.length === 4, "2,0,-5,90"),
  )
  .addOption(new Option("--renderer <name>").choices(["webgpu", "webgl2"]).default("webgl2"))
  .addOption(new Option("--quality <name>").choices(["low", "medium", "high"]).default("high"))
  .option(
    "--size <WxH>",
    "in pixels",
    numbers("x", (v) => v.length === 2 && v.every((n) => n >= 32), "1280x720"),
    [1280, 720],
  )
  .addOption(new Option("--rasteriser <name>").choices(RASTERISERS).default("swiftshader"))
  .option("--hud", "keep the interface in the picture")
  .option(
    "--out <file>",
    "with several pictures, camera and time are added to the name",
    "shots/shot.png",
  )
  .parse();

async function takePictures(page: Page, options: ShotOptions): Promise<void> {
  const { renderer } = await page.evaluate(() => window.emberwalk.state());
  if (renderer !== options.renderer) throw new Error(`This browser offers no ${options.renderer}.`);
  for (const notice of await page.locator(".ew-notice li").allTextContents()) console.error(notice);
  if (!options.hud) await page.addStyleTag({ content: ".ew-hud { display: none }" });
  if (options.at) {
    await page.evaluate(
      (at) => window.emberwalk.teleport(at.slice(0, 3) as Vec3, at[3]),
      options.at,
    );
  }
  const cameras = options.camera ?? [undefined];
  const { dir, name } = path.parse(options.out);
  mkdirSync(path.resolve(dir), { recursive: true });
  for (const camera of cameras) {
    if (camera) await page.evaluate((id) => window.emberwalk.setCamera(id), camera);
    for (const [index, time] of options.time.entries()) {
      const seconds = time - (options.time[index - 1] ?? 0);
      await page.evaluate((span) => window.emberwalk.advance(span), seconds);
      const parts = [name, cameras.length > 1 && camera, options.time.length > 1 && `${time}s`];
      const file = path.join(
        dir,
        `${parts
          .filter(Boolean)
          .join("-")
          .replace(/[/\\:]/g, "_")}.png`,
      );
      await page.screenshot({ path: file, timeout: 0 });
      console.log(file);
    }
  }
}

/** The build that EMBERWALK_APP names, or else a fresh development build. */
async function findApp(): Promise<string> {
  if (process.env.EMBERWALK_APP) return path.resolve(process.env.EMBERWALK_APP);
  const { bundle, developmentApp } = await import("./bundle");
  return bundle(developmentApp());
}

async function shoot(file: string | undefined, options: ShotOptions): Promise<void> {
  const appFolder = await findApp();
  const server = await startServer({ appFolder, packageFolder: PACKAGE_FOLDER, file, port: 0 });
  try {
    const browser = await launchBrowser(options.rasteriser);
    try {
      const [width, height] = options.size;
      // With reduced motion a change of camera is a cut, so a picture at 0 s is already there.
      const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
      page.on("pageerror", (error) => console.error(error.stack));
      page.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) console.error(message.text());
      });
      await page.goto(
        `${server.url}?clock=manual&renderer=${options.renderer}&quality=${options.quality}`,
      );
      await takePictures(page, options);
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}

try {
  await shoot(program.args.at(0), program.opts<ShotOptions>());
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
