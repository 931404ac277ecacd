/** What is shown in the hall's two rooms. */
import { lerp } from "../../../src/core/scalar";
import { colour } from "../../kit/colour";
import { smoothPath } from "../../kit/curve";
import { made, put, stand, type Prop } from "../../kit/prop";
import { intoAtlas, place, type Region } from "../../kit/shape";
import { block, outline } from "../../kit/solids";
import { lathe, panel, sheet, tube } from "../../kit/surfaces";
import type { Vec2 } from "../../kit/vector";
import { bars } from "../buildings/joinery";
import { lamp } from "../lanterns";
import { scholarRock } from "../rocks";
import { PICTURES } from "../stuffs/pictures";
import { HUES, PAINTWORK, PLASTER, TIMBER } from "../stuffs/stuffs";
import { HALF_DEPTH, HALF_WIDTH, STAIR, STOREY } from "./dimensions";
import { chime, table, zither } from "./furniture";
import { books, chair, curioCase, floorLamp, SHELVES } from "./study";

const MOUNT = colour(0x8fa39a);
/** Profiles of unit height. */
const VASES = {
  plum: outline(0.15, 0, 0.17, 0.25, 0.28, 0.62, 0.25, 0.83, 0.07, 0.92, 0.08, 1),
  pear: outline(0.15, 0, 0.3, 0.22, 0.22, 0.48, 0.07, 0.72, 0.07, 0.88, 0.15, 1),
  jar: outline(0.24, 0, 0.38, 0.3, 0.41, 0.62, 0.22, 0.82, 0.2, 0.9, 0, 1),
};
/** Pictures hang this far from the middle of a wall, in metres. */
const OFF_WALL = 0.1;

export function exhibits(): Prop {
  return [...lowerRoom(), ...stand(upperRoom(), [0, STOREY, 0])];
}

function lowerRoom(): Prop {
  const side = HALF_WIDTH - 0.75;
  return [
    ...stand(carpet(5.4), [0, 0, 1.1]),
    ...stand(screen(4.8), [0, 0, STAIR.front + 0.25]),
    ...stand(table(2.6, 0.5, 0.85), [0, 0, -1.2]),
    ...stand(scholarRock("desk", 0.6), [0, 0.88, -1.2]),
    ...[-0.95, 0.95].flatMap((x) => stand(vase(VASES.pear, 0.5), [x, 0.85, -1.2])),
    ...[-2.9, 2.9].flatMap((x) => stand(vase(VASES.plum, 1.45), [x, 0, -1.3])),
    ...stand(chime(), [side - 0.1, 0, -0.2], -90),
    ...stand(onStand(VASES.jar, 0.55), [-side, 0, 1.7]),
    ...stand(teaSeats(), [-side, 0, -0.1], 90),
    ...stand(teaSeats(), [5.2, 0, 0.5 - HALF_DEPTH]),
    ...scrolls([3.8, 5.2, 6.6]),
    lamp([0, 2.2, -0.2], 4),
    lamp([-4.4, 3.2, -2.6], 7),
    lamp([-4, 1, -0.8], 4),
    lamp([-2.4, 0.7, -2.3], 3),
    lamp([5.2, 2.4, -1.8], 7),
  ];
}

function upperRoom(): Prop {
  const side = HALF_WIDTH - 0.75;
  return [
    ...stand(carpet(4.4), [3.2, 0, 0.5]),
    ...stand([...table(1.5, 0.55, 0.72), ...stand(zither(), [0, 0.72, 0])], [3.2, 0, 0.3]),
    ...stand(chair(), [3.2, 0, -0.4]),
    ...stand(floorLamp(), [4.9, 0, -0.6]),
    ...stand(teaSeats(), [side, 0, 0], -90),
    ...stand(onStand(VASES.plum, 0.7), [side, 0, 2.2]),
    ...stand(onStand(VASES.pear, 0.65), [side, 0, -2.2]),
    ...stand(curios(), [-side - 0.35, 0, 0], 90),
    ...stand(carpet(3.6), [-4.4, 0, 1], 90),
    ...stand(desk(), [-4.4, 0, 1], 90),
    ...stand(floorLamp(), [-side, 0, 2.6]),
    ...stand(
      [...table(0.9, 0.7, 0.6), ...stand(scholarRock("study", 1.2), [0, 0.66, 0])],
      [-2.2, 0, -1.3],
    ),
    ...scrolls([0.7, 2.3, 3.7, 5.2, 6.6]),
    lamp([3.2, 2.4, -1.6], 8),
    lamp([-3.2, 2.4, -2], 6),
  ];
}

/** Two chairs, with a jar on a table between them. */
function teaSeats(): Prop {
  return [
    ...[-0.65, 0.65].flatMap((x) => stand(chair(), [x, 0, 0])),
    ...table(0.5, 0.45, 0.72),
    ...stand(vase(VASES.jar, 0.22), [0, 0.72, 0]),
  ];
}

function desk(): Prop {
  const top = 0.8;
  return [
    ...table(1.7, 0.7, top),
    ...stand(chair(), [0, 0, -0.75]),
    ...stand(books(3), [-0.55, top, 0.05], 20),
    ...stand(books(1), [0, top, -0.1]),
    ...stand(vase(VASES.pear, 0.34), [0.62, top, 0.14]),
  ];
}

function curios(): Prop {
  const [low, middle, high] = SHELVES.map((y) => y + 0.02);
  return [
    ...curioCase(),
    ...stand(vase(VASES.plum, 0.85), [0.7, low - 0.02, 0]),
    ...stand(vase(VASES.pear, 0.7), [-0.68, middle, 0]),
    ...stand(vase(VASES.jar, 0.36), [0.55, high, 0]),
    ...stand(vase(VASES.jar, 0.3), [-0.05, low - 0.02, 0]),
    ...stand(books(6), [-0.62, low - 0.02, 0]),
    ...stand(books(4), [0.16, middle, 0]),
    ...stand(books(3), [-0.1, high, 0]),
  ];
}

/** The garden's name in gold, 1 m high, with the middle of its lower edge at the origin. */
export function plaque(): Prop {
  return [
    made(PAINTWORK, intoAtlas(place(panel(2.5, 1), { at: [0, 0, 0.046] }), PICTURES.plaque)),
    made(TIMBER, block([0, -0.05, 0], [2.6, 1.1, 0.08]), HUES.chestnut),
  ];
}

function carpet(width: number): Prop {
  const [x, z] = [width / 2, width / 3.4];
  const rug = sheet({ west: -x, east: x, north: -z, south: z }, 0.02, 1);
  return [made(PAINTWORK, intoAtlas(rug, PICTURES.carpet))];
}

/** A standing screen with the whole landscape on it. */
function screen(width: number): Prop {
  const [x, sill, head] = [width / 2, 0.9, 0.9 + width / 2];
  const frame = bars(outline(-x, 0, -x, head, x, head, x, 0), 0.14);
  const picture = place(panel(width, width / 2, 0.8), { at: [0, sill, 0.04] });
  return [
    made(PAINTWORK, intoAtlas(picture, PICTURES.landscape)),
    made(TIMBER, block([0, 0, 0], [width, head, 0.06], 0), HUES.chestnut),
    made(TIMBER, [frame, bars(outline(-x, sill, x, sill), 0.12)], HUES.lacquer),
  ];
}

/** Hanging scrolls on the back wall, which show the landscape slice by slice. */
function scrolls(places: number[]): Prop {
  const [left, top, right, bottom] = PICTURES.landscape;
  return places.flatMap((x, index) => {
    const slice: Region = [
      lerp(left, right, index / 5),
      top,
      lerp(left, right, (index + 1) / 5),
      bottom,
    ];
    const picture = place(panel(0.72, 1.8), { at: [0, 0.25, 0.012] });
    const rollers = [0, 2.4].map((y) =>
      tube(
        [
          [-0.48, y, 0.01],
          [0.48, y, 0.01],
        ],
        0.022,
        5,
      ),
    );
    const scroll = [
      made(PLASTER, panel(0.86, 2.4), MOUNT),
      made(PAINTWORK, intoAtlas(picture, slice)),
      made(TIMBER, rollers, HUES.chestnut),
    ];
    return stand(scroll, [x, 0.7, OFF_WALL - HALF_DEPTH]);
  });
}

function vase(profile: Vec2[], height: number): Prop {
  const body = intoAtlas(lathe(smoothPath(profile, 11), 12), PICTURES.porcelain);
  return put([made(PAINTWORK, body)], { size: height });
}

function onStand(profile: Vec2[], height: number): Prop {
  return [...table(0.55, 0.55, 0.95), ...stand(vase(profile, height), [0, 0.95, 0])];
}
