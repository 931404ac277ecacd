import type { LayerContents } from "../../particles/simulator";
import { PARTICLE_WORDS, TRAIL_WORDS } from "../../particles/storage/particle-record";
import { createStorage, mostWordsOf, writeWords } from "./buffers";

const TEXEL_WORDS = 4;

/** Records of one length, as the kernel `adopt` reads them. */
interface Batch {
  buffer: GPUBuffer;
  count: number;
}

/** Particles that were simulated on the CPU, and wait to be taken into the GPU's pools. */
export class Arrivals {
  readonly byRow = new Map<number, LayerContents>();

  constructor(private readonly device: GPUDevice) {}

  get trailCount(): number {
    return wordsIn([...this.byRow.values()].map(({ trails }) => trails)) / TRAIL_WORDS;
  }

  /** Uploads them, in as many buffers as they need. Each is freed when the next is asked for. */
  *batches(): Generator<Batch> {
    const all = [...this.byRow.values()];
    const plain = all.filter(({ trails }) => trails.length === 0).map(({ particles }) => particles);
    const trailed = all.map(({ trails }) => trails);
    yield* this.batchesOf(plain, PARTICLE_WORDS);
    yield* this.batchesOf(trailed, TRAIL_WORDS);
  }

  private *batchesOf(blocks: Uint32Array[], recordWords: number): Generator<Batch> {
    const { device } = this;
    const words = new Uint32Array(wordsIn(blocks));
    let end = 0;
    for (const block of blocks) {
      words.set(block, end);
      end += block.length;
    }
    const most = Math.floor((mostWordsOf(device) - TEXEL_WORDS) / recordWords) * recordWords;
    for (let first = 0; first < end; first += most) {
      const length = Math.min(end - first, most);
      const count = length / recordWords;
      const buffer = createStorage(device, "arrivals", TEXEL_WORDS + length);
      writeWords(device, buffer, 0, Uint32Array.of(count, recordWords / TEXEL_WORDS));
      writeWords(device, buffer, TEXEL_WORDS, words, first, length);
      yield { buffer, count };
      buffer.destroy();
    }
  }
}

function wordsIn(blocks: Uint32Array[]): number {
  return blocks.reduce((sum, { length }) => sum + length, 0);
}
