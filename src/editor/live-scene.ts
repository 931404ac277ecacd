import { describeProblem, type Problem } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { Listeners } from "../particles/listeners";
import { draftLocation } from "../project/draft";
import type { FileLocation, FileSource } from "../project/file-source";
import { unitFindings, type UnitFinding } from "../project/units";
import { FIRST_PERSON } from "../roam/cameras";
import type { View } from "../roam/projection";
import type { SceneData } from "../scene-file/schema";
import { isInSections } from "../walkthrough/follow/follow-files";
import { Follower } from "../walkthrough/follow/follower";
import { atRest, changedSections, pictureKey } from "../walkthrough/follow/plan";
import { Probe } from "../walkthrough/follow/probe";
import { WalkableArea } from "../walkthrough/follow/walkable-area";
import { showFailure } from "../walkthrough/loader";
import type { Runner } from "../walkthrough/runner";
import type { Visit } from "../walkthrough/visit";
import type { Showable } from "./document/review";
import type { SceneDocument } from "./document/scene-document";
import type { Cast, EditCamera } from "./view/edit-camera";

/** How a visit from the editor begins. Default: as any visitor's does. */
export interface Entrance {
  place?: { position: Vec3; heading: number };
  /** The id of a tour to start. */
  tour?: string;
}

/** A built scene, with the editor's ways of reading it. */
export interface LiveView {
  visit: Visit;
  follower: Follower;
  probe: Probe;
  walkable: WalkableArea;
  /** What looks wrong about the model's units. */
  findings: UnitFinding[];
}

/** Keeps the running walkthrough in line with a document: in place where it can, else by a rebuild. */
export class LiveScene {
  view?: LiveView;
  /** Finds the environment and water along a ray. */
  readonly cast: Cast = (ray, reach) => this.view?.probe.castBare(ray, reach);
  private readonly listeners = new Listeners<void>();
  /** Present while the scene is being visited. */
  private entrance?: Entrance;
  /** What the running visit was last set up for: an entrance, or null for editing. */
  private settled?: { visit: Visit; entrance: Entrance | null };
  /** The `pictureKey` of the last rebuild to be ordered. One that fails is not tried again. */
  private orderedKey?: string;
  /** The version of the document for which the last rebuild was ordered. */
  private orderedFor?: Showable;
  /** The scene that the runner's problems were found in. */
  private reportedOn?: SceneData;
  private isDue = false;
  private isFollowing = false;
  private showsWalkable = false;

  constructor(
    private readonly runner: Runner,
    private readonly document: SceneDocument,
    private readonly camera: EditCamera,
    private readonly signal: AbortSignal,
  ) {
    const earlier = runner.current;
    const endings = [
      runner.onVisit((visit) => visit !== earlier && this.adopt(visit)),
      runner.status.subscribe(() => this.gatherProblems()),
      document.subscribe(() => this.schedule()),
      camera.subscribe(() => this.holdCamera()),
    ];
    signal.addEventListener("abort", () => endings.forEach((end) => end()));
    this.schedule();
  }

  /** The editing camera with the size of its picture. */
  get screen(): View {
    const { clientWidth: width, clientHeight: height } = this.runner.root;
    return { pose: this.camera.pose, width, height };
  }

  /** Whether the picture is still behind the document. */
  get isBusy(): boolean {
    return this.isFollowing || this.runner.status.current.loading !== undefined;
  }

  /** @param entrance Undefined goes back to editing. */
  setMode(entrance: Entrance | undefined): void {
    this.entrance = entrance;
    this.schedule();
  }

  showWalkable(shown: boolean): void {
    this.showsWalkable = shown;
    if (this.view) this.view.walkable.shown = shown;
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  private adopt(visit: Visit): void {
    const { project, environment, site } = visit.parts;
    if (project.location.path !== this.document.draft.path) {
      // A rule has led to another scene. This one is built again when editing goes on.
      this.orderedKey = this.orderedFor = undefined;
      return;
    }
    this.orderedKey = pictureKey(project.scene);
    const shape = { bounds: environment.shadowBounds, soup: environment.triangles };
    const findings = unitFindings(project.scene.environment, shape);
    // The import report tells of these, and the document of its own.
    const known = new Set(
      [...findings.map(({ warning }) => warning), ...(this.orderedFor?.file.warnings ?? [])].map(
        ({ message }) => message,
      ),
    );
    const { errors, warnings } = this.runner.status.current;
    const follower = new Follower(
      visit,
      [...errors, ...warnings].filter(({ message }) => !known.has(message)),
    );
    const unitsOf = ({ built }: Follower): string => {
      const { model, scale, up } = built.scene.environment;
      return JSON.stringify([model, scale, up]);
    };
    const isSameWorld = this.view && unitsOf(this.view.follower) === unitsOf(follower);
    const probe = new Probe(follower);
    this.view = { visit, follower, probe, walkable: new WalkableArea(visit), findings };
    this.showWalkable(this.showsWalkable);
    if (!isSameWorld) {
      if (findings.length > 0) this.camera.survey(environment.shadowBounds);
      else this.camera.standBehind(site.spawn, this.cast);
    }
    this.runner.status.update({ errors: [], warnings: [] });
    this.schedule();
  }

  private schedule(): void {
    this.isDue = true;
    if (!this.isFollowing) void this.followAll();
  }

  private async followAll(): Promise<void> {
    this.isFollowing = true;
    while (this.isDue && !this.signal.aborted) {
      this.isDue = false;
      const { view } = this;
      try {
        await this.followOnce();
      } catch (error) {
        // A visit that has been replaced meanwhile may fail in any way.
        if (view?.visit === this.runner.current) showFailure(this.runner.status, error);
      }
    }
    this.isFollowing = false;
    this.gatherProblems();
  }

  private async followOnce(): Promise<void> {
    const { view, entrance, document } = this;
    const { showable, isOngoing } = document;
    if (!showable || (entrance && this.orderedKey === undefined)) return;
    const { file, scene } = showable;
    const lacksGround = !!entrance && !!view && !view.follower.canPlay(scene);
    const needsBuild = pictureKey(scene) !== this.orderedKey || lacksGround;
    if (needsBuild && !isOngoing && showable !== this.orderedFor) this.rebuild(showable);
    if (!view || view.visit !== this.runner.current) return;

    this.forgetProblems(scene, pictureKey(view.follower.built.scene) === this.orderedKey);
    const plays =
      entrance && !(lacksGround && this.runner.status.current.loading) ? entrance : null;
    view.follower.setPlaying(plays !== null);
    await view.follower.follow(file, plays ? scene : atRest(scene), isOngoing);
    if (view === this.view) this.settle(view, plays);
  }

  private rebuild(showable: Showable): void {
    this.orderedKey = pictureKey(showable.scene);
    this.orderedFor = showable;
    // It reads the document as it is when it reads, so files that are added later are found too.
    const current = (): FileLocation =>
      draftLocation({ ...this.document.draft, document: this.document.showable?.document });
    const read: FileSource["read"] = (path, options) => current().source.read(path, options);
    // A failure is in the runner's status, and the scene that was running stays.
    this.runner.open(() => ({ ...current(), source: { read } })).catch(() => this.schedule());
  }

  /** Starts a visit, or ends one, unless that has been done. */
  private settle({ visit, follower }: LiveView, entrance: Entrance | null): void {
    const { settled } = this;
    if (settled?.visit === visit && settled.entrance === entrance) return;
    this.settled = { visit, entrance };
    const { roam } = visit.parts;
    this.holdCamera();
    if (entrance || settled?.visit === visit) follower.restart();
    if (!entrance || entrance.place) roam.setCamera(FIRST_PERSON, { cut: true });
    if (entrance?.place) visit.teleport(entrance.place.position, entrance.place.heading);
    const isThere = visit.parts.project.scene.tours.some(({ id }) => id === entrance?.tour);
    if (isThere) visit.parts.exhibit.actions.startTour(entrance!.tour!);
  }

  private holdCamera(): void {
    const cameras = this.view?.visit.parts.roam.cameras;
    const plays = this.settled?.visit === this.view?.visit && this.settled?.entrance;
    if (cameras) cameras.held = plays ? undefined : this.camera.pose;
  }

  /**
   * Drops what the running scene has reported and an edit may have mended.
   * @param isBuilt False while a rebuild has failed, which no other edit mends.
   */
  private forgetProblems(scene: SceneData, isBuilt: boolean): void {
    const changed = changedSections(this.reportedOn ?? scene, scene);
    this.reportedOn = scene;
    const { status } = this.runner;
    const { errors, warnings } = status.current;
    if (changed.size === 0 || errors.length + warnings.length === 0) return;
    const stays = (problem: Problem): boolean => !!problem.field && !isInSections(problem, changed);
    status.update({
      errors: isBuilt ? errors.filter(stays) : errors,
      warnings: warnings.filter(stays),
    });
  }

  private gatherProblems(): void {
    const { errors, warnings } = this.runner.status.current;
    const all: Problem[] = [...errors, ...(this.view?.follower.problems ?? []), ...warnings];
    const shown = all.map((each) =>
      each.line && each.field ? { ...each, file: undefined, line: undefined } : each,
    );
    this.document.setLoadProblems([
      ...new Map(shown.map((each) => [describeProblem(each), each])).values(),
    ]);
    this.listeners.tell();
  }
}
