import { directionToHeading, type Vec3 } from "../core/geometry";
import { scale } from "../core/vector";
import type { NavMesh } from "../navigation/navmesh";
import type { Site } from "../navigation/site";
import { Listeners } from "../particles/listeners";
import { type CameraRig, Cameras, FIRST_PERSON } from "./cameras";
import { checkPlace } from "./check-place";
import { Handling, type Movables } from "./handling";
import { type Intent, type IntentSource, readIntents } from "./intent";
import { Journey } from "./journey";
import { visiblePixel } from "./picking";
import { type CameraPose, type Gaze, magnify, SLIMMEST_VIEW } from "./pose";
import { type Pixel, pixelToRay, type View } from "./projection";
import type { SceneCameraSpec } from "./scene-camera";
import { directionOf, steerSelected, steerView } from "./steering";
import type { WaterSurface } from "./surfaces";
import { findTapGoal } from "./tap-goal";
import { RUN_SPEED, WALK_SPEED, Walker } from "./walker";

export interface RoamOptions {
  site: Site;
  /** The size of the canvas in CSS pixels, asked whenever it is needed. */
  viewport: () => { width: number; height: number };
  /** In the order of the number keys. Default: none. */
  cameras?: readonly SceneCameraSpec[];
  /** The camera to start with. Default "first-person". */
  camera?: string;
  /** The vertical field of view of the visitor's cameras, in degrees. Default 60. */
  fov?: number;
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

/** The kinds of thing that a visitor does on purpose. */
export type InputKind = "move" | "look" | "tap" | "camera";

/** The visitor in one scene: their body, their cameras and their hands. It touches no DOM. */
export class Roam {
  readonly walker: Walker;
  readonly cameras: Cameras;
  readonly handling: Handling;
  /** The devices that move the visitor. */
  readonly sources = new Set<IntentSource>();
  /** Asked in turn about each tap. One that returns true has taken it, and nobody walks. */
  readonly tapHandlers = new Set<(pixel: Pixel) => boolean>();
  /** Asked first when a key or a button uses what is ahead. True if it found something to use. */
  activate?: () => boolean;
  /** Tells of the visitor's own input from any device, before it has its effect. */
  readonly onInput = new Listeners<InputKind>();
  /** Tells of a tapped point that no walk leads to. */
  readonly onNoWay = new Listeners<Vec3>();
  /** What `walkTo` finds routes on. It is built in the background, and handed over when done. */
  navMesh?: NavMesh;
  /** A velocity to walk with, asked each step in which the visitor neither steers nor has a goal. */
  escort?: () => Vec3 | undefined;

  private readonly listeners = new Set<(status: RoamStatus) => void>();
  private reported: string;
  /** The fraction that was last drawn: pointers aim at what is on screen. */
  private fraction = 1;
  /** Where "forward" led when the keys went down under a scene camera. */
  private heldHeading?: number;
  private journey?: Journey;
  /** The view turns with a journey until the visitor looks around for themselves. */
  private viewFollowsJourney = false;

  constructor(private readonly options: RoamOptions) {
    const { world, spawn } = options.site;
    this.walker = new Walker(world, spawn.position, spawn.heading);
    this.cameras = new Cameras(options.site, this.walker, () => this.aspect(), options.fov);
    this.cameras.specs = options.cameras ?? [];
    this.cameras.visitor.reset(spawn);
    this.cameras.choose(options.camera ?? FIRST_PERSON);
    const movables = options.movables ?? { list: () => [], move: () => undefined };
    this.handling = new Handling(world, movables, () => this.view());
    this.handling.surfaces.water = options.water ?? [];
    this.reported = JSON.stringify(this.status);
    if (options.onChange) this.listeners.add(options.onChange);
  }

  get status(): RoamStatus {
    const { hovered, selected, dragging } = this.handling;
    return { camera: this.cameras.id, hovered, selected, dragging, goal: this.journey?.goal };
  }

  /** One fixed step: intent, walker, cameras, then whatever is held. */
  step(): void {
    const intent = readIntents(this.sources);
    const isSteering = intent.forward !== 0 || intent.right !== 0 || intent.jump;
    if (isSteering) {
      this.onInput.tell("move");
      this.journey = undefined;
    }
    if (intent.turn !== 0 || intent.tilt !== 0) {
      this.onInput.tell("look");
      this.viewFollowsJourney = false;
    }
    steerView(this.cameras, intent);
    steerSelected(this.handling, this.cameras, intent);
    const steered = this.velocityOf(intent);
    const led = isSteering ? undefined : (this.followJourney(intent.run) ?? this.escort?.());
    const isFirstPerson = this.cameras.id === FIRST_PERSON;
    this.walker.step({
      velocity: led ?? steered,
      jump: intent.jump,
      heading: isFirstPerson ? this.cameras.heading : undefined,
    });
    this.cameras.step(this.handling.dragging !== undefined);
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

  /** `setCamera`, as the visitor's own choice. */
  chooseCamera(id: string): void {
    this.onInput.tell("camera");
    this.setCamera(id);
  }

  /** `look`, by the visitor's own hand. A magnified view turns less. */
  lookAround({ heading, pitch }: Gaze): void {
    this.onInput.tell("look");
    this.look({ heading: heading * this.cameras.turnRate, pitch: pitch * this.cameras.turnRate });
  }

  /** A click or a tap on nothing movable. Unless a handler takes it, the visitor walks there. */
  tap(pixel: Pixel): void {
    this.select(undefined);
    if ([...this.tapHandlers].some((handler) => handler(pixel))) return;
    const ray = pixelToRay(this.view(), pixel);
    const feet = this.walker.current.position;
    const goal = findTapGoal(this.handling.surfaces, this.navMesh, feet, ray);
    this.onInput.tell("tap");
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
    this.viewFollowsJourney = false;
    this.cameras.look(turn);
  }

  /**
   * Sets off along a route to a position, until it is reached or the visitor steers. Returns false,
   * and changes nothing, where there is no route or no `navMesh` yet.
   */
  walkTo(position: Vec3): boolean {
    checkPlace("walk", position);
    const route = this.navMesh?.route(this.walker.current.position, position);
    if (route) this.follow(route);
    return route !== undefined;
  }

  /** Sets off along a route's corners. */
  follow(route: Vec3[], { hurry = false } = {}): void {
    this.journey = new Journey(this.navMesh, route, hurry);
    this.viewFollowsJourney = true;
    this.report();
  }

  /** Puts the visitor on the nearest place to stand. A heading turns the view too. */
  teleport(position: Vec3, heading?: number): void {
    checkPlace("teleport", position, heading);
    const gaze = heading === undefined ? undefined : { heading, pitch: 0 };
    this.place(this.options.site.standingPoint(position), gaze);
  }

  /** Back to the start, seen through the visitor's own view. */
  returnToSpawn(): void {
    const { spawn } = this.options.site;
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
    this.heldHeading = undefined;
    this.journey = undefined;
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

  /** The velocity that the journey asks for, if one is under way. */
  private followJourney(run: boolean): Vec3 | undefined {
    const velocity = this.journey?.step(this.walker.current.position, run ? RUN_SPEED : WALK_SPEED);
    if (!velocity) this.journey = undefined;
    const turnsView = velocity && this.viewFollowsJourney && this.handling.dragging === undefined;
    if (turnsView) this.cameras.visitor.turnTowards(directionToHeading(velocity[0], velocity[2]));
    return velocity;
  }

  private velocityOf({ forward, right, run }: Intent): Vec3 {
    // A scene camera may turn by itself. While keys stay down the visitor keeps a straight line.
    const holds = this.cameras.id !== this.cameras.visitorView && (forward !== 0 || right !== 0);
    const heading = (holds ? this.heldHeading : undefined) ?? this.cameras.heading;
    this.heldHeading = forward !== 0 || right !== 0 ? heading : undefined;
    return scale(directionOf(heading, forward, right), run ? RUN_SPEED : WALK_SPEED);
  }
}
