import {
  LIFE_SHIFT,
  RESTING,
  SPENT,
  TICKS_MASK,
  TAG_WORD,
  TIMER_WORD,
  VELOCITY_WORD,
} from "../storage/particle-record";

/**
 * One particle on its way through one step. The kernel's functions share a single one of these
 * rather than pass numbers, because a fraction that crosses a call may be allocated on the heap.
 * Fractions start as NaN so that the engine stores them as such from the first.
 */
export class Flight {
  x = NaN;
  y = NaN;
  z = NaN;
  velocityX = NaN;
  velocityY = NaN;
  velocityZ = NaN;
  accelerationX = NaN;
  accelerationY = NaN;
  accelerationZ = NaN;
  /** Where it was when the step began. */
  fromX = NaN;
  fromY = NaN;
  fromZ = NaN;
  /** How much of the step it lives through. */
  seconds = NaN;

  /** In ticks. */
  age = 0;
  previousAge = 0;
  life = 0;
  resting = false;
  spent = false;
  /** The record's tag word. An element, because a field would hold all 32 bits as a fraction. */
  readonly tag = new Int32Array(1);

  /** What it hit in this step, as a `Surface`; 0 for nothing. */
  surface = 0;
  /** The share of its path that came before the hit. */
  reached = NaN;
  normalX = NaN;
  normalY = NaN;
  normalZ = NaN;

  load(floats: Float32Array, integers: Int32Array, at: number): void {
    const timer = integers[at + TIMER_WORD];
    this.x = floats[at];
    this.y = floats[at + 1];
    this.z = floats[at + 2];
    this.velocityX = floats[at + VELOCITY_WORD];
    this.velocityY = floats[at + VELOCITY_WORD + 1];
    this.velocityZ = floats[at + VELOCITY_WORD + 2];
    this.age = timer & TICKS_MASK;
    this.life = (timer >> LIFE_SHIFT) & TICKS_MASK;
    this.resting = (timer & RESTING) !== 0;
    this.tag[0] = integers[at + TAG_WORD];
  }

  store(floats: Float32Array, integers: Int32Array, at: number): void {
    const flags = (this.resting ? RESTING : 0) | (this.spent ? SPENT : 0);
    floats[at] = this.x;
    floats[at + 1] = this.y;
    floats[at + 2] = this.z;
    integers[at + TIMER_WORD] = this.age | (this.life << LIFE_SHIFT) | flags;
    floats[at + VELOCITY_WORD] = this.velocityX;
    floats[at + VELOCITY_WORD + 1] = this.velocityY;
    floats[at + VELOCITY_WORD + 2] = this.velocityZ;
    integers[at + TAG_WORD] = this.tag[0];
  }
}
