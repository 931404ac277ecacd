import { ORDER_WORDS } from "../../particles/storage/birth-orders";
import { PARTICLE_WORDS, TRAIL_WORDS } from "../../particles/storage/particle-record";
import { createStorage } from "./buffers";
import { COUNTER_WORDS, WORD_BYTES } from "./layouts";

/** How many records of each kind there is room for. */
export interface Capacity {
  particles: number;
  trails: number;
  /** In each of the two queues. */
  events: number;
  /** From the CPU, in one step. */
  orders: number;
  /** Copies of the CPU simulator's records, which follow the GPU's own. */
  mirroredParticles: number;
  mirroredTrails: number;
}

export const LEAST_CAPACITY: Readonly<Capacity> = {
  particles: 16_384,
  trails: 256,
  events: 2048,
  orders: 512,
  mirroredParticles: 256,
  mirroredTrails: 64,
};

type BufferName = "particles" | "trails" | "counters" | "slots" | "orders";

/** The buffers that hold particles. They never change size: larger pools take over from them. */
export class Pools {
  readonly particles: GPUBuffer;
  readonly trails: GPUBuffer;
  readonly counters: GPUBuffer;
  readonly slots: GPUBuffer;
  readonly orders: GPUBuffer;
  readonly list: GPUBuffer;

  constructor(
    private readonly device: GPUDevice,
    readonly capacity: Readonly<Capacity>,
  ) {
    const particles = capacity.particles + capacity.mirroredParticles;
    const trails = capacity.trails + capacity.mirroredTrails;
    this.particles = createStorage(device, "records", particles * PARTICLE_WORDS);
    this.trails = createStorage(device, "trails", trails * TRAIL_WORDS);
    this.counters = createStorage(device, "counters", COUNTER_WORDS);
    this.slots = createStorage(device, "slots", 2 * capacity.particles + capacity.trails);
    this.orders = createStorage(
      device,
      "orders",
      (2 * capacity.events + capacity.orders) * ORDER_WORDS,
    );
    this.list = createStorage(device, "list", particles + trails);
  }

  get bytes(): number {
    return this.buffers.reduce((sum, { size }) => sum + size, 0);
  }

  private get buffers(): GPUBuffer[] {
    return [this.particles, this.trails, this.counters, this.slots, this.orders, this.list];
  }

  /** Takes over everything in smaller pools, and frees them. */
  takeOver(old: Pools): void {
    const { particles, trails, events } = old.capacity;
    const encoder = this.device.createCommandEncoder();
    const copy = (name: BufferName, words: number, from = 0, to = 0): void =>
      encoder.copyBufferToBuffer(
        old[name],
        from * WORD_BYTES,
        this[name],
        to * WORD_BYTES,
        words * WORD_BYTES,
      );
    copy("particles", particles * PARTICLE_WORDS);
    copy("trails", trails * TRAIL_WORDS);
    copy("counters", COUNTER_WORDS);
    copy("slots", particles);
    copy("slots", particles, particles, this.capacity.particles);
    copy("slots", trails, 2 * particles, 2 * this.capacity.particles);
    copy("orders", events * ORDER_WORDS);
    copy("orders", events * ORDER_WORDS, events * ORDER_WORDS, this.capacity.events * ORDER_WORDS);
    this.device.queue.submit([encoder.finish()]);
    old.dispose();
  }

  dispose(): void {
    for (const buffer of this.buffers) buffer.destroy();
  }
}
