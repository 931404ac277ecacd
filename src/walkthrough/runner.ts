import { EmberwalkError } from "../core/error";
import { Rebuilds } from "../exhibit/kiosk/rebuilds";
import { Listeners } from "../core/listeners";
import { locateUrl } from "../project/http-source";
import { Controls } from "../roam/controls";
import { AutoQuality } from "../stage/auto-quality";
import { ECONOMIES } from "../stage/economy";
import type { Graphics } from "../stage/engine";
import type { WalkthroughOptions } from "./api";
import { carryOver } from "./carry-over";
import { createExhibitHost, type ExhibitHost } from "./parts/exhibit-host";
import { runFrames } from "./frame-loop";
import { Loader, showFailure, type Order } from "./loader";
import type { Locate } from "./open-visit";
import { browserPreferences, type Preferences } from "./preferences";
import { Screen } from "./screen";
import { StatusStore } from "./status";
import type { Visit } from "./visit";

/** What befell a walkthrough. After `halted` nothing is drawn until a scene is loaded. */
type Incident = { kind: "lost" | "restored" } | { kind: "halted"; error: EmberwalkError };

interface Running {
  visit: Visit;
  locate: Locate;
  ended: AbortController;
  /** A frame that failed would fail again sixty times a second, so none follows. */
  hasFailed: boolean;
}

const LOST_FOR_GOOD = {
  message: "The graphics card stopped drawing, and the scene could not be brought back.",
  hint: "Reload the page.",
};

/** Keeps one scene running in an element: it loads, swaps and rebuilds scenes, and drives frames. */
export class Runner {
  readonly status = new StatusStore();
  readonly preferences: Preferences;
  readonly exhibitHost: ExhibitHost;
  readonly screen: Screen;
  readonly incidents = new Listeners<Incident>();
  /** Told the seconds that each frame of the live clock took, or 0 for the first in a run. */
  readonly frames = new Listeners<number>();
  /** While true, the live clock stands still and draws nothing. */
  paused = false;
  private readonly life = new AbortController();
  private readonly visits = new Listeners<Running>();
  private running?: Running;
  private readonly loader: Loader;
  private readonly autoQuality?: AutoQuality;
  private readonly rebuilds = new Rebuilds();
  /** Calls of `advance` run one after another. */
  private advancing: Promise<unknown> = Promise.resolve();
  /** Engines whose context is gone. Each is freed once its scene has been replaced. */
  private readonly dead: Graphics[] = [];

  constructor(
    readonly root: HTMLElement,
    readonly options: WalkthroughOptions,
  ) {
    this.screen = new Screen(root, options.renderer, (graphics) => this.recover(graphics));
    this.preferences = browserPreferences(options.lang, this.disposed);
    this.screen.label = this.preferences.current.words.canvas;
    this.preferences.subscribe(({ words }) => (this.screen.label = words.canvas));
    this.status.subscribe(({ scene }) => scene && this.preferences.offer(scene.offer));
    this.exhibitHost = createExhibitHost(root, this.preferences, this.disposed, (location) =>
      this.open(() => location),
    );
    this.loader = new Loader({
      screen: this.screen,
      options,
      preferences: this.preferences,
      exhibitHost: this.exhibitHost,
      status: this.status,
      disposed: this.disposed,
      onBuilt: (visit, order) => this.run(visit, order),
      onFailed: (error) => this.afterFailure(error),
    });
    if (options.clock === "manual") return;
    if ((options.quality ?? "auto") === "auto") this.autoQuality = new AutoQuality();
    runFrames((seconds) => this.frame(seconds), this.disposed);
  }

  /** Aborts when the walkthrough is disposed of. */
  get disposed(): AbortSignal {
    return this.life.signal;
  }

  /** The running scene, if there is one. */
  get current(): Visit | undefined {
    return this.running?.visit;
  }

  /** The running scene. Asking when there is none is an error. */
  get visit(): Visit {
    this.disposed.throwIfAborted();
    if (this.running) return this.running.visit;
    throw new EmberwalkError({
      message: this.loader.pending ? "The scene is still loading." : "No scene is running.",
      hint: "Wait for `ready` or `load` to succeed first.",
    });
  }

  /** Where the scene that is loading, or else running, comes from. A rebuild leaves it the same. */
  get destination(): Locate | undefined {
    return (this.loader.pending ?? this.running)?.locate;
  }

  /**
   * Tells of the running scene and of each later one, with a signal that aborts at its end.
   * Returns a function that stops the telling.
   */
  onVisit(listener: (visit: Visit, ended: AbortSignal) => void): () => void {
    const tell = ({ visit, ended }: Running): void => listener(visit, ended.signal);
    if (this.running) tell(this.running);
    return this.visits.add(tell);
  }

  load(url: string): Promise<void> {
    return this.open(() => {
      if (url !== "") return locateUrl(url, document.baseURI);
      throw new EmberwalkError({
        message: "No scene was named.",
        hint: "Give the address of a scene file or a model.",
      });
    });
  }

  /**
   * Builds a scene beside the running one, and swaps them only when the new one can be drawn.
   * @param locate Is asked again if an edited scene has to be rebuilt after a lost context.
   */
  open(locate: Locate): Promise<void> {
    return this.loader.start({ locate });
  }

  /** The running scene, once the first has loaded and any lost context has been made good. */
  async whenRunning(): Promise<Visit> {
    while (this.isLost) {
      await this.visit.parts.graphics.lost;
      if (this.loader.pending) await this.whenLoaded();
      else if (this.isLost) throw new EmberwalkError(LOST_FOR_GOOD);
    }
    if (!this.running) await this.loader.done;
    return this.visit;
  }

  /** Asks something of the GPU, and asks again if the context is lost meanwhile. */
  async ask<Answer>(question: (visit: Visit) => Promise<Answer>): Promise<Answer> {
    const visit = await this.whenRunning();
    try {
      return await question(visit);
    } catch (error) {
      const { graphics } = visit.parts;
      // A read-back can fail a moment before the loss is known.
      await graphics.finish().catch(() => undefined);
      if (graphics.isLost()) return this.ask(question);
      throw error;
    }
  }

  /** A scene that the steps themselves ask for, or a rebuild, is waited for and drawn. */
  advance(seconds: number): Promise<void> {
    const turn = this.advancing.then(async () => {
      const loading = this.loader.done;
      let owed = seconds;
      const visit = await this.ask(async (running) => {
        const span = owed;
        owed = 0;
        await running.advance(span);
        return running;
      });
      if (this.loader.done !== loading) await this.whenLoaded();
      if (this.isLost || this.current !== visit) await this.ask((next) => next.advance(0));
    });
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
    this.stop();
    this.screen.dispose(this.loader.building);
  }

  private get isLost(): boolean {
    return this.current?.parts.graphics.isLost() ?? false;
  }

  private async whenLoaded(): Promise<void> {
    await this.loader.done.catch(() => this.disposed.throwIfAborted());
  }

  private run(visit: Visit, { locate, lost }: Order): void {
    if (lost) carryOver(lost, visit);
    const wasLost = this.isLost;
    const { graphics, roam, report } = visit.parts;
    if (this.running) graphics.caches?.dropAll();
    this.stop();
    const ended = new AbortController();
    const controls = new Controls(graphics.canvas, roam, {
      keys: this.options.keys,
      container: this.root,
      locksPointer: () => this.preferences.current.pointerLock,
    });
    ended.signal.addEventListener("abort", () => controls.dispose());
    this.running = { visit, locate, ended, hasFailed: false };
    report.publish(this.status);
    this.visits.tell(this.running);
    if (this.status.current.recovering) this.status.update({ recovering: false });
    if (wasLost) this.incidents.tell({ kind: "restored" });
  }

  private frame(seconds: number): void {
    const { running, autoQuality } = this;
    if (!running || running.hasFailed || this.paused || this.isLost)
      return autoQuality?.idle(seconds);
    const economy = ECONOMIES[autoQuality?.level ?? 0];
    try {
      if (economy !== running.visit.parts.stage.economy) running.visit.economise(economy);
      running.visit.frame(seconds);
    } catch (thrown) {
      if (this.isLost) return;
      running.hasFailed = true;
      const error = showFailure(this.status, thrown);
      this.incidents.tell({ kind: "halted", error });
      throw error;
    }
    this.rebuilds.drew(seconds);
    // Frames that share the thread with a load say nothing of the scene.
    autoQuality?.drew(this.loader.pending ? 0 : seconds);
    this.frames.tell(seconds);
  }

  /** Goes on with whatever was loading or running, on a new engine. */
  private recover(graphics: Graphics): void {
    this.dead.push(graphics);
    if (this.running) this.status.update({ recovering: true });
    this.incidents.tell({ kind: "lost" });
    // On the manual clock nothing draws by itself, so losses cannot chase each other.
    const delay = this.rebuilds.afterLoss();
    this.rebuild(this.options.clock === "manual" ? 0 : delay);
  }

  private afterFailure(error: EmberwalkError): void {
    if (!this.running) return this.incidents.tell({ kind: "halted", error });
    if (!this.isLost) return;
    const delay = this.rebuilds.afterFailure();
    if (delay !== undefined) return this.rebuild(delay);
    this.status.update({ recovering: false });
    const lost = new EmberwalkError([LOST_FOR_GOOD, ...error.problems]);
    this.incidents.tell({ kind: "halted", error: showFailure(this.status, lost) });
  }

  private rebuild(delay: number): void {
    const { running, loader } = this;
    const order = loader.pending ?? (running && { locate: running.locate, lost: running.visit });
    // A failure is shown on the page, and there is no caller to tell.
    if (order) loader.start({ ...order, delay }).catch(() => undefined);
  }

  private stop(): void {
    this.running?.ended.abort();
    this.running?.visit.dispose();
    this.running = undefined;
    for (const { engine } of this.dead.splice(0)) engine.dispose();
  }
}
