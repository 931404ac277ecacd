import { NOISE_CELLS } from "../../particles/curl-noise";
import {
  Behaviour,
  MESH_TRIANGLE_FLOATS,
  RowState,
  type LayerParameters,
} from "../../particles/storage/layer-parameters";
import { BUCKETS } from "../../particles/storage/particle-record";
import { createStorage, writeWords } from "./buffers";
import { GROUPS, TRAIL_GROUP, WORD_BYTES, type Layouts } from "./layouts";
import { Words } from "./struct-layout";

const LEAST_ROWS = 64;
const NOISE_FLOATS = NOISE_CELLS ** 3 * 3;

/** The parameter table on the GPU, and the noise and meshes that its rows refer to. */
export class LayerTable {
  readonly layers: (LayerParameters | undefined)[] = [];
  rows: GPUBuffer;
  tables: GPUBuffer;
  /** Whether any awake layer draws in each group, as of the last upload. */
  readonly drawn = new Uint8Array(GROUPS);
  /** How many layers are awake, as of the last upload. */
  awake = 0;
  /** Whether any of them needs the noise. */
  stirred = false;

  private words: Words;
  private readonly changed = new Set<number>();
  /** Rows that were removed, and whose particles are still in the pool. */
  private readonly removed = new Set<number>();
  private meshStarts = new Map<Float32Array, number>();
  private noise: Float32Array | undefined;

  constructor(
    private readonly device: GPUDevice,
    private readonly layouts: Layouts,
  ) {
    this.words = new Words(LEAST_ROWS * layouts.rowWords);
    this.rows = createStorage(device, "layers", this.words.integers.length);
    this.tables = createStorage(device, "tables", NOISE_FLOATS);
  }

  get isChanged(): boolean {
    return this.changed.size > 0;
  }

  set(layer: LayerParameters): void {
    this.layers[layer.row] = layer;
    this.changed.add(layer.row);
  }

  remove(row: number): void {
    const state = row * this.layouts.rowWords + this.layouts.layer.offsets.state;
    if (this.words.integers[state]) this.removed.add(row);
    this.layers[row] = undefined;
    this.changed.add(row);
    while (this.layers.length > 0 && !this.layers.at(-1)) this.layers.pop();
  }

  /** Marks the removed rows as free on the GPU, even if in use again. Returns whether any were. */
  uploadRemovals(): boolean {
    if (this.removed.size === 0) return false;
    for (const row of this.removed) this.pack(row, undefined);
    this.send(this.removed);
    return true;
  }

  /** Uploads the changed rows. Returns whether a buffer was replaced. */
  upload(): boolean {
    const { rows, tables, layers } = this;
    if ([...this.changed].some((row) => this.lacksMesh(layers[row]))) this.layOutMeshes();
    if (layers.length * this.layouts.rowWords > this.words.integers.length) this.grow();
    const capacity = this.words.integers.length / this.layouts.rowWords;
    for (const row of this.changed) {
      if (row < capacity) this.pack(row, layers[row]);
      else this.changed.delete(row);
    }
    this.send(this.changed);

    this.drawn.fill(0);
    this.awake = 0;
    this.stirred = false;
    for (const layer of layers) {
      if (layer?.state !== RowState.awake) continue;
      this.awake++;
      this.stirred ||= (layer.behaviours & Behaviour.turbulence) !== 0;
      if (layer.bucket < BUCKETS) this.drawn[layer.bucket] = 1;
      if (layer.trailStride > 0) this.drawn[TRAIL_GROUP] = 1;
    }
    return rows !== this.rows || tables !== this.tables;
  }

  setNoise(noise: Float32Array): void {
    if (noise !== this.noise) writeWords(this.device, this.tables, 0, noise);
    this.noise = noise;
  }

  dispose(): void {
    this.rows.destroy();
    this.tables.destroy();
  }

  private pack(row: number, layer: LayerParameters | undefined): void {
    const { layouts, words } = this;
    const start = row * layouts.rowWords;
    if (!layer) {
      words.integers.fill(0, start, start + layouts.rowWords);
      return;
    }
    const { mesh, feeds } = layer;
    const meshStart = (mesh && this.meshStarts.get(mesh)) ?? 0;
    const meshTriangles = (mesh?.length ?? 0) / MESH_TRIANGLE_FLOATS;
    layouts.layer.write(
      { ...layer, meshStart, meshTriangles, feedCount: feeds.length },
      words,
      start,
    );
    for (const [index, feed] of feeds.entries()) {
      layouts.feed.write(feed, words, start + layouts.layer.words + index * layouts.feed.words);
    }
  }

  /** Writes the stretch that holds these rows, and empties the set. */
  private send(rows: Set<number>): void {
    if (rows.size === 0) return;
    const first = Math.min(...rows) * this.layouts.rowWords;
    const end = (Math.max(...rows) + 1) * this.layouts.rowWords;
    writeWords(this.device, this.rows, first, this.words.integers, first, end - first);
    rows.clear();
  }

  private grow(): void {
    const length = 2 ** Math.ceil(Math.log2(this.layers.length)) * this.layouts.rowWords;
    this.words = new Words(length);
    this.rows.destroy();
    this.rows = createStorage(this.device, "layers", length);
    for (const row of this.layers.keys()) this.changed.add(row);
  }

  private lacksMesh(layer: LayerParameters | undefined): boolean {
    return layer?.mesh !== undefined && !this.meshStarts.has(layer.mesh);
  }

  /** Lays out the meshes that are in use, which drops those that no longer are. */
  private layOutMeshes(): void {
    this.meshStarts = new Map();
    let end = NOISE_FLOATS;
    for (const layer of this.layers) {
      if (!layer?.mesh) continue;
      this.changed.add(layer.row);
      if (this.meshStarts.has(layer.mesh)) continue;
      this.meshStarts.set(layer.mesh, end);
      end += layer.mesh.length;
    }
    if (end * WORD_BYTES > this.tables.size) {
      this.tables.destroy();
      this.tables = createStorage(this.device, "tables", end);
      this.noise = undefined;
    }
    for (const [mesh, start] of this.meshStarts) writeWords(this.device, this.tables, start, mesh);
  }
}
