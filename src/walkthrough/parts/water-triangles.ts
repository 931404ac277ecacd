import { RADIANS_PER_DEGREE, type TriangleSoup } from "../../core/geometry";
import type { WaterData } from "../../scene-file/sections/water";

const ELLIPSE_SIDES = 32;
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A surface of water as a fan of triangles, for particles to land on. */
export function waterTriangles({ position, size, shape, heading }: WaterData): TriangleSoup {
  const outline = shape === "ellipse" ? circle() : SQUARE;
  const cosine = Math.cos(heading * RADIANS_PER_DEGREE);
  const sine = Math.sin(heading * RADIANS_PER_DEGREE);
  const positions = outline.flatMap(([across, along]) => {
    const [x, z] = [(across * size[0]) / 2, (along * size[1]) / 2];
    return [position[0] + x * cosine + z * sine, position[1], position[2] - x * sine + z * cosine];
  });
  const indices = outline.slice(2).flatMap((_, triangle) => [0, triangle + 1, triangle + 2]);
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

function circle(): number[][] {
  return Array.from({ length: ELLIPSE_SIDES }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_SIDES;
    return [Math.cos(angle), Math.sin(angle)];
  });
}
