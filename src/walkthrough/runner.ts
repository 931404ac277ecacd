import { EmberwalkError, messageOf } from "../core/error";
import { locateUrl } from "../project/http-source";
import { Controls } from "../roam/controls";
import { startGraphics, type Graphics } from "../stage/engine";
import type { WalkthroughOptions } from "./api";
import { openVisit, type Locate } from "./open-visit";
import { StatusStore } from "./status";
import type { Visit } from "./visit";

export interface RunnerOptions extends WalkthroughOptions {
  /** What a screen reader calls the canvas. */
  canvasLabel: string;
}

const MILLISECONDS = 1000;

/** Keeps one scene running on one canvas: it loads and swaps scenes, and drives their frames. */
export class Runner {
  readonly status = new StatusStore();
  private readonly life = new AbortController();
  private readonly graphics: Promise<Graphics>;
  private running?: { visit: Visit; controls: Controls; stopFrames: () => void };
  private latestLoad?: { done: Promise<void>; abort: AbortController };
  /** Calls of `advance` run one after another. */
  private advancing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: HTMLElement,
    private readonly options: RunnerOptions,
  ) {
    this.graphics = startGraphics(options.renderer).then((graphics) => {
      graphics.canvas.style.cssText = "display:block;width:100%;height:100%;outline:none";
      graphics.canvas.setAttribute("aria-label", options.canvasLabel);
      root.prepend(graphics.canvas);
      return graphics;
    });
    // Each load reports this failure.
    this.graphics.catch(() => undefined);
  }

  /** Aborts when the walkthrough is disposed of. */
  get disposed(): AbortSignal {
    return this.life.signal;
  }

  /** The running scene. Asking when there is none is an error. */
  get visit(): Visit {
    this.disposed.throwIfAborted();
    if (this.running) return this.running.visit;
    throw new EmberwalkError({
      message: "No scene is running.",
      hint: "Wait for `ready` or `load` to succeed first.",
    });
  }

  load(url: string): Promise<void> {
    return this.open(() => {
      if (typeof url === "string" && url !== "") return locateUrl(url, document.baseURI);
      throw new EmberwalkError({
        message: "No scene was named.",
        hint: "Give the address of a scene file or a model.",
      });
    });
  }

  /** Builds a scene beside the running one, and swaps them only when the new one can be drawn. */
  open(locate: Locate): Promise<void> {
    if (this.disposed.aborted) return Promise.reject(this.disposed.reason as Error);
    this.latestLoad?.abort.abort();
    const abort = new AbortController();
    const done = this.swapIn(locate, abort.signal).catch((error: unknown) => {
      this.disposed.throwIfAborted();
      if (abort.signal.aborted) return this.latestLoad?.done;
      throw this.report(error);
    });
    this.latestLoad = { done, abort };
    return done;
  }

  /** The running scene, once the first has loaded. */
  async whenRunning(): Promise<Visit> {
    if (!this.running) await this.latestLoad?.done;
    return this.visit;
  }

  advance(seconds: number): Promise<void> {
    const turn = this.advancing.then(async () => (await this.whenRunning()).advance(seconds));
    this.advancing = turn.catch(() => undefined);
    return turn;
  }

  dispose(): void {
    if (this.disposed.aborted) return;
    this.life.abort(
      new EmberwalkError({
        message: "The walkthrough has been disposed of.",
        hint: "Create another.",
      }),
    );
    this.latestLoad?.abort.abort();
    this.stop();
    // A load in progress still uses the engine while it winds down.
    void Promise.allSettled([this.latestLoad?.done])
      .then(() => this.graphics)
      .then(({ engine }) => engine.dispose())
      .catch(() => undefined);
  }

  private async swapIn(locate: Locate, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.status.update({ loading: { fraction } });
    };
    this.status.update({ loading: { fraction: 0 }, errors: [] });
    const { graphics, options } = this;
    const visit = await openVisit(locate, {
      graphics,
      options,
      signal,
      onProgress,
    });
    if (signal.aborted) visit.dispose();
    signal.throwIfAborted();

    this.stop();
    const controls = new Controls(visit.parts.graphics.canvas, visit.parts.roam, {
      keys: options.keys,
      container: this.root,
    });
    const stopFrames = options.clock === "manual" ? () => undefined : this.startFrames(visit);
    this.running = { visit, controls, stopFrames };
    visit.parts.report.publish(this.status);
  }

  /** Draws a frame whenever the browser asks. Returns a function that stops it. */
  private startFrames(visit: Visit): () => void {
    let previous: number | undefined;
    const frame = (now: number): void => {
      try {
        visit.frame((now - (previous ?? now)) / MILLISECONDS);
      } catch (error) {
        // A frame that failed would fail again sixty times a second, so none follows.
        throw this.report(error);
      }
      previous = now;
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }

  private stop(): void {
    this.running?.stopFrames();
    this.running?.controls.dispose();
    this.running?.visit.dispose();
    this.running = undefined;
  }

  /** Shows a failure, and returns it as an error with the same words. */
  private report(thrown: unknown): EmberwalkError {
    const unexpected = {
      message: `Emberwalk met a fault of its own: ${messageOf(thrown)}`,
      hint: "Reload the page, or try the other renderer with ?renderer=webgl2.",
    };
    const error =
      thrown instanceof EmberwalkError ? thrown : new EmberwalkError(unexpected, { cause: thrown });
    this.status.update({ loading: undefined, errors: error.problems });
    return error;
  }
}
