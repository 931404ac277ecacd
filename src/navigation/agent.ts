import type { CrowdAgent } from "recast-navigation";
import type { Vec3 } from "../core/geometry";
import { distance, length, level, levelDistance, mix, scale, subtract } from "../core/vector";
import { STEP_HEIGHT } from "./body";
import { fromDetour, toDetour } from "./detour-vector";

/** What an agent asks of the navmesh that it walks. */
export interface Ground {
  nearest(position: Vec3): Vec3 | undefined;
  destination(from: Vec3, to: Vec3, reach?: number): Vec3 | undefined;
  onGround(point: Vec3): Vec3;
}

/** `blocked`: it gave up on a goal that others stand on or in the way of. */
type AgentStatus = "standing" | "walking" | "arrived" | "blocked";

/** A goal is reached within this many metres. */
const GOAL_RADIUS = 0.2;
/** A goal inside a wall or under a table is taken for the floor within this many metres of it. */
const GOAL_REACH = 1;
/** Covering less than half a metre in this many seconds at 1 m/s is being blocked. */
const PATIENCE_SECONDS = 4;
const LEAST_PROGRESS = 0.5;

/** One body of a crowd. */
export class Agent {
  status: AgentStatus = "standing";
  /** Level metres a second really covered. */
  velocity: Vec3 = [0, 0, 0];

  /** The feet at the crowd's previous tick and at its latest. */
  private from: Vec3;
  private to: Vec3;
  private goal?: Vec3;
  private wasGoalInSight = false;
  private progress: { at: Vec3; seconds: number };

  /** @param tickFraction How far between the crowd's ticks a fraction of the latest step is. */
  constructor(
    private readonly body: CrowdAgent,
    private readonly ground: Ground,
    private readonly tickFraction: (stepFraction: number) => number,
  ) {
    this.from = this.to = ground.onGround(fromDetour(body.position()));
    this.progress = { at: this.to, seconds: 0 };
  }

  /** Metres a second. */
  get speed(): number {
    return this.body.maxSpeed;
  }

  set speed(speed: number) {
    this.body.maxSpeed = speed;
  }

  /** The feet, on the ground, a fraction of the way from the previous step to the latest. */
  position(fraction = 1): Vec3 {
    return mix(this.from, this.to, this.tickFraction(fraction));
  }

  /** Sets off for a position. Returns false, and changes nothing, where there is no route. */
  goTo(position: Vec3): boolean {
    const goal = this.ground.destination(this.to, position, GOAL_REACH);
    if (!goal || !this.body.requestMoveTarget(toDetour(goal))) return false;
    this.goal = goal;
    this.status = "walking";
    this.progress = { at: this.to, seconds: 0 };
    return true;
  }

  /** For the crowd: looks for the way again, since what is in it has changed. */
  reroute(): void {
    if (this.goal) this.body.requestMoveTarget(toDetour(this.goal));
  }

  stop(): void {
    this.finish("standing");
  }

  /** Returns false, and changes nothing, where there is no floor near the position. */
  teleport(position: Vec3): boolean {
    const feet = this.ground.nearest(position);
    if (!feet) return false;
    this.body.teleport(toDetour(feet));
    this.from = this.to = feet;
    this.stop();
    return true;
  }

  /** For the crowd: takes up where Detour has moved the body in a tick of some seconds. */
  catchUp(seconds: number): void {
    const moved = fromDetour(this.body.position());
    this.from = this.to;
    if (levelDistance(moved, this.from) > 0) this.to = this.ground.onGround(moved);
    this.velocity = scale(level(subtract(this.to, this.from)), 1 / seconds);
    if (!this.goal) return;

    this.progress.seconds += seconds * Math.min(this.speed, 1);
    // With the goal straight ahead, circling whatever stands on it is no progress.
    const isInSight = this.body.raw.ncorners === 1;
    const gained = isInSight
      ? distance(this.progress.at, this.goal) - distance(this.to, this.goal)
      : distance(this.to, this.progress.at);
    if (gained > LEAST_PROGRESS || isInSight !== this.wasGoalInSight) {
      this.progress = { at: this.to, seconds: 0 };
    }
    this.wasGoalInSight = isInSight;
    const radius = Math.max(GOAL_RADIUS, length(this.velocity) * seconds);
    const isOnItsStorey = Math.abs(this.to[1] - this.goal[1]) < 2 * STEP_HEIGHT;
    if (isOnItsStorey && levelDistance(this.to, this.goal) < radius) this.finish("arrived");
    else if (this.progress.seconds > PATIENCE_SECONDS) this.finish("blocked");
  }

  private finish(status: AgentStatus): void {
    this.body.resetMoveTarget();
    this.goal = undefined;
    this.status = status;
  }
}
