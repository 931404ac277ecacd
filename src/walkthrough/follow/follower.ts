import { needsNavMesh } from "../../cast/cast";
import type { Problem } from "../../core/error";
import type { Spawn } from "../../navigation/find-spawn";
import { FIRST_PERSON } from "../../roam/cameras";
import type { SceneFile } from "../../scene-file/read-scene";
import type { SceneData } from "../../scene-file/schema";
import type { Visit } from "../visit";
import { offerScene } from "../parts/visitor";
import { followEffects } from "./follow-effects";
import { followFiles } from "./follow-files";
import { SceneryFollower } from "./follow-scenery";
import { changedSections, isInSections, needsNewGround, type SectionName } from "./plan";

const CAST_SECTIONS: SectionName[] = ["avatar", "characters", "crowds"];
const EXHIBIT_SECTIONS: SectionName[] = [
  ...(["hotspots", "tours", "sounds", "volumes"] as const),
  ...(["zones", "variables", "rules", "blocks"] as const),
];

/** Changes a running visit in place, to follow a scene that is being edited. */
export class Follower {
  readonly scenery: SceneryFollower;
  /** The scene that the visit was built from, and where that put its visitor. */
  readonly built: { scene: SceneData; spawn: Spawn };
  private found: Problem[];
  private isPlaying = false;

  /** @param problems What building the visit found. */
  constructor(
    readonly visit: Visit,
    problems: readonly Problem[],
  ) {
    const { project, site, scenery } = visit.parts;
    this.built = { scene: project.scene, spawn: site.spawn };
    this.scenery = new SceneryFollower(scenery, project.scene);
    this.found = [...problems];
  }

  /** What reading the files and casting the figures of the scene, as it now is, have found. */
  get problems(): readonly Problem[] {
    return this.found;
  }

  /** Whether a scene that it shows can also be walked, with no rebuild. */
  canPlay(scene: SceneData): boolean {
    const lacksRoutes = needsNavMesh(scene) && !this.visit.parts.roam.navMesh;
    return !lacksRoutes && !needsNewGround(this.built.scene, scene);
  }

  /**
   * Follows all but what `pictureKey` covers. A call must end before the next begins.
   *
   * @param file The scene's file, as it was read.
   * @param scene Its data, or a form of it such as `atRest` gives.
   * @param hasty Leaves slow work for a later call, as in the middle of a drag.
   */
  async follow(file: SceneFile, scene: SceneData, hasty: boolean): Promise<void> {
    const { project, characters, stage, exhibit } = this.visit.parts;
    const before = project.scene;
    const changed = changedSections(before, scene);
    const recasts = CAST_SECTIONS.some((section) => changed.has(section));
    const problems = await followFiles(project, file, changed);
    if (recasts) problems.push(...(await characters.decode(scene)));
    if (stage.scene.isDisposed) return;

    const restarts = recasts || EXHIBIT_SECTIONS.some((section) => changed.has(section));
    // A tour that is under way holds on to its guide.
    if (restarts) exhibit.current.clear();
    project.scene = scene;
    this.followStage(changed);
    this.followVisitor(changed);
    if (recasts) problems.push(...characters.recast());
    if (changed.has("effects") || changed.has("effectDefinitions")) {
      followEffects(this.visit.parts.effects, before, scene);
    }
    if (restarts) exhibit.replace(scene);
    const isOutdated = (problem: Problem): boolean =>
      isInSections(problem, recasts ? new Set([...changed, ...CAST_SECTIONS]) : changed);
    this.found = [...this.found.filter((problem) => !isOutdated(problem)), ...problems];
    await this.scenery.follow(scene, project, hasty);
  }

  /** Says whether the scene is played or edited, from the next step on. */
  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.visit.parts.characters.heedsFire = isPlaying;
  }

  /** Undoes all that a visitor or a rule has done, and puts the visitor at the start. */
  restart(): void {
    const { project, aids, sky, characters, exhibit } = this.visit.parts;
    offerScene(project.scene, this.visit.parts);
    // A tour lets go of the camera first, and the rules start last.
    exhibit.current.clear();
    aids.reset();
    sky.restyle(project.scene.sky);
    characters.recast();
    exhibit.replace(project.scene);
  }

  private followStage(changed: ReadonlySet<SectionName>): void {
    const { project, stage, sky, roam } = this.visit.parts;
    const { lights, water } = project.scene;
    if (changed.has("lights")) stage.setLamps(lights);
    if (changed.has("sky")) sky.restyle(project.scene.sky);
    if (changed.has("water") && water.length === this.built.scene.water.length) {
      stage.water?.reshape(water);
      stage.water?.setSurroundings(stage.surroundings);
      roam.handling.surfaces.water = water;
    }
  }

  private followVisitor(changed: ReadonlySet<SectionName>): void {
    const { parts } = this.visit;
    const { project, site, roam, aids } = parts;
    const { spawn } = project.scene;
    if (changed.has("spawn")) {
      site.spawn = spawn
        ? { position: site.standingPoint(spawn.position), heading: spawn.heading, pitch: 0 }
        : this.built.spawn;
      roam.reset(FIRST_PERSON);
    }
    // It reads every text of the scene, so while nobody visits it is left for `restart`.
    if (this.isPlaying && changed.size > 0) offerScene(project.scene, parts);
    if (changed.has("interface")) aids.tray.reset();
  }
}
