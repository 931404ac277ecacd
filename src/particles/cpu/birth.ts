import { STEP_SECONDS } from "../../core/clock";
import { GOLDEN_RATIO_32 } from "../../core/random";
import { NEW_FAMILY, OrderWord, WHOLE_STEP, type BirthOrders } from "../storage/birth-orders";
import {
  Align,
  Behaviour,
  Pattern,
  Shape,
  type LayerParameters,
} from "../storage/layer-parameters";
import { FAMILY_MASK, ROW_MASK, TICKS_PER_STEP } from "../storage/particle-record";
import { cross, normalise, TURN, turnIntoWorld, vectorOf } from "../step-vector";
import { Dice, Roll } from "./dice";
import type { Flight } from "./flight";
import { pickSpot, type Spot } from "./shapes";

const TICK = WHOLE_STEP / TICKS_PER_STEP;
const UP = vectorOf([0, 1, 0]);
/** Serial numbers wrap here, well short of where JavaScript stops treating them as integers. */
export const SERIAL_MASK = 0xfffffff;
/** The serial number that stands for the order itself. No particle has it. */
export const ORDER_SERIAL = SERIAL_MASK + 1;

/** Gives birth to the particles of one order at a time. */
export class Births {
  private readonly dice = new Dice();
  private readonly spot: Spot = { position: vectorOf(), outward: vectorOf() };
  /** The middle of the spread, and two directions across it. */
  private readonly axis = vectorOf();
  private readonly across = vectorOf();
  private readonly third = vectorOf();
  private readonly aim = vectorOf();
  /** How far round an even burst starts, in turns. */
  private firstTurn = NaN;

  /** Works out what the particles of the order at word `at` share. */
  begin(orders: BirthOrders, at: number, layer: LayerParameters): void {
    const { axis, across, third, dice } = this;
    if (layer.align === Align.random || layer.pattern === Pattern.even) {
      dice.roll(orders.integers, at + OrderWord.seed, ORDER_SERIAL);
      this.firstTurn = dice.units[Roll.place];
    }
    if (layer.align === Align.random) {
      const rise = 2 * dice.units[Roll.tilt] - 1;
      const level = Math.sqrt(1 - rise * rise);
      axis[0] = Math.cos(TURN * dice.units[Roll.turn]) * level;
      axis[1] = rise;
      axis[2] = Math.sin(TURN * dice.units[Roll.turn]) * level;
    } else {
      const word = at + (layer.align === Align.velocity ? OrderWord.velocity : OrderWord.normal);
      const given = layer.align !== Align.direction;
      for (let part = 0; part < 3; part++) axis[part] = given ? orders.floats[word + part] : 0;
      normalise(axis, layer.direction);
    }
    cross(third, axis, layer.side);
    normalise(third, UP);
    cross(across, third, axis);
  }

  /** Makes the flight the order's `index`th particle, at the moment of its birth. */
  bear(
    flight: Flight,
    orders: BirthOrders,
    at: number,
    index: number,
    layer: LayerParameters,
  ): void {
    const { integers, floats } = orders;
    const { dice, spot, aim } = this;
    const serial = (integers[at + OrderWord.first] + index) & SERIAL_MASK;
    dice.roll(integers, at + OrderWord.seed, serial);

    const due = integers[at + OrderWord.start] + index * integers[at + OrderWord.spacing];
    const moment = Math.min(due, WHOLE_STEP);
    const share = moment / WHOLE_STEP;
    flight.seconds = (1 - share) * STEP_SECONDS;
    flight.previousAge = 0;
    flight.age = ((WHOLE_STEP - moment + TICK / 2) / TICK) | 0;
    flight.life = layer.leastLife + (((dice.bits[Roll.life] >>> 17) * (layer.lifeSpan + 1)) >> 15);
    flight.resting = (layer.behaviours & Behaviour.bornResting) !== 0;

    const parent = integers[at + OrderWord.tag];
    const id = dice.bits[Roll.id] & ~ROW_MASK;
    const kin = parent & NEW_FAMILY ? id : (id & ~FAMILY_MASK) | (parent & FAMILY_MASK);
    flight.tag[0] = kin | layer.row;

    if (layer.shape === Shape.point && layer.outward === 0) {
      for (let part = 0; part < 3; part++) spot.position[part] = spot.outward[part] = 0;
    } else {
      pickSpot(spot, layer, dice, serial);
      turnIntoWorld(spot.position, layer.side);
      turnIntoWorld(spot.outward, layer.side);
    }
    this.takeAim(layer, serial, integers[at + OrderWord.total]);
    const speed = layer.leastSpeed + layer.speedSpan * dice.units[Roll.speed];
    for (let part = 0; part < 3; part++) {
      const from =
        floats[at + OrderWord.place + part] + floats[at + OrderWord.travel + part] * share;
      spot.position[part] += from + layer.offset[part];
      const launch = aim[part] * speed + spot.outward[part] * layer.outward;
      const jitter = (2 * dice.units[Roll.jitter + part] - 1) * layer.jitter;
      const inherited = floats[at + OrderWord.velocity + part] * layer.inherit;
      aim[part] = launch * floats[at + OrderWord.speedScale] + jitter + inherited;
    }
    const velocity = flight.resting ? this.axis : aim;
    flight.x = spot.position[0];
    flight.y = spot.position[1];
    flight.z = spot.position[2];
    flight.velocityX = velocity[0];
    flight.velocityY = velocity[1];
    flight.velocityZ = velocity[2];
  }

  /** Sets `aim` to a unit vector within the layer's spread. */
  private takeAim(layer: LayerParameters, serial: number, total: number): void {
    const { axis, across, third, aim, dice } = this;
    const { pattern, jets, innerCosine, outerCosine } = layer;
    if (layer.spread === 0) {
      for (let part = 0; part < 3; part++) aim[part] = axis[part];
      return;
    }
    if (pattern === Pattern.fan) {
      const place = jets > 1 ? (serial % jets) / (jets - 1) : dice.units[Roll.turn];
      const cosine = Math.cos(layer.spread * (2 * place - 1));
      const sine = Math.sin(layer.spread * (2 * place - 1));
      for (let part = 0; part < 3; part++) aim[part] = axis[part] * cosine + across[part] * sine;
      return;
    }
    let tilt = dice.units[Roll.tilt];
    let turn = dice.units[Roll.turn];
    if (pattern === Pattern.even) {
      // A ring is divided equally; anything wider gets a Fibonacci spiral.
      tilt = ((serial % total) + 0.5) / total;
      const spiral = (Math.imul(serial, GOLDEN_RATIO_32) >>> 8) / 2 ** 24;
      turn = this.firstTurn + (innerCosine === outerCosine ? tilt : spiral);
    }
    if (jets > 0) turn = (serial % jets) / jets;
    const cosine = innerCosine + (outerCosine - innerCosine) * tilt;
    const sine = Math.sqrt(Math.max(1 - cosine * cosine, 0));
    const alongAcross = Math.cos(TURN * turn) * sine;
    const alongThird = Math.sin(TURN * turn) * sine;
    for (let part = 0; part < 3; part++) {
      aim[part] = axis[part] * cosine + across[part] * alongAcross + third[part] * alongThird;
    }
  }
}
