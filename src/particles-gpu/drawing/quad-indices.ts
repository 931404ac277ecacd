import type { DataBuffer } from "@babylonjs/core/Buffers/dataBuffer.js";
import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";

export const INDICES_PER_QUAD = 6;
const QUAD = [0, 1, 2, 2, 1, 3];
const LEAST_QUADS = 16_384;

/**
 * Indices for any number of quads. Shaders find their particle from the vertex's number, with no
 * attributes and no instancing, which software rasterisers and small quads both pay dearly for.
 */
export class QuadIndices {
  private readonly noAttributes = {};
  private buffer?: DataBuffer;
  private capacity = 0;

  constructor(private readonly engine: AbstractEngine) {}

  bind(quads: number, effect: Effect): void {
    if (!this.buffer || quads > this.capacity) {
      this.dispose();
      this.capacity = Math.max(LEAST_QUADS, 2 ** Math.ceil(Math.log2(quads)));
      const indices = new Uint32Array(this.capacity * INDICES_PER_QUAD);
      for (let index = 0; index < indices.length; index++) {
        indices[index] = 4 * Math.floor(index / INDICES_PER_QUAD) + QUAD[index % INDICES_PER_QUAD];
      }
      this.buffer = this.engine.createIndexBuffer(indices);
    }
    this.engine.bindBuffers(this.noAttributes, this.buffer, effect);
  }

  dispose(): void {
    if (this.buffer) this.engine._releaseBuffer(this.buffer);
    this.buffer = undefined;
  }
}
