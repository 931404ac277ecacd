import { ShaderStage } from "@babylonjs/core/Engines/WebGPU/webgpuConstants.js";
import type { Vec3 } from "../../core/geometry";
import { createStorage, createUniform } from "../simulation/buffers";
import { DRAW_WORDS, WORD_BYTES } from "../simulation/layouts";
import { declareConstants } from "./shader-sources";
import sortWgsl from "./shaders/sort.wgsl";

/** Places among a group's words in the simulator's `draws` buffer. */
export const START_WORD = 5;
const COUNT_WORD = 6;

const THREADS = 256;
const BINS_PER_BUCKET = 16_384;
const ENTRY_WORDS = 4;
const VIEW_WORDS = 4;
const LEAST_CAPACITY = 4096;
const STAGES = ["count", "addUp", "scatter", "rank"] as const;
const BINDINGS: GPUBufferBindingType[] = [
  "uniform",
  ...(["read-only-storage", "read-only-storage", "read-only-storage"] as const),
  ...(["storage", "storage", "storage"] as const),
];

/** The simulator's buffers that a sort reads. */
interface SortInput {
  particles: GPUBuffer;
  list: GPUBuffer;
  draws: GPUBuffer;
}

/** Sorts the first two buckets by distance, on the GPU, with no read-back. */
export class GpuSorter {
  private readonly layout: GPUBindGroupLayout;
  private readonly pipelines: GPUComputePipeline[];
  private readonly view: GPUBuffer;
  private readonly bins: GPUBuffer;
  private entries?: GPUBuffer;

  constructor(private readonly device: GPUDevice) {
    const constants = { THREADS, BINS_PER_BUCKET, DRAW_WORDS, COUNT_WORD };
    const code = declareConstants(constants, "uint", true) + sortWgsl;
    const module = device.createShaderModule({ label: "particle sort", code });
    const visibility = ShaderStage.Compute;
    this.layout = device.createBindGroupLayout({
      entries: BINDINGS.map((type, binding) => ({ binding, visibility, buffer: { type } })),
    });
    const layout = device.createPipelineLayout({ bindGroupLayouts: [this.layout] });
    this.pipelines = STAGES.map((entryPoint) =>
      device.createComputePipeline({ layout, compute: { module, entryPoint } }),
    );
    this.view = createUniform(device, "eye", VIEW_WORDS);
    this.bins = createStorage(device, "bins", 2 * BINS_PER_BUCKET);
  }

  /** `buffer` if it holds `count` items of `words` each, or else a new one in its place. */
  fit(buffer: GPUBuffer | undefined, count: number, words: number): GPUBuffer {
    if (buffer && buffer.size >= count * words * WORD_BYTES) return buffer;
    buffer?.destroy();
    const capacity = Math.max(LEAST_CAPACITY, 2 ** Math.ceil(Math.log2(count)));
    return createStorage(this.device, "order", capacity * words);
  }

  /**
   * Writes the particles' slots to `order`, farthest first within each bucket.
   * @param bound At least as many as the two buckets hold.
   */
  sort(input: SortInput, bound: number, eye: Vec3, order: GPUBuffer): void {
    const { device } = this;
    this.entries = this.fit(this.entries, bound, ENTRY_WORDS);
    const { view, bins, entries } = this;
    const buffers = [view, input.particles, input.list, input.draws, bins, entries, order];
    const bindings = device.createBindGroup({
      layout: this.layout,
      entries: buffers.map((buffer, binding) => ({ binding, resource: { buffer } })),
    });
    device.queue.writeBuffer(view, 0, new Float32Array(eye));
    const encoder = device.createCommandEncoder();
    encoder.clearBuffer(bins);
    const pass = encoder.beginComputePass();
    pass.setBindGroup(0, bindings);
    STAGES.forEach((stage, index) => {
      pass.setPipeline(this.pipelines[index]);
      pass.dispatchWorkgroups(stage === "addUp" ? 1 : Math.ceil(bound / THREADS));
    });
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  dispose(): void {
    this.view.destroy();
    this.bins.destroy();
    this.entries?.destroy();
  }
}
