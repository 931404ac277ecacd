import { EmberwalkError, formatCount } from "../../core/error";
import type { TriangleSoup, Vec3 } from "../../core/geometry";
import { distance } from "../../core/vector";
import { createParticles, type Particles } from "../../particles-gpu/particles";
import { parseOrRefuse } from "../../core/parse-or-refuse";
import type { EffectSettings } from "../../particles/definition/schema";
import type { EffectHandle } from "../../particles/effect-handle";
import type { ParticleManager } from "../../particles/manager";
import { locateUrl } from "../../project/http-source";
import type { Project } from "../../project/open-project";
import type { Movables } from "../../roam/handling";
import { MOST } from "../../scene-file/limits";
import { effectPlacement, type EffectData } from "../../scene-file/sections/effects";
import type { VisitorText } from "../../scene-file/text";
import type { Stage } from "../../stage/stage";
import type { EffectDefinition, EffectPlacement } from "../api";
import type { SceneReport } from "../scene-report";
import { waterTriangles } from "./water-triangles";

interface EffectsContext {
  project: Project;
  stage: Stage;
  /** What particles collide with. */
  solid: TriangleSoup;
  report: SceneReport;
}

/** An effect in the scene, with what the scene file or the API said of it. */
export interface PlacedEffect {
  data: EffectData;
  handle: EffectHandle;
  title: VisitorText;
}

/** The ids of the effects that visitors place start with this. */
export const OWN_PREFIX = "tray.";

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
    move: (id, position) => {
      if (this.confine?.(id, position) === false) return;
      this.manager.get(id).move(position, { seconds: this.dragSeconds });
    },
  };
  /** Whether a visitor may move an effect to a position. Default: anywhere. */
  confine?: (id: string, position: Vec3) => boolean;
  /** The length of the last frame, in which the pointer moved once. */
  dragSeconds: number | undefined;
  /** The names of the definitions that a program has added. */
  private readonly defined = new Set<string>();

  constructor(
    readonly particles: Particles,
    private readonly context: EffectsContext,
  ) {
    this.manager = particles.manager;
    this.manager.onFinished((id) => this.forget(id));
    for (const data of context.project.scene.effects) this.place(data);
    this.listMovables();
  }

  /** Whether the scene holds as many effects as a scene file may. */
  get isFull(): boolean {
    return this.placed.size >= MOST.effects;
  }

  /** The id, or else one like it that no effect has. An author may have used any. */
  freeId(wanted: string): string {
    let id = wanted;
    for (let copy = 2; this.manager.has(id); copy++) id = `${wanted}.${copy}`;
    return id;
  }

  define(name: string, definition: EffectDefinition): void {
    this.manager.define(name, definition);
    this.defined.add(name);
  }

  add(placement: EffectPlacement): void {
    const data = parseOrRefuse(effectPlacement, placement, "placement");
    if (this.isFull) {
      const most = formatCount(MOST.effects);
      throw new EmberwalkError({
        message: `There is no room for the effect "${data.id}": a scene holds at most ${most}.`,
        hint: "Remove others first.",
      });
    }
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

  /** Leaves the scene file's effects as they started, and no others. Untouched ones run on. */
  reset(): void {
    const { manager, placed } = this;
    const written = this.written();
    for (const [id, effect] of [...placed]) {
      if (isAsWritten(effect, written.get(id))) continue;
      effect.handle.remove();
      placed.delete(id);
    }
    for (const data of written.values()) if (!placed.has(data.id)) this.place(data);
    manager.paused = false;
    manager.timeScale = 1;
    manager.prewarm();
    this.listMovables();
  }

  /** Goes on from where another build of the same scene stood. Untouched effects run on. */
  takeOver(from: SceneEffects): void {
    const { manager, placed } = this;
    const { library, paused, timeScale } = from.manager;
    for (const name of from.defined) this.define(name, library.get(name));
    const written = from.written();
    for (const id of [...placed.keys()]) {
      const effect = from.placed.get(id);
      if (!effect || !isAsWritten(effect, written.get(id))) this.remove(id);
    }
    for (const { data, handle } of from.placed.values()) {
      // One that is only playing out would go off a second time.
      if (placed.has(data.id) || handle.watch.effect.ended) continue;
      this.place(data, handle.position, handle.emitting);
    }
    manager.prewarm();
    Object.assign(manager, { paused, timeScale });
    this.listMovables();
  }

  private written(): Map<string, EffectData> {
    return new Map(this.context.project.scene.effects.map((data) => [data.id, data]));
  }

  private place(data: EffectData, position = data.position, emits = data.autostart): void {
    const handle = this.manager.add({ ...data, position });
    if (!emits) handle.stop();
    this.placed.set(data.id, { data, title: data.title ?? data.id, handle });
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
    const movables = this.movableEffects().map(({ data, title }) => ({
      id: data.id,
      title,
      effect: data.effect,
      isOwn: data.id.startsWith(OWN_PREFIX),
    }));
    this.context.report.update({ movables });
  }
}

function isAsWritten({ data, handle }: PlacedEffect, written: EffectData | undefined): boolean {
  if (data !== written || handle.emitting !== data.autostart) return false;
  const isInPlace = data.attach !== undefined || distance(handle.position, data.position) === 0;
  const settings = Object.entries(handle.settings) as [keyof EffectSettings, unknown][];
  return isInPlace && settings.every(([name, value]) => value === data[name]);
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
