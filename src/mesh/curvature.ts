/**
 * Curvature at vertices, after Meyer, Desbrun, Schröder and Barr, "Discrete Differential-Geometry
 * Operators for Triangulated 2-Manifolds", 2003. Each costs O(n). A sphere's is positive.
 *
 * A vertex on a boundary, or where the surface is no manifold, has no curvature of its own, and
 * takes the mean of its neighbours'. One that is in no face gets Infinity.
 */
import type { Vec3 } from "../core/geometry";
import { addScaled, cross, dot, perpendicular, subtract, unit, UP } from "../core/vector";
import { faceOf, next, previous } from "./halfedges";
import { itemsOf } from "./packed";
import { angleSums, cotangent, faceArea, mollify } from "./surface/metric";
import type { Surface } from "./surface/surface";
import { INTERIOR, isFlipped, UNUSED, vertexKinds } from "./surface/topology";
import { vectorAt } from "./triangle-mesh";

/** Pulls a fit towards equal curvatures where the edges run in too few directions to tell. */
const FIT_DAMPING = 1e-6;

interface GaussianCurvature {
  /** In 1 / length². */
  values: Float64Array;
  /** The same times the vertex's area: its angle defect, which on a boundary is the rim's turn. */
  integrated: Float64Array;
  /** The sum of the defects, which is 2πχ. */
  total: number;
}

interface PrincipalCurvatures {
  /** In 1 / length. */
  maximum: Float64Array;
  minimum: Float64Array;
  /** Unit x, y, z of the way in which the surface curves by each. */
  maximumDirections: Float64Array;
  minimumDirections: Float64Array;
}

export function gaussianCurvature(surface: Surface): GaussianCurvature {
  const kinds = vertexKinds(surface);
  // The angle round a flat vertex: 2π, less π for each edge more than it has faces.
  const flat = Float64Array.from(kinds, (kind) => (kind === UNUSED ? 0 : 2));
  surface.corners.forEach((vertex, halfedge) => {
    flat[vertex]++;
    if (!surface.isFirstOfEdge(halfedge)) return;
    flat[vertex]--;
    flat[surface.end(halfedge)]--;
  });
  const defects = angleSums(surface).map((angle, vertex) => Math.PI * flat[vertex] - angle);
  const areas = voronoiAreas(surface, mollify(surface.lengths));
  const values = defects.map((defect, vertex) => defect / areas[vertex]);
  return {
    values: spread(surface, values, (vertex) => kinds[vertex] === INTERIOR),
    integrated: surface.unweld(
      defects.map((defect, vertex) => (kinds[vertex] === UNUSED ? Infinity : defect)),
    ),
    total: defects.reduce((sum, defect) => sum + defect, 0),
  };
}

/** In 1 / length, from the cotangent Laplacian of the positions. */
export function meanCurvature(surface: Surface): Float64Array {
  const lengths = mollify(surface.lengths);
  const areas = voronoiAreas(surface, lengths);
  const values = areas.map((area, vertex) => {
    const normal = normalAt(surface, vertex);
    let sum = 0;
    for (const halfedge of itemsOf(surface.outgoing, vertex)) {
      const ahead = dot(normal, towards(surface, vertex, surface.end(halfedge)));
      const behind = dot(normal, towards(surface, vertex, surface.apex(halfedge)));
      sum -= cotangent(lengths, halfedge) * ahead + cotangent(lengths, previous(halfedge)) * behind;
    }
    return sum / (4 * area);
  });
  return spread(surface, values, hasOneOutside(surface));
}

/** The mean curvature, plus and minus a wave that is fitted to the curvature along each edge. */
export function principalCurvatures(surface: Surface): PrincipalCurvatures {
  const mean = meanCurvature(surface);
  const maximumDirections = new Float64Array(3 * mean.length);
  const minimumDirections = new Float64Array(3 * mean.length);
  const swings = mean.map((average, vertex) => {
    if (itemsOf(surface.outgoing, vertex).length === 0) return 0;
    const normal = normalAt(surface, vertex);
    const { swing, direction } = fitWave(surface, vertex, normal, average);
    maximumDirections.set(direction, 3 * vertex);
    minimumDirections.set(cross(normal, direction), 3 * vertex);
    return swing;
  });
  const swing = spread(surface, swings, hasOneOutside(surface));
  return {
    maximum: mean.map((average, vertex) => average + swing[vertex]),
    minimum: mean.map((average, vertex) =>
      average < Infinity ? average - swing[vertex] : average,
    ),
    maximumDirections: surface.unweld(maximumDirections, 3),
    minimumDirections: surface.unweld(minimumDirections, 3),
  };
}

/** By Euler's theorem, the curvature at an angle θ is the mean plus a cos 2θ + b sin 2θ. */
function fitWave(
  surface: Surface,
  vertex: number,
  normal: Vec3,
  mean: number,
): { swing: number; direction: Vec3 } {
  const east = perpendicular(normal);
  const north = cross(normal, east);
  const sums = { cc: FIT_DAMPING, cs: 0, ss: FIT_DAMPING, c: 0, s: 0 };
  surface.forEachNeighbour(vertex, (neighbour, length) => {
    const edge = towards(surface, vertex, neighbour);
    const angle = 2 * Math.atan2(dot(edge, north), dot(edge, east));
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    const excess = (-2 * dot(edge, normal)) / length ** 2 - mean;
    sums.cc += cosine * cosine;
    sums.cs += cosine * sine;
    sums.ss += sine * sine;
    sums.c += cosine * excess;
    sums.s += sine * excess;
  });
  const determinant = sums.cc * sums.ss - sums.cs ** 2;
  const a = (sums.c * sums.ss - sums.s * sums.cs) / determinant;
  const b = (sums.s * sums.cc - sums.c * sums.cs) / determinant;
  const angle = Math.atan2(b, a) / 2;
  const direction = addScaled(addScaled([0, 0, 0], east, Math.cos(angle)), north, Math.sin(angle));
  return { swing: Math.hypot(a, b), direction };
}

/** With the weights that are exact on a sphere (Max, "Weights for Computing Vertex Normals", 1999). */
function normalAt(surface: Surface, vertex: number): Vec3 {
  const { lengths } = surface;
  let sum: Vec3 = [0, 0, 0];
  const around = itemsOf(surface.outgoing, vertex);
  for (const halfedge of around) {
    // The first length only keeps the sum near 1, whatever the units.
    const weight = (lengths[around[0]] / (lengths[halfedge] * lengths[previous(halfedge)])) ** 2;
    sum = addScaled(sum, surface.areaNormal(faceOf(halfedge)), weight);
  }
  return unit(sum, UP);
}

function towards({ positions }: Surface, from: number, to: number): Vec3 {
  return subtract(vectorAt(positions, to), vectorAt(positions, from));
}

/** The area nearest to each vertex. An obtuse triangle gives half to its blunt corner. */
function voronoiAreas(surface: Surface, lengths: Float64Array): Float64Array {
  const areas = new Float64Array(surface.vertexCount);
  surface.corners.forEach((vertex, halfedge) => {
    const sides = [halfedge, previous(halfedge), next(halfedge)];
    const [ahead, behind, own] = sides.map((side) => cotangent(lengths, side));
    const nearest = (lengths[sides[0]] ** 2 * ahead + lengths[sides[1]] ** 2 * behind) / 8;
    const share = faceArea(lengths, faceOf(halfedge)) / (own < 0 ? 2 : 4);
    areas[vertex] += Math.min(ahead, behind, own) < 0 ? share : nearest;
  });
  return areas;
}

function hasOneOutside(surface: Surface): (vertex: number) => boolean {
  const kinds = vertexKinds(surface);
  return (vertex) =>
    kinds[vertex] === INTERIOR &&
    !itemsOf(surface.outgoing, vertex).some((halfedge) => isFlipped(surface, halfedge));
}

/** Fills in, ring by ring, the vertices whose values do not count. With no inside, a piece is flat. */
function spread(
  surface: Surface,
  measured: Float64Array,
  counts: (vertex: number) => boolean,
): Float64Array {
  const values = measured.map((value, vertex) => (counts(vertex) ? value : Infinity));
  let ring = [...values.keys()].filter((vertex) => values[vertex] < Infinity);
  while (ring.length > 0) {
    const offers = new Map<number, { sum: number; count: number }>();
    for (const vertex of ring) {
      surface.forEachNeighbour(vertex, (neighbour) => {
        if (values[neighbour] < Infinity) return;
        const { sum, count } = offers.get(neighbour) ?? { sum: 0, count: 0 };
        offers.set(neighbour, { sum: sum + values[vertex], count: count + 1 });
      });
    }
    for (const [vertex, { sum, count }] of offers) values[vertex] = sum / count;
    ring = [...offers.keys()].filter((vertex) => values[vertex] < Infinity);
  }
  for (const vertex of surface.corners) if (values[vertex] === Infinity) values[vertex] = 0;
  return surface.unweld(values);
}
