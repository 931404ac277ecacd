import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { startServer } from "../../src/cli/server";
import { openPage } from "./browser";

export const RENDERERS = ["webgl2", "webgpu"];
export const PACKAGE_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** The built page. EMBERWALK_APP names another build, such as the development one in .cache/app. */
export const APP_FOLDER = path.resolve(PACKAGE_FOLDER, process.env.EMBERWALK_APP ?? "dist/app");

/** Serves a scene or model on disk as `emberwalk serve` does; with none, the default scene. */
export function serveFile(file?) {
  return startServer({ appFolder: APP_FOLDER, packageFolder: PACKAGE_FOLDER, file, port: 0 });
}

/** Serves files given by name, as bytes, text or JSON data. The first is the page's default. */
export async function serveFiles(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "emberwalk-"));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    const isRaw = typeof content === "string" || ArrayBuffer.isView(content);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
  }
  const server = await serveFile(path.join(folder, Object.keys(files)[0]));
  const close = async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  };
  return { url: server.url, folder, close };
}

export function sceneOf(model, rest = {}) {
  return { emberwalk: 1, ...rest, environment: { model, ...rest.environment } };
}

/**
 * Opens the page on the manual clock, at low quality unless `query` says otherwise. It does not
 * wait for `ready`.
 */
export async function openWalkthrough(browser, server, query = {}, pageOptions = {}) {
  const search = new URLSearchParams({ clock: "manual", quality: "low", ...query });
  const size = { width: 320, height: 180 };
  const { page, faults } = await openPage(browser, `${server.url}?${search}`, {
    ...size,
    ...pageOptions,
  });
  /** Calls a method of window.emberwalk, such as "effects.add". */
  const call = (method, ...args) =>
    page.evaluate(
      ([names, values]) => names.reduce((owner, name) => owner[name], window.emberwalk)(...values),
      [method.split("."), args],
    );
  return {
    page,
    faults,
    call,
    ready: () => page.evaluate(() => window.emberwalk.ready),
    load: (url) => call("load", url),
    advance: (seconds) => call("advance", seconds),
    state: () => call("state"),
    /** Presses a button in one of the toolbar's sheets, which is opened if need be. */
    async choose(sheet, name) {
      const button = (label) => page.getByRole("button", { name: label, exact: true });
      if (!(await button(name).isVisible())) await button(sheet).click();
      await button(name).click();
    },
    /** Holds keys for some seconds of the walkthrough's clock. */
    async hold(keys, seconds) {
      for (const key of [keys].flat()) await page.keyboard.down(key);
      await call("advance", seconds);
      for (const key of [keys].flat()) await page.keyboard.up(key);
    },
    /** Draws a frame after `seconds`, and returns it without the interface. */
    async picture(seconds = 0) {
      await call("advance", seconds);
      const style = ".ew-hud { visibility: hidden }";
      return new Picture(PNG.sync.read(await page.screenshot({ style, timeout: 0 })));
    },
  };
}

/** A screenshot. Places in it are shares of its width and height, from the top left. */
export class Picture {
  constructor(readonly png) {}

  /** The mean red, green and blue, from 0 to 255, of a square round a place. */
  color(x, y, halfSide = 0.02) {
    const pixels = this.pixels(x - halfSide, y - halfSide, x + halfSide, y + halfSide);
    return [0, 1, 2].map((channel) => mean(pixels.map((pixel) => pixel[channel])));
  }

  brightness(x, y, halfSide?) {
    return mean(this.color(x, y, halfSide));
  }

  /** The share of pixels in a box for which `matches([red, green, blue])` holds. */
  share(matches, box = [0, 0, 1, 1]) {
    return mean(this.pixels(...box).map((pixel) => Number(matches(pixel))));
  }

  /** The standard deviation of brightness: near 0 for a blank canvas. */
  contrast() {
    const levels = this.pixels(0, 0, 1, 1).map(mean);
    const average = mean(levels);
    return Math.sqrt(mean(levels.map((level) => (level - average) ** 2)));
  }

  /** The mean difference of a channel from another picture's, from 0 to 255. */
  difference(other) {
    const isColor = (_, index) => index % 4 < 3;
    const gaps = [...this.png.data].map((value, index) => Math.abs(value - other.png.data[index]));
    return mean(gaps.filter(isColor));
  }

  private pixels(left, top, right, bottom) {
    const { width, height, data } = this.png;
    const pixels = [];
    for (
      let row = Math.max(Math.round(top * height), 0);
      row < Math.min(bottom, 1) * height;
      row++
    ) {
      for (
        let column = Math.max(Math.round(left * width), 0);
        column < Math.min(right, 1) * width;
        column++
      ) {
        const start = 4 * (row * width + column);
        pixels.push([data[start], data[start + 1], data[start + 2]]);
      }
    }
    return pixels;
  }
}

function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
