import { luminance, srgbToLinear, type Rgb } from "../../core/color";
import type { Vec3 } from "../../core/geometry";
import { clamp } from "../../core/scalar";
import type { Pixels } from "../shrink-pixels";

/** An equirectangular picture, top row first: sRGB bytes in fours, or linear floats in threes. */
export type PanoramaPixels = Pixels<Uint8ClampedArray | Float32Array>;

const COLUMNS = 128;
const ROWS = 64;
/** About this many pixels are read along each side of a cell. */
const TAPS = 4;
/** The sun is the key light's job; left in, it would light the scene twice. */
const BRIGHTEST_SKY = 4;
/** A cell this near the brightest one's luminance counts towards where the light is. */
const GLARE_SHARE = 0.97;
const LINEAR_OF_BYTE = Array.from({ length: 256 }, (_, byte) => srgbToLinear(byte / 255));

/** A coarse copy of the author's sky, from which its light is worked out. Its middle faces −Z. */
export class Panorama {
  /** Unit vector towards the brightest part above the horizon. */
  readonly brightest: Vec3;
  /** The mean radiance just above the horizon. */
  readonly horizon: Rgb = [0, 0, 0];
  private readonly cells: Rgb[];

  constructor(readonly pixels: PanoramaPixels) {
    const cells = Array.from({ length: COLUMNS * ROWS }, (_, cell) => meanOfCell(pixels, cell));
    this.brightest = brightestDirection(cells.slice(0, (COLUMNS * ROWS) / 2));
    this.cells = cells.map((color) => color.map((value) => Math.min(value, BRIGHTEST_SKY)) as Rgb);
    for (const color of this.cells.slice(COLUMNS * (ROWS / 2 - 1), (COLUMNS * ROWS) / 2)) {
      color.forEach((value, channel) => (this.horizon[channel] += value / COLUMNS));
    }
  }

  /** The radiance along a unit direction, with the picture turned by `turn` radians about +Y. */
  radiance([x, y, z]: Readonly<Vec3>, turn: number): Readonly<Rgb> {
    const across = 0.5 + (Math.atan2(x, -z) + turn) / (2 * Math.PI);
    const column = Math.floor((across - Math.floor(across)) * COLUMNS) % COLUMNS;
    const row = Math.min(Math.floor((Math.acos(clamp(y, -1, 1)) / Math.PI) * ROWS), ROWS - 1);
    return this.cells[row * COLUMNS + column];
  }
}

function meanOfCell({ width, height, data }: PanoramaPixels, cell: number): Rgb {
  const isLinear = data instanceof Float32Array;
  // A real sun is a few pixels wide, so linear pictures are read whole.
  const taps = isLinear ? Math.ceil(width / COLUMNS) : TAPS;
  const mean: Rgb = [0, 0, 0];
  for (let tap = 0; tap < taps * taps; tap++) {
    const across = ((cell % COLUMNS) + ((tap % taps) + 0.5) / taps) / COLUMNS;
    const down = (Math.floor(cell / COLUMNS) + (Math.floor(tap / taps) + 0.5) / taps) / ROWS;
    const pixel = Math.floor(down * height) * width + Math.floor(across * width);
    for (let channel = 0; channel < 3; channel++) {
      const value = isLinear
        ? data[3 * pixel + channel]
        : LINEAR_OF_BYTE[data[4 * pixel + channel]];
      mean[channel] += value / (taps * taps);
    }
  }
  return mean;
}

/** The middle of the glare, since in an 8-bit picture many cells are equally white. */
function brightestDirection(upperCells: Rgb[]): Vec3 {
  const levels = upperCells.map(luminance);
  const threshold = GLARE_SHARE * Math.max(...levels);
  const sum: Vec3 = [0, 0, 0];
  levels.forEach((level, cell) => {
    if (level < threshold) return;
    const around = (((cell % COLUMNS) + 0.5) / COLUMNS - 0.5) * 2 * Math.PI;
    const down = ((Math.floor(cell / COLUMNS) + 0.5) / ROWS) * Math.PI;
    sum[0] += Math.sin(down) * Math.sin(around);
    sum[1] += Math.cos(down);
    sum[2] -= Math.sin(down) * Math.cos(around);
  });
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length) as Vec3;
}
