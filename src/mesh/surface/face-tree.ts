import { boundsOf, type Bounds } from "../../core/geometry";
import { cross, dot, length, subtract, type Vector } from "../../core/vector";
import type { Surface } from "./surface";
import { vectorAt } from "../triangle-mesh";

const FACES_PER_LEAF = 6;

/** Faces and boxes reach this much further, so that rounding lets no line slip between two. */
const OVERLAP = 1e-9;

interface FaceHit {
  face: number;
  /** The share of the line that lies before it. Infinity where there is none. */
  along: number;
}

const NO_HIT: FaceHit = { face: -1, along: Infinity };

interface Branch {
  box: Bounds;
  faces: number[];
  children: Branch[];
}

/** Boxes within boxes round a surface's faces, so that a ray meets O(log n) of them. */
export class FaceTree {
  private readonly root: Branch;

  constructor(private readonly surface: Surface) {
    const boxes = Array.from(surface.triangles, (_, face) =>
      boundsOf(cornersOf(surface, face).flat()),
    );
    this.root = grow([...boxes.keys()], boxes);
  }

  /**
   * The first face that the line from `start` to `end` meets.
   * @param counts Which faces are in the way. Default: all.
   */
  firstHit(start: Vector, end: Vector, counts: (face: number) => boolean = () => true): FaceHit {
    const way = subtract(end, start);
    let nearest = NO_HIT;
    const branches = [this.root];
    for (let branch = branches.pop(); branch; branch = branches.pop()) {
      if (!meetsBox(start, way, branch.box)) continue;
      branches.push(...branch.children);
      for (const face of branch.faces) {
        const along = counts(face)
          ? meetTriangle(start, way, cornersOf(this.surface, face))
          : Infinity;
        if (along <= 1 && along < nearest.along) nearest = { face, along };
      }
    }
    return nearest;
  }
}

/**
 * How many times a surface wraps a point: 1 inside a closed one, 0 outside, and between for an open
 * one (Jacobson, Kavan and Sorkine-Hornung, "Robust Inside-Outside Segmentation using Generalized
 * Winding Numbers", 2013). Costs O(n).
 */
export function windingNumber(surface: Surface, point: Vector): number {
  let halfAngles = 0;
  for (let face = 0; face < surface.faceCount; face++) {
    const [a, b, c] = cornersOf(surface, face).map((corner) => subtract(corner, point));
    const [toA, toB, toC] = [length(a), length(b), length(c)];
    const base = toA * toB * toC + dot(a, b) * toC + dot(b, c) * toA + dot(c, a) * toB;
    halfAngles += Math.atan2(dot(a, cross(b, c)), base);
  }
  return halfAngles / (2 * Math.PI);
}

function cornersOf({ positions, corners }: Surface, face: number): Vector[] {
  return [0, 1, 2].map((corner) => vectorAt(positions, corners[3 * face + corner]));
}

function grow(faces: number[], boxes: Bounds[]): Branch {
  const box = boundsOf([]);
  for (const face of faces) {
    for (let axis = 0; axis < 3; axis++) {
      box.min[axis] = Math.min(box.min[axis], boxes[face].min[axis]);
      box.max[axis] = Math.max(box.max[axis], boxes[face].max[axis]);
    }
  }
  if (faces.length <= FACES_PER_LEAF) return { box, faces, children: [] };
  const sides = subtract(box.max, box.min);
  const axis = sides.indexOf(Math.max(...sides));
  faces.sort((a, b) => boxes[a].min[axis] - boxes[b].min[axis]);
  const halves = [faces.slice(0, faces.length >> 1), faces.slice(faces.length >> 1)];
  return { box, faces: [], children: halves.map((half) => grow(half, boxes)) };
}

function meetsBox(start: Vector, way: Vector, { min, max }: Bounds): boolean {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < 3; axis++) {
    const low = (min[axis] - start[axis]) / way[axis];
    const high = (max[axis] - start[axis]) / way[axis];
    // A line that lies in a side of the box gives NaN, which narrows nothing.
    if (Math.min(low, high) > enter) enter = Math.min(low, high);
    if (Math.max(low, high) < leave) leave = Math.max(low, high);
  }
  return enter <= leave + OVERLAP;
}

/** How many times `way` a ray goes before it meets a triangle from either side, or Infinity. */
export function meetTriangle(start: Vector, way: Vector, [a, b, c]: Vector[]): number {
  const [toB, toC, toStart] = [subtract(b, a), subtract(c, a), subtract(start, a)];
  const [p, q] = [cross(way, toC), cross(toStart, toB)];
  const determinant = dot(toB, p);
  const u = dot(toStart, p) / determinant;
  const v = dot(way, q) / determinant;
  const along = dot(toC, q) / determinant;
  const isWithin = Math.min(u, v, 1 - u - v) >= -OVERLAP;
  return isWithin && along >= 0 ? along : Infinity;
}
