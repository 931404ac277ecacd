import {
  type CrowdAgent,
  Crowd as DetourCrowd,
  type NavMesh as DetourMesh,
} from "recast-navigation";
import { STEP_SECONDS } from "../core/clock";
import { EmberwalkError } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { Agent, type Ground } from "./agent";
import { BODY_HEIGHT } from "./body";
import { toDetour } from "./detour-vector";
import { Roadblocks } from "./roadblocks";

interface AgentOptions {
  /** Metres that others keep from its middle. Default 0.3. */
  radius?: number;
  /** Metres a second. Default 1.2. */
  speed?: number;
}

/** Something that agents walk round and cannot push: the visitor, a fire, a standing figure. */
export interface Obstacle {
  /** Its foot. */
  position: Vec3;
  /** Metres, up to about 2. */
  radius: number;
  /** Metres a second, so that agents step aside in time. Default: at rest. */
  velocity?: Vec3;
}

/** Steering runs 15 times a second, and positions are interpolated between. */
const STEPS_PER_TICK = 4;
const TICK_SECONDS = STEPS_PER_TICK * STEP_SECONDS;

/** There is room for this many obstacles, and for one more in the place of each missing agent. */
const SPARE_OBSTACLES = 256;
/** Sizes the grid in which Detour finds neighbours, in metres. */
const TYPICAL_RADIUS = 0.6;
/** Metres at which an agent notices others. */
const AWARENESS = 3;
/** Metres a second squared. */
const ACCELERATION = 5;

/** Detour's flags: anticipate turns, avoid others, and shorten the way by sight and by search. */
const STEERING = 1 | 2 | 8 | 16;
/** Detour moves no agent in this state, but others still avoid it. */
const DETOUR_STATE_INVALID = 0;

/** Bodies that follow routes and steer round each other and round obstacles. */
export class Crowd {
  private readonly detour: DetourCrowd;
  private readonly bodies = new Map<Agent, CrowdAgent>();
  private readonly obstacles = new Map<string, CrowdAgent>();
  private readonly roadblocks: Roadblocks;
  private stepsSinceTick = STEPS_PER_TICK;
  private disposed = false;

  /** Made by `NavMesh.createCrowd`. */
  constructor(
    mesh: DetourMesh,
    private readonly ground: Ground,
    private readonly capacity: number,
    private readonly onDispose: () => void,
  ) {
    this.detour = new DetourCrowd(mesh, {
      maxAgents: capacity + SPARE_OBSTACLES,
      maxAgentRadius: TYPICAL_RADIUS,
    });
    this.roadblocks = new Roadblocks(mesh, this.detour);
  }

  /** Adds an agent at the nearest walkable point. Undefined where there is none within 2 m. */
  add(position: Vec3, { radius = 0.3, speed = 1.2 }: AgentOptions = {}): Agent | undefined {
    if (this.bodies.size >= this.capacity) {
      throw new EmberwalkError({
        message: `The crowd is full: it was made for ${this.capacity}.`,
        hint: "Remove someone first, or make a larger crowd.",
      });
    }
    const feet = this.ground.nearest(position);
    if (!feet) return undefined;
    const body = this.detour.addAgent(toDetour(feet), {
      radius,
      height: BODY_HEIGHT,
      maxSpeed: speed,
      maxAcceleration: ACCELERATION,
      collisionQueryRange: AWARENESS,
      pathOptimizationRange: 3 * AWARENESS,
      updateFlags: STEERING,
    });
    const agent = new Agent(body, this.ground, (fraction) =>
      Math.min((this.stepsSinceTick - 1 + fraction) / STEPS_PER_TICK, 1),
    );
    this.bodies.set(agent, body);
    return agent;
  }

  remove(agent: Agent): void {
    const body = this.bodies.get(agent);
    if (body) this.detour.removeAgent(body);
    this.bodies.delete(agent);
  }

  /** Adds an obstacle, or moves the one that has this id. One that finds no room is ignored. */
  setObstacle(id: string, { position, radius, velocity = [0, 0, 0] }: Obstacle): void {
    let body = this.obstacles.get(id);
    if (!body) {
      const room = this.capacity + SPARE_OBSTACLES - this.bodies.size - this.obstacles.size;
      if (this.disposed || room <= 0) return;
      body = this.detour.addAgent(toDetour(position), { radius, height: BODY_HEIGHT });
      body.raw.set_state(DETOUR_STATE_INVALID);
      this.obstacles.set(id, body);
    }
    body.radius = radius;
    for (let axis = 0; axis < 3; axis++) {
      body.raw.set_npos(axis, position[axis]);
      body.raw.set_vel(axis, velocity[axis]);
      body.raw.set_dvel(axis, velocity[axis]);
    }
  }

  removeObstacle(id: string): void {
    const body = this.obstacles.get(id);
    if (body) this.detour.removeAgent(body);
    this.obstacles.delete(id);
  }

  /** Says which obstacles will stay a while. Where one closes a way, routes take another. */
  routeRound(obstacles: ReadonlyMap<string, Obstacle>): void {
    if (this.disposed || !this.roadblocks.update(obstacles)) return;
    for (const agent of this.bodies.keys()) agent.reroute();
  }

  /** One fixed step. */
  step(): void {
    if (this.stepsSinceTick < STEPS_PER_TICK) {
      this.stepsSinceTick += 1;
    } else if (this.bodies.size > 0) {
      this.stepsSinceTick = 1;
      this.detour.update(TICK_SECONDS);
      for (const agent of this.bodies.keys()) agent.catchUp(TICK_SECONDS);
    }
  }

  /** Its agents must not be used afterwards. */
  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    this.roadblocks.update(new Map());
    this.bodies.clear();
    this.obstacles.clear();
    this.detour.destroy();
    this.onDispose();
  }
}
