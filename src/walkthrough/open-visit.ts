import type { Problem } from "../core/error";
import { loadHavok } from "../navigation/load-havok";
import { buildSite } from "../navigation/site";
import type { FileLocation } from "../project/file-source";
import { openProject } from "../project/open-project";
import { unitWarnings } from "../project/units";
import { NEAR_PLANE } from "../roam/pose";
import type { Graphics } from "../stage/engine";
import { Environment } from "../stage/environment/environment";
import { createGround } from "../stage/environment/ground";
import { loadModel } from "../stage/models/load-model";
import { chooseQuality } from "../stage/quality";
import { createScene, Stage } from "../stage/stage";
import type { WalkthroughOptions } from "./api";
import { Visit } from "./visit";

/** Says where the scene's files are, or throws if that cannot be told. */
export type Locate = () => FileLocation | Promise<FileLocation>;

export interface OpenContext {
  graphics: Promise<Graphics>;
  options: WalkthroughOptions;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (fraction: number) => void;
}

export interface OpenedVisit {
  visit: Visit;
  /** What had to be left out. */
  errors: Problem[];
  warnings: Problem[];
}

/** Where the progress bar stands after each part of the work. */
const PROGRESS = { read: 0.6, decoded: 0.72, surveyed: 0.8, peopled: 0.9 };

/** Reads a scene and builds all that runs it. If anything fails, all that was built is freed. */
export async function openVisit(locate: Locate, context: OpenContext): Promise<OpenedVisit> {
  const { options, signal } = context;
  const reached = (fraction: number): void => {
    signal.throwIfAborted();
    context.onProgress(fraction);
  };
  const read = async (): ReturnType<typeof openProject> => {
    const { source, path } = await locate();
    return openProject(source, path, {
      signal,
      onProgress: ({ fraction }) => context.onProgress(fraction * PROGRESS.read),
    });
  };
  const [graphics, project, havok] = await Promise.all([context.graphics, read(), loadHavok()]);
  reached(PROGRESS.read);

  const data = project.scene;
  const scene = createScene(graphics.engine);
  const own = <Part extends { dispose(): void }>(part: Part): Part => {
    scene.onDisposeObservable.addOnce(() => part.dispose());
    return part;
  };
  try {
    const model = await loadModel(project.models.get(data.environment.model)!, scene);
    reached(PROGRESS.decoded);
    const environment = new Environment(model, data.environment);
    const { triangles, shadowBounds } = environment;
    const site = own(await buildSite(triangles, { spawn: data.spawn, havok, signal }));
    reached(PROGRESS.surveyed);

    const handheld = matchMedia("(pointer: coarse)").matches;
    const quality = chooseQuality(options.quality ?? "auto", { ...graphics, handheld });
    const stage = new Stage(scene, environment, data, quality, NEAR_PLANE);
    if (site.ground)
      stage.addMesh(createGround(scene, site.ground.center, site.ground.size), false);
    reached(PROGRESS.peopled);

    const languages = options.lang ? [options.lang] : navigator.languages;
    const visit = new Visit({ data, languages, graphics, environment, site, stage });
    await stage.whenDrawable(signal);
    const units = unitWarnings(data.environment, { bounds: shadowBounds, soup: triangles });
    return { visit, errors: project.errors, warnings: [...project.warnings, ...units] };
  } catch (error) {
    scene.dispose();
    throw error;
  }
}
