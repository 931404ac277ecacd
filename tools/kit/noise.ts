import { hash32, hashToUnit } from "../../src/core/random";
import { lerp, smoothstep } from "../../src/core/scalar";
import type { Vec2, Vec3 } from "./vector";

/** A repeatable number in [0, 1) for a point of the integer lattice. */
export function latticeValue(x: number, y: number, z: number): number {
  return hashToUnit(hash32(x + hash32(y + hash32(z))));
}

/** Smooth noise from −1 to 1, with features about one unit across. */
export function noise([x, y, z]: Vec3): number {
  const layer = Math.floor(z);
  return lerp(planeNoise(x, y, layer), planeNoise(x, y, layer + 1), smoothstep(0, 1, z - layer));
}

/**
 * Layered noise, within −1 to 1, that repeats when `u` or `v` grows by 1. Its coarsest layer has
 * `cells` whole features along each of them.
 */
export function tilingNoise(u: number, v: number, cells: Vec2, octaves = 1, seed = 0): number {
  let sum = 0;
  let total = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const [across, down] = [cells[0] << octave, cells[1] << octave];
    const weight = 0.6 ** octave;
    sum += weight * planeNoise(u * across, v * down, seed * octaves + octave, across, down);
    total += weight;
  }
  return sum / total;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

function planeNoise(x: number, y: number, layer: number, across = 4096, down = 4096): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [left, right] = [wrap(column, across), wrap(column + 1, across)];
  const [upper, lower] = [wrap(row, down), wrap(row + 1, down)];
  const blend = smoothstep(0, 1, x - column);
  const top = lerp(latticeValue(left, upper, layer), latticeValue(right, upper, layer), blend);
  const bottom = lerp(latticeValue(left, lower, layer), latticeValue(right, lower, layer), blend);
  return 2 * lerp(top, bottom, smoothstep(0, 1, y - row)) - 1;
}

export interface Cell {
  /** A number in [0, 1) that is the same all over the cell. */
  id: number;
  /** The cell's seed point, in the units of `u` and `v`. */
  centre: Vec2;
  /** How much nearer that seed is than the next one, in cells: 0 on a border. */
  inside: number;
}

/** The cell at a point of an irregular honeycomb, `count` cells across, that repeats every 1. */
export function tilingCell(u: number, v: number, count: number): Cell {
  const [x, y] = [u * count, v * count];
  const cell: Cell = { id: 0, centre: [0, 0], inside: 0 };
  let [nearest, next] = [Infinity, Infinity];
  for (let row = Math.floor(y) - 1; row <= Math.floor(y) + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 1; column++) {
      const value = (layer: number): number =>
        latticeValue(wrap(column, count), wrap(row, count), layer);
      const [seedX, seedY] = [
        column + lerp(0.15, 0.85, value(0)),
        row + lerp(0.15, 0.85, value(1)),
      ];
      const away = Math.sqrt((seedX - x) ** 2 + (seedY - y) ** 2);
      next = Math.min(next, Math.max(away, nearest));
      if (away >= nearest) continue;
      nearest = away;
      cell.id = value(2);
      cell.centre = [seedX / count, seedY / count];
    }
  }
  return { ...cell, inside: next - nearest };
}
