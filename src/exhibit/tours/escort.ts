import type { Lead } from "../../cast/behaviour/lead";
import { directionToHeading, type Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import { distance, raise, subtract } from "../../core/vector";
import { EYE_HEIGHT } from "../../navigation/body";
import type { NavMesh } from "../../navigation/navmesh";
import { Journey } from "../../roam/journey";
import { WALK_SPEED } from "../../roam/walker";
import { Polyline } from "../curve";
import { stepsIn } from "../timing";
import { feetOf, type World } from "../world";
import type { Stop } from "./itinerary";

/** Metres between the visitor and the guide, as they would walk. */
const GAP = { kept: 2.4, together: 4, waiting: 6.5, lost: 14 };
/** Metres a second for each metre that the visitor has fallen behind. */
const CATCHING_UP = 1.6;
const LEAST_SPEED = 0.15;
const STEPS_BETWEEN_ROUTES = stepsIn(0.25);
/** A visitor whom the tour cannot bring to the guide for this long is put there. */
const PATIENCE_STEPS = stepsIn(4);
const LEAST_PROGRESS = 0.1;
const TURNING_STEPS = stepsIn(1.5);
const FLOOR_REACH = 8;

/** The walking of a led tour: the guide goes ahead and waits, and the visitor is brought along. */
export class Escort {
  private goal?: Vec3;
  private sight?: Vec3;
  private journey?: Journey;
  private gap = Infinity;
  /** False once the visitor has chosen to walk for themselves. */
  private isCarrying = false;
  private progress = { at: [0, 0, 0] as Vec3, steps: 0 };
  private stepsStanding = 0;
  private steps = 0;

  constructor(
    private readonly guide: Lead,
    private readonly navMesh: NavMesh,
    private readonly world: Pick<World, "roam" | "site" | "reducedMotion">,
  ) {
    world.roam.pilot.escort = () => this.velocity();
  }

  /** Both are at the stop. */
  get hasArrived(): boolean {
    return this.goal === undefined && this.gap < GAP.together;
  }

  /** The visitor has gone their own way. */
  get isLost(): boolean {
    return !this.isCarrying && this.gap > GAP.lost;
  }

  setOff({ position, view }: Stop): void {
    const under = view && this.world.site.world.groundBelow(view.position)?.point;
    this.goal = position ?? (view && this.navMesh.nearest(under ?? view.position, FLOOR_REACH));
    this.sight = view?.target;
    this.isCarrying = true;
    this.steps = this.stepsStanding = 0;
    this.progress = { at: feetOf(this.world), steps: 0 };
    this.gap = Infinity;
    this.guide.halt();
  }

  /** The visitor walks for themselves until the next stop. */
  letGo(): void {
    this.isCarrying = false;
  }

  halt(): void {
    this.letGo();
    this.guide.halt();
  }

  /** The guide points at what the stop's camera looks at. */
  present(): void {
    if (this.sight) this.guide.pointAt(this.sight);
  }

  step(): void {
    if (this.steps++ % STEPS_BETWEEN_ROUTES === 0) this.measureGap();
    if (this.isCarrying && this.world.reducedMotion()) this.cutAlong();
    else if (this.isCarrying) this.bringAlong();
    const { guide, goal, gap } = this;
    if (!goal) return;
    if (guide.hasArrived) this.goal = undefined;
    else if (gap > GAP.waiting) guide.halt();
    else if (gap < GAP.together && !guide.isWalking) guide.walkTo(goal);
  }

  dispose(): void {
    this.world.roam.pilot.escort = undefined;
    this.guide.dismiss();
  }

  private measureGap(): void {
    const [feet, { position }] = [feetOf(this.world), this.guide];
    const route = this.navMesh.route(feet, position);
    this.journey = route && new Journey(this.navMesh, route);
    this.gap = route ? new Polyline(route).length : distance(feet, position);
  }

  private velocity(): Vec3 | undefined {
    if (!this.isCarrying || this.world.reducedMotion()) return undefined;
    const feet = feetOf(this.world);
    // The route is measured seldom. Where it is straight, the gap of this very step is smoother.
    const direct = distance(feet, this.guide.position);
    const gap = this.gap < direct + 1 ? direct : this.gap;
    const speed = clamp((gap - GAP.kept) * CATCHING_UP, 0, WALK_SPEED);
    return speed > LEAST_SPEED ? this.journey?.step(feet, speed) : undefined;
  }

  private bringAlong(): void {
    const { roam, site } = this.world;
    const feet = feetOf(this.world);
    const isHeldUp = this.gap >= GAP.together && distance(feet, this.progress.at) < LEAST_PROGRESS;
    if (isHeldUp) this.progress.steps++;
    else this.progress = { at: feet, steps: 0 };
    if (this.progress.steps > PATIENCE_STEPS) return this.joinGuide();

    this.stepsStanding = this.goal || this.gap >= GAP.together ? 0 : this.stepsStanding + 1;
    if (this.stepsStanding > TURNING_STEPS) return;
    const { position } = this.guide;
    const isInSight = site.world.isClear(raise(feet, EYE_HEIGHT), raise(position, EYE_HEIGHT));
    const [x, , z] = isInSight ? subtract(position, feet) : roam.walker.current.velocity;
    if (x !== 0 || z !== 0) roam.cameras.visitor.turnTowards(directionToHeading(x, z));
  }

  /** Under reduced motion the view stays still, and cuts to the guide whenever they have gone far. */
  private cutAlong(): void {
    const farthest = this.guide.isWalking ? GAP.waiting : GAP.together;
    if (this.gap >= farthest) this.joinGuide();
  }

  private joinGuide(): void {
    const { position } = this.guide;
    const beside = this.guide.placeBeside();
    const [x, , z] = subtract(position, beside);
    this.world.roam.teleport(beside, directionToHeading(x, z));
    this.progress.steps = 0;
    this.measureGap();
  }
}
