/** The atlas of sprigs from which all foliage is made, and the cards that show them. */
import { Random } from "../../../src/core/random";
import { lerp } from "../../../src/core/scalar";
import { colour, type Colour } from "../../kit/colour";
import { fraction, times } from "../../kit/curve";
import type { Pattern, Texel } from "../../kit/texture";
import { mix, scale, TURN, type Vec2 } from "../../kit/vector";

/** One pointed leaf, in a cell that runs from 0 to 1 with y up. */
interface Blade {
  foot: Vec2;
  /** Radians clockwise from straight up. */
  angle: number;
  length: number;
  width: number;
  colour: Colour;
}

type Draw = (random: Random) => Blade[];

const CELLS_ACROSS = 3;
const TWIG = colour(0x4a362c);

function shade(random: Random, dark: number, light: number): Colour {
  return mix(colour(dark), colour(light), random.next());
}

/** A point in a disc about the cell's middle. */
function scattered(random: Random, radius: number): Vec2 {
  const [angle, reach] = [random.between(0, TURN), radius * Math.sqrt(random.next())];
  return [0.5 + Math.sin(angle) * reach, 0.5 + Math.cos(angle) * reach];
}

/** Blades that spread from one point over `spread` radians about the first one's angle. */
function whorl(count: number, spread: number, blade: Blade): Blade[] {
  return times(count, (index) => ({
    ...blade,
    angle: blade.angle + spread * ((index + 0.5) / count - 0.5),
  }));
}

const bamboo: Draw = (random) =>
  times(26, () => {
    const foot = scattered(random, 0.25);
    return whorl(2, 1.1, {
      foot,
      angle: Math.PI + (0.5 - foot[0]) * 6 + random.between(-0.7, 0.7),
      length: random.between(0.18, 0.25),
      width: 0.024,
      colour: shade(random, 0x4c9448, 0x9cc860),
    });
  }).flat();

const blossom: Draw = (random) => [
  ...whorl(5, TURN, { foot: [0.5, 0.5], angle: 0.3, length: 0.42, width: 0.014, colour: TWIG }),
  ...times(70, () => {
    const flower = { foot: scattered(random, 0.42), angle: random.between(0, TURN) };
    const petal = { length: 0.042, width: 0.032, colour: shade(random, 0xf2a2ba, 0xffeef0) };
    const heart = { length: 0.013, width: 0.012, colour: colour(0xd4507a) };
    return [...whorl(5, TURN, { ...flower, ...petal }), ...whorl(4, TURN, { ...flower, ...heart })];
  }).flat(),
];

const maple: Draw = (random) =>
  times(66, () =>
    whorl(5, 3.9, {
      foot: scattered(random, 0.39),
      angle: Math.PI + random.between(-1.2, 1.2),
      length: random.between(0.06, 0.085),
      width: 0.024,
      colour: shade(random, 0xa82c1e, 0xf0803a),
    }),
  ).flat();

const laurel: Draw = (random) =>
  times(210, () => {
    const foot = scattered(random, 0.38);
    return {
      foot,
      angle: Math.atan2(foot[0] - 0.5, foot[1] - 0.5) + random.between(-1, 1),
      length: random.between(0.07, 0.1),
      width: 0.042,
      colour: shade(random, 0x3f6e34, 0x8cb456),
    };
  });

const grass: Draw = (random) =>
  times(46, () => {
    const lean = random.between(-1, 1);
    return {
      foot: [0.5 + 0.1 * lean, 0.02],
      angle: lean * 0.55,
      length: random.between(0.5, 0.92) * (1 - 0.25 * Math.abs(lean)),
      width: 0.026,
      colour: shade(random, 0x416f36, 0x9ab85c),
    };
  });

/** A single blade that fills the middle of its cell, for the trunks of far trees. */
const wood: Draw = () => [{ foot: [0.5, 0.02], angle: 0, length: 0.96, width: 0.9, colour: TWIG }];

const SPRIGS = { bamboo, blossom, maple, laurel, grass, wood };

export type Sprig = keyof typeof SPRIGS;

/** The atlas coordinates of a point in a sprig's cell, where y is up. */
export function sprigUv(sprig: Sprig, [x, y]: Vec2): Vec2 {
  const cell = Object.keys(SPRIGS).indexOf(sprig);
  return [
    ((cell % CELLS_ACROSS) + x) / CELLS_ACROSS,
    (Math.floor(cell / CELLS_ACROSS) + 1 - y) / CELLS_ACROSS,
  ];
}

export function leafAtlas(pixels: number): Pattern {
  const cells = Object.entries(SPRIGS).map(([name, draw]) => draw(new Random(name)).reverse());
  return {
    pixels,
    metres: 1,
    texel: (u, v) => {
      const [x, y] = [u * CELLS_ACROSS, v * CELLS_ACROSS];
      const cell = Math.floor(y) * CELLS_ACROSS + Math.floor(x);
      return topmost(cells[cell] ?? [], fraction(x), 1 - fraction(y));
    },
  };
}

function topmost(blades: Blade[], x: number, y: number): Texel {
  for (const blade of blades) {
    const right = x - blade.foot[0];
    const up = y - blade.foot[1];
    if (right * right + up * up > blade.length * blade.length) continue;
    const along = (right * Math.sin(blade.angle) + up * Math.cos(blade.angle)) / blade.length;
    const across = right * Math.cos(blade.angle) - up * Math.sin(blade.angle);
    if (along > 0 && Math.abs(across) < (blade.width / 2) * Math.sin(Math.PI * along) ** 0.6) {
      return { colour: scale(blade.colour, lerp(0.75, 1, along) * (across > 0 ? 1 : 0.86)) };
    }
  }
  // Filtering blends in the colour of the gaps, so it is a leaf's.
  return { colour: blades[0]?.colour ?? TWIG, alpha: 0 };
}
