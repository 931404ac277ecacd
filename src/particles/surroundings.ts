import { vec3 } from "gl-matrix";
import { STEP_SECONDS } from "../core/clock";
import { EmberwalkError } from "../core/error";
import type { Vec3 } from "../core/geometry";
import { parseOrRefuse } from "../core/parse-or-refuse";
import { bakeField, type Environment } from "./collision/bake";
import { windSchema, type Wind } from "./definition/wind-schema";
import { Frustum, type Viewer } from "./directing/viewer";
import type { Stock } from "./stock";
import { World } from "./world";

export interface Visitor {
  /** The feet. */
  position: Vec3;
  /** In m/s. Default: standing still. */
  velocity?: Vec3;
  /** In metres. Default 1.7. */
  height?: number;
}

const DEFAULT_VISITOR_HEIGHT = 1.7;
/** A visitor who goes faster, as in a teleport, pushes no harder. In m/s. */
const FASTEST_VISITOR = 120;
/** Waves whose lengths share no factor, so the gusts never play again. In radians a second. */
const [SLOW_GUST, QUICK_GUST, SLOW_VEER, QUICK_VEER] = [0.53, 1.71, 0.31, 1.13];
/** The wind veers by this share of what its speed changes by. */
const VEER = 0.4;

/** What the scene tells the particles about itself: wind, visitor, views and environment. */
export class Surroundings {
  readonly world: World;
  readonly views: Frustum[] = [];
  /** The strongest that the wind gets, in m/s. */
  strongestWind = 0;
  private readonly meanWind: Vec3 = [0, 0, 0];
  private gusts = 0;
  private bakes = 0;

  constructor(stock: Stock) {
    this.world = new World(stock);
  }

  setWind(wind: Wind): void {
    const { velocity, gusts } = parseOrRefuse(windSchema, wind, "wind");
    vec3.copy(this.meanWind, velocity);
    this.gusts = gusts;
    this.strongestWind = vec3.length(velocity) * (1 + gusts);
  }

  setVisitor(visitor: Visitor | undefined): void {
    const { world } = this;
    world.visitorHeight = 0;
    if (!visitor) return;
    const { position, velocity, height = DEFAULT_VISITOR_HEIGHT } = visitor;
    const speed = velocity ? vec3.length(velocity) : 0;
    // This runs in every step, so it is spared a schema.
    if (!Number.isFinite(vec3.length(position) + speed + height)) {
      const message = "Its position, velocity and height must be finite numbers.";
      throw new EmberwalkError({ field: "visitor", message });
    }
    world.visitorHeight = height;
    world.visitorSpeed = Math.min(speed, FASTEST_VISITOR);
    vec3.copy(world.visitorFeet, position);
  }

  setViewers(viewers: readonly Viewer[]): void {
    const { views, world } = this;
    views.length = viewers.length;
    viewers.forEach((viewer, index) => (views[index] ??= new Frustum()).set(viewer));
    // What leaves one of several views may still be in another.
    if (views.length === 1) world.viewPlanes.set(views[0].planes);
    else world.viewPlanes.fill(0);
  }

  /** The latest call wins, whichever bake finishes last. */
  async setEnvironment(environment: Environment): Promise<void> {
    const bake = ++this.bakes;
    const field = await bakeField(environment);
    if (bake === this.bakes) this.world.field = field;
  }

  /** Brings the world to the start of a step. */
  advance(steps: number): void {
    const { world, meanWind, gusts } = this;
    const time = steps * STEP_SECONDS;
    const surge = 1 + (gusts * (2 * Math.sin(time * SLOW_GUST) + Math.sin(time * QUICK_GUST))) / 3;
    const veer =
      (gusts * VEER * (2 * Math.sin(time * SLOW_VEER) + Math.sin(time * QUICK_VEER))) / 3;
    world.step = steps | 0;
    world.wind[0] = meanWind[0] * surge + meanWind[2] * veer;
    world.wind[1] = meanWind[1] * surge;
    world.wind[2] = meanWind[2] * surge - meanWind[0] * veer;
  }

  dispose(): void {
    this.bakes++;
    this.world.field = undefined;
  }
}
