/** The upper floor, the ceilings and the stair. */
import { pairs, spaced, times } from "../../kit/curve";
import type { Plot } from "../../kit/fields";
import { latticeValue } from "../../kit/noise";
import { between, made, stand, type Prop } from "../../kit/prop";
import { flip, merge, paint, place, projectUvs, type Shape } from "../../kit/shape";
import { bar, block } from "../../kit/solids";
import { sheet } from "../../kit/surfaces";
import { scale, type Vec3 } from "../../kit/vector";
import { beam, railing } from "../buildings/joinery";
import { sloped } from "../buildings/stonework";
import { HUES, TIMBER } from "../stuffs/stuffs";
import {
  BAY,
  HALF_DEPTH,
  HALF_WIDTH,
  LOWER_HEIGHT,
  STAIR,
  STOREY,
  UPPER_HEIGHT,
  VERANDA,
} from "./dimensions";

const RISERS = 21;
const BOARD = { width: 0.32, length: 1.3 };
const WHOLE: Plot = { west: -HALF_WIDTH, east: HALF_WIDTH, north: -HALF_DEPTH, south: VERANDA };

export function floors(): Prop {
  const roundWell: Plot[] = [
    { ...WHOLE, north: STAIR.front },
    { ...WHOLE, south: STAIR.front, east: STAIR.wellStart },
    { ...WHOLE, south: STAIR.front, west: STAIR.head },
  ];
  const wellEdge: Vec3[] = [
    [STAIR.wellStart, STOREY, -HALF_DEPTH],
    [STAIR.wellStart, STOREY, STAIR.front],
    [STAIR.head, STOREY, STAIR.front],
  ];
  const trimmer = (span: number): Prop => [
    made(TIMBER, place(beam(span, 0.36), { at: [0, -0.34, 0] }), HUES.lacquer),
    ...railing(span),
    ...[-span / 2, span / 2].flatMap((x) => stand(newel(), [x, 0, 0])),
  ];
  return [
    made(TIMBER, roundWell.map(boards)),
    ...roundWell.flatMap((plot) => ceiling(plot, LOWER_HEIGHT)),
    ...ceiling(WHOLE, STOREY + UPPER_HEIGHT),
    ...pairs(wellEdge).flatMap(([from, to]) => between(from, to, trimmer)),
    ...stair(),
  ];
}

/** Boards that run along Z, each of its own shade. */
function boards({ west, east, north, south }: Plot): Shape {
  const planks = pairs(spaced(west, east, BOARD.width)).map(([from, to], index) => {
    const plank = sheet({ west: from, east: to, north, south }, STOREY, BOARD.length);
    return paint(plank, scale(HUES.boards, 0.65 + 0.35 * latticeValue(index, 1, 0)));
  });
  return projectUvs(merge(planks));
}

/** A boarded ceiling, on joists that run along Z. */
function ceiling(plot: Plot, height: number): Prop {
  const middle = (plot.north + plot.south) / 2;
  const joists = spaced(-HALF_WIDTH, HALF_WIDTH, BAY / 2)
    .filter((x) => x > plot.west && x < plot.east)
    .map((x) =>
      place(beam(plot.south - plot.north, 0.2), {
        angles: [0, 90, 0],
        at: [x, height - 0.19, middle],
      }),
    );
  return [
    made(TIMBER, projectUvs(flip(sheet(plot, height, 1))), HUES.rafter),
    made(TIMBER, joists, HUES.chestnut),
  ];
}

function newel(): Prop {
  return [made(TIMBER, block([0, 0, 0], [0.12, 1.4, 0.12], 0.025), HUES.lacquer)];
}

function stair(): Prop {
  const { foot, head, front } = STAIR;
  const [run, width, middle] = [head - foot, front + HALF_DEPTH, (front - HALF_DEPTH) / 2];
  const [riser, tread] = [STOREY / RISERS, run / (RISERS - 1)];
  const steps = times(RISERS, (step) => {
    const [x, y] = [foot + step * tread, step * riser];
    const upright = paint(
      block([x + 0.04, y - 0.03, middle], [0.03, riser, width], 0),
      HUES.chestnut,
    );
    const board = block(
      [x + tread / 2, y + riser - 0.05, middle],
      [tread + 0.04, 0.05, width],
      0.012,
    );
    return step < RISERS - 1 ? merge(upright, paint(board, HUES.boards)) : upright;
  });
  const side = [
    made(TIMBER, bar([-run / 2, -0.1, 0], [run / 2, -0.1, 0], 0.08, 0.5), HUES.lacquer),
    ...railing(run),
  ];
  return [
    made(TIMBER, steps),
    ...stand(sloped(side, riser / tread), [(foot + head) / 2, (STOREY + riser) / 2, front - 0.1]),
    ...stand(newel(), [foot, 0, front - 0.1]),
  ];
}
