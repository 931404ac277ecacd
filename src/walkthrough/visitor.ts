import type { Site } from "../navigation/site";
import { Roam } from "../roam/roam";
import type { SceneData } from "../scene-file/schema";
import { pickText } from "../scene-file/text";
import type { Environment } from "../stage/environment/environment";
import type { SceneEffects } from "./effects";
import { sceneCameras } from "./scene-cameras";
import type { SceneReport } from "./scene-report";

export interface VisitorContext {
  data: SceneData;
  canvas: HTMLCanvasElement;
  environment: Environment;
  site: Site;
  effects: SceneEffects;
  /** Language tags, the most wanted first. */
  languages: readonly string[];
  reducedMotion: MediaQueryList;
  report: SceneReport;
}

/** Puts a visitor in the scene, and reports the scene's title and the views that they can choose. */
export function createVisitor(context: VisitorContext): Roam {
  const { data, canvas, environment, site, effects, languages, reducedMotion, report } = context;
  const specs = sceneCameras(data.cameras, environment.cameras);
  const roam = new Roam({
    site,
    viewport: () => ({ width: canvas.clientWidth, height: canvas.clientHeight }),
    cameras: specs,
    camera: data.view,
    water: data.water,
    movables: effects.movables,
    reducedMotion: () => reducedMotion.matches,
    onChange: (status) => report.update({ roam: status }),
  });
  const titles = new Map(data.cameras.map(({ id, title }) => [id, title]));
  const cameras = specs.map(({ id }) => ({ id, title: pickText(titles.get(id) ?? id, languages) }));
  const title = data.title === undefined ? undefined : pickText(data.title, languages);
  report.update({ scene: { title, cameras }, roam: roam.status });
  return roam;
}
