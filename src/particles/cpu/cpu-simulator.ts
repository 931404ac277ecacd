import type { CpuFrame, Expectation, LayerContents, Simulator } from "../simulator";
import { ORDER_WORDS, OrderWord, type BirthOrders } from "../storage/birth-orders";
import { RowState, type LayerParameters } from "../storage/layer-parameters";
import {
  BUCKETS,
  MAX_TRAILS,
  PARTICLE_WORDS,
  ROW_MASK,
  TRAIL_WORDS,
} from "../storage/particle-record";
import type { World } from "../world";
import type { Events } from "./events";
import { Kernel } from "./kernel";
import { leapOf } from "./leap";
import { ParticlePool } from "./particle-pool";
import { TrailPool } from "./trail-pool";

const NO_ORDER = -1;
const NOTHING: LayerContents = { particles: new Uint32Array(0), trails: new Uint32Array(0) };

/** A layer's stretch of the pools. */
interface Run {
  layer: LayerParameters;
  /** Counted from the pool's first particle. */
  start: number;
  count: number;
  trailStart: number;
  /** Whether it is in the pools, as an awake layer is. Otherwise its particles are `parked`. */
  pooled: boolean;
  parked: LayerContents;
  /** The first of this step's orders for it. */
  order: number;
}

/** The simulator for WebGL2 and Node, and the reference that the GPU's is tested against. */
export class CpuSimulator implements Simulator {
  private unborn = 0;
  private readonly kernel = new Kernel();
  private readonly byRow: (Run | undefined)[] = [];
  /** The runs in the pools, in their order there, which is by bucket. */
  private pooled: Run[] = [];
  private readonly pool = new ParticlePool();
  private trails = new TrailPool();
  /** Layers have come, gone, slept or woken since the pools were packed. */
  private untidy = false;
  private limit = Infinity;
  /** For each order, the next one for the same layer and the births that it is allowed. */
  private orderLinks = new Int32Array(0);
  private trailBirths = 0;
  private readonly handed: CpuFrame = {
    words: this.pool.words,
    first: 0,
    count: 0,
    bucketFirst: new Int32Array(BUCKETS),
    bucketCount: new Int32Array(BUCKETS),
    trails: this.trails.words,
    trailCount: 0,
    revision: 0,
  };

  /** What the last step raised. Whoever steps the simulator passes these on and empties them. */
  get events(): Events {
    return this.kernel.events;
  }

  get dropped(): number {
    return this.unborn + this.events.orders.lost + this.events.signals.lost;
  }

  get bytes(): number {
    this.tidy();
    const parked = this.byRow.map((run) => run?.parked ?? NOTHING);
    return [{ particles: this.pool.words, trails: this.trails.words }, ...parked].reduce(
      (sum, { particles, trails }) => sum + particles.byteLength + trails.byteLength,
      0,
    );
  }

  /** The awake particles, for drawing. */
  get frame(): CpuFrame {
    this.tidy();
    const { handed, pooled } = this;
    handed.bucketCount.fill(0);
    for (let index = 0; index < pooled.length; index++) {
      const { layer, count } = pooled[index];
      if (layer.bucket < BUCKETS) handed.bucketCount[layer.bucket] += count;
    }
    handed.count = 0;
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      handed.bucketFirst[bucket] = handed.count;
      handed.count += handed.bucketCount[bucket];
    }
    handed.words = this.pool.words;
    handed.first = this.pool.first;
    handed.trails = this.trails.words;
    handed.trailCount = this.trails.count;
    return handed;
  }

  setLayer(layer: LayerParameters): void {
    const run = (this.byRow[layer.row] ??= {
      layer,
      start: 0,
      count: 0,
      trailStart: 0,
      pooled: false,
      parked: NOTHING,
      order: NO_ORDER,
    });
    if (run.pooled !== (layer.state === RowState.awake)) this.untidy = true;
  }

  removeLayer(row: number): void {
    this.byRow[row] = undefined;
    this.untidy = true;
  }

  /** Empties the orders that the last step's events left for a row, on whichever simulator. */
  cancelOrders(row: number): void {
    const { orders } = this.events;
    for (let at = 0; at < orders.length * ORDER_WORDS; at += ORDER_WORDS) {
      if ((orders.integers[at + OrderWord.tag] & ROW_MASK) === row) {
        orders.integers[at + OrderWord.count] = 0;
      }
    }
  }

  adopt(row: number, contents: LayerContents): void {
    const run = this.byRow[row];
    if (!run) return;
    run.pooled = false;
    run.parked = contents;
    run.count = contents.particles.length / PARTICLE_WORDS;
    this.untidy = true;
  }

  expect({ limit }: Pick<Expectation, "limit">): void {
    this.limit = limit;
  }

  /** @param unwatched Steps still to come before anyone looks, which lets layers take leaps. */
  step(orders: BirthOrders, world: World, unwatched?: number): void {
    this.tidy();
    const { pool, trails, pooled, kernel } = this;
    pool.beginStep(this.linkOrders(orders));
    trails.beginStep(this.trailBirths);
    const oldFirst = pool.first;
    pool.first = pool.cursor;
    for (let index = 0; index < pooled.length; index++) {
      const run = pooled[index];
      const { layer, count } = run;
      const first = pool.cursor;
      const leap = unwatched === undefined ? 1 : leapOf(layer);
      const lead = (unwatched ?? 0) % leap;
      kernel.begin(pool, world, layer, lead);
      if (lead === leap - 1) kernel.update(oldFirst + run.start, count);
      else pool.keep(oldFirst + run.start, count);
      for (; run.order !== NO_ORDER; run.order = this.orderLinks[run.order * 2]) {
        const allowed = this.orderLinks[run.order * 2 + 1];
        kernel.fill(orders, run.order * ORDER_WORDS, allowed);
      }
      run.start = first - pool.first;
      run.count = pool.cursor - first;
      run.trailStart = trails.count;
      if (layer.trailStride > 0) trails.follow(pool, first, count, layer.trailStride);
    }
    pool.count = pool.cursor - pool.first;
    this.handed.revision++;
  }

  count(row: number): number {
    return this.byRow[row]?.count ?? 0;
  }

  refreshCounts(): Promise<void> {
    return Promise.resolve();
  }

  read(rows: readonly number[]): Promise<Uint32Array> {
    const parts = rows.map((row) => this.contentsOf(row).particles);
    const words = new Uint32Array(parts.reduce((sum, part) => sum + part.length, 0));
    let at = 0;
    for (const part of parts) {
      words.set(part, at);
      at += part.length;
    }
    return Promise.resolve(words);
  }

  /** A copy of a layer's particles and trails. */
  contentsOf(row: number): LayerContents {
    const run = this.byRow[row];
    if (!run) return NOTHING;
    const { particles, trails } = this.viewOf(run);
    return { particles: particles.slice(), trails: trails.slice() };
  }

  /** Drops every layer, which leaves it as good as new. */
  dispose(): void {
    this.byRow.length = 0;
    this.untidy = true;
    this.tidy();
  }

  /** Chains each layer's orders together, and returns how many births they add up to. */
  private linkOrders({ integers, length }: BirthOrders): number {
    if (this.orderLinks.length < length * 2) this.orderLinks = new Int32Array(length * 4);
    let births = 0;
    this.trailBirths = 0;
    for (let order = length - 1; order >= 0; order--) {
      const run = this.byRow[integers[order * ORDER_WORDS + OrderWord.tag] & ROW_MASK];
      if (!run?.pooled) continue;
      const wanted = integers[order * ORDER_WORDS + OrderWord.count];
      const trailed = run.layer.trailStride > 0;
      const room = Math.min(wanted, this.limit - this.pool.count - births);
      const trailRoom = trailed ? MAX_TRAILS - this.trails.count - this.trailBirths : wanted;
      const allowed = Math.max(Math.min(room, trailRoom), 0) | 0;
      this.unborn += wanted - allowed;
      this.orderLinks[order * 2] = run.order;
      this.orderLinks[order * 2 + 1] = allowed;
      run.order = order;
      births += allowed;
      if (trailed) this.trailBirths += allowed;
    }
    return births;
  }

  private viewOf(run: Run): LayerContents {
    if (!run.pooled) return run.parked;
    const start = (this.pool.first + run.start) * PARTICLE_WORDS;
    const trailStart = run.trailStart * TRAIL_WORDS;
    const trailCount = run.layer.trailStride > 0 ? run.count : 0;
    return {
      particles: this.pool.words.subarray(start, start + run.count * PARTICLE_WORDS),
      trails: this.trails.words.subarray(trailStart, trailStart + trailCount * TRAIL_WORDS),
    };
  }

  private tidy(): void {
    if (this.untidy) this.repack();
    this.untidy = false;
  }

  /** Packs the awake layers into pools of the right size, and parks the others. */
  private repack(): void {
    this.handed.revision++;
    const runs = this.byRow.filter((run) => run !== undefined);
    for (const run of runs) {
      if (!run.pooled) continue;
      run.parked = this.contentsOf(run.layer.row);
      run.pooled = false;
    }
    this.pooled = runs
      .filter(({ layer }) => layer.state === RowState.awake)
      .sort((one, other) => one.layer.bucket - other.layer.bucket);

    let particles = 0;
    let trails = 0;
    for (const run of this.pooled) {
      run.start = particles;
      run.trailStart = trails;
      particles += run.count;
      trails += run.parked.trails.length / TRAIL_WORDS;
    }
    this.pool.reset(particles);
    this.trails = new TrailPool(trails);
    for (const run of this.pooled) {
      this.pool.words.set(run.parked.particles, (this.pool.first + run.start) * PARTICLE_WORDS);
      this.trails.words.set(run.parked.trails, run.trailStart * TRAIL_WORDS);
      run.parked = NOTHING;
      run.pooled = true;
    }
  }
}
