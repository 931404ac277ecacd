import type { Problem } from "../../core/error";
import type {
  CpuFrame,
  Expectation,
  GpuBackedSimulator,
  LayerContents,
} from "../../particles/simulator";
import { BirthOrders, ORDER_WORDS } from "../../particles/storage/birth-orders";
import type { LayerParameters } from "../../particles/storage/layer-parameters";
import {
  PARTICLE_WORDS,
  ROW_MASK,
  TAG_WORD,
  TIMER_WORD,
} from "../../particles/storage/particle-record";
import type { World } from "../../particles/world";
import { Arrivals } from "./arrivals";
import { mostWordsOf, readWords, writeWords } from "./buffers";
import { Census } from "./census";
import { Commands } from "./commands";
import { Gatherer, type GpuFrame } from "./gatherer";
import { Kernels, type Bindings } from "./kernels";
import { LayerTable } from "./layer-table";
import { CounterWord, Layouts, TRAIL_GROUP, WORD_BYTES } from "./layouts";
import { LEAST_CAPACITY, Pools } from "./pools";
import { Sizing } from "./sizing";
import { splitOrders } from "./split-orders";
import { Uniforms } from "./uniforms";

const STEPS_PER_CENSUS = 20;

/**
 * The simulator for WebGPU: two dispatches a step, however many layers there are. No two steps
 * share a submission, since both would see the later one's orders. A frame's last step shares its
 * with the listing for the draws.
 */
export class GpuSimulator implements GpuBackedSimulator {
  private readonly commands: Commands;
  private readonly kernels: Kernels;
  private readonly table: LayerTable;
  private readonly uniforms: Uniforms;
  private readonly census: Census;
  private readonly sizing: Sizing;
  private readonly gatherer: Gatherer;
  private readonly parts = new BirthOrders();
  private readonly arrivals: Arrivals;
  private pools: Pools;
  private bindings: GPUBindGroup;
  private mirrored: (() => CpuFrame) | undefined;
  /** The `revision` of the CPU's frame when it was last gathered; −1 if the GPU's have changed. */
  private gathered = -1;
  private steps = 0;
  private idle = true;
  private leftOut = 0;

  constructor(
    private readonly device: GPUDevice,
    warn: (warning: Problem) => void,
  ) {
    const layouts = new Layouts();
    this.commands = new Commands(device);
    this.kernels = new Kernels(device, layouts);
    this.table = new LayerTable(device, layouts);
    this.uniforms = new Uniforms(device, layouts, warn);
    this.arrivals = new Arrivals(device);
    this.census = new Census(device, this.table.layers);
    this.sizing = new Sizing(mostWordsOf(device), this.census);
    this.gatherer = new Gatherer(device, this.kernels, this.table, this.sizing);
    this.pools = new Pools(device, LEAST_CAPACITY);
    this.bindings = this.bind();
  }

  get dropped(): number {
    return this.leftOut + this.parts.lost + this.gatherer.leftOut + this.census.dropped;
  }

  get bytes(): number {
    this.flush();
    return this.pools.bytes;
  }

  setLayer(layer: LayerParameters): void {
    this.table.set(layer);
  }

  removeLayer(row: number): void {
    this.table.remove(row);
    this.arrivals.byRow.delete(row);
    this.census.set(row, 0);
  }

  adopt(row: number, contents: LayerContents): void {
    if (contents.particles.length > 0) this.arrivals.byRow.set(row, contents);
    this.census.set(row, contents.particles.length / PARTICLE_WORDS);
  }

  expect(expectation: Expectation): void {
    this.sizing.expect(expectation);
  }

  mirror(frame: () => CpuFrame): void {
    this.mirrored = frame;
  }

  step(orders: BirthOrders, world: World): void {
    const { device, kernels, parts, sizing, table, uniforms } = this;
    this.submit();
    this.flush();
    // The first step with nothing awake still runs, to empty the queue of events.
    if (table.awake === 0 && this.idle) return;
    this.idle = table.awake === 0;
    this.leftOut += splitOrders(orders, table.layers, this.pools.capacity.particles, parts);
    sizing.needed.orders = parts.length;
    this.grow();
    if (uniforms.setField(world.field)) this.bindings = this.bind();
    if (table.stirred) table.setNoise(world.noise);

    const { pools } = this;
    const queue = ++this.steps % 2;
    const ordersStart = 2 * pools.capacity.events * ORDER_WORDS;
    writeWords(device, pools.orders, ordersStart, parts.integers, 0, parts.length * ORDER_WORDS);
    uniforms.setStep(world, queue, parts.length);

    const { encoder } = this.commands;
    encoder.clearBuffer(pools.counters, (CounterWord.queued + queue) * WORD_BYTES, WORD_BYTES);
    const pass = encoder.beginComputePass();
    pass.setBindGroup(0, this.bindings);
    kernels.dispatch(pass, "update", sizing.particles);
    kernels.dispatch(pass, "spawn", parts.length + sizing.events);
    pass.end();
    this.gathered = -1;

    if (this.steps % STEPS_PER_CENSUS === 0 && this.census.pending === 0) {
      // It fails only if the device is lost, and whoever owns the device hears of that.
      this.refreshCounts().catch(() => {});
    }
  }

  /** Lists the particles for drawing, at once. */
  gather(): GpuFrame {
    const frame = this.prepare();
    this.submit();
    return frame;
  }

  /** Sends the GPU what has been held back. */
  submit(): void {
    this.commands.submit();
  }

  /**
   * Lists the particles for drawing, which costs nothing if they have not changed. Call `submit`
   * before submitting anything that reads them.
   */
  prepare(): GpuFrame {
    const mirrored = this.mirrored?.();
    this.sizing.needed.mirroredParticles = mirrored?.count ?? 0;
    this.sizing.needed.mirroredTrails = mirrored?.trailCount ?? 0;
    this.flush();
    const revision = mirrored?.revision ?? 0;
    if (revision !== this.gathered) this.gatherer.gather(this.commands.encoder, mirrored);
    this.gathered = revision;
    return this.gatherer.frame;
  }

  count(row: number): number {
    return this.census.counts[row];
  }

  refreshCounts(): Promise<void> {
    this.flush();
    this.submit();
    return this.census.refresh(this.pools.counters);
  }

  async read(rows: readonly number[]): Promise<Uint32Array> {
    if (rows.length === 0) return new Uint32Array(0);
    this.flush();
    this.submit();
    const { particles, capacity } = this.pools;
    const words = await readWords(this.device, particles, capacity.particles * PARTICLE_WORDS);
    const wanted = new Set(rows);
    let end = 0;
    for (let at = 0; at < words.length; at += PARTICLE_WORDS) {
      if (words[at + TIMER_WORD] === 0 || !wanted.has(words[at + TAG_WORD] & ROW_MASK)) continue;
      words.copyWithin(end, at, at + PARTICLE_WORDS);
      end += PARTICLE_WORDS;
    }
    return words.slice(0, end);
  }

  dispose(): void {
    for (const part of [this.pools, this.table, this.uniforms, this.gatherer]) part.dispose();
  }

  /** Carries out the changes to layers since the GPU last did anything. */
  private flush(): void {
    const { table } = this;
    if (table.isChanged || this.arrivals.byRow.size > 0) this.submit();
    if (table.isChanged) {
      if (table.uploadRemovals()) this.purge();
      if (table.upload()) this.bindings = this.bind();
      this.gathered = -1;
    }
    if (this.arrivals.byRow.size > 0) this.takeInArrivals();
    this.grow();
  }

  private purge(): void {
    if (this.table.layers.length > 0) {
      this.kernels.run("purge", this.bindings, this.sizing.particles);
      return;
    }
    this.pools.dispose();
    this.pools = new Pools(this.device, LEAST_CAPACITY);
    this.sizing.reset();
    this.bindings = this.bind();
  }

  private grow(): void {
    const capacity = this.sizing.grow(this.pools.capacity);
    if (!capacity) return;
    this.submit();
    const old = this.pools;
    this.pools = new Pools(this.device, capacity);
    this.pools.takeOver(old);
    this.bindings = this.bind();
  }

  private takeInArrivals(): void {
    const { arrivals, census, kernels } = this;
    const { needed } = this.sizing;
    needed.particles = Math.max(needed.particles, census.total);
    needed.trails = Math.max(needed.trails, census.groups[TRAIL_GROUP] + arrivals.trailCount);
    this.grow();
    for (const { buffer, count } of arrivals.batches()) {
      kernels.run("adopt", kernels.bind({ ...this.buffers, field: buffer }), count);
    }
    for (const [row, { particles }] of arrivals.byRow) {
      census.set(row, particles.length / PARTICLE_WORDS);
    }
    arrivals.byRow.clear();
    this.gathered = -1;
  }

  private get buffers(): Bindings {
    const { particles, counters, slots, orders, trails } = this.pools;
    const { rows: layers, tables } = this.table;
    const { buffer: world, field } = this.uniforms;
    return { world, particles, counters, slots, orders, trails, layers, tables, field };
  }

  private bind(): GPUBindGroup {
    this.uniforms.setCapacity(this.pools.capacity);
    this.gatherer.bind(this.pools, this.buffers);
    this.gathered = -1;
    return this.kernels.bind(this.buffers);
  }
}
