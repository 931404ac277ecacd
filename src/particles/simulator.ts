import type { BirthOrders } from "./storage/birth-orders";
import type { LayerParameters } from "./storage/layer-parameters";
import type { World } from "./world";

/** A layer's particles, and its trails in the same order if it has any, as packed records. */
export interface LayerContents {
  particles: Uint32Array;
  trails: Uint32Array;
}

/** What the CPU simulator hands over for drawing. Its arrays are replaced when they grow. */
export interface CpuFrame {
  /** Particle records, dense and grouped by bucket, with a texture's row of room after them. */
  words: Uint32Array;
  /** The index in `words` of the first particle. */
  first: number;
  count: number;
  /** Where each bucket starts, counted from `first`. */
  bucketFirst: Int32Array;
  bucketCount: Int32Array;
  /** Trail records, dense from the start. */
  trails: Uint32Array;
  trailCount: number;
  /** Changes whenever any of the above may have. */
  revision: number;
}

/** What the layers of a simulator are expected to hold at most. */
export interface Expectation {
  particles: number;
  trails: number;
  /** Events in one step. */
  events: number;
  /** Awake particles in each bucket, and then awake trails. */
  drawn: Float64Array;
  /** Births that would take it past this many awake particles may be dropped. */
  limit: number;
}

/** Keeps and moves the particles of any number of layers, in one pool. */
export interface Simulator {
  /** Births and events that found no room, since the start. It may lag, as `count` does. */
  readonly dropped: number;
  /** The bytes that hold particles and their bookkeeping. */
  readonly bytes: number;

  /** Adds a layer, or takes note that its parameters have changed. */
  setLayer(layer: LayerParameters): void;
  /** Drops a layer and all its particles. Its row may be used again at once. */
  removeLayer(row: number): void;
  /** Gives an empty layer particles that were simulated elsewhere. */
  adopt(row: number, contents: LayerContents): void;
  expect(expectation: Expectation): void;

  /** Moves every awake particle on by one step, and fills the orders that are for its layers. */
  step(orders: BirthOrders, world: World): void;

  /** A layer's live particles. On the GPU it lags by a few frames, unless refreshed. */
  count(row: number): number;
  refreshCounts(): Promise<void>;
  /** The records of these layers' particles, in no particular order. */
  read(rows: readonly number[]): Promise<Uint32Array>;
  dispose(): void;
}

/** A simulator on the GPU, which also shows the few layers that stay on the CPU. */
export interface GpuBackedSimulator extends Simulator {
  /** Draw these particles too. `frame` is called whenever they are about to be drawn. */
  mirror(frame: () => CpuFrame): void;
}
