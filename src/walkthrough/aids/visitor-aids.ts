import { wrapDegrees } from "../../core/geometry";
import { subtract } from "../../core/vector";
import type { Site } from "../../navigation/site";
import { Listeners } from "../../core/listeners";
import type { Project } from "../../project/open-project";
import { encodePath } from "../../project/paths";
import type { Intent } from "../../roam/intent";
import { gazeAlong } from "../../roam/pose";
import type { Roam } from "../../roam/roam";
import type { Stage } from "../../stage/stage";
import type { SceneEffects } from "../parts/effects";
import { Highlights } from "./highlights";
import { Lifetime } from "../lifetime";
import type { Preferences } from "../preferences";
import type { SceneReport } from "../scene-report";
import { Tray } from "./tray";
import { Wayfinder } from "./wayfinder";

interface AidsContext {
  project: Project;
  site: Site;
  stage: Stage;
  roam: Roam;
  effects: SceneEffects;
  preferences: Preferences;
  report: SceneReport;
}

/** What a scene gives its visitor besides a body: marks in the world, the tray and the map. */
export class VisitorAids {
  readonly tray: Tray;
  readonly wayfinder: Wayfinder;
  /** Told after each frame's camera is set. */
  readonly onDraw = new Listeners<void>();
  /** What the on-screen stick asks, for as long as it is held. */
  held: Partial<Intent> = {};
  private readonly highlights: Highlights;
  private hasWalked = false;

  constructor(private readonly context: AidsContext) {
    const { project, site, stage, roam, effects, preferences, report } = context;
    const settings = (): Project["scene"]["interface"] => project.scene.interface;
    this.tray = new Tray({ settings, world: site.world, roam, effects, report });
    this.wayfinder = new Wayfinder(context, new Lifetime(stage.scene).signal);
    this.highlights = new Highlights(stage.camera, roam, effects, preferences);
    roam.sources.add({ read: () => this.held });
  }

  /** The path of the scene's file on the page's origin. Undefined for one that is only in memory. */
  get address(): string | undefined {
    const { source, path } = this.context.project.location;
    return source.addressOf ? `/${encodePath(path)}` : undefined;
  }

  step(): void {
    this.tray.step();
    this.highlights.step();
    const [x, , z] = this.context.roam.walker.current.velocity;
    if (!this.hasWalked && (x !== 0 || z !== 0)) this.setHasWalked(true);
  }

  /** Call after the camera has moved. */
  draw(): void {
    this.highlights.draw();
    this.onDraw.tell();
  }

  /** Selects an effect as from a list. The view turns to one that cannot be seen. */
  select(id: string | undefined): void {
    const { roam, effects } = this.context;
    roam.select(id);
    const centre = id === undefined ? undefined : effects.placed.get(id)?.handle.grab.centre;
    if (!centre || roam.screenOf(centre)) return;
    const { position, forward } = roam.view().pose;
    const [from, to] = [gazeAlong(forward), gazeAlong(subtract(centre, position))];
    roam.look({ heading: wrapDegrees(to.heading - from.heading), pitch: to.pitch - from.pitch });
  }

  /** Makes the scene ready for the next visitor: place, camera, effects and tray. */
  reset(): void {
    const { project, roam, effects } = this.context;
    this.held = {};
    roam.reset(project.scene.view);
    effects.reset();
    this.tray.reset();
    this.setHasWalked(false);
  }

  private setHasWalked(hasWalked: boolean): void {
    this.hasWalked = hasWalked;
    this.context.report.update({ hasWalked });
  }
}
