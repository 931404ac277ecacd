import type { Grid } from "./grid";

/** What a cell of a plan shows. */
export const Kind = {
  /** Not yet told apart, and in the end whatever lies outside the walls or below the storey. */
  outside: 0,
  floor: 1,
  /** Floor under a roof. */
  room: 2,
  wall: 3,
  /** The inside of something too thick to be a wall. */
  mass: 4,
  /** Furniture, railings, rocks. */
  thing: 5,
  /** Ground that cannot be walked to. */
  verge: 6,
  water: 7,
} as const;

/** A storey, cut through at about the chest and seen from above, as architects draw it. */
export interface Section {
  grid: Grid;
  kinds: Uint8Array;
  /** The height of what is seen in each cell. */
  top: Float32Array;
}
