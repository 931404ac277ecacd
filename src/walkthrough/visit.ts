import { FixedClock } from "../core/clock";
import { EmberwalkError, type Problem } from "../core/error";
import type { Site } from "../navigation/site";
import { Roam } from "../roam/roam";
import type { SceneData } from "../scene-file/schema";
import { pickText } from "../scene-file/text";
import type { Graphics } from "../stage/engine";
import type { Environment } from "../stage/environment/environment";
import type { Stage } from "../stage/stage";
import type { State } from "./api";
import { fitCanvas } from "./canvas-size";
import { sceneCameras } from "./scene-cameras";
import type { Status } from "./status";

export interface VisitParts {
  data: SceneData;
  /** Language tags, the most wanted first. */
  languages: readonly string[];
  graphics: Graphics;
  environment: Environment;
  site: Site;
  stage: Stage;
}

/** Where a visit tells what an interface should show. */
export interface Reporter {
  update(change: Partial<Status>): void;
  warn(problem: Problem): void;
}

/** One loaded scene with a visitor in it: its clock, its step and its frame. */
export class Visit {
  readonly roam: Roam;
  readonly graphics: Graphics;
  private readonly clock = new FixedClock();
  private reporter?: Reporter;
  private hasWalked = false;

  constructor(private readonly parts: VisitParts) {
    const { data, site, graphics, environment } = parts;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    this.graphics = graphics;
    this.roam = new Roam({
      site,
      viewport: () => ({
        width: graphics.canvas.clientWidth,
        height: graphics.canvas.clientHeight,
      }),
      cameras: sceneCameras(data.cameras, environment.cameras),
      camera: data.view,
      water: data.water,
      reducedMotion: () => reducedMotion.matches,
      onChange: (roam) => this.reporter?.update({ roam }),
    });
  }

  /** Starts telling an interface what to show. */
  reportTo(reporter: Reporter): void {
    const { data, languages } = this.parts;
    const titles = new Map(data.cameras.map(({ id, title }) => [id, title]));
    const cameras = this.roam.cameras.specs.map(({ id }) => ({
      id,
      title: pickText(titles.get(id) ?? id, languages),
    }));
    const title = data.title === undefined ? undefined : pickText(data.title, languages);
    this.reporter = reporter;
    reporter.update({ scene: { title, cameras }, roam: this.roam.status, movables: [] });
  }

  /** One frame of the live clock, `seconds` after the last. */
  frame(seconds: number): void {
    this.clock.frame(seconds, () => this.step());
    this.draw(this.clock.fraction);
  }

  /** Runs every step in `seconds`, then draws the last of them. */
  async advance(seconds: number): Promise<void> {
    if (!(Number.isFinite(seconds) && seconds >= 0)) {
      throw new EmberwalkError({
        message: `Cannot advance by ${String(seconds)}.`,
        hint: "Give a number of seconds, 0 or more.",
      });
    }
    this.clock.advance(seconds, () => this.step());
    this.draw(1);
    await this.graphics.finish();
  }

  select(id: string | undefined): void {
    this.roam.select(id);
  }

  state(): State {
    const { stage } = this.parts;
    const { position, forward } = this.roam.view().pose;
    const visitor = this.roam.walker.current;
    return {
      renderer: this.graphics.renderer,
      camera: { id: this.roam.status.camera, position, forward },
      visitor: {
        position: [...visitor.position],
        heading: visitor.heading,
        grounded: visitor.grounded,
      },
      effects: [],
      characters: [],
      stats: {
        particles: 0,
        particleDrawCalls: 0,
        drawCalls: stage.drawCalls,
        meshes: stage.scene.meshes.length,
        textures: this.graphics.engine.getLoadedTexturesCache().length,
      },
    };
  }

  dispose(): void {
    this.parts.stage.scene.dispose();
  }

  private step(): void {
    this.roam.step();
    this.noticeWalking();
  }

  /** @param fraction How far from the previous step to the latest, from 0 to 1. */
  private draw(fraction: number): void {
    const { graphics, environment, stage } = this.parts;
    const time = Math.max(this.clock.time - (1 - fraction) / 60, 0);
    fitCanvas(graphics, stage.quality.pixelRatio);
    graphics.engine.beginFrame();
    environment.pose(time);
    stage.draw(this.roam.pose(fraction), time, []);
    graphics.engine.endFrame();
  }

  private noticeWalking(): void {
    const [x, , z] = this.roam.walker.current.velocity;
    if (this.hasWalked || (x === 0 && z === 0)) return;
    this.hasWalked = true;
    this.reporter?.update({ hasWalked: true });
  }
}
