import { FixedClock, MAX_CATCH_UP_SECONDS, STEP_SECONDS } from "../core/clock";
import type { Vec3 } from "../core/geometry";
import { Listeners } from "../core/listeners";
import type { Site } from "../navigation/site";
import type { Roam } from "../roam/roam";
import type { SceneData } from "../scene-file/schema";
import type { SkyConditions } from "../scene-file/sections/sky";
import type { Economy } from "../stage/economy";
import type { Graphics } from "../stage/engine";
import type { Environment } from "../stage/environment/environment";
import type { Stage } from "../stage/stage";
import type { State } from "./api";
import { fitCanvas } from "./canvas-size";
import type { SceneCharacters } from "./parts/characters";
import type { SceneEffects } from "./parts/effects";
import type { SceneExhibit } from "./parts/exhibit";
import type { FrameTimer } from "./frame-timer";
import type { Salvage } from "./groundwork";
import type { Preferences } from "./preferences";
import type { SceneReport } from "./scene-report";
import type { ShownScenery } from "./parts/scenery";
import type { SceneSky } from "./parts/sky";
import type { VisitorAids } from "./aids/visitor-aids";

export interface VisitParts extends Salvage {
  /** The scene as it was built. An editor changes the project's. */
  data: SceneData;
  site: Site;
  /** Settles once the visitor has routes, or is known to get none. */
  routed: Promise<unknown>;
  scenery: ShownScenery;
  graphics: Graphics;
  environment: Environment;
  stage: Stage;
  aids: VisitorAids;
  roam: Roam;
  effects: SceneEffects;
  characters: SceneCharacters;
  sky: SceneSky;
  exhibit: SceneExhibit;
  preferences: Preferences;
  report: SceneReport;
}

/** One loaded scene with a visitor in it: its clock, its step and its frame. */
export class Visit {
  /** Told at the end of each step. */
  readonly onStep = new Listeners<void>();
  /** Present while statistics are shown. */
  timer?: FrameTimer;
  private readonly clock = new FixedClock();

  constructor(readonly parts: VisitParts) {}

  /** One frame of the live clock, `seconds` after the last. */
  frame(seconds: number): void {
    this.parts.effects.dragSeconds = Math.min(seconds, MAX_CATCH_UP_SECONDS);
    this.clock.frame(seconds, () => this.step());
    this.draw(this.clock.fraction);
  }

  /** Runs every step in `seconds`, then draws the last of them. */
  async advance(seconds: number): Promise<void> {
    const { graphics, stage, effects, exhibit, routed } = this.parts;
    await Promise.all([routed, effects.particles.whenReady(), exhibit.current.whenSettled()]);
    // Another scene may have taken this one's place meanwhile.
    if (stage.scene.isDisposed) return;
    this.clock.advance(seconds, () => this.step());
    this.draw(1);
    await graphics.finish();
  }

  teleport(position: Vec3, heading?: number): void {
    this.parts.roam.teleport(position, heading);
    this.parts.characters.teleported();
  }

  setSky(conditions: Partial<SkyConditions>): void {
    this.parts.sky.change(conditions, this.clock.time);
  }

  /** Gives some of the picture up for the frame rate, or takes it back. */
  economise(economy: Economy): void {
    this.parts.stage.economy = economy;
    this.parts.effects.manager.economise(economy.particles);
  }

  async state(): Promise<State> {
    const { graphics, stage, roam, effects, characters } = this.parts;
    await effects.manager.refreshCounts();
    const { position, forward } = roam.view().pose;
    const { position: feet, heading, grounded } = roam.walker.current;
    return {
      renderer: graphics.renderer,
      camera: { id: roam.status.camera, position: [...position], forward: [...forward] },
      visitor: { position: [...feet], heading, grounded },
      effects: effects.manager.effects.map((handle) => ({
        id: handle.id,
        position: handle.position,
        particles: handle.count,
        screen: roam.screenOf(handle.grab.centre),
      })),
      characters: characters.cast.state(),
      sky: this.parts.sky.conditions,
      ...this.parts.exhibit.state(),
      stats: {
        particles: effects.manager.count,
        particleDrawCalls: effects.particles.drawCalls,
        drawCalls: stage.drawCalls,
        meshes: stage.scene.meshes.length,
        textures: graphics.engine.getLoadedTexturesCache().length,
      },
    };
  }

  dispose(): void {
    this.parts.stage.scene.dispose();
  }

  /** One step of 1/60 s: input and walker, characters, exhibit, weather, particles. */
  private step(): void {
    const { roam, characters, sky, effects } = this.parts;
    this.timer?.start();
    roam.step();
    this.timer?.lap("visitor");
    characters.step();
    this.timer?.lap("characters");
    this.parts.exhibit.step();
    this.timer?.lap("exhibit");
    sky.step();
    effects.manager.setVisitor(roam.walker.current);
    effects.manager.step();
    this.timer?.lap("particles");
    this.parts.aids.step();
    this.onStep.tell();
  }

  /** @param fraction How far from the previous step to the latest, from 0 to 1. */
  private draw(fraction: number): void {
    const { graphics, environment, stage, aids, roam, effects, characters } = this.parts;
    const time = Math.max(this.clock.time - (1 - fraction) * STEP_SECONDS, 0);
    this.timer?.start();
    fitCanvas(graphics, stage.quality.pixelRatio, stage.economy.resolution);
    graphics.engine.beginFrame();
    environment.pose(time);
    characters.pose(fraction);
    this.timer?.lap("characters");
    effects.particles.setReducedMotion(this.parts.preferences.current.reducedMotion);
    effects.particles.prepare(fraction);
    stage.camera.setView(roam.pose(fraction));
    aids.draw();
    this.parts.exhibit.draw(time);
    stage.draw(time, effects.particles.lights);
    graphics.engine.endFrame();
    this.timer?.lap("draw");
  }
}
