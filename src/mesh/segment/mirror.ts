import { boundsOf } from "../../core/geometry";
import { DisjointSets } from "../disjoint-sets";
import { firstEqual } from "../first-equal";
import { faceOf } from "../halfedges";
import { itemsOf } from "../packed";
import type { Surface } from "../surface/surface";
import { sizeOf } from "../weld";
import type { ShapeMeasures } from "./measures";

const NO_TWIN = -1;
/** Points are compared on a grid whose step is this share of the mesh's size. */
const GRID_SHARE = 2e-4;
/** A mesh is symmetric if this share of its corners have a mirror image. */
const LEAST_TWINNED = 0.8;

/** A plane at right angles to an axis, in which a surface is its own mirror image. */
interface Mirror {
  /** How far a vertex lies before the plane. */
  sideOf: (vertex: number) => number;
  /** For each welded vertex, its image or NO_TWIN. */
  twins: Int32Array;
}

interface Patches {
  /** The patch of each face. */
  ofFaces: Int32Array;
  /** The mirror image of each patch that has one. */
  twins: Map<number, number>;
}

/**
 * Where a surface is symmetric, gives one half the patches of the other. Exporters split the quads
 * of the two halves along different diagonals, so the two faces of such a quad share a patch.
 */
export function mirrorPatches({ surface, creases }: ShapeMeasures, grown: Int32Array): Patches {
  const mirror = findMirror(surface);
  if (!mirror) return { ofFaces: grown, twins: new Map() };

  const { corners, siblings } = surface;
  const images = Int32Array.from(corners, (_, halfedge) => imageOf(surface, mirror, halfedge));
  const sets = new DisjointSets(surface.faceCount);
  siblings.forEach((sibling, halfedge) => {
    if (creases[halfedge]) return;
    const [own, other] = [faceOf(halfedge), faceOf(sibling)];
    const ends = [corners[halfedge], surface.end(halfedge)];
    const quad = [...ends, surface.apex(halfedge), surface.apex(sibling)];
    if (quad.some((vertex) => mirror.twins[vertex] === NO_TWIN)) {
      if (grown[own] === grown[other]) sets.join(own, other);
    } else if (images[halfedge] === NO_TWIN || images[sibling] === NO_TWIN) {
      sets.join(own, other);
    } else if (grown[own] === grown[other] && mirror.sideOf(ends[0]) + mirror.sideOf(ends[1]) > 0) {
      sets.join(own, other);
      sets.join(faceOf(images[halfedge]), faceOf(images[sibling]));
    }
  });

  const numbers = new Map([...new Set(sets.all())].map((face, number) => [face, number]));
  const ofFaces = Int32Array.from(sets.all(), (face) => numbers.get(face) as number);
  const twins = new Map<number, number>();
  images.forEach((image, halfedge) => {
    if (image !== NO_TWIN) twins.set(ofFaces[faceOf(halfedge)], ofFaces[faceOf(image)]);
  });
  return { ofFaces, twins };
}

/** The halfedge of the mirrored face, which runs the other way; or NO_TWIN. */
function imageOf(surface: Surface, { twins }: Mirror, halfedge: number): number {
  const [from, to] = [twins[surface.end(halfedge)], twins[surface.corners[halfedge]]];
  if (from === NO_TWIN) return NO_TWIN;
  return itemsOf(surface.outgoing, from).find((each) => surface.end(each) === to) ?? NO_TWIN;
}

function findMirror(surface: Surface): Mirror | undefined {
  const { positions, corners } = surface;
  const { min, max } = boundsOf(positions);
  const step = GRID_SHARE * sizeOf(surface.mesh);
  const vertices = [...new Set(corners)];
  const count = vertices.length;
  const offsetOf = (vertex: number, axis: number): number =>
    positions[3 * vertex + axis] - (min[axis] + max[axis]) / 2;

  for (const across of [0, 2, 1]) {
    // The vertices as they are, and then their images.
    const firsts = firstEqual(2 * count, 3, (item, key) => {
      for (let axis = 0; axis < 3; axis++) {
        const sign = item >= count && axis === across ? -1 : 1;
        key[axis] = Math.round((sign * offsetOf(vertices[item % count], axis)) / step);
      }
    });
    const twins = new Int32Array(surface.vertexCount).fill(NO_TWIN);
    vertices.forEach((vertex, item) => {
      const image = firsts[count + item];
      if (firsts[item] === item && image < count) twins[vertex] = vertices[image];
    });
    const twinned = corners.filter((vertex) => twins[vertex] !== NO_TWIN).length;

    if (twinned >= LEAST_TWINNED * corners.length) {
      return { twins, sideOf: (vertex) => offsetOf(vertex, across) };
    }
  }
  return undefined;
}
