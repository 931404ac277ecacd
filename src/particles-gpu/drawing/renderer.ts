import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { Bucket } from "../../particles/look/traits";
import { TRAIL_GROUP } from "../simulation/layouts";
import type { View } from "../view";
import { DataTexture } from "./data-texture";
import { hasWidePoints } from "./device";
import { isSorted, type Feed } from "./feed";
import { HalfTarget } from "./half-target";
import type { LookTextures } from "./look-textures";
import { Program } from "./program";
import { INDICES_PER_QUAD, QuadIndices } from "./quad-indices";

/** Back to front. What only adds light comes last, so that a spark is never lost in its smoke. */
const FULL_SIZE_GROUPS = [TRAIL_GROUP, Bucket.sorted, Bucket.plain, Bucket.points];

/** One picture of the scene. */
export interface Shot {
  camera: Camera;
  /** The camera-space Z of the opaque scene, for soft edges and half resolution. */
  depth?: BaseTexture;
  /** Whether a shimmer pass follows. */
  shimmers?: boolean;
  /** Issue even the empty draws, so that no pipeline is left to be built in mid-visit. */
  warmUp: boolean;
}

/** Draws every particle of a view: one draw for each bucket, for ribbons and for upsampling. */
export class ParticleRenderer {
  /** Draws issued for the last camera's own view. */
  drawCalls = 0;
  /** No layer is `elaborate`, so a leaner shader draws the sorted bucket just the same. */
  lean = false;
  private readonly engine: AbstractEngine;
  private readonly quads: QuadIndices;
  private readonly feed: Feed;
  private readonly programs: Map<number, Program>;
  private readonly leanSorted: Program;
  private readonly upsample: Program;
  private readonly halfPicture: HalfTarget;
  private readonly shifts: HalfTarget;
  private readonly noDepth: DataTexture;
  private readonly noShifts: RawTexture;
  private shifting = false;
  private sortedFor?: Camera;

  constructor(
    scene: Scene,
    private readonly view: View,
    private readonly looks: LookTextures,
    createFeed: (quads: QuadIndices) => Feed,
  ) {
    const engine = scene.getEngine();
    this.engine = engine;
    this.quads = new QuadIndices(engine);
    this.feed = createFeed(this.quads);
    // WebGPU's shader for points draws quads. WebGL2 falls back on the plain one, with its dot.
    const points = engine.isWebGPU || hasWidePoints(engine) ? "point" : "plain";
    this.programs = new Map([
      [Bucket.half, new Program(engine, "full")],
      [Bucket.sorted, new Program(engine, "full")],
      [Bucket.plain, new Program(engine, "plain")],
      [Bucket.points, new Program(engine, points)],
      [Bucket.shimmer, new Program(engine, "full", "#define SHIMMER")],
      [TRAIL_GROUP, new Program(engine, "ribbon")],
    ]);
    this.leanSorted = new Program(engine, "full", "#define LEAN");
    this.upsample = new Program(engine, "upsample");
    this.halfPicture = new HalfTarget(engine);
    this.shifts = new HalfTarget(engine);
    this.noDepth = new DataTexture(engine, "floats", 1);
    this.noDepth.upload(new Float32Array(4));
    this.noShifts = RawTexture.CreateRGBATexture(new Uint8Array(4), 1, 1, engine, false);
  }

  /** How far hot air shifts the last camera's picture. */
  get shimmerShifts(): ThinTexture {
    return (this.shifting && this.shifts.texture) || this.noShifts;
  }

  async whenReady(): Promise<void> {
    await Promise.all(this.allPrograms.map((each) => each.whenReady()));
  }

  /** Takes up the simulation's present state. */
  refresh(): void {
    this.looks.refresh();
    this.feed.refresh();
    this.sortedFor = undefined;
  }

  /** Draws what goes to half-size pictures, before the camera's own picture is begun. */
  drawOffscreen(shot: Shot): void {
    const { engine } = this;
    const { camera, depth } = shot;
    const halves = depth && this.wants(Bucket.half, shot);
    this.shifting = Boolean(shot.shimmers) && this.wants(Bucket.shimmer, shot);
    if (!halves && !this.shifting) return;

    const size = depth?.getSize() ?? {
      width: engine.getRenderWidth(),
      height: engine.getRenderHeight(),
    };
    const drawInto = (target: HalfTarget, bucket: number): void =>
      target.draw(size, (height) => (this.drawCalls += this.drawGroup(bucket, shot, height)));
    this.withBlending(() => {
      if (halves) drawInto(this.halfPicture, Bucket.half);
      if (this.shifting) drawInto(this.shifts, Bucket.shimmer);
    });
    const output = camera.outputRenderTarget?.renderTarget;
    if (output) engine.bindFramebuffer(output);
    else engine.restoreDefaultFramebuffer();
    engine.setViewport(camera.viewport);
  }

  /** Draws into the bound picture, over everything in it. Returns the number of draws. */
  draw(shot: Shot): number {
    const height = this.engine.getRenderHeight() * shot.camera.viewport.height;
    let draws = 0;
    this.withBlending(() => {
      if (this.wants(Bucket.half, shot)) {
        const { depth } = shot;
        draws += depth ? this.drawUpsampled(depth) : this.drawGroup(Bucket.half, shot, height);
      }
      for (const group of FULL_SIZE_GROUPS) {
        if (this.wants(group, shot)) draws += this.drawGroup(group, shot, height);
      }
    });
    return draws;
  }

  dispose(): void {
    const { feed, quads, looks, halfPicture, shifts, noDepth, noShifts } = this;
    const parts = [feed, quads, looks, halfPicture, shifts, noDepth, noShifts];
    for (const part of [...this.allPrograms, ...parts]) part.dispose();
  }

  private get allPrograms(): Program[] {
    return [...this.programs.values(), this.leanSorted, this.upsample];
  }

  private wants(group: number, shot: Shot): boolean {
    return shot.warmUp || this.feed.has(group);
  }

  private drawGroup(group: number, shot: Shot, height: number): number {
    const usual = this.programs.get(group);
    if (!usual) return 0;
    if (group !== Bucket.sorted) return this.drawWith(usual, group, shot, height);
    const [chosen, other] = this.lean ? [this.leanSorted, usual] : [usual, this.leanSorted];
    if (shot.warmUp) this.rehearse(other, shot);
    return this.drawWith(chosen, group, shot, height);
  }

  /** Issues a program's draw with every particle clipped away, so that its pipeline is built. */
  private rehearse(program: Program, shot: Shot): void {
    this.view.clipsAll = true;
    this.drawWith(program, Bucket.sorted, shot, 1);
    this.view.clipsAll = false;
  }

  private drawWith(program: Program, group: number, shot: Shot, height: number): number {
    const { camera, depth } = shot;
    if (!program.effect.isReady()) return 0;
    if (isSorted(group) && this.sortedFor !== camera) {
      this.feed.sort(camera);
      this.sortedFor = camera;
    }
    this.engine.enableEffect(program.wrapper);
    this.view.bind(program.effect, camera, height);
    this.looks.bind(program.effect);
    program.effect.setTexture("sceneDepth", depth ?? this.noDepth.texture);
    this.feed.draw(group, program);
    return 1;
  }

  private drawUpsampled(depth: BaseTexture): number {
    const { engine, upsample } = this;
    if (!upsample.effect.isReady() || !this.halfPicture.texture) return 0;
    engine.setDepthBuffer(false);
    engine.enableEffect(upsample.wrapper);
    upsample.effect.setTexture("picture", this.halfPicture.texture);
    upsample.effect.setTexture("sceneDepth", depth);
    this.quads.bind(1, upsample.effect);
    engine.drawElementsType(Constants.MATERIAL_TriangleFillMode, 0, INDICES_PER_QUAD);
    engine.setDepthBuffer(true);
    return 1;
  }

  /** Premultiplied alpha lets one state both add light and cover. Depth is tested, not written. */
  private withBlending(draw: () => void): void {
    const { engine } = this;
    const tested = engine.getDepthBuffer();
    const written = engine.getDepthWrite();
    engine.setState(false);
    engine.setAlphaMode(Constants.ALPHA_PREMULTIPLIED_PORTERDUFF, true);
    engine.setDepthBuffer(true);
    engine.setDepthWrite(false);
    draw();
    engine.setAlphaMode(Constants.ALPHA_DISABLE, true);
    engine.setDepthBuffer(tested);
    engine.setDepthWrite(written);
  }
}
