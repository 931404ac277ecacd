import { box, moved, plane, stairs } from "./shapes";

/**
 * A walled yard 20 m square, with a bench and a screen wall. At its north end a loft stands 3 m up
 * on the walls, reached by stairs on the west side.
 */
export const HOUSE = [
  plane([-10, -10], [10, 10]),
  box([-10.3, 0, -10.3], [10.3, 6, -10]),
  box([-10.3, 0, 10], [10.3, 6, 10.3]),
  box([-10.3, 0, -10], [-10, 6, 10]),
  box([10, 0, -10], [10.3, 6, 10]),
  box([-10, 2.8, -10], [10, 3, -4]),
  moved(stairs({ riser: 0.2, tread: 0.3, steps: 15, width: 2 }), [-8, 0, 0.5]),
  box([5, 0, 5], [7, 0.6, 6]),
  box([-2, 0, 0.8], [1, 0.9, 1]),
];
