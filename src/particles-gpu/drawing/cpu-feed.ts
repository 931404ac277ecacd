import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Problem } from "../../core/error";
import { clamp } from "../../core/scalar";
import { DepthSorter } from "../../particles/look/depth-sort";
import { Bucket } from "../../particles/look/traits";
import type { ParticleManager } from "../../particles/manager";
import { PARTICLE_WORDS, TRAIL_POINTS, TRAIL_WORDS } from "../../particles/storage/particle-record";
import { TRAIL_GROUP } from "../simulation/layouts";
import { DataTexture } from "./data-texture";
import { hasWidePoints } from "./device";
import { isSorted, type Feed } from "./feed";
import type { Program } from "./program";
import { INDICES_PER_QUAD, type QuadIndices } from "./quad-indices";
import { RECORDS_WIDTH } from "./shader-sources";

const WORDS_ACROSS = RECORDS_WIDTH * 4;

/** For WebGL2: the CPU simulator's own arrays are uploaded as they are, as textures. */
export class CpuFeed implements Feed {
  private readonly particles: DataTexture;
  private readonly trails: DataTexture;
  private readonly orderTexture: DataTexture;
  private readonly sorter = new DepthSorter();
  private order = new Uint32Array(RECORDS_WIDTH);
  /** How many records the tallest texture holds. */
  private readonly room: { particles: number; trails: number };
  private readonly drawsPoints: boolean;
  private warned = false;

  constructor(
    private readonly engine: AbstractEngine,
    private readonly manager: ParticleManager,
    private readonly quads: QuadIndices,
    private readonly warn: (warning: Problem) => void,
  ) {
    const words = WORDS_ACROSS * engine.getCaps().maxTextureSize;
    this.room = { particles: words / PARTICLE_WORDS, trails: words / TRAIL_WORDS };
    this.drawsPoints = hasWidePoints(engine);
    this.particles = new DataTexture(engine, "words", RECORDS_WIDTH);
    this.trails = new DataTexture(engine, "words", RECORDS_WIDTH);
    this.orderTexture = new DataTexture(engine, "indices", RECORDS_WIDTH);
  }

  refresh(): void {
    const { room } = this;
    const { words, first, count, trails, trailCount } = this.manager.cpu.frame;
    const shown = Math.min(count, room.particles);
    this.particles.upload(words, first * PARTICLE_WORDS, shown * PARTICLE_WORDS);
    this.trails.upload(trails, 0, this.countOf(TRAIL_GROUP) * TRAIL_WORDS);
    if (this.warned || (count === shown && trailCount <= room.trails)) return;
    this.warned = true;
    const [particles, ribbons] = [room.particles, room.trails].map((n) => n.toLocaleString("en"));
    this.warn({
      message: `This device's textures hold ${particles} particles and ${ribbons} ribbons, so the rest are not drawn.`,
      hint: "Lower the budget.",
    });
  }

  has(group: number): boolean {
    return this.countOf(group) > 0;
  }

  sort(camera: Camera): void {
    const { words, first, bucketFirst } = this.manager.cpu.frame;
    const total = this.countOf(Bucket.half) + this.countOf(Bucket.sorted);
    if (total > this.order.length) this.order = new Uint32Array(2 ** Math.ceil(Math.log2(total)));
    const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
    for (const bucket of [Bucket.half, Bucket.sorted]) {
      const start = this.firstOrderOf(bucket);
      const order = this.order.subarray(start, start + this.countOf(bucket));
      const records = floats.subarray((first + bucketFirst[bucket]) * PARTICLE_WORDS);
      this.sorter.sort(records, camera.globalPosition.asArray(), order);
    }
    this.orderTexture.upload(this.order, 0, total);
  }

  draw(group: number, { effect }: Program): void {
    const count = this.countOf(group);
    const trails = group === TRAIL_GROUP;
    effect.setTexture("records", (trails ? this.trails : this.particles).texture);
    effect.setTexture("order", this.orderTexture.texture);
    effect.setInt("firstRecord", trails ? 0 : this.manager.cpu.frame.bucketFirst[group]);
    effect.setInt("firstOrder", isSorted(group) ? this.firstOrderOf(group) : -1);
    if (group === Bucket.points && this.drawsPoints) {
      this.quads.bind(0, effect);
      this.engine.drawArraysType(Constants.MATERIAL_PointListDrawMode, 0, count);
    } else {
      const quads = trails ? count * TRAIL_POINTS : count;
      this.quads.bind(quads, effect);
      this.engine.drawElementsType(
        Constants.MATERIAL_TriangleFillMode,
        0,
        quads * INDICES_PER_QUAD,
      );
    }
  }

  dispose(): void {
    this.particles.dispose();
    this.trails.dispose();
    this.orderTexture.dispose();
  }

  private countOf(group: number): number {
    const { bucketFirst, bucketCount, trailCount } = this.manager.cpu.frame;
    if (group === TRAIL_GROUP) return Math.min(trailCount, this.room.trails);
    return clamp(this.room.particles - bucketFirst[group], 0, bucketCount[group]);
  }

  private firstOrderOf(bucket: number): number {
    return bucket === Bucket.half ? 0 : this.countOf(Bucket.half);
  }
}
