import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Viewport as Rectangle } from "@babylonjs/core/Maths/math.viewport.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene } from "@babylonjs/core/scene.js";
import { EmberwalkError } from "../../core/error";
import { vectorAt } from "../../mesh/triangle-mesh";
import { runFrames } from "../../walkthrough/frame-loop";
import type { Bench } from "../state/bench";
import { marksOf, planeOf } from "../state/marks";
import type { Pane } from "../state/panes";
import { chainOf } from "../state/posing";
import { createFloor } from "./floor";
import { Framing } from "./framing";
import { FIELD_OF_VIEW, Orbit, type Area, type Pixel } from "./orbit";
import { drawAxes, drawMark, drawSkeleton } from "./overlay";
import { ACCENT } from "./palette";
import { PaneView } from "./pane-view";

const HIGHEST_PIXEL_RATIO = 2;

/** Draws the panes side by side, and only when something has changed. */
export class Viewport {
  readonly orbit = new Orbit();
  /** The joint under the pointer. */
  hovered?: number;
  private views: PaneView[] = [];
  private readonly engine: Engine;
  private readonly scene: Scene;
  private readonly camera: TargetCamera;
  private readonly framing: Framing;
  private isStale = true;
  private isNew = false;

  /** @throws EmberwalkError if the browser has no WebGL2. */
  constructor(
    private readonly bench: Bench,
    private readonly canvas: HTMLCanvasElement,
    private readonly overlay: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    const options = { alpha: true, antialias: true, stencil: false };
    if (!canvas.getContext("webgl2", options)) {
      const hint = "Methods and export still work. Turn on hardware acceleration to see the model.";
      throw new EmberwalkError({ message: "This browser offers no WebGL2.", hint });
    }
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    this.engine = new Engine(canvas, true, { ...options, audioEngine: false });
    // One model seen from near by needs none of these, and a software rasteriser stalls on them.
    Object.assign(this.engine.getCaps(), { bptc: undefined, astc: undefined, maxAnisotropy: 1 });
    this.scene = new Scene(this.engine);
    this.scene.useRightHandedSystem = true;
    this.scene.clearColor = new Color4(0, 0, 0, 0);
    this.scene.detachControl();
    this.camera = new TargetCamera("orbit", Vector3.Zero(), this.scene);
    this.camera.fov = FIELD_OF_VIEW;
    this.framing = new Framing(this.orbit, createFloor(this.scene));

    const resizing = new ResizeObserver(this.redraw);
    resizing.observe(canvas);
    this.engine.onContextRestoredObservable.add(this.redraw);
    const ends = [bench.subscribe(this.redraw), bench.playhead.subscribe(this.redraw)];
    runFrames((seconds) => this.frame(seconds), signal);
    signal.addEventListener("abort", () => {
      for (const end of ends) end();
      resizing.disconnect();
      this.engine.dispose();
    });
  }

  readonly redraw = (): void => {
    this.isStale = true;
    this.canvas.ariaBusy = "true";
  };

  show(panes: readonly Pane[]): void {
    const old = this.views;
    this.views = panes.map((pane, index) => {
      if (old.at(index)?.pane.character !== pane.character)
        return new PaneView(pane, this.scene, this.redraw);
      old[index].pane = pane;
      return old[index];
    });
    for (const view of old) if (!this.views.includes(view)) view.dispose();
    this.isNew ||= this.views[0] !== old[0];
    this.redraw();
  }

  /** Fits the model, as it stands now, into the view. */
  frameModel(): void {
    if (this.views.length > 0) this.framing.fit(this.views[0]);
    this.redraw();
  }

  /** The pane that a pixel is in. */
  paneAt([x]: Pixel): { view: PaneView; area: Area } | undefined {
    const index = Math.min(
      Math.max(Math.floor(x / this.areaOf(0).width), 0),
      this.views.length - 1,
    );
    return index < 0 ? undefined : { view: this.views[index], area: this.areaOf(index) };
  }

  /** Where a pane's joints are on the screen; none while its skeleton is hidden. */
  jointPixels(view: PaneView, area: Area): (Pixel | undefined)[] {
    const { showsSkeleton, tab } = this.bench.current;
    if (view.surface && !showsSkeleton && tab !== "pose") return [];
    return view.joints.map((joint) => this.orbit.project(joint, area));
  }

  private areaOf(index: number): Area {
    const width = this.canvas.clientWidth / (this.views.length || 1);
    return { left: index * width, width, height: this.canvas.clientHeight };
  }

  private frame(seconds: number): void {
    const { bench, canvas, engine, scene, views } = this;
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    bench.advance(seconds);
    if (!this.isStale) return;
    const pixelRatio = Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO);
    engine.setHardwareScalingLevel(1 / pixelRatio);
    const look = { style: bench.current.style, plane: planeOf(bench.current), pixelRatio };
    views.forEach((view, index) => view.update(bench, look, this.areaOf(index)));
    if (views.length > 0 && this.isNew) this.framing.meet(views[0], bench.current.activeId);
    if (views.length > 0 && !bench.current.pose) this.framing.follow(views[0]);
    this.isNew = false;

    // A shader that is still being compiled leaves its mesh out, so the frame is drawn again.
    let isWhole = true;
    engine.beginFrame();
    engine.clear(scene.clearColor, true, true);
    scene.autoClear = false;
    views.forEach((view, index) => {
      for (const each of views) each.setEnabled(each === view);
      isWhole = scene.meshes.every((mesh) => !mesh.isEnabled() || mesh.isReady(true)) && isWhole;
      this.aim(index);
      scene.render();
    });
    engine.endFrame();
    this.drawOverlay(pixelRatio);
    this.isStale = !isWhole;
    canvas.ariaBusy = String(!isWhole || views.some(({ surface }) => surface?.isBusy));
  }

  private aim(index: number): void {
    const { camera, orbit, views } = this;
    const area = this.areaOf(index);
    camera.viewport = new Rectangle(index / views.length, 0, 1 / views.length, 1);
    camera.position.fromArray(orbit.eye(area));
    camera.setTarget(Vector3.FromArray(orbit.target));
    camera.minZ = orbit.distanceIn(area) / 50;
    camera.maxZ = orbit.distanceIn(area) + orbit.size * 50;
  }

  private drawOverlay(pixelRatio: number): void {
    const { overlay, canvas, orbit, hovered } = this;
    const state = this.bench.current;
    [overlay.width, overlay.height] = [canvas.width, canvas.height];
    const pen = overlay.getContext("2d");
    if (!pen || this.views.length === 0) return;
    pen.scale(pixelRatio, pixelRatio);
    drawAxes(pen, orbit, [canvas.clientWidth, canvas.clientHeight]);
    this.views.forEach((view, index) => {
      const area = this.areaOf(index);
      const { skeleton } = view.pane.character;
      pen.save();
      pen.beginPath();
      pen.rect(area.left, 0, area.width, area.height);
      pen.clip();
      const chain = state.tab === "pose" ? chainOf(state) : undefined;
      const look = { pixels: this.jointPixels(view, area), chosen: state.joint, hovered, chain };
      if (skeleton) drawSkeleton(pen, skeleton, { ...look, stem: view.stem });
      for (const { label, at } of marksOf(state)) {
        const point =
          typeof at === "number" ? vectorAt(view.surface?.posed.positions ?? [], at) : at;
        const pixel = orbit.project(point, area);
        if (pixel) drawMark(pen, pixel, label, ACCENT);
      }
      pen.restore();
    });
  }
}
