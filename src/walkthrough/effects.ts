import type { TriangleSoup, Vec3 } from "../core/geometry";
import { createParticles, type Particles } from "../particles-gpu/particles";
import { parseOrRefuse } from "../particles/definition/parse";
import type { EffectHandle } from "../particles/effect-handle";
import type { ParticleManager } from "../particles/manager";
import { locateUrl } from "../project/http-source";
import type { Project } from "../project/open-project";
import type { Movables } from "../roam/handling";
import { effectPlacement, type EffectData } from "../scene-file/sections/effects";
import { pickText } from "../scene-file/text";
import type { Stage } from "../stage/stage";
import type { EffectPlacement } from "./api";
import type { SceneReport } from "./scene-report";
import { waterTriangles } from "./water-triangles";

export interface EffectsContext {
  project: Project;
  stage: Stage;
  /** What particles collide with. */
  solid: TriangleSoup;
  /** Language tags, the most wanted first. */
  languages: readonly string[];
  report: SceneReport;
}

/** An effect in the scene, with what the scene file or the API said of it. */
export interface PlacedEffect {
  data: EffectData;
  handle: EffectHandle;
  /** In the visitor's language. */
  title: string;
}

/** Sets the particle engine up on a stage, with the scene's effects already running. */
export async function createEffects(context: EffectsContext): Promise<SceneEffects> {
  const { project, stage, solid, report } = context;
  const { effectDefinitions, water, wind } = project.scene;
  const particles = await createParticles(stage.scene, {
    effects: effectDefinitions,
    budget: stage.quality.particleBudget,
    onWarning: (problem) => report.warn(problem),
    readImage: (path) => readAsset(project, path),
  });
  particles.setDepth(stage.viewDepth);
  particles.setSurroundings(stage.surroundings);
  particles.setLamps(() => stage.sceneLights());
  if (stage.water) particles.showIn(stage.water.mirror.texture);
  if (stage.quality.shimmer) stage.post.prepend(particles.createShimmerPass(stage.camera));
  particles.manager.setWind(wind);
  await particles.manager.setEnvironment({ solid, water: water.map(waterTriangles) });
  return new SceneEffects(particles, context);
}

/** The scene's effects by id: what they are called, and which of them visitors can move. */
export class SceneEffects {
  readonly placed = new Map<string, PlacedEffect>();
  readonly manager: ParticleManager;
  /** For roam/. A move made by hand is spread over `dragSeconds`, so that it leaves an even trail. */
  readonly movables: Movables = {
    list: () =>
      this.movableEffects().map(({ handle: { id, position, grab } }) => ({
        id,
        position,
        grabPoint: grab.centre,
        radius: grab.radius,
      })),
    move: (id, position) => this.manager.get(id).move(position, { seconds: this.dragSeconds }),
  };
  /** The length of the last frame, in which the pointer moved once. */
  dragSeconds: number | undefined;

  constructor(
    readonly particles: Particles,
    private readonly context: EffectsContext,
  ) {
    this.manager = particles.manager;
    this.manager.onFinished((id) => this.forget(id));
    for (const data of context.project.scene.effects) this.place(data);
    this.listMovables();
  }

  add(placement: EffectPlacement): void {
    const data = parseOrRefuse(effectPlacement, placement, "placement");
    this.place(data);
    if (data.movable) this.listMovables();
  }

  move(id: string, position: Vec3): void {
    this.manager.get(id).move(position);
  }

  remove(id: string): void {
    this.manager.get(id).remove();
    this.forget(id);
  }

  sample(id: string): Promise<Vec3[]> {
    return this.manager.get(id).sample();
  }

  private place(data: EffectData): void {
    const title = pickText(data.title ?? data.id, this.context.languages);
    this.placed.set(data.id, { data, title, handle: this.manager.add(data) });
  }

  private forget(id: string): void {
    const wasMovable = this.placed.get(id)?.data.movable;
    this.placed.delete(id);
    if (wasMovable) this.listMovables();
  }

  private movableEffects(): PlacedEffect[] {
    return [...this.placed.values()].filter(({ data }) => data.movable && !data.attach);
  }

  private listMovables(): void {
    const movables = this.movableEffects().map(({ data, title }) => ({ id: data.id, title }));
    this.context.report.update({ movables });
  }
}

/** An image that the scene file names is in the project; one named through the API is fetched. */
async function readAsset(project: Project, path: string): Promise<Blob> {
  const bytes = project.assets.get(path) ?? (await readOwnOrigin(path));
  return new Blob([bytes as Uint8Array<ArrayBuffer>]);
}

function readOwnOrigin(url: string): Promise<Uint8Array> {
  const { source, path } = locateUrl(url, document.baseURI);
  return source.read(path);
}
