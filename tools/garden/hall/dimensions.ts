/** The hall, in metres from the middle of its lower room's floor. Its front faces +Z. */
export const BAY = 3;
export const HALF_WIDTH = 2.5 * BAY;
export const HALF_DEPTH = 3.4;
/** The z of the outer columns, which carry the balcony. */
export const VERANDA = 5.4;

/** From one floor to the next, and the height of each room. */
export const STOREY = 4.2;
export const LOWER_HEIGHT = 3.95;
export const UPPER_HEIGHT = 3.75;

/** The stair climbs eastwards along the back wall, through a well in the upper floor. */
export const STAIR = { foot: -6, head: -0.4, front: -1.95, wellStart: -5.2 };
