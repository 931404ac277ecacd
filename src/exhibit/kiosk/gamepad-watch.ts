/** What is read of a gamepad. */
interface PadState {
  index: number;
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

/** A worn stick wanders by less than this, and rests nearer the middle than `PUSHED`. */
const MOVED = 0.3;
const PUSHED = 0.5;

/** Tells a hand on a gamepad from a stick that drifts or a button that is jammed. */
export class GamepadWatch {
  /** Whether a stick or button is held that was seen to be pushed. */
  isHeld = false;
  /** By pad: each axis and button as it was when it last counted. */
  private readonly marks = new Map<number, number[]>();

  /** Returns whether somebody has used a pad since the last poll. */
  poll(pads: readonly (PadState | null)[]): boolean {
    let isUsed = false;
    let isPushed = false;
    for (const pad of pads) {
      if (!pad) continue;
      const values = [...pad.axes, ...pad.buttons.map(({ pressed }) => Number(pressed))];
      const marks = this.marks.get(pad.index) ?? values.map(() => 0);
      this.marks.set(pad.index, marks);
      values.forEach((value, index) => {
        const isFar = Math.abs(value) > PUSHED;
        isPushed ||= isFar;
        if (Math.abs(value - marks[index]) < MOVED) return;
        marks[index] = isFar ? value : 0;
        isUsed ||= isFar;
      });
    }
    this.isHeld = isPushed && (isUsed || this.isHeld);
    return isUsed;
  }
}
