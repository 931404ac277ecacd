import { describeProblem, type Problem } from "../../core/error";
import type { Vec3 } from "../../core/geometry";
import { Listeners } from "../../core/listeners";
import { isSameData } from "../../core/same-data";
import { draftLocation, type Draft } from "../../project/draft";
import type { FileLocation, FileSource } from "../../project/file-source";
import { FIRST_PERSON } from "../../roam/cameras";
import type { View } from "../../roam/projection";
import type { SceneData } from "../../scene-file/schema";
import {
  atRest,
  changedSections,
  isInSections,
  needsNewGround,
  pictureKey,
} from "../../walkthrough/follow/plan";
import { showFailure } from "../../walkthrough/loader";
import type { Runner } from "../../walkthrough/runner";
import type { Visit } from "../../walkthrough/visit";
import type { Showable } from "../document/review";
import type { SceneDocument } from "../document/scene-document";
import { isMissed } from "../files";
import type { Cast, EditCamera } from "../view/edit-camera";
import type { SurfaceFinder } from "../view/spot";
import { liveViewOf, type LiveView } from "./live-view";

/** How a visit from the editor begins. Default: as any visitor's does. */
export interface Entrance {
  place?: { position: Vec3; heading: number };
  /** The id of a tour to start. */
  tour?: string;
}

/** How the author is looking at the scene. */
export interface Showing {
  walkable: boolean;
  /** Nobody sees it, so changes can wait. */
  isCovered: boolean;
}

/** Keeps the running walkthrough in line with a document: in place where it can, else by a rebuild. */
export class LiveScene {
  /** Undefined until the scene has been built, and while another runs in its place. */
  view?: LiveView;
  /** The path of the scene that a rule has led to, while that one is being visited. */
  elsewhere?: string;
  /** Finds surfaces in whichever view there is now, so a drag may outlast a rebuild. */
  readonly surfaces: SurfaceFinder = { cast: (ray, except) => this.view?.probe.cast(ray, except) };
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
  /** The project's files, as they last were. */
  private files: Draft["files"];
  /** The model and units in which the camera last stood. */
  private world?: string;
  private isDue = false;
  private isFollowing = false;
  private showing: Showing = { walkable: false, isCovered: false };

  constructor(
    private readonly runner: Runner,
    private readonly document: SceneDocument,
    private readonly camera: EditCamera,
    private readonly signal: AbortSignal,
  ) {
    this.files = document.draft.files;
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

  show(showing: Showing): void {
    if (isSameData(showing, this.showing)) return;
    this.showing = showing;
    if (this.view) this.view.walkable.shown = showing.walkable;
    this.schedule();
  }

  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  private adopt(visit: Visit): void {
    const { location } = visit.parts.project;
    if (!this.entrance) hush(visit);
    if (location.path === this.document.draft.path) this.adoptOwn(visit);
    else this.leaveFor(location.path);
    this.schedule();
  }

  private adoptOwn(visit: Visit): void {
    const { project, environment, site } = visit.parts;
    const { status } = this.runner;
    const { errors, warnings } = status.current;
    const told = this.document.showable?.file.warnings ?? [];
    this.view = liveViewOf(visit, [...errors, ...warnings], told);
    this.view.walkable.shown = this.showing.walkable;
    this.elsewhere = undefined;
    this.orderedKey = pictureKey(project.scene);
    status.update({ errors: [], warnings: [] });

    const { model, scale, up } = project.scene.environment;
    const world = JSON.stringify([model, scale, up]);
    if (world === this.world) return;
    this.world = world;
    if (this.view.findings.length > 0) this.camera.survey(environment.shadowBounds);
    else this.camera.standBehind(site.spawn, this.cast);
  }

  /** A rule has led to another scene, and the view of this one has been freed. */
  private leaveFor(path: string): void {
    this.elsewhere = path;
    this.view = this.settled = this.orderedKey = this.orderedFor = undefined;
    // A rule that leads back starts the scene as for any visitor.
    if (this.entrance) this.entrance = {};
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
    if (!showable || this.showing.isCovered || (entrance && this.elsewhere)) return;
    const { file, scene } = showable;
    this.noticeMissedFiles();
    const lacksGround = !!entrance && !!view && !view.follower.canPlay(scene);
    const needsBuild =
      pictureKey(scene) !== this.orderedKey || lacksGround || this.isTintStale(scene);
    if (needsBuild && !isOngoing && showable !== this.orderedFor) this.rebuild(showable);
    if (!view || view.visit !== this.runner.current) return;

    this.forgetProblems(scene, pictureKey(view.follower.built.scene) === this.orderedKey);
    const plays =
      entrance && !(lacksGround && this.runner.status.current.loading) ? entrance : null;
    view.follower.setPlaying(plays !== null);
    await view.follower.follow(file, plays ? scene : atRest(scene), isOngoing);
    if (view === this.view) this.settle(view, plays);
  }

  /** A file that the scene could not find has been added, so the same data can now be built. */
  private noticeMissedFiles(): void {
    const { files: earlier, document } = this;
    const { files } = document.draft;
    if (files === earlier) return;
    this.files = files;
    const added = [...files.keys()].filter((path) => !earlier.has(path));
    if (added.some((path) => isMissed(document, path)))
      this.orderedKey = this.orderedFor = undefined;
  }

  /** A rebuild that is under way is left to end, so that many nudges do not each start one. */
  private isTintStale(scene: SceneData): boolean {
    const { view, showing, runner } = this;
    if (!view || !showing.walkable || runner.status.current.loading) return false;
    return needsNewGround(view.follower.built.scene, scene);
  }

  private rebuild(showable: Showable): void {
    const { runner } = this;
    if (runner.current && !this.view) {
      hush(runner.current);
      runner.status.update({ errors: [], warnings: [] });
    }
    this.elsewhere = undefined;
    this.orderedKey = pictureKey(showable.scene);
    this.orderedFor = showable;
    // It reads the document as it is when it reads, so files that are added later are found too.
    const current = (): FileLocation =>
      draftLocation({ ...this.document.draft, document: this.document.showable?.document });
    const read: FileSource["read"] = (path, options) => current().source.read(path, options);
    // A failure is in the runner's status, and the scene that was running stays.
    runner.open(() => ({ ...current(), source: { read } })).catch(() => this.schedule());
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
    const { view, runner } = this;
    // What another scene reports is no problem of this document.
    const isOwn = view ? view.visit === runner.current : this.elsewhere === undefined;
    const { errors, warnings } = runner.status.current;
    const all = [...errors, ...(view?.follower.problems ?? []), ...warnings].map((each) =>
      each.line && each.field ? { ...each, file: undefined, line: undefined } : each,
    );
    const distinct = new Map(all.map((each) => [describeProblem(each), each]));
    if (isOwn) this.document.setLoadProblems([...distinct.values()]);
    this.listeners.tell();
  }
}

/** Stops a visit's rules and sounds at once, as one of them might lead to another scene. */
function hush({ parts }: Visit): void {
  parts.exhibit.replace(atRest(parts.project.scene));
}
