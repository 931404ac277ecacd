import { STEP_SECONDS } from "../../core/clock";
import { headingToDirection, type Vec3 } from "../../core/geometry";
import { addScaled, levelDistance, type Vector } from "../../core/vector";
import type { Agent } from "../../navigation/agent";
import type { NavMesh } from "../../navigation/navmesh";
import type { Body } from "../body";
import type { Actor, Errand } from "./behaviour";

/** A place among those who steer round each other, for one who usually stands. */
export interface Pass {
  agent: Agent;
  giveBack(): void;
}

/** Metres a second for each metre of its height. */
const BRISK_PACE = 0.75;
const GOAL_REACH = 2;
const POINTING_SECONDS = 3.5;
/** Metres at which a visitor is put down beside it. */
const COMPANY = 2;
const WAYS_ROUND = [0, 45, -45, 90, -90, 135, -135, 180];

/** A character while it guides a tour. Once dismissed it walks home, and takes up its own ways. */
export class Lead implements Errand {
  isOver = false;
  /** It is at the last place that it was sent to, or as near as it can get. */
  hasArrived = false;
  pointingAt: Vec3 | undefined;

  private readonly ownAgent: Agent | undefined;
  private readonly ownSpeed: number;
  private goal?: Vec3;
  private pointingSeconds = 0;
  private isDismissed = false;

  /** @param height In metres. */
  constructor(
    private readonly actor: Actor,
    height: number,
    private readonly navMesh: NavMesh,
    private readonly pass?: Pass,
  ) {
    const { mover } = actor;
    this.ownAgent = mover.agent;
    this.ownSpeed = mover.speed;
    mover.halt();
    mover.agent ??= pass?.agent;
    mover.setSpeed(Math.max(mover.speed, height * BRISK_PACE));
  }

  get position(): Vec3 {
    return this.actor.mover.body.position;
  }

  get isWalking(): boolean {
    return this.goal !== undefined;
  }

  walkTo(goal: Vec3): void {
    const { mover } = this.actor;
    this.halt();
    this.goal = goal;
    if (!mover.agent?.goTo(goal)) this.pushThrough(goal);
  }

  halt(): void {
    this.actor.mover.halt();
    this.goal = this.pointingAt = undefined;
    this.hasArrived = false;
  }

  pointAt(target: Vec3): void {
    this.pointingAt = target;
    this.pointingSeconds = POINTING_SECONDS;
  }

  /** Somewhere near it for a visitor to stand: if there is room, in front of it or in its wake. */
  placeBeside(): Vec3 {
    const { position, heading } = this.actor.mover.body;
    const best = this.isWalking ? heading + 180 : heading;
    const places = WAYS_ROUND.map((turn) =>
      addScaled(position, headingToDirection(best + turn), COMPANY),
    );
    const isNear = (place: Vector): boolean => this.actor.mover.canWalk(position, place);
    return places.find(isNear) ?? position;
  }

  dismiss(): void {
    this.isDismissed = true;
    if (this.ownAgent) this.end();
    else this.walkTo(this.actor.home.position);
  }

  step(visitor: Body | undefined): void {
    const { mover } = this.actor;
    this.pointingSeconds -= STEP_SECONDS;
    if (this.pointingSeconds <= 0) this.pointingAt = undefined;
    if (mover.isWalking) return;
    if (!this.goal) return this.face(visitor);
    if (mover.agent?.status === "blocked") return this.pushThrough(this.goal);
    this.goal = undefined;
    this.hasArrived = true;
    if (this.isDismissed) this.end();
  }

  end(): void {
    if (this.isOver) return;
    const { mover, home } = this.actor;
    this.isOver = true;
    this.halt();
    mover.agent = this.ownAgent;
    mover.setSpeed(this.ownSpeed);
    mover.facing = this.ownAgent ? undefined : home.heading;
    this.pass?.giveBack();
  }

  /** Half way between the visitor and what it points at, so that it speaks to one of the other. */
  private face(visitor: Body | undefined): void {
    const { position, pointingAt } = this;
    const towards = (from: Vector, target: Vector): Vec3 =>
      addScaled(from, addScaled(target, position, -1), 1 / (levelDistance(target, position) || 1));
    const listener = visitor && towards(position, visitor.position);
    this.actor.mover.faceTowards(pointingAt ? towards(listener ?? position, pointingAt) : listener);
  }

  /** Where steering round others gets nowhere, as in a doorway, it keeps to the route and squeezes by. */
  private pushThrough(goal: Vec3): void {
    this.actor.mover.halt();
    this.actor.mover.follow(this.navMesh.route(this.position, goal, GOAL_REACH)?.slice(1) ?? []);
  }
}
