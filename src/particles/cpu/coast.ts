import { STEP_SECONDS } from "../../core/clock";
import { SLIGHT_DRAG } from "../definition/behaviour-schema";
import { FIXED_SHIFT, type LayerParameters } from "../storage/layer-parameters";
import { PARTICLE_BYTES, PARTICLE_WORDS, RECORD_CONSTANTS } from "../storage/particle-record";
import type { World } from "../world";
import { COAST_BINARY } from "./coast-binary";
import type { ParticlePool } from "./particle-pool";

type Loop = (from: number, end: number, to: number, terms: number, visibleShare: number) => number;

/** Undefined where WebAssembly has no SIMD, or the page's policy forbids compiling it. */
export function createCoaster(): Coaster | undefined {
  const binary = Uint8Array.from(atob(COAST_BINARY), (byte) => byte.charCodeAt(0));
  try {
    return new Coaster(new WebAssembly.Module(binary));
  } catch {
    return undefined;
  }
}

/** The step of a layer with no `Behaviour`: gravity, drag, wind and age. Its loop is coast.wat. */
class Coaster {
  private bound?: { memory: WebAssembly.Memory; loop: Loop };

  constructor(private readonly module: WebAssembly.Module) {}

  /** Moves `count` particles, at least one, from index `from` to the cursor, but for the spent. */
  coast(
    pool: ParticlePool,
    from: number,
    count: number,
    layer: LayerParameters,
    world: World,
  ): void {
    const { floats, capacity: spare } = pool;
    const { drag, windDrag } = layer;
    const decay = drag * STEP_SECONDS;
    const kept = Math.exp(-decay);
    const slight = drag < SLIGHT_DRAG;
    // A choice between a fraction and a module's constant would allocate the fraction.
    const glideShare = slight ? 1 : (1 - kept) / decay;
    const glide = glideShare * STEP_SECONDS;
    const push = (slight ? 1 / 2 : (1 - glideShare) / decay) * STEP_SECONDS ** 2;
    // They go through the pool's spare room, since a fraction that crosses a call is allocated.
    const terms = spare * PARTICLE_WORDS;
    for (let axis = 0; axis < 3; axis++) {
      const acceleration = world.wind[axis] * windDrag + (axis === 1 ? layer.lift : 0);
      floats[terms + axis] = acceleration * push;
      floats[terms + 4 + axis] = acceleration * glide;
    }
    floats[terms + 3] = glide;
    floats[terms + 7] = kept;
    const end = this.loopOver(pool.memory)(
      from * PARTICLE_BYTES,
      (from + count) * PARTICLE_BYTES,
      pool.cursor * PARTICLE_BYTES,
      spare * PARTICLE_BYTES,
      layer.visibleShare,
    );
    pool.cursor = end / PARTICLE_BYTES;
  }

  private loopOver(memory: WebAssembly.Memory): Loop {
    if (this.bound?.memory !== memory) {
      const record = { ...RECORD_CONSTANTS, FIXED_SHIFT };
      const { exports } = new WebAssembly.Instance(this.module, { pool: { memory }, record });
      this.bound = { memory, loop: exports.coast as Loop };
    }
    return this.bound.loop;
  }
}
