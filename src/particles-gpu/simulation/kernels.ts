import { ShaderStage } from "@babylonjs/core/Engines/WebGPU/webgpuConstants.js";
import { clamp } from "../../core/scalar";
import { WORKGROUP_SIZE, type Layouts } from "./layouts";
import { shaderSource } from "./shader-source";

const KERNELS = ["update", "spawn", "purge", "adopt", "tally", "gather", "publish"] as const;
type KernelName = (typeof KERNELS)[number];

/** In the order of their bindings. Eight storage buffers are as many as every device allows. */
const BINDINGS = {
  world: "uniform",
  particles: "storage",
  counters: "storage",
  slots: "storage",
  orders: "storage",
  trails: "storage",
  layers: "read-only-storage",
  tables: "read-only-storage",
  field: "read-only-storage",
} as const;
export type Bindings = Record<keyof typeof BINDINGS, GPUBuffer>;

const MOST_WORKGROUPS = 65_535;

/** The compute pipelines. They are all made at the start, so that none compiles mid-visit. */
export class Kernels {
  private readonly layout: GPUBindGroupLayout;
  private readonly pipelines = {} as Record<KernelName, GPUComputePipeline>;

  constructor(
    private readonly device: GPUDevice,
    layouts: Layouts,
  ) {
    const visibility = ShaderStage.Compute;
    this.layout = device.createBindGroupLayout({
      entries: Object.values(BINDINGS).map((type, binding) => ({
        binding,
        visibility,
        buffer: { type },
      })),
    });
    const layout = device.createPipelineLayout({ bindGroupLayouts: [this.layout] });
    const module = device.createShaderModule({ label: "particles", code: shaderSource(layouts) });
    for (const entryPoint of KERNELS) {
      const compute = { module, entryPoint };
      this.pipelines[entryPoint] = device.createComputePipeline({
        label: entryPoint,
        layout,
        compute,
      });
    }
  }

  bind(buffers: Bindings): GPUBindGroup {
    const names = Object.keys(BINDINGS) as (keyof Bindings)[];
    const entries = names.map((name, binding) => ({
      binding,
      resource: { buffer: buffers[name] },
    }));
    return this.device.createBindGroup({ layout: this.layout, entries });
  }

  /** Runs a kernel on about this many threads. */
  dispatch(pass: GPUComputePassEncoder, name: KernelName, threads: number): void {
    pass.setPipeline(this.pipelines[name]);
    pass.dispatchWorkgroups(clamp(Math.ceil(threads / WORKGROUP_SIZE), 1, MOST_WORKGROUPS));
  }

  /** Submits one kernel by itself. */
  run(name: KernelName, bindings: GPUBindGroup, threads: number): void {
    const encoder = this.device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setBindGroup(0, bindings);
    this.dispatch(pass, name, threads);
    pass.end();
    this.device.queue.submit([encoder.finish()]);
  }
}
