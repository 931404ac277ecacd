import { EmberwalkError, messageOf } from "../core/error";
import { unlessAborted, wait } from "../core/wait";
import type { WalkthroughOptions } from "./api";
import { salvageFrom } from "./carry-over";
import type { ExhibitHost } from "./parts/exhibit-host";
import { openVisit, type Locate } from "./open-visit";
import type { Preferences } from "./preferences";
import type { Screen } from "./screen";
import type { StatusStore } from "./status";
import type { Visit } from "./visit";

/** A scene to open. */
export interface Order {
  locate: Locate;
  /** The visit that it goes on from, whose context is lost. */
  lost?: Visit;
  /** Seconds to hold back before starting. */
  delay?: number;
}

interface LoaderContext {
  screen: Screen;
  options: WalkthroughOptions;
  preferences: Preferences;
  exhibitHost: ExhibitHost;
  status: StatusStore;
  disposed: AbortSignal;
  /** Takes a scene that can be drawn. If it throws, the load has failed. */
  onBuilt(visit: Visit, order: Order): void;
  /** Told of a failure once it is on the page. */
  onFailed(error: EmberwalkError): void;
}

/** Builds one scene at a time. An order cancels the one before it, which then settles as it does. */
export class Loader {
  /** Settles with the latest order. */
  done: Promise<void> = Promise.resolve();
  /** The last scene to be built, which may go on for a moment after its order was cancelled. */
  building: Promise<unknown> = Promise.resolve();
  /** The order that is under way. */
  pending?: Order;
  private abort?: AbortController;

  constructor(private readonly context: LoaderContext) {
    context.disposed.addEventListener("abort", () => this.abort?.abort());
  }

  start(order: Order): Promise<void> {
    const { disposed, status } = this.context;
    if (disposed.aborted) return Promise.reject(disposed.reason as Error);
    this.abort?.abort();
    const { signal } = (this.abort = new AbortController());
    this.pending = order;
    this.done = this.build(order, signal).catch((thrown: unknown) => {
      disposed.throwIfAborted();
      if (signal.aborted) return this.done;
      this.pending = undefined;
      const error = showFailure(status, thrown);
      this.context.onFailed(error);
      throw error;
    });
    return this.done;
  }

  private async build(order: Order, signal: AbortSignal): Promise<void> {
    const { screen, options, preferences, exhibitHost, status } = this.context;
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) status.update({ loading: { fraction } });
    };
    status.update({ loading: { fraction: 0 }, errors: [] });
    if (order.delay) await unlessAborted(wait(order.delay), signal);
    const graphics = screen.get();
    const building = openVisit(order.locate, {
      salvage: order.lost && salvageFrom(order.lost),
      graphics,
      options,
      preferences,
      exhibitHost,
      signal,
      onProgress,
    });
    this.building = Promise.allSettled([building]).then(() => undefined);
    try {
      // A build on a lost context may never end, so a cancelled one is not waited for.
      const visit = await unlessAborted(building, signal);
      signal.throwIfAborted();
      this.pending = undefined;
      this.context.onBuilt(visit, order);
    } catch (error) {
      building.then((unwanted) => unwanted.dispose()).catch(() => undefined);
      throw error;
    }
  }
}

/** Puts a failure on the page, and returns it as an error with the same words. */
export function showFailure(status: StatusStore, thrown: unknown): EmberwalkError {
  const unexpected = {
    message: `Emberwalk met a fault of its own: ${messageOf(thrown)}`,
    hint: "Reload the page, or try the other renderer with ?renderer=webgl2.",
  };
  const error =
    thrown instanceof EmberwalkError ? thrown : new EmberwalkError(unexpected, { cause: thrown });
  status.update({ loading: undefined, errors: error.problems });
  return error;
}
