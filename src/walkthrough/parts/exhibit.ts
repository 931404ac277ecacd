import { STEP_SECONDS } from "../../core/clock";
import type { Problem } from "../../core/error";
import { Exhibit, type SavedExhibit } from "../../exhibit/exhibit";
import { Markers } from "../../exhibit/hotspots/markers";
import { sightHotspots, type Sighting } from "../../exhibit/hotspots/sightings";
import type { ExhibitActions } from "../../exhibit/status";
import type { World } from "../../exhibit/world";
import type { Site } from "../../navigation/site";
import { MediaReader } from "../../project/media";
import type { Project } from "../../project/open-project";
import { resolveReference } from "../../project/paths";
import type { Roam } from "../../roam/roam";
import { parseField } from "../../scene-file/field-path";
import type { SceneData } from "../../scene-file/schema";
import type { Stage } from "../../stage/stage";
import type { State } from "../api";
import type { SceneCharacters } from "./characters";
import type { SceneEffects } from "./effects";
import type { ExhibitHost } from "./exhibit-host";
import type { Preferences } from "../preferences";
import type { SceneReport } from "../scene-report";
import type { SceneSky } from "./sky";

interface ExhibitContext {
  project: Project;
  host: ExhibitHost;
  stage: Stage;
  site: Site;
  roam: Roam;
  effects: SceneEffects;
  characters: SceneCharacters;
  sky: SceneSky;
  preferences: Preferences;
  report: SceneReport;
}

/** Joins hotspots, tours, rules and sound to the rest of a visit, and draws the hotspots' markers. */
export class SceneExhibit {
  current: Exhibit;

  /** Made for the first hotspot, so that a scene with none pays nothing. */
  private markers?: Markers;
  private steps = 0;
  private isLeaving = false;
  /** Once the scene has been replaced in place, the lines of its file say nothing. */
  private isAsWritten = true;

  constructor(private readonly context: ExhibitContext) {
    this.current = this.build(context.project.scene);
  }

  get host(): ExhibitHost {
    return this.context.host;
  }

  get actions(): ExhibitActions {
    return this.current.actions;
  }

  get busy(): boolean {
    return this.current.busy;
  }

  /** Starts afresh with other hotspots, tours, sounds and rules, in the same running scene. */
  replace(scene: SceneData): void {
    this.current.clear();
    this.current.dispose();
    this.isAsWritten = false;
    this.current = this.build(scene);
  }

  reset(): void {
    this.current.reset();
  }

  /** Loops a tour in silence until `reset`. Default: one that suits the scene. */
  startAttract(tourId?: string): void {
    this.current.tours.startAttract(tourId);
  }

  save(): SavedExhibit {
    return this.current.save();
  }

  restore(saved: SavedExhibit): void {
    this.current.restore(saved);
  }

  step(): void {
    this.steps++;
    this.current.step();
  }

  /** Call after the camera has moved. */
  draw(time: number): void {
    const { roam, stage, preferences } = this.context;
    const { hotspots, input } = this.current;
    const engine = stage.scene.getEngine();
    this.markers?.draw({
      view: roam.view(),
      canvas: { width: engine.getRenderWidth(true), height: engine.getRenderHeight(true) },
      sightings: this.sightings(),
      marked: input.hovered?.isHotspot ? input.hovered.id : hotspots.open?.id,
      seen: hotspots.seen,
      titleOf: ({ entry }) => preferences.text(entry.title),
      time,
    });
  }

  state(): Pick<State, "hotspots" | "tour" | "variables" | "sounds"> {
    const { hotspots, tours, rules, sound } = this.current;
    const pixels = new Map(this.sightings().map(({ hotspot, pixel }) => [hotspot.id, pixel]));
    const tour = tours.player?.status;
    return {
      hotspots: hotspots.all.map(({ id, position }) => ({
        id,
        position: [...position],
        open: id === hotspots.open?.id,
        screen: pixels.get(id) ?? null,
      })),
      tour: tour ? { id: tour.id, stop: tour.stop, phase: tour.phase } : null,
      variables: rules.variables.values,
      sounds: sound.soundscape.heard,
    };
  }

  dispose(): void {
    this.current.dispose();
  }

  private sightings(): Sighting[] {
    const { roam, site } = this.context;
    const { hotspots, tours } = this.current;
    return tours.player?.attract ? [] : sightHotspots(hotspots.all, site.world, roam.view());
  }

  private build(scene: SceneData): Exhibit {
    const { host, report, stage } = this.context;
    if (scene.hotspots.length > 0) this.markers ??= new Markers(stage.scene);
    return new Exhibit(scene, {
      world: this.world(),
      speakers: host.speakers,
      blocks: host.blocks,
      onChange: (exhibit) => report.update({ exhibit }),
    });
  }

  private world(): World {
    const { project, roam, site, effects, characters, sky, preferences } = this.context;
    return {
      roam,
      site,
      effects,
      cast: () => characters.cast,
      media: new MediaReader(project.location, project.assets),
      localise: (text) => preferences.text(text),
      reducedMotion: () => preferences.current.reducedMotion,
      setSky: (conditions) => sky.change(conditions, this.steps * STEP_SECONDS),
      goToScene: (reference) => this.goToScene(reference),
      warn: (problem, field) => this.warn(problem, field),
    };
  }

  private goToScene(reference: string): void {
    const { host, project } = this.context;
    const { source, path } = project.location;
    if (this.isLeaving) return;
    const location = { source, path: resolveReference(path, reference) };
    host.hops.leave(this.steps * STEP_SECONDS);
    this.isLeaving = true;
    void Promise.allSettled([host.open(location)]).then(() => (this.isLeaving = false));
  }

  private warn(problem: Problem, field: string): void {
    const { project, report } = this.context;
    const place = this.isAsWritten ? project.placeOf(parseField(field)) : { field };
    // A field that a problem has of its own is a parameter of a program's block.
    const message = problem.field ? `${problem.field}: ${problem.message}` : problem.message;
    report.warn(problem.file ? problem : { ...problem, ...place, message });
  }
}
