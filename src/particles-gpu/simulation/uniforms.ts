import type { Problem } from "../../core/error";
import type { CollisionField } from "../../particles/collision/field";
import type { World } from "../../particles/world";
import { createStorage, createUniform, mostWordsOf, writeWords } from "./buffers";
import { WORD_BYTES, type Layouts } from "./layouts";
import type { Capacity } from "./pools";
import { Words } from "./struct-layout";

/** The least that the buffer in the field's place may hold, whichever kernel reads it. */
const NO_FIELD_WORDS = 4;
const MEGABYTE = 2 ** 20;

/** What the kernels know of the world: the uniforms, and the collision field. */
export class Uniforms {
  readonly buffer: GPUBuffer;
  field: GPUBuffer;
  private source: CollisionField | undefined;
  private readonly words: Words;

  constructor(
    private readonly device: GPUDevice,
    private readonly layouts: Layouts,
    private readonly warn: (warning: Problem) => void,
  ) {
    this.words = new Words(layouts.worldWords);
    this.buffer = createUniform(device, "world", layouts.worldWords);
    this.field = createStorage(device, "field", NO_FIELD_WORDS);
  }

  /** Returns whether the field's buffer was replaced. */
  setField(source: CollisionField | undefined): boolean {
    if (source === this.source) return false;
    const { device } = this;
    const { integers, floats } = this.words;
    const { offsets } = this.layouts.world;
    const field = source && this.ifItFits(source);
    this.source = source;
    this.field.destroy();
    this.field = createStorage(device, "field", field?.integers.length ?? NO_FIELD_WORDS);
    integers[offsets.nodeCount] = field?.nodeCount ?? 0;
    if (field) {
      writeWords(device, this.field, 0, field.integers);
      integers[offsets.trianglesStart] = field.trianglesStart;
      integers[offsets.gridStart] = field.gridStart;
      floats[offsets.cellsPerMetre] = field.cellsPerMetre;
      floats.set(field.gridOrigin, offsets.gridOrigin);
      floats.set(field.gridSize, offsets.gridSize);
    }
    return true;
  }

  setCapacity(capacity: Capacity): void {
    const { integers } = this.words;
    const { offsets } = this.layouts.world;
    integers[offsets.particleCapacity] = capacity.particles;
    integers[offsets.trailCapacity] = capacity.trails;
    integers[offsets.queueCapacity] = capacity.events;
    writeWords(this.device, this.buffer, 0, integers);
  }

  setStep(world: World, queue: number, orderCount: number): void {
    const { integers, floats } = this.words;
    const { offsets, words: planesStart } = this.layouts.world;
    integers[offsets.step] = world.step;
    integers[offsets.queue] = queue;
    integers[offsets.orderCount] = orderCount;
    floats[offsets.visitorHeight] = world.visitorHeight;
    floats[offsets.visitorSpeed] = world.visitorSpeed;
    floats.set(world.wind, offsets.wind);
    floats.set(world.visitorFeet, offsets.visitorFeet);
    floats.set(world.viewPlanes, planesStart);
    writeWords(this.device, this.buffer, 0, integers);
  }

  dispose(): void {
    this.buffer.destroy();
    this.field.destroy();
  }

  private ifItFits(field: CollisionField): CollisionField | undefined {
    const words = [field.integers.length, mostWordsOf(this.device)];
    if (words[0] <= words[1]) return field;
    const [needed, most] = words.map((count) => Math.ceil((count * WORD_BYTES) / MEGABYTE));
    this.warn({
      message:
        `What particles collide with takes ${needed} MB, and this device's buffers hold ` +
        `${most} MB, so they pass through it.`,
      hint: "Give them an environment with fewer triangles.",
    });
    return undefined;
  }
}
