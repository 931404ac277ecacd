import type { Vec3 } from "../core/geometry";
import type { NavMesh } from "../navigation/navmesh";
import type { Site } from "../navigation/site";
import { Listeners } from "../core/listeners";
import { type CameraRig, Cameras, FIRST_PERSON } from "./cameras";
import { Handling, type Movables } from "./handling";
import { type IntentSource, isSteering, readIntents } from "./intent";
import { Journey } from "./journey";
import { visiblePixel } from "./picking";
import { Pilot } from "./pilot";
import { type CameraPose, type Gaze, magnify, SLIMMEST_VIEW } from "./pose";
import { type Pixel, pixelToRay, type View } from "./projection";
import type { SceneCameraSpec } from "./scene-camera";
import { steerSelected, steerView } from "./steering";
import type { WaterSurface } from "./surfaces";
import { findTapGoal } from "./tap-goal";
import { Walker } from "./walker";

export interface RoamOptions {
  site: Site;
  /** The size of the canvas in CSS pixels, asked whenever it is needed. */
  viewport: () => { width: number; height: number };
  /** In the order of the number keys. Default: none. */
  cameras?: readonly SceneCameraSpec[];
  /** The camera to start with. Default "first-person". */
  camera?: string;
  /** What can be dragged. Default: nothing. */
  movables?: Movables;
  /** Default: none. */
  water?: readonly WaterSurface[];
  /** Whether a change of camera is a cut, asked at each change. Default: it is a flight. */
  reducedMotion?: () => boolean;
  /** Called whenever `status` has changed. */
  onChange?: (status: RoamStatus) => void;
}

/** What an interface shows of roaming. Movable things are named by their ids. */
export interface RoamStatus {
  camera: string;
  hovered?: string;
  selected?: string;
  dragging?: string;
  /** Where `walkTo` is taking the visitor. */
  goal?: Vec3;
}

/** Nearer to the eyes than this many metres, a camera is inside the avatar or sees little else. */
const AVATAR_CLEARANCE = 0.55;

/** The visitor in one scene: their body, their cameras and their hands. It touches no DOM. */
export class Roam {
  readonly walker: Walker;
  readonly cameras: Cameras;
  readonly handling: Handling;
  readonly pilot: Pilot;
  /** The devices that move the visitor. */
  readonly sources = new Set<IntentSource>();
  /** Asked in turn about each tap. One that returns true has taken it, and nobody walks. */
  readonly tapHandlers = new Set<(pixel: Pixel) => boolean>();
  /** Asked first when a key or a button uses what is ahead. True if it found something to use. */
  activate?: () => boolean;
  /** Told when the visitor takes their own way, by any device, before that has its effect. */
  readonly onSteering = new Listeners<void>();
  /** Tells of a tapped point that no walk leads to. */
  readonly onNoWay = new Listeners<Vec3>();
  /** What `walkTo` finds routes on. It is built in the background, and handed over when done. */
  navMesh?: NavMesh;

  private readonly listeners = new Set<(status: RoamStatus) => void>();
  private reported: string;
  /** The fraction that was last drawn: pointers aim at what is on screen. */
  private fraction = 1;

  constructor(private readonly options: RoamOptions) {
    const { world, spawn } = options.site;
    this.walker = new Walker(world, spawn.position, spawn.heading);
    this.cameras = new Cameras(options.site, this.walker, () => this.aspect());
    this.cameras.specs = options.cameras ?? [];
    this.cameras.visitor.reset(spawn);
    this.cameras.choose(options.camera ?? FIRST_PERSON);
    this.pilot = new Pilot(this.walker, this.cameras);
    const movables = options.movables ?? { list: () => [], move: () => undefined };
    this.handling = new Handling(world, movables, () => this.view());
    this.handling.surfaces.water = options.water ?? [];
    this.reported = JSON.stringify(this.status);
    if (options.onChange) this.listeners.add(options.onChange);
  }

  get status(): RoamStatus {
    const { hovered, selected, dragging } = this.handling;
    return { camera: this.cameras.id, hovered, selected, dragging, goal: this.pilot.goal };
  }

  /** One fixed step: intent, walker, cameras, then whatever is held. */
  step(): void {
    const intent = readIntents(this.sources);
    const isDragging = this.handling.dragging !== undefined;
    if (isSteering(intent)) this.onSteering.tell();
    if (intent.turn !== 0 || intent.tilt !== 0) this.pilot.leaveView();
    steerView(this.cameras, intent);
    steerSelected(this.handling, this.cameras, intent);
    this.walker.step(this.pilot.command(intent, isDragging));
    this.cameras.step(isDragging);
    this.handling.step();
    this.report();
  }

  /** The camera to draw with, a fraction of the way from the previous step to the latest. */
  pose(fraction: number): CameraPose {
    this.fraction = fraction;
    return this.fittedPose();
  }

  /** The camera as last drawn, with the size of its canvas. */
  view(): View {
    const { width, height } = this.options.viewport();
    return { pose: this.fittedPose(), width, height };
  }

  /** Whether the camera is far enough from the visitor for their avatar to be drawn. */
  showsAvatar(fraction: number): boolean {
    return this.cameras.distanceToHead(this.cameras.pose(fraction), fraction) > AVATAR_CLEARANCE;
  }

  /** Where a point shows, in CSS pixels, or null when it is out of view or behind a wall. */
  screenOf(point: Vec3): Pixel | null {
    return visiblePixel(this.options.site.world, this.view(), point) ?? null;
  }

  /** Moves to "first-person", "third-person", "overhead" or a scene camera. */
  setCamera(id: string, { cut = this.options.reducedMotion?.() } = {}): void {
    this.cameras.choose(id, cut ? undefined : this.cameras.pose(this.fraction));
    this.report();
  }

  /** Cuts to a camera of the caller's own, until another is chosen. */
  direct(id: string, rig: CameraRig): void {
    this.cameras.choose(id, undefined, rig);
    this.report();
  }

  /** A click or a tap on nothing movable. Unless a handler takes it, the visitor walks there. */
  tap(pixel: Pixel): void {
    this.select(undefined);
    if ([...this.tapHandlers].some((handler) => handler(pixel))) return;
    const ray = pixelToRay(this.view(), pixel);
    const feet = this.walker.current.position;
    const goal = findTapGoal(this.handling.surfaces, this.navMesh, feet, ray);
    if (goal?.route) this.follow(goal.route, { hurry: true });
    else if (goal) this.onNoWay.tell(goal.point);
  }

  /** For devices with no pointer: selects what is in the middle of the view, or else taps there. */
  useAhead(): void {
    const { width, height } = this.options.viewport();
    const middle: Pixel = [width / 2, height / 2];
    const id = this.handling.thingAt(middle);
    if (id !== undefined) this.select(id === this.handling.selected ? undefined : id);
    else if (!this.activate?.()) this.tap(middle);
  }

  /** Turns the view by some degrees, leftwards and upwards. */
  look(turn: Gaze): void {
    this.pilot.leaveView();
    this.cameras.look(turn);
  }

  /**
   * Sets off along a route to a position, until it is reached or the visitor steers. Returns false,
   * and changes nothing, where there is no route or no `navMesh` yet.
   */
  walkTo(position: Vec3): boolean {
    const route = this.navMesh?.route(this.walker.current.position, position);
    if (route) this.follow(route);
    return route !== undefined;
  }

  /** Sets off along a route's corners. */
  follow(route: Vec3[], { hurry = false } = {}): void {
    this.pilot.setOff(new Journey(this.navMesh, route, hurry));
    this.report();
  }

  /** Puts the visitor on the nearest place to stand. A heading turns the view too. */
  teleport(position: Vec3, heading?: number): void {
    const gaze = heading === undefined ? undefined : { heading, pitch: 0 };
    this.place(this.options.site.standingPoint(position), gaze);
  }

  /** Takes the visitor, at their own wish, back to the start and to their own view. */
  returnToSpawn(): void {
    const { spawn } = this.options.site;
    this.onSteering.tell();
    this.place(spawn.position, spawn);
    if (this.cameras.id !== this.cameras.visitorView) this.setCamera(this.cameras.visitorView);
  }

  /** As at the start: at the spawn, with nothing in hand, and a cut to the given camera. */
  reset(camera: string): void {
    const { spawn } = this.options.site;
    this.handling.reset();
    this.cameras.visitor.resetZoom();
    this.cameras.choose(FIRST_PERSON);
    this.place(spawn.position, spawn);
    this.setCamera(camera, { cut: true });
  }

  /** Selects a movable thing, as from a list, or nothing. */
  select(id: string | undefined): void {
    this.handling.selected = id;
    this.report();
  }

  /** Calls a listener whenever `status` has changed, until the signal aborts. */
  watch(listener: (status: RoamStatus) => void, signal: AbortSignal): void {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** Tells the listeners if `status` has changed. For whoever drives `handling` directly. */
  report(): void {
    const { status } = this;
    const text = JSON.stringify(status);
    if (text === this.reported) return;
    this.reported = text;
    for (const listener of this.listeners) listener(status);
  }

  private place(position: Vec3, gaze?: Gaze): void {
    this.walker.place(position, gaze?.heading);
    this.cameras.visitor.reset(gaze ?? this.cameras.visitor.gaze);
    this.pilot.halt();
    this.report();
  }

  private aspect(): number {
    const { width, height } = this.options.viewport();
    return width > 0 && height > 0 ? width / height : 1;
  }

  /** The camera as last drawn, made to take in enough across an upright screen. */
  private fittedPose(): CameraPose {
    return magnify(this.cameras.pose(this.fraction), Math.min(this.aspect() / SLIMMEST_VIEW, 1));
  }
}
