import { EmberwalkError } from "../../core/error";
import type { Vec3 } from "../../core/geometry";
import { addScaled } from "../../core/vector";
import { EYE_HEIGHT } from "../../navigation/body";
import type { EffectHandle } from "../../particles/effect-handle";
import type { Project } from "../../project/open-project";
import type { Roam } from "../../roam/roam";
import { skyConditions, type SkyConditions, type SkyData } from "../../scene-file/sections/sky";
import { Atmosphere } from "../../stage/sky/atmosphere";
import { decodePanorama } from "../../stage/sky/panorama-file";
import type { Stage } from "../../stage/stage";
import type { SceneEffects } from "./effects";
import type { SceneReport } from "../scene-report";

interface SkyContext {
  stage: Stage;
  roam: Roam;
  effects: SceneEffects;
  report: SceneReport;
}

/** The middle of the falling weather lies this far ahead, so that most of it is in view. */
const WEATHER_LEAD_METRES = 6;
/** With a smaller particle budget the weather is lighter, which leaves the author's effects room. */
const FULL_WEATHER_BUDGET = 120_000;

/** A scene's atmosphere. If its image cannot be decoded, that is reported and the sky is generated. */
export async function createAtmosphere(project: Project, report: SceneReport): Promise<Atmosphere> {
  const { sky } = project.scene;
  const bytes = project.assets.get(sky.image ?? "");
  try {
    return new Atmosphere(sky, bytes && (await decodePanorama(bytes, sky.image ?? "")));
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
    report.warn(...error.problems);
    return new Atmosphere(sky);
  }
}

/** The time and weather of a visit: what is on offer, and the rain or snow round the viewer. */
export class SceneSky {
  private readonly falls = new Map<SkyConditions["weather"], EffectHandle>();

  constructor(private readonly context: SkyContext) {
    const { stage, effects } = context;
    stage.onRelit.add((surroundings) => effects.particles.setSurroundings(surroundings));
    this.follow();
  }

  get conditions(): SkyConditions {
    return { ...this.context.stage.atmosphere.conditions };
  }

  /** Starts a change of time, weather or both, at `time` seconds on the walkthrough's clock. */
  change(wanted: Partial<SkyConditions>, time: number): void {
    const { conditions: now } = this;
    const next = { time: wanted.time ?? now.time, weather: wanted.weather ?? now.weather };
    this.context.stage.atmosphere.changeTo(next, time);
    this.follow();
  }

  /** Takes up a scene's sky at once, but for its image. */
  restyle(settings: SkyData): void {
    const { atmosphere, post, scene } = this.context.stage;
    atmosphere.restyle(settings);
    post.exposure = settings.exposure;
    scene.environmentIntensity = settings.ambient;
    this.follow();
  }

  step(): void {
    this.falls.get(this.conditions.weather)?.move(this.weatherPosition());
  }

  /** Brings what falls, and what the interface shows, into line with the conditions. */
  private follow(): void {
    const { stage, effects, report } = this.context;
    const { time, weather } = this.conditions;
    for (const fall of this.falls.values()) fall.stop();
    if (weather !== "clear" && !this.falls.get(weather)?.alive) {
      const id = effects.freeId(`sky.${weather}`);
      const placement = { id, effect: weather, position: this.weatherPosition() };
      const intensity = Math.min(effects.manager.budget / FULL_WEATHER_BUDGET, 1);
      this.falls.set(weather, effects.manager.add({ ...placement, intensity }));
    }
    this.falls.get(weather)?.start();

    const { choices, ...own } = stage.atmosphere.settings;
    const times = offered(skyConditions.shape.time.options, own.time, choices.times);
    const weathers = offered(skyConditions.shape.weather.options, own.weather, choices.weathers);
    report.update({ sky: { time, weather, times, weathers } });
  }

  private weatherPosition(): Vec3 {
    const { position, forward } = this.context.roam.view().pose;
    const [x, , z] = addScaled(position, forward, WEATHER_LEAD_METRES);
    return [x, position[1] - EYE_HEIGHT, z];
  }
}

/** The scene's own value and its choices, in their natural order; none if that is no choice. */
function offered<Name>(all: readonly Name[], own: Name, choices: readonly Name[]): Name[] {
  const names = all.filter((name) => name === own || choices.includes(name));
  return names.length > 1 ? names : [];
}
