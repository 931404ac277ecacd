import { STEP_SECONDS } from "../core/clock";
import type { Vec3 } from "../core/geometry";
import { lerp, smoothstep } from "../core/scalar";
import { distance, level, levelDistance, scale, subtract, unit } from "../core/vector";
import type { NavMesh } from "../navigation/navmesh";

/** A corner is passed, and the goal is reached, within these many metres. */
const CORNER_RADIUS = 0.12;
const GOAL_RADIUS = 0.03;
/** Metres a second squared with which the walker slows for the goal. */
const BRAKING = 6;
/** Getting no nearer by this many metres in this many seconds is being stuck. */
const LEAST_PROGRESS = 0.05;
const PATIENCE_SECONDS = 0.7;
const MOST_NEW_ROUTES = 3;
/** The pace rises to this many metres a second as the goal lies between these many metres away. */
const HURRY = { speed: 3.2, from: 5, to: 12 };

/** A walk along a route. Where the walker is held up it finds a new route, and in the end gives up. */
export class Journey {
  readonly goal: Vec3;

  private corners: Vec3[];
  private nearest = Infinity;
  private stuckSeconds = 0;
  private newRoutes = 0;

  constructor(
    private readonly navMesh: NavMesh | undefined,
    route: Vec3[],
    /** Whether the pace picks up while the goal is far. */
    private readonly hurries = false,
  ) {
    this.corners = [...route];
    this.goal = route[route.length - 1];
  }

  /** The level velocity for the next step, or undefined when the journey is over. */
  step(feet: Vec3, speed: number): Vec3 | undefined {
    if (this.stuckSeconds > PATIENCE_SECONDS) this.reroute(feet);
    while (this.corners.length > 0 && this.hasReachedCorner(feet)) {
      this.corners.shift();
      this.nearest = Infinity;
    }
    const corner = this.corners.at(0);
    if (!corner) return undefined;

    const gap = levelDistance(feet, corner);
    this.stuckSeconds += STEP_SECONDS;
    if (gap < this.nearest - LEAST_PROGRESS) {
      this.nearest = gap;
      this.stuckSeconds = 0;
    }
    const haste = this.hurries ? smoothstep(HURRY.from, HURRY.to, distance(feet, this.goal)) : 0;
    const pace = lerp(speed, Math.max(speed, HURRY.speed), haste);
    const stoppable = this.corners.length === 1 ? Math.sqrt(2 * BRAKING * gap) : Infinity;
    return scale(unit(level(subtract(corner, feet))), Math.min(pace, stoppable));
  }

  private hasReachedCorner(feet: Vec3): boolean {
    const radius = this.corners.length === 1 ? GOAL_RADIUS : CORNER_RADIUS;
    return levelDistance(feet, this.corners[0]) < radius;
  }

  private reroute(feet: Vec3): void {
    this.newRoutes += 1;
    const route = this.newRoutes <= MOST_NEW_ROUTES && this.navMesh?.route(feet, this.goal);
    this.corners = route || [];
    this.nearest = Infinity;
  }
}
