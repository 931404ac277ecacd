import type { LayerParameters } from "../../particles/storage/layer-parameters";
import { BUCKETS, MAX_ROWS } from "../../particles/storage/particle-record";
import { readWords } from "./buffers";
import { CounterWord, GROUPS, TRAIL_GROUP } from "./layouts";

/** What the CPU knows of the GPU's counts. It asks for them, and never waits for the answer. */
export class Census {
  /** Live particles in each row. */
  readonly counts = new Uint32Array(MAX_ROWS);
  /** Their sums, by group and in all. */
  readonly groups = new Uint32Array(GROUPS);
  total = 0;
  /** What found no room, in these pools and in earlier ones. */
  dropped = 0;
  /** Answers that are on their way, and that have come. */
  pending = 0;
  answers = 0;

  private asked = 0;
  private droppedHere = 0;
  /** For each row, how many questions had been asked when it was last replaced. */
  private readonly replaced = new Uint32Array(MAX_ROWS);

  constructor(
    private readonly device: GPUDevice,
    private readonly layers: readonly (LayerParameters | undefined)[],
  ) {}

  /** A row's count is known without asking, so answers to earlier questions no longer hold. */
  set(row: number, count: number): void {
    this.total += count - this.counts[row];
    this.counts[row] = count;
    this.replaced[row] = this.asked;
  }

  async refresh(counters: GPUBuffer): Promise<void> {
    const question = ++this.asked;
    this.pending++;
    try {
      const words = await readWords(this.device, counters, CounterWord.live + this.layers.length);
      this.take(words, question);
      this.answers++;
    } finally {
      this.pending--;
    }
  }

  private take(words: Uint32Array, question: number): void {
    const { counts, groups } = this;
    this.dropped += Math.max(words[CounterWord.dropped] - this.droppedHere, 0);
    this.droppedHere = words[CounterWord.dropped];
    for (let row = 0; row < words.length - CounterWord.live; row++) {
      if (this.replaced[row] < question) counts[row] = words[CounterWord.live + row];
    }
    groups.fill(0);
    this.total = 0;
    for (const layer of this.layers) {
      if (!layer) continue;
      this.total += counts[layer.row];
      if (layer.bucket < BUCKETS) groups[layer.bucket] += counts[layer.row];
      if (layer.trailStride > 0) groups[TRAIL_GROUP] += counts[layer.row];
    }
  }
}
