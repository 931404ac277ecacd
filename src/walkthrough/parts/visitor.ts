import type { Site } from "../../navigation/site";
import { Roam, type RoamOptions } from "../../roam/roam";
import { languagesOf } from "../../scene-file/languages";
import type { SceneData } from "../../scene-file/schema";
import type { Environment } from "../../stage/environment/environment";
import type { SceneEffects } from "./effects";
import type { Preferences } from "../preferences";
import { sceneCameras } from "./scene-cameras";
import type { SceneReport } from "../scene-report";

interface VisitorContext {
  data: SceneData;
  canvas: HTMLCanvasElement;
  environment: Environment;
  site: Site;
  effects: SceneEffects;
  preferences: Preferences;
  report: SceneReport;
}

/** Puts a visitor in the scene, and reports the scene's title and the views that they can choose. */
export function createVisitor(context: VisitorContext): Roam {
  const { data, canvas, environment, site, effects, preferences, report } = context;
  const roam = new Roam({
    site,
    viewport: sizeOf(canvas),
    cameras: sceneCameras(data.cameras, environment.cameras),
    camera: data.view,
    water: data.water,
    movables: effects.movables,
    reducedMotion: () => preferences.current.reducedMotion,
    onChange: (status) => report.update({ roam: status }),
  });
  offerScene(data, { roam, environment, report });
  return roam;
}

/** Reading a canvas's size is slow, and a step asks often. It holds until the running task ends. */
function sizeOf(canvas: HTMLCanvasElement): RoamOptions["viewport"] {
  let size: { width: number; height: number } | undefined;
  return () => {
    if (!size) queueMicrotask(() => (size = undefined));
    return (size ??= { width: canvas.clientWidth, height: canvas.clientHeight });
  };
}

/** Gives the visitor a scene's cameras, and the interface its title and languages. */
export function offerScene(
  data: SceneData,
  { roam, environment, report }: { roam: Roam; environment: Environment; report: SceneReport },
): void {
  roam.cameras.specs = sceneCameras(data.cameras, environment.cameras);
  const titles = new Map(data.cameras.map(({ id, title }) => [id, title]));
  const cameras = roam.cameras.specs.map(({ id }) => ({ id, title: titles.get(id) ?? id }));
  const { words, stick, map } = data.interface;
  const offer = { languages: languagesOf(data), words, stick };
  report.update({ scene: { title: data.title, cameras, offer, hasMap: map }, roam: roam.status });
}
