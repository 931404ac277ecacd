import { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import type { PostProcess } from "@babylonjs/core/PostProcesses/postProcess.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { STEP_SECONDS } from "../core/clock";
import type { LocalLight } from "../core/local-light";
import type { Viewer } from "../particles/directing/viewer";
import { EffectLights, GENTLE_SHARE } from "../particles/look/effect-lights";
import { LookTable } from "../particles/look/look-table";
import type { ParticleManager } from "../particles/manager";
import { requireHalfFloatTargets } from "./drawing/device";
import type { Feed } from "./drawing/feed";
import { LookTextures } from "./drawing/look-textures";
import type { QuadIndices } from "./drawing/quad-indices";
import { ParticleRenderer, type Shot } from "./drawing/renderer";
import { createShimmerPass } from "./drawing/shimmer-pass";
import { SpriteStore, type SpriteStoreOptions } from "./sprite-store";
import { View, type Surroundings } from "./view";
import { viewerOf } from "./viewer-of";

/** After this many frames the scene has loaded, and there is time to paint sprites in advance. */
const SETTLED_FRAMES = 180;

/** @internal What a scene's particles are put together from. */
export interface ParticleParts {
  manager: ParticleManager;
  /** It is called again after the context or device was lost. */
  createFeed: (quads: QuadIndices) => Feed;
  sprites: Omit<SpriteStoreOptions, "onArrived">;
}

/** A scene's particles: their manager, and how they are shown. */
export class Particles {
  /** Adds, finds and steps the effects. */
  readonly manager: ParticleManager;
  /** What the effects cast on the scene, as of the last `prepare`. */
  lights: readonly LocalLight[] = [];
  private readonly scene: Scene;
  private readonly createFeed: (quads: QuadIndices) => Feed;
  private readonly view: View;
  private readonly sprites: SpriteStore;
  private readonly table = new LookTable((look) => this.sprites.cellsOf(look));
  private readonly effectLights = new EffectLights();
  private readonly elaborateRows = new Set<number>();
  private readonly shimmering = new WeakSet<Camera>();
  private readonly observers: ({ remove(): void } | null)[];
  /** The cameras and mirrors for which every kind of draw has been issued once. */
  private warm = new WeakSet<object>();
  /** What the mirrors saw in the last frame. */
  private mirrorViewers: Viewer[] = [];
  private renderer: ParticleRenderer;
  private depth?: RenderTargetTexture;
  private shot?: Shot;
  /** A shot whose half-size pictures are still to be drawn. */
  private offscreenShot?: Shot;
  private frames = 0;
  private lamps = (): readonly LocalLight[] => [];
  /** The context is gone for now, and with it all that the renderer held. */
  private lost = false;

  /** @internal */
  constructor(scene: Scene, { manager, createFeed, sprites }: ParticleParts) {
    this.scene = scene;
    this.manager = manager;
    this.createFeed = createFeed;
    this.view = new View(scene);
    this.sprites = new SpriteStore({ ...sprites, onArrived: () => this.table.refreshSprites() });
    this.renderer = this.createRenderer();
    manager.onRow((row) => this.showRow(row));
    manager.onSignal((signal) => this.effectLights.signal(signal, manager.time));
    this.observers = [
      scene.onBeforeRenderObservable.add(() => this.beginFrame()),
      scene.onBeforeCameraRenderObservable.add((camera) => this.beginCamera(camera)),
      scene.onAfterRenderTargetsRenderObservable.add(() => this.drawOffscreen()),
      scene.onAfterDrawPhaseObservable.add(() => this.drawForCamera()),
      scene.getEngine().onContextLostObservable.add(() => this.lose()),
      scene.getEngine().onContextRestoredObservable.add(() => this.restore()),
      scene.onDisposeObservable.add(() => this.dispose()),
    ];
  }

  /** @internal Particle draws in the last camera's view. At most 7, besides the shimmer pass. */
  get drawCalls(): number {
    return this.renderer.drawCalls;
  }

  /** Resolves once the shaders are compiled and the sprites of all placed effects have arrived. */
  async whenReady(): Promise<void> {
    await Promise.all([this.renderer.whenReady(), this.sprites.whenLoaded()]);
  }

  /**
   * Call once a frame, after the manager's steps and before the scene is rendered.
   * @param fraction How far the frame lies between the last two steps, from 0 to 1.
   */
  prepare(fraction = 1): void {
    const { manager, view } = this;
    view.lag = (1 - manager.fraction(fraction)) * STEP_SECONDS;
    this.lights = this.effectLights.at(manager.time - view.lag);
  }

  /** The light of the sky and the sun, for smoke and water. Default: a clear day. */
  setSurroundings(surroundings: Surroundings): void {
    this.view.surroundings = surroundings;
  }

  /** The scene's own lamps, which then light smoke and water too. They are read every frame. */
  setLamps(lamps: () => readonly LocalLight[]): void {
    this.lamps = lamps;
  }

  /**
   * Turns on soft edges and half resolution for the camera that a depth map belongs to.
   * @param depth From a `DepthRenderer` that stores camera-space Z.
   */
  setDepth(depth: RenderTargetTexture | undefined): void {
    if (depth) requireHalfFloatTargets(this.scene.getEngine(), "`setDepth`");
    this.depth = depth;
    this.warm = new WeakSet();
  }

  /** Softens flickering and flashing light, twinkling, and the sprites of flashes. */
  setReducedMotion(reduced: boolean): void {
    if (reduced === this.effectLights.gentle) return;
    this.effectLights.gentle = reduced;
    this.view.flashShare = reduced ? GENTLE_SHARE : 1;
    for (const row of this.manager.rows.keys()) this.showRow(row);
  }

  /** Draws the particles in a second view of the scene as well, such as water's mirror. */
  showIn(target: RenderTargetTexture): void {
    const draw = (): void => {
      if (!this.shot) return;
      const { scene } = this;
      const matrices = [scene.getViewMatrix(), scene.getProjectionMatrix()] as const;
      this.mirrorViewers.push(viewerOf(...matrices, scene.useRightHandedSystem));
      this.view.read();
      this.renderer.draw({ camera: this.shot.camera, warmUp: this.isCold(target) });
    };
    // By the target's own `onAfterRenderObservable` the engine takes itself to be drawing on the
    // canvas again, which has another height and, on WebGPU, is the other way up.
    const drawn = target["_objectRenderer"].onAfterRenderingManagerRenderObservable;
    this.own(drawn.add(draw, undefined, true));
  }

  /** Attaches the pass that makes hot air shimmer. It belongs first among a camera's passes. */
  createShimmerPass(camera: Camera): PostProcess {
    requireHalfFloatTargets(this.scene.getEngine(), "The shimmer pass");
    const pass = createShimmerPass(camera, () => this.renderer.shimmerShifts);
    this.shimmering.add(camera);
    this.warm = new WeakSet();
    this.own({ remove: () => pass.dispose(camera) });
    return pass;
  }

  /** @internal Removes an observer when the particles are disposed of. */
  own(observer: { remove(): void } | null): void {
    this.observers.push(observer);
  }

  /** Frees everything. Disposing of the scene does so too. */
  dispose(): void {
    if (this.observers.length === 0) return;
    for (const observer of this.observers.splice(0)) observer?.remove();
    if (!this.lost) this.renderer.dispose();
    this.sprites.dispose();
    this.manager.dispose();
  }

  private createRenderer(): ParticleRenderer {
    const looks = new LookTextures(this.scene, this.table, this.sprites.atlas);
    return new ParticleRenderer(this.scene, this.view, looks, this.createFeed);
  }

  private lose(): void {
    this.renderer.dispose();
    this.lost = true;
    this.shot = this.offscreenShot = undefined;
  }

  private restore(): void {
    this.lost = false;
    this.renderer = this.createRenderer();
    this.warm = new WeakSet();
  }

  private showRow(row: number): void {
    const layer = this.manager.rows[row];
    this.effectLights.setLayer(row, layer);
    if (layer?.traits.elaborate) this.elaborateRows.add(row);
    else this.elaborateRows.delete(row);
    if (!layer) return this.table.set(row, undefined);
    const { look, scale, timeScale, definition } = layer;
    const { color, heading, intensity } = layer.effect.settings;
    // Intensity means more particles, except where their number is fixed.
    const gain =
      (definition.emission.fixed ? intensity : 1) * (look.light?.flash ? this.view.flashShare : 1);
    this.table.set(row, { look, color, heading, scale, timeScale, gain });
  }

  private isCold(view: object): boolean {
    const cold = !this.warm.has(view);
    this.warm.add(view);
    return cold;
  }

  private beginFrame(): void {
    const { activeCameras, activeCamera, useRightHandedSystem } = this.scene;
    const cameras = activeCameras?.length ? activeCameras : [activeCamera ?? []].flat();
    const viewers = cameras.map((camera) =>
      viewerOf(camera.getViewMatrix(), camera.getProjectionMatrix(), useRightHandedSystem),
    );
    // With no viewers nothing sleeps or thins, which is right for a view with no perspective.
    const flat = cameras.some(({ mode }) => mode === Camera.ORTHOGRAPHIC_CAMERA);
    this.manager.setViewers(flat ? [] : [...viewers, ...this.mirrorViewers]);
    this.mirrorViewers = [];
    this.renderer.lean = this.elaborateRows.size === 0;
    if (!this.lost) this.renderer.refresh();
    if (++this.frames === SETTLED_FRAMES) this.sprites.paintAhead();
  }

  private beginCamera(camera: Camera): void {
    if (this.lost) return;
    const owner = this.depth?.activeCamera ?? camera;
    const depth = owner === camera ? this.depth : undefined;
    const shimmers = this.shimmering.has(camera);
    this.shot = { camera, depth, shimmers, warmUp: this.isCold(camera) };
    this.offscreenShot = this.shot;
    this.view.read();
    this.view.chooseLights([...this.lights, ...this.lamps()]);
    this.renderer.drawCalls = 0;
  }

  /** Babylon calls this for the scene's own targets too, before any camera has begun. */
  private drawOffscreen(): void {
    if (!this.offscreenShot) return;
    this.view.read();
    this.renderer.drawOffscreen(this.offscreenShot);
    this.offscreenShot = undefined;
  }

  private drawForCamera(): void {
    if (this.shot) this.renderer.drawCalls += this.renderer.draw(this.shot);
  }
}
