import { fileURLToPath } from "node:url";
import type { Browser, CDPSession, Page } from "playwright-core";
import type { Pixel } from "../../src/roam/projection";
import type { State, Walkthrough } from "../../src/walkthrough/api";
import { collectFaults } from "../browser/faults";
import { compiledCodeBytes } from "./compiled-code";

declare global {
  interface Window {
    emberwalk: Walkthrough;
    /** From probe.js. */
    probe: {
      gpuObjects(): number;
      webAssemblyBytes(): number;
      compiled(): number;
      loseContext(): void;
    };
  }
}

/** What a page holds on to, after its garbage has been collected. */
export interface Census {
  meshes: number;
  textures: number;
  gpuObjects: number;
  nodes: number;
  listeners: number;
  /** The script heap, less `codeBytes`. */
  heapBytes: number;
  /** Compiled code, where it was weighed. It grows for as long as rare paths are first taken. */
  codeBytes: number;
  /** Array buffers and WebAssembly's memories lie outside the heap. */
  bufferBytes: number;
  webAssemblyBytes: number;
}

/** Small, so that a frame is cheap, and large enough for the interface. */
export const VIEWPORT = { width: 400, height: 300 };
const DEVICE_SCALE = 0.4;
const SWIPE_MOVES = 3;

/** A kiosk page on a touch screen, with the means to play it and to weigh it. */
export class Subject {
  readonly faults: string[];
  /** Seconds that the walkthrough's clock has been advanced. */
  seconds = 0;

  private constructor(
    readonly page: Page,
    readonly devTools: CDPSession,
  ) {
    this.faults = collectFaults(page);
  }

  /** A blank page with the probe in place. */
  static async create(browser: Browser): Promise<Subject> {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      deviceScaleFactor: DEVICE_SCALE,
      hasTouch: true,
      // Transitions would only cost time here.
      reducedMotion: "reduce",
    });
    await page.addInitScript({ path: fileURLToPath(new URL("probe.js", import.meta.url)) });
    return new Subject(page, await page.context().newCDPSession(page));
  }

  async open(site: string, query: Record<string, string> = {}): Promise<void> {
    const search = new URLSearchParams({ kiosk: "", clock: "manual", quality: "low", ...query });
    await this.page.goto(`${site}?${search.toString()}`);
    await this.page.evaluate(() => window.emberwalk.ready);
  }

  advance(seconds: number): Promise<State> {
    this.seconds += seconds;
    return this.page.evaluate(async (span) => {
      await window.emberwalk.advance(span);
      return window.emberwalk.state();
    }, seconds);
  }

  state(): Promise<State> {
    return this.page.evaluate(() => window.emberwalk.state());
  }

  phase(): Promise<string | undefined> {
    return this.page.evaluate(() => document.querySelector<HTMLElement>(".ew-idle")?.dataset.phase);
  }

  async hold(keys: readonly string[], seconds: number): Promise<State> {
    for (const key of keys) await this.page.keyboard.down(key);
    const state = await this.advance(seconds);
    for (const key of keys) await this.page.keyboard.up(key);
    return state;
  }

  tap([x, y]: Pixel): Promise<void> {
    return this.page.touchscreen.tap(x, y);
  }

  /** Moves each finger from its first pixel to its second. `meanwhile` runs before they lift. */
  async swipe(
    fingers: readonly [Pixel, Pixel][],
    meanwhile?: () => Promise<unknown>,
  ): Promise<void> {
    for (let move = 0; move <= SWIPE_MOVES; move++) {
      const share = move / SWIPE_MOVES;
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: from[0] + (to[0] - from[0]) * share,
        y: from[1] + (to[1] - from[1]) * share,
      }));
      const type = move === 0 ? "touchStart" : "touchMove";
      await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await meanwhile?.();
    await this.devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Resolves with the scene that has taken the lost one's place. */
  async loseContext(): Promise<State> {
    await this.page.evaluate(() => window.probe.loseContext());
    return this.advance(0);
  }

  /** @param weighsCode Tells compiled code from the rest of the heap, which takes some seconds. */
  async census(weighsCode = false): Promise<Census> {
    const { devTools, page } = this;
    const { meshes, textures } = (await this.state()).stats;
    await devTools.send("Runtime.discardConsoleEntries");
    // Twice, since what the first collection finalises only the second can free.
    await devTools.send("HeapProfiler.collectGarbage");
    await devTools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners: listeners } = await devTools.send("Memory.getDOMCounters");
    const { usedSize, backingStorageSize } = await devTools.send("Runtime.getHeapUsage");
    const [gpuObjects, webAssemblyBytes] = await page.evaluate(() => [
      window.probe.gpuObjects(),
      window.probe.webAssemblyBytes(),
    ]);
    const codeBytes = weighsCode ? await compiledCodeBytes(devTools) : 0;
    const bytes = {
      heapBytes: usedSize - codeBytes,
      codeBytes,
      bufferBytes: backingStorageSize,
      webAssemblyBytes,
    };
    return { meshes, textures, gpuObjects, nodes, listeners, ...bytes };
  }
}
