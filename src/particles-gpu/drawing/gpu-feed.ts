import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { WebGPUDrawContext } from "@babylonjs/core/Engines/WebGPU/webgpuDrawContext.js";
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { WebGPUDataBuffer } from "@babylonjs/core/Meshes/WebGPU/webgpuDataBuffer.js";
import { Bucket } from "../../particles/look/traits";
import { TRAIL_POINTS } from "../../particles/storage/particle-record";
import type { GpuFrame } from "../simulation/gatherer";
import type { GpuSimulator } from "../simulation/gpu-simulator";
import { DRAW_WORDS, TRAIL_GROUP, WORD_BYTES } from "../simulation/layouts";
import { isSorted, type Feed } from "./feed";
import { GpuSorter, START_WORD } from "./gpu-sort";
import type { Program } from "./program";
import { INDICES_PER_QUAD, type QuadIndices } from "./quad-indices";

/** For WebGPU: shaders read the simulator's buffers, and the GPU says how many to draw. */
export class GpuFeed implements Feed {
  private readonly sorter: GpuSorter;
  /** Every sort of a frame runs before any of its draws, so each camera needs its own result. */
  private readonly orders = new Map<Camera, GPUBuffer>();
  private readonly wrappers = new WeakMap<GPUBuffer, WebGPUDataBuffer>();
  private frame: GpuFrame;
  private order?: GPUBuffer;

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly simulator: GpuSimulator,
    private readonly quads: QuadIndices,
  ) {
    this.sorter = new GpuSorter(engine._device);
    this.frame = simulator.gather();
  }

  refresh(): void {
    this.frame = this.simulator.prepare();
  }

  has(group: number): boolean {
    return this.frame.bounds[group] > 0;
  }

  sort(camera: Camera): void {
    const bound = this.frame.bounds[Bucket.half] + this.frame.bounds[Bucket.sorted];
    if (!this.orders.has(camera)) camera.onDisposeObservable.addOnce(() => this.forget(camera));
    this.order = this.sorter.fit(this.orders.get(camera), bound, 1);
    this.orders.set(camera, this.order);
    if (bound === 0) return;
    this.simulator.submit();
    this.sorter.sort(this.frame, bound, camera.globalPosition.asArray(), this.order);
  }

  draw(group: number, { effect, wrapper }: Program): void {
    const { particles, trails, list, draws, bounds } = this.frame;
    const context = wrapper.drawContext as WebGPUDrawContext;
    context.setBuffer("records", this.wrap(group === TRAIL_GROUP ? trails : particles));
    context.setBuffer("order", this.wrap((isSorted(group) && this.order) || list));
    context.setBuffer("draws", this.wrap(draws));
    context._setExternalIndirectDraw(this.wrap(draws), group * DRAW_WORDS * WORD_BYTES);
    effect.setInt("groupStartWord", group * DRAW_WORDS + START_WORD);
    const quads = bounds[group] * (group === TRAIL_GROUP ? TRAIL_POINTS : 1);
    this.quads.bind(quads, effect);
    this.engine.drawElementsType(Constants.MATERIAL_TriangleFillMode, 0, quads * INDICES_PER_QUAD);
    // As late as can be, but ahead of Babylon's own submission.
    this.simulator.submit();
  }

  dispose(): void {
    for (const camera of this.orders.keys()) this.forget(camera);
    this.sorter.dispose();
  }

  private forget(camera: Camera): void {
    if (this.order === this.orders.get(camera)) this.order = undefined;
    this.orders.get(camera)?.destroy();
    this.orders.delete(camera);
  }

  /** Babylon's handle for a buffer. Its bind groups are cached by handle, so each has just one. */
  private wrap(buffer: GPUBuffer): WebGPUDataBuffer {
    const wrapper = this.wrappers.get(buffer) ?? new WebGPUDataBuffer(buffer, buffer.size);
    this.wrappers.set(buffer, wrapper);
    return wrapper;
  }
}
