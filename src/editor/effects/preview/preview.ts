import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { FixedClock, MAX_CATCH_UP_SECONDS } from "../../../core/clock";
import type { Problem } from "../../../core/error";
import { RADIANS_PER_DEGREE, type Vec3 } from "../../../core/geometry";
import { clamp } from "../../../core/scalar";
import { add, addScaled } from "../../../core/vector";
import type { ImageReader } from "../../../particles-gpu/load-sprite";
import { createParticles, type Particles } from "../../../particles-gpu/particles";
import { poseFromGaze, type CameraPose } from "../../../roam/pose";
import { worldToPixel } from "../../../roam/projection";
import type { Graphics } from "../../../stage/engine";
import { fitTarget } from "../../../stage/fit-target";
import { createViewDepth, isViewDepthReady } from "../../../stage/light/view-depth";
import { PostChain } from "../../../stage/post/post-chain";
import { QUALITIES } from "../../../stage/quality";
import { whenDrawable } from "../../../stage/readiness";
import { createScene } from "../../../stage/stage";
import { ViewCamera } from "../../../stage/view-camera";
import { fitCanvas } from "../../../walkthrough/canvas-size";
import { frameEffect, type Framing } from "./framing";
import { Rehearsal, type Piece } from "./rehearsal";
import { Studio, type Dressing } from "./studio";

export interface PreviewSettings extends Dressing {
  isPaused: boolean;
  isSlow: boolean;
  isCircling: boolean;
  isWindy: boolean;
}

interface PreviewOptions {
  readImage: ImageReader;
  onWarning: (problem: Problem) => void;
  signal: AbortSignal;
}

const QUALITY = { ...QUALITIES.medium, pixelRatio: 2 };
const FOV_DEGREES = 40;
const CLIP_METRES: [number, number] = [0.05, 5000];
const FIRST_GAZE = { heading: 25, pitch: -12 };
const PITCH_DEGREES = { least: -85, most: 25 };
const ZOOM = { least: 0.05, most: 20 };
const LOWEST_EYE_METRES = 0.05;
/** In radii of the effect. */
const ROOM = { view: 1.4, floor: 6, circle: 0.7 };
const SLOW_PACE = 0.25;
const BREEZE_METRES_PER_SECOND = 3;

/** One effect on a stage of its own, drawn as a scene would draw it. */
export class Preview {
  private readonly clock = new FixedClock();
  private framing: Framing = { height: 0.8, radius: 1 };
  private gaze = FIRST_GAZE;
  private zoom = 1;
  private piece?: Piece;
  /** A change that the next frame takes up, so that many in one frame cost no more than one. */
  private waiting?: Piece;
  private isWindy = false;
  /** The piece whose framing is still being worked out. */
  private unframed?: Piece;

  private constructor(
    private readonly graphics: Graphics,
    private readonly camera: ViewCamera,
    private readonly depth: RenderTargetTexture,
    private readonly studio: Studio,
    private readonly particles: Particles,
    readonly rehearsal: Rehearsal,
  ) {}

  /** Disposing of the engine frees it. */
  static async on(graphics: Graphics, { signal, ...options }: PreviewOptions): Promise<Preview> {
    fitCanvas(graphics, QUALITY.pixelRatio);
    const scene = createScene(graphics.engine);
    const camera = new ViewCamera(scene, CLIP_METRES);
    scene.activeCamera = camera;
    const depth = createViewDepth(camera);
    const post = new PostChain(camera, QUALITY, 1);
    const studio = new Studio(scene);
    const particles = await createParticles(scene, { ...options, budget: QUALITY.particleBudget });
    particles.setDepth(depth);
    post.prepend(particles.createShimmerPass(camera));
    const rehearsal = await Rehearsal.on(particles.manager);
    await whenDrawable(scene, () => post.isReady() && isViewDepthReady(depth), signal);
    return new Preview(graphics, camera, depth, studio, particles, rehearsal);
  }

  /** Without a GPU, drawing every frame would leave no time for the controls. */
  get leastFrameSeconds(): number {
    return this.graphics.software ? MAX_CATCH_UP_SECONDS : 0;
  }

  /** The camera is set anew for another effect or style, and holds still through edits. */
  async show(piece: Piece): Promise<void> {
    const isOther = piece.effect !== this.piece?.effect || piece.style !== this.piece.style;
    this.piece = this.waiting = piece;
    if (isOther) await this.reframe();
  }

  async reframe(): Promise<void> {
    const piece = (this.unframed = this.piece);
    const framing = piece && (await frameEffect(piece));
    if (!framing || piece !== this.unframed) return;
    this.framing = framing;
    this.gaze = FIRST_GAZE;
    this.zoom = 1;
  }

  /** Both in degrees. */
  orbit(right: number, down: number): void {
    const pitch = clamp(this.gaze.pitch - down, PITCH_DEGREES.least, PITCH_DEGREES.most);
    this.gaze = { heading: this.gaze.heading - right, pitch };
  }

  stepBack(factor: number): void {
    this.zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
  }

  frame(seconds: number, settings: PreviewSettings): void {
    const { graphics, rehearsal, particles, waiting, framing } = this;
    this.waiting = undefined;
    this.blow(settings.isWindy);
    rehearsal.circling = settings.isCircling ? ROOM.circle * framing.radius : 0;
    if (waiting) rehearsal.show(waiting);
    const pace = settings.isSlow ? SLOW_PACE : 1;
    if (!settings.isPaused) this.clock.frame(seconds * pace, () => rehearsal.step());

    fitCanvas(graphics, QUALITY.pixelRatio);
    fitTarget(this.depth, graphics.engine);
    this.camera.setView(this.pose);
    particles.prepare(this.clock.fraction);
    const reach = ROOM.floor * framing.radius * Math.max(this.zoom, 1);
    particles.setSurroundings(this.studio.update(settings, reach, particles.lights));
    graphics.engine.beginFrame();
    this.camera.getScene().render();
    graphics.engine.endFrame();
  }

  /** Lines about the effect's position, as an SVG path over the canvas. */
  trace(lines: Vec3[][]): string {
    const { clientWidth: width, clientHeight: height } = this.graphics.canvas;
    const view = { pose: this.pose, width, height };
    const paths = lines.map((line) => {
      const pixels = line.map((point) => worldToPixel(view, add(point, this.rehearsal.position)));
      return pixels.every(Boolean) ? `M${pixels.join("L")}` : "";
    });
    return paths.join("");
  }

  private get pose(): CameraPose {
    const { height, radius } = this.framing;
    const away =
      (this.zoom * ROOM.view * radius) / Math.tan((FOV_DEGREES / 2) * RADIANS_PER_DEGREE);
    const pose = poseFromGaze([0, height, 0], this.gaze, FOV_DEGREES);
    const [x, y, z] = addScaled(pose.position, pose.forward, -away);
    return { ...pose, position: [x, Math.max(y, LOWEST_EYE_METRES), z] };
  }

  private blow(isWindy: boolean): void {
    if (isWindy === this.isWindy) return;
    this.isWindy = isWindy;
    this.particles.manager.setWind({ velocity: [isWindy ? BREEZE_METRES_PER_SECOND : 0, 0, 0] });
  }
}
