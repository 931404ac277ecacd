import { BufferUsage } from "@babylonjs/core/Engines/WebGPU/webgpuConstants.js";
import type { CpuFrame } from "../../particles/simulator";
import { PARTICLE_WORDS, TRAIL_WORDS } from "../../particles/storage/particle-record";
import { createStorage, writeWords } from "./buffers";
import type { Bindings, Kernels } from "./kernels";
import type { LayerTable } from "./layer-table";
import {
  CounterWord,
  DRAW_WORDS,
  GROUP_SLOTS,
  GROUP_WORDS,
  GROUPS,
  TRAIL_GROUP,
  WORD_BYTES,
} from "./layouts";
import type { Pools } from "./pools";
import type { Sizing } from "./sizing";

/** What the GPU simulator hands over for drawing. A group is a bucket or, after them, the trails. */
export interface GpuFrame {
  particles: GPUBuffer;
  trails: GPUBuffer;
  /** The indices of the records to draw: dense, group after group, in no order within one. */
  list: GPUBuffer;
  /** Eight words a group: an indexed indirect draw of its quads, its start in `list`, its count. */
  draws: GPUBuffer;
  /** The most that each group holds. With 0, it is surely empty. */
  bounds: Int32Array;
}

/** Lists the awake particles for drawing, the CPU simulator's among them. */
export class Gatherer {
  /** How often one of the CPU's records has found no room, since the start. */
  leftOut = 0;
  private readonly draws: GPUBuffer;
  private readonly plan: GPUBuffer;
  private readonly planWords = new Int32Array(GROUPS * GROUP_WORDS);
  private readonly bounds = new Int32Array(GROUPS);
  private bound!: { frame: GpuFrame; pools: Pools; bindings: GPUBindGroup };

  constructor(
    private readonly device: GPUDevice,
    private readonly kernels: Kernels,
    private readonly table: LayerTable,
    private readonly sizing: Sizing,
  ) {
    this.draws = createStorage(device, "draws", GROUPS * DRAW_WORDS, BufferUsage.Indirect);
    this.plan = createStorage(device, "plan", this.planWords.length);
  }

  get frame(): GpuFrame {
    return this.bound.frame;
  }

  /** Call this first, and whenever a buffer has been replaced. */
  bind(pools: Pools, buffers: Bindings): void {
    const { draws, plan, bounds } = this;
    const { particles, trails, list } = pools;
    const bindings = this.kernels.bind({ ...buffers, orders: list, trails: draws, field: plan });
    this.bound = { frame: { particles, trails, list, draws, bounds }, pools, bindings };
  }

  gather(encoder: GPUCommandEncoder, mirrored: CpuFrame | undefined): void {
    const { device, kernels, table, sizing, planWords, bounds } = this;
    const { pools, bindings } = this.bound;
    planWords.fill(0);
    if (mirrored) this.mirror(mirrored, pools);
    for (let group = 0; group < GROUPS; group++) {
      const own = table.drawn[group] ? sizing.bound(group, pools.capacity) : 0;
      planWords[group * GROUP_WORDS] = bounds[group] = own + planWords[group * GROUP_WORDS + 2];
    }
    writeWords(device, this.plan, 0, planWords);

    encoder.clearBuffer(
      pools.counters,
      CounterWord.groupTotals * WORD_BYTES,
      2 * GROUP_SLOTS * WORD_BYTES,
    );
    const pass = encoder.beginComputePass();
    pass.setBindGroup(0, bindings);
    kernels.dispatch(pass, "tally", table.layers.length);
    kernels.dispatch(pass, "gather", sizing.particles);
    kernels.dispatch(pass, "publish", 1);
    pass.end();
  }

  dispose(): void {
    this.draws.destroy();
    this.plan.destroy();
  }

  /** Copies the CPU's records in after the GPU's own, and notes in the plan where they are. */
  private mirror(frame: CpuFrame, { particles, trails, capacity }: Pools): void {
    const { device, planWords } = this;
    const count = Math.min(frame.count, capacity.mirroredParticles);
    const trailCount = Math.min(frame.trailCount, capacity.mirroredTrails);
    this.leftOut += frame.count - count + frame.trailCount - trailCount;
    const first = frame.first * PARTICLE_WORDS;
    writeWords(
      device,
      particles,
      capacity.particles * PARTICLE_WORDS,
      frame.words,
      first,
      count * PARTICLE_WORDS,
    );
    writeWords(
      device,
      trails,
      capacity.trails * TRAIL_WORDS,
      frame.trails,
      0,
      trailCount * TRAIL_WORDS,
    );
    for (let bucket = 0; bucket < TRAIL_GROUP; bucket++) {
      const left = Math.max(count - frame.bucketFirst[bucket], 0);
      planWords[bucket * GROUP_WORDS + 1] = capacity.particles + frame.bucketFirst[bucket];
      planWords[bucket * GROUP_WORDS + 2] = Math.min(frame.bucketCount[bucket], left);
    }
    planWords[TRAIL_GROUP * GROUP_WORDS + 1] = capacity.trails;
    planWords[TRAIL_GROUP * GROUP_WORDS + 2] = trailCount;
  }
}
