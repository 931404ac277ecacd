import { vec3 } from "gl-matrix";
import { STEP_SECONDS, STEPS_PER_SECOND } from "../../core/clock";
import type { Vec3 } from "../../core/geometry";
import { hashText } from "../../core/random";
import { easeFraction } from "../../core/scalar";
import type { EffectPlan } from "../definition/plan";
import type { ResolvedLayer } from "../definition/resolve";
import type { EffectSettings } from "../definition/schema";
import type { PlacedEffectInfo, PlacedLayer } from "../placed-layer";
import type { BirthOrders } from "../storage/birth-orders";
import { RowState, type LayerParameters } from "../storage/layer-parameters";
import { vectorOf, type StepVector } from "../step-vector";
import { compileLayer } from "./compile-layer";
import { demandOf, type Demand } from "./demand";
import { Emitter, type EmitterStep } from "./emitter";
import { Pose } from "./pose";

/** A move of more than this in one step, in metres, is a teleport: 120 m/s. */
const LONGEST_DRAG = 2;
/** A burst at the very end still fires, however the sum of steps was rounded. In seconds. */
const END_SLACK = 1e-6;
const STILL = vectorOf();
const ACTIVITY_EASE = easeFraction(0.15, STEP_SECONDS);

export interface MoveOptions {
  /** Leave nothing along the way. Default: only for a move of over 2 m in a step. */
  teleport?: boolean;
  /** Spread the move over this long, such as the frame's length. Default: the next step. */
  seconds?: number;
}

/** A placed layer as the manager knows it. */
export interface RunningLayer extends PlacedLayer {
  readonly resolved: ResolvedLayer;
  readonly parameters: LayerParameters;
}

/** A layer that emits by itself. */
interface RunningSource {
  readonly emitter: Emitter;
  readonly demand: Demand;
  /** Multiplies its births before the budget has its say: intensity, area and distance. */
  wish: number;
}

/** One effect in the scene: where it is, its clock and its emitters. */
export class PlacedEffect implements PlacedEffectInfo {
  readonly layers: RunningLayer[];
  readonly sources: RunningSource[];
  pose: Pose;
  /** Its weight when the budget is shared out. */
  importance = NaN;
  emitting = true;
  /** It is to be freed once its last particle has died. */
  retiring = false;
  /** Its layers' parameters have changed, and the simulators have not been told. */
  changed = false;
  /** Steps since it was last moved, started, stopped or set. */
  calmSteps = 0;
  /** Steps since it last could emit. */
  idleSteps = 0;
  /** The fastest that it has lately been moved, in m/s. */
  speed = 0;

  /** Where the particles last saw it. `position` is where it is going. */
  private readonly origin: StepVector;
  private readonly step: EmitterStep = { start: 0, end: 0, from: vectorOf(), travel: vectorOf() };
  /** −1 for a teleport. */
  private stepsToArrive = 0;
  private moved = false;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly position: Vec3,
    public settings: EffectSettings,
    readonly plan: EffectPlan,
    rows: readonly number[],
    seed: number,
  ) {
    this.pose = new Pose(settings, plan.definition.sizing);
    this.origin = vectorOf(position);
    vec3.copy(this.step.from, position);
    this.layers = plan.layers.map((resolved, index) => {
      const { layer, traits } = resolved;
      const parameters = compileLayer(resolved, this.pose, rows, {
        row: rows[index],
        origin: this.origin,
        shift: this.step.travel,
        state: RowState.awake,
        salt: hashText(id, seed + index) | 0,
        mesh: plan.meshes[index],
      });
      return {
        row: rows[index],
        name: layer.name,
        effect: this,
        definition: layer,
        look: layer.look,
        traits,
        resolved,
        parameters,
        scale: 1,
        timeScale: 1,
        origin: [0, 0, 0],
        activity: 0,
      };
    });
    this.sources = plan.sources.map((source) => {
      const layer = this.layers[source.layer];
      const emitter = new Emitter(layer.resolved.layer, layer.parameters);
      return { emitter, demand: demandOf(plan, source), wish: 1 };
    });
    this.publish();
  }

  get rows(): number[] {
    return this.layers.map(({ row }) => row);
  }

  get asleep(): boolean {
    return this.layers[0].parameters.state === RowState.asleep;
  }

  set asleep(asleep: boolean) {
    for (const { parameters } of this.layers) {
      parameters.state = asleep ? RowState.asleep : RowState.awake;
    }
  }

  /** Whether it has run at all. */
  get begun(): boolean {
    return this.step.end > 0;
  }

  /** Whether it will emit no more. */
  get ended(): boolean {
    return this.retiring || this.step.end > this.plan.emitSeconds + END_SLACK;
  }

  /** The steps that it takes to reach a steady state, or to die out. */
  get settleSteps(): number {
    const seconds = this.plan.chainSeconds * this.pose.timeScale;
    return Math.ceil(seconds * STEPS_PER_SECOND) + this.layers.length;
  }

  /** Takes on new settings. Particles already born fly on. */
  configure(settings: EffectSettings): void {
    this.settings = settings;
    this.pose = new Pose(settings, this.plan.definition.sizing);
    for (const { parameters, resolved } of this.layers) {
      Object.assign(parameters, compileLayer(resolved, this.pose, this.rows, parameters));
    }
    this.publish();
    this.changed = true;
    this.calmSteps = 0;
  }

  move(position: Vec3, { teleport, seconds = 0 }: MoveOptions): void {
    const steps = Math.max(Math.round(seconds * STEPS_PER_SECOND), 1);
    const jumps = teleport ?? vec3.distance(position, this.origin) / steps > LONGEST_DRAG;
    vec3.copy(this.position, position);
    this.stepsToArrive = jumps ? -1 : steps;
    this.calmSteps = 0;
    this.publish();
  }

  /** Moves it on by one step, and orders that step's births. */
  advance(orders: BirthOrders): void {
    const { step, sources, layers } = this;
    const teleported = this.stepsToArrive < 0;
    if (this.stepsToArrive !== 0 || this.moved) this.travel();
    const emits = this.emitting && !this.ended;
    this.calmSteps++;
    this.idleSteps = emits ? 0 : this.idleSteps + 1;

    let flowing = false;
    if (emits) {
      step.start = step.end;
      step.end += STEP_SECONDS / this.pose.timeScale;
      const stretch = teleported ? { ...step, from: this.origin, travel: STILL } : step;
      for (let index = 0; index < sources.length; index++) {
        const { emitter } = sources[index];
        emitter.emit(stretch, orders);
        flowing ||= emitter.flowing;
      }
    }
    for (let index = 0; index < layers.length; index++) {
      layers[index].activity += (Number(flowing) - layers[index].activity) * ACTIVITY_EASE;
    }
  }

  private travel(): void {
    const { origin, position, step } = this;
    this.moved = this.stepsToArrive !== 0;
    vec3.copy(step.from, origin);
    if (this.moved) vec3.lerp(origin, origin, position, 1 / Math.abs(this.stepsToArrive));
    vec3.subtract(step.travel, origin, step.from);
    if (this.stepsToArrive > 0) {
      this.speed = Math.max(this.speed, vec3.length(step.travel) / STEP_SECONDS);
    }
    this.stepsToArrive = Math.max(this.stepsToArrive - 1, 0);
    this.changed = true;
  }

  /** Brings what others read of it into line with its settings and position. */
  private publish(): void {
    this.importance = this.plan.definition.importance * this.settings.importance;
    for (const layer of this.layers) {
      layer.scale = this.pose.scale;
      layer.timeScale = this.pose.timeScale;
      vec3.add(layer.origin, this.position, layer.parameters.offset);
    }
  }
}
