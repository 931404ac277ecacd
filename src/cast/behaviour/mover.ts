import { STEP_SECONDS } from "../../core/clock";
import { directionToHeading, wrapDegrees, type Vec3 } from "../../core/geometry";
import { clamp, easeFraction, lerp } from "../../core/scalar";
import {
  add,
  addScaled,
  levelDistance,
  scale,
  subtract,
  unit,
  type Vector,
} from "../../core/vector";
import type { Agent } from "../../navigation/agent";
import { probe } from "../animation/foothold";
import type { Body, Ground } from "../body";

const TURN_HALF_LIFE = 0.1;
/** Degrees a second. */
const FASTEST_TURN = 240;
/** Slower than this share of its pace, a body is being nudged, and does not turn for it. */
const NUDGED = 0.25;
const STAIR_HALF_LIFE = 0.06;
/** Ground that rises or falls by 1 in 1 takes this much longer to cross. */
const STAIR_DELAY = 1.2;
const STEEPNESS_HALF_LIFE = 0.25;
/** Pace changes in this many steps, so that the agent is seldom told. */
const PACE_STEPS = 20;
/** A body with no route stops this many metres short of a wall, felt at this height. */
const WALL_GAP = 0.3;
const KNEE_HEIGHT = 0.45;

/** Moves a character's body: among the others on the navmesh if it has an agent, else directly. */
export class Mover {
  readonly body: Body;
  /** The heading to turn to while it stands. Default: it keeps the one that it has. */
  facing: number | undefined;
  private corners: Vector[] = [];
  /** Rise or fall over run, lately. */
  private steepness = 0;
  /** The share of its speed that the ground allows. */
  private pace = 1;

  /** @param speed Metres a second. */
  constructor(
    position: Vec3,
    heading: number,
    public speed: number,
    private readonly ground?: Ground,
    public agent?: Agent,
  ) {
    const feet = agent?.position() ?? [...position];
    this.body = {
      position: feet,
      smoothHeight: feet[1],
      heading,
      velocity: [0, 0, 0],
      grounded: true,
    };
  }

  /** Whether others steer round it by themselves. Otherwise it must be made an obstacle. */
  get isInCrowd(): boolean {
    return this.agent !== undefined;
  }

  get isWalking(): boolean {
    return this.corners.length > 0 || this.agent?.status === "walking";
  }

  /** Metres a second. */
  setSpeed(speed: number): void {
    this.speed = speed;
    if (this.agent) this.agent.speed = speed * this.pace;
  }

  halt(): void {
    this.corners = [];
    this.agent?.stop();
  }

  /** Stands it somewhere at once. */
  place(position: Vec3, heading: number): void {
    this.halt();
    this.agent?.teleport(position);
    const feet = this.agent?.position() ?? [...position];
    Object.assign(this.body, { position: feet, smoothHeight: feet[1], heading });
  }

  /** Sets off, in a straight line if it has no agent. Returns false where there is no route. */
  goTo(goal: Vec3): boolean {
    if (this.agent) return this.agent.goTo(goal);
    this.follow([goal]);
    return true;
  }

  /** Turns to a point while it stands or, with none, stays as it is. */
  faceTowards(point: Vector | undefined): void {
    const [x, , z] = this.body.position;
    this.facing = point && directionToHeading(point[0] - x, point[2] - z);
  }

  /** Walks through these points, whoever is in the way. */
  follow(corners: readonly Vector[]): void {
    this.corners = [...corners];
  }

  /** Shifts the body without walking, as a clip's own travel does, unless a wall or a drop is there. */
  carry(offset: Vector): void {
    const { body, ground } = this;
    const to = add(body.position, offset);
    if (!this.canWalk(body.position, to)) return;
    body.position = [to[0], probe(ground, to)?.point[1] ?? to[1], to[2]];
  }

  /** Whether a short, straight walk meets no wall and ends on a floor. */
  canWalk(from: Vector, to: Vector): boolean {
    const { ground } = this;
    if (!ground) return true;
    const beyond = addScaled(to, unit(subtract(to, from)), WALL_GAP);
    const [start, end] = [from, beyond].map((place) => add(place, [0, KNEE_HEIGHT, 0]));
    return probe(ground, to) !== undefined && ground.isClear(start, end);
  }

  step(): void {
    const { body, agent } = this;
    const from = body.position;
    const isSteered = agent !== undefined && this.corners.length === 0;
    body.position = isSteered ? agent.position() : this.alongCorners();
    if (!isSteered) agent?.teleport(body.position);
    const [x, , z] = scale(subtract(body.position, from), 1 / STEP_SECONDS);
    body.velocity = [x, 0, z];
    const ease = easeFraction(STAIR_HALF_LIFE, STEP_SECONDS);
    const climb = (body.position[1] - (body.smoothHeight ?? from[1])) * ease;
    body.smoothHeight = (body.smoothHeight ?? from[1]) + climb;
    this.slowOnStairs(Math.abs(climb) / (this.speed * this.pace * STEP_SECONDS));

    const isUnderWay = this.isWalking && x * x + z * z > (this.speed * NUDGED) ** 2;
    const wanted = isUnderWay ? directionToHeading(x, z) : this.facing;
    if (wanted === undefined) return;
    const turn = wrapDegrees(wanted - body.heading) * easeFraction(TURN_HALF_LIFE, STEP_SECONDS);
    const most = FASTEST_TURN * STEP_SECONDS;
    body.heading = wrapDegrees(body.heading + clamp(turn, -most, most));
  }

  private slowOnStairs(steepness: number): void {
    const ease = easeFraction(STEEPNESS_HALF_LIFE, STEP_SECONDS);
    this.steepness = lerp(this.steepness, Math.min(steepness, 1), ease);
    const pace = 1 / (1 + this.steepness * STAIR_DELAY);
    const rounded = Math.round(pace * PACE_STEPS) / PACE_STEPS;
    if (rounded === this.pace) return;
    this.pace = rounded;
    if (this.agent) this.agent.speed = this.speed * this.pace;
  }

  private alongCorners(): Vec3 {
    const { position } = this.body;
    const corner = this.corners.at(0);
    if (!corner) return position;
    const left = levelDistance(position, corner);
    const travel = Math.min(left, this.speed * this.pace * STEP_SECONDS);
    if (travel === left) this.corners.shift();
    const [x, y, z] = addScaled(position, subtract(corner, position), travel / (left || 1));
    return [x, probe(this.ground, [x, position[1], z])?.point[1] ?? y, z];
  }
}
