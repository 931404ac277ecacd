import { STEP_SECONDS } from "../../core/clock";
import { RADIANS_PER_DEGREE } from "../../core/geometry";
import { hash32, Random } from "../../core/random";
import { SERIAL_MASK } from "../cpu/birth";
import type { Emission, Launch } from "../definition/emitter-schema";
import type { Layer } from "../definition/schema";
import { toSpread, type Spread } from "../look/values";
import { NEW_FAMILY, OrderWord, WHOLE_STEP, type BirthOrders } from "../storage/birth-orders";
import { Behaviour, type LayerParameters } from "../storage/layer-parameters";
import { cross, TURN, vectorOf, type StepVector } from "../step-vector";

/** Forgives the rounding in sums of steps: in seconds for times, in particles for counts. */
const SLACK = 1e-7;
/** No simulator holds more, so a larger order would only overflow its 32 bits. */
const LARGEST_ORDER = 2 ** 26;

/** The stretch of an effect's own time that one step covers, and how the effect moved in it. */
export interface EmitterStep {
  /** Seconds on the effect's clock, which runs slower for a larger effect. */
  start: number;
  end: number;
  readonly from: StepVector;
  readonly travel: StepVector;
}

/** Orders the births of one layer: by rate, by distance moved and in bursts. */
export class Emitter {
  /** Multiplies all births: the placement's intensity, and any thinning. */
  flow = 1;
  /** Whether its rate was on in the last step. */
  flowing = false;

  readonly fixed: boolean;
  readonly screenArea: number;

  /** A copy in which nothing is left out: definitions come in too many shapes to read quickly. */
  private readonly emission: Required<Pick<Emission, "start" | "end" | "period" | "perMetre">>;
  private readonly bursts: { time: number; every: number; mean: number; variance: number }[];
  private readonly launch: Launch;
  private readonly rate: Spread;
  private readonly random: Random;
  /** How much of a particle must still be earned before the next is born. */
  private untilNext = 0;
  private serial = 0;
  /** When each burst next fires. */
  private readonly burstTimes: Float64Array;
  private burstsFired = 0;
  /** The part of a particle that thinned bursts have left over. It starts as a rounding. */
  private burstRemainder = 0.5;
  /** The last random number, from −1 to 1. A field, since a fraction that is returned is allocated. */
  private luck = NaN;
  private readonly aim = vectorOf();

  constructor(
    layer: Layer,
    private readonly parameters: LayerParameters,
  ) {
    const { start, end = Infinity, period = Infinity, perMetre, bursts } = layer.emission;
    this.emission = { start, end, period, perMetre };
    this.bursts = bursts.map(({ time, every = Infinity, count }) => {
      const { mean, variance } = toSpread(count);
      return { time, every, mean, variance };
    });
    this.fixed = layer.emission.fixed;
    this.screenArea = layer.emission.screenArea;
    this.launch = layer.launch;
    this.rate = toSpread(layer.emission.rate);
    this.random = new Random(parameters.salt);
    this.burstTimes = Float64Array.from(bursts, ({ time }) => time);
  }

  emit(step: EmitterStep, orders: BirthOrders): void {
    const { start, end, period } = this.emission;
    const time = period < Infinity ? (step.start + SLACK) % period : step.start + SLACK;
    this.flowing = time >= start && time < end;
    if (this.flowing) this.emitSteadily(step, orders);
    for (let burst = 0; burst < this.burstTimes.length; burst++) {
      while (this.burstTimes[burst] + SLACK < step.end) this.fire(burst, step, orders);
    }
  }

  private emitSteadily(step: EmitterStep, orders: BirthOrders): void {
    const { rate, parameters } = this;
    const { travel } = step;
    if (rate.variance > 0) this.roll();
    const wobble = rate.variance > 0 ? rate.variance * this.luck : 0;
    const metres = Math.sqrt(travel[0] ** 2 + travel[1] ** 2 + travel[2] ** 2);
    const byRate = (rate.mean + wobble) * (step.end - step.start);
    const earned = Math.min((byRate + this.emission.perMetre * metres) * this.flow, LARGEST_ORDER);
    const count = Math.ceil(earned - this.untilNext - SLACK) | 0;
    if (count > 0) {
      const at = this.order(step, orders, count);
      orders.integers[at + OrderWord.seed] = parameters.salt;
      orders.integers[at + OrderWord.first] = this.serial;
      orders.integers[at + OrderWord.start] = (Math.max(this.untilNext, 0) / earned) * WHOLE_STEP;
      orders.integers[at + OrderWord.spacing] = Math.min(1 / earned, 1) * WHOLE_STEP;
      if (!(parameters.behaviours & Behaviour.attached)) {
        orders.setVector(at + OrderWord.place, step.from);
        orders.setVector(at + OrderWord.travel, travel);
      }
      this.serial = (this.serial + count) & SERIAL_MASK;
    }
    this.untilNext += Math.max(count, 0) - earned;
  }

  private fire(burst: number, step: EmitterStep, orders: BirthOrders): void {
    const { time, every, mean, variance } = this.bursts[burst];
    const { period } = this.emission;
    const due = this.burstTimes[burst];
    const nextPeriod = due - ((due - time + SLACK) % period) + SLACK + period;
    this.burstTimes[burst] = due + every + SLACK < nextPeriod - time ? due + every : nextPeriod;

    this.roll();
    const wanted = (mean + variance * this.luck) * this.flow;
    const count = Math.floor(Math.min(this.burstRemainder + wanted, LARGEST_ORDER));
    this.burstRemainder = (this.burstRemainder + wanted) % 1;
    if (count === 0) return;
    const at = this.order(step, orders, count);
    orders.integers[at + OrderWord.seed] = hash32(this.parameters.salt + ++this.burstsFired);
  }

  private roll(): void {
    this.luck = 2 * this.random.next() - 1;
  }

  /** Adds an order at the effect's position, and returns its first word. */
  private order(step: EmitterStep, orders: BirthOrders, count: number): number {
    const at = orders.push();
    const { integers, floats } = orders;
    const { sway, pulse } = this.launch;
    integers[at + OrderWord.tag] = this.parameters.row | NEW_FAMILY;
    integers[at + OrderWord.count] = integers[at + OrderWord.total] = count;
    orders.setVector(at + OrderWord.place, this.parameters.origin);
    for (let axis = 0; axis < 3; axis++) {
      floats[at + OrderWord.velocity + axis] = step.travel[axis] / STEP_SECONDS;
    }
    if (pulse) {
      const wave = Math.cos(TURN * (step.start / pulse.period + pulse.phase));
      floats[at + OrderWord.speedScale] = 1 - (pulse.depth * (1 - wave)) / 2;
    }
    if (sway) orders.setVector(at + OrderWord.normal, this.swayed(step, sway));
    return at;
  }

  /** The launch direction, leant along the effect's X and, for a circle, across that too. */
  private swayed(step: EmitterStep, sway: NonNullable<Launch["sway"]>): StepVector {
    const { aim } = this;
    const { direction, side } = this.parameters;
    const phase = TURN * (step.start / sway.period + sway.phase);
    const lean = sway.angle * RADIANS_PER_DEGREE * (sway.circle ? 1 : Math.sin(phase));
    const alongSide = Math.sin(lean) * (sway.circle ? Math.sin(phase) : 1);
    const acrossSide = Math.sin(lean) * (sway.circle ? Math.cos(phase) : 0);
    cross(aim, direction, side);
    for (let axis = 0; axis < 3; axis++) {
      aim[axis] =
        direction[axis] * Math.cos(lean) + side[axis] * alongSide + aim[axis] * acrossSide;
    }
    return aim;
  }
}
