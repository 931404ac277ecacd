import { RADIANS_PER_DEGREE } from "../../core/geometry";
import { DisjointSets } from "../disjoint-sets";
import { faceOf } from "../halfedges";
import { MinHeap } from "../min-heap";
import type { Progress } from "../progress";
import type { Surface } from "../surface/surface";
import { triangleCount } from "../triangle-mesh";
import { growPatches } from "./grow-patches";
import { measureShape, type ShapeMeasures } from "./measures";
import { mirrorPatches } from "./mirror";

interface RegionOptions {
  /** The degrees between two faces' normals above which their edge is a crease. */
  creaseAngle: number;
  /** How distinct two regions must be to stay apart. A face of a cube is 1 from the next. */
  contrast: number;
  /** The share of the surface below which a region is ever more readily merged. */
  smallest: number;
  /** How many regions to end with, whatever their contrast. Separate pieces never merge. */
  count?: number;
  progress?: Progress;
}

interface Region {
  area: number;
  bulge: number;
  borders: Map<number, Border>;
}

/** Sums along the edges between two regions. */
interface Border {
  length: number;
  creased: number;
  hollow: number;
  /** Its latest entry in the queue. */
  offer?: number;
}

/**
 * The region of each of a mesh's triangles, numbered from the largest down. Small patches are grown
 * on normals, and then the least distinct neighbours merge in turn. What keeps two apart is a short
 * border that is creased or hollow, or a change in curvature; so a solid falls into its faces, and
 * a figure parts at its valleys (Hoffman and Richards, "Parts of Recognition", 1984).
 * The two halves of a symmetric mesh merge in step.
 * Costs about O(n log n).
 */
export function growRegions(surface: Surface, options: RegionOptions): Int32Array {
  const shape = measureShape(surface, options.creaseAngle * RADIANS_PER_DEGREE);
  options.progress?.(0.6);
  const { ofFaces: patches, twins } = mirrorPatches(shape, growPatches(shape));
  options.progress?.(0.8);
  const regions = describePatches(shape, patches);
  const sets = new DisjointSets(regions.length);
  const queue = new MinHeap();
  const offers: [number, number][] = [];
  const offerAll = (region: number): void => {
    for (const [other, border] of regions[region].borders) {
      border.offer = offers.push([Math.min(region, other), Math.max(region, other)]) - 1;
      const pair = [regions[region], regions[other]];
      queue.push(contrastOf(pair, border, shape.totalArea, options.smallest), border.offer);
    }
  };
  regions.forEach((_, region) => offerAll(region));

  let left = regions.length;
  const isOver = (): boolean => left <= (options.count ?? 1);
  const merge = (pair: number[]): void => {
    const [kept, merged] = pair.map((patch) => sets.find(patch)).sort((a, b) => a - b);
    if (isOver() || !regions[kept].borders.has(merged)) return;
    absorb(regions, kept, merged);
    sets.join(kept, merged);
    offerAll(kept);
    left--;
  };
  const limit = options.count === undefined ? options.contrast : Infinity;
  while (queue.leastKey < limit && !isOver()) {
    const offer = queue.pop();
    const pair = offers[offer];
    if (regions[pair[0]].borders.get(pair[1])?.offer !== offer) continue;
    merge(pair);
    const images = pair.flatMap((patch) => twins.get(patch) ?? []);
    if (images.length === 2) merge(images);
  }

  const survivors = [...new Set(sets.all())].sort((a, b) => regions[b].area - regions[a].area);
  const numbers = new Map(survivors.map((region, number) => [region, number]));
  const labels = patches.map((patch) => numbers.get(sets.find(patch)) as number);
  straightenBorders(shape, labels);
  return labelTriangles(surface, labels);
}

function contrastOf(pair: Region[], border: Border, totalArea: number, smallest: number): number {
  const area = Math.min(pair[0].area, pair[1].area);
  if (area === 0) return 0;
  const [first, second] = pair.map((region) => region.bulge / region.area);
  const sphere = Math.sqrt((4 * Math.PI) / totalArea);
  const change = Math.abs(first - second) / (Math.abs(first) + Math.abs(second) + sphere);
  const narrowness = Math.sqrt(area) / border.length;
  const soft = (border.hollow / (2 * Math.PI) + change) * Math.min(1, narrowness);
  const strength = border.creased / border.length + soft;
  return strength * narrowness * Math.min(1, area / (smallest * totalArea));
}

function describePatches(shape: ShapeMeasures, patches: Int32Array): Region[] {
  const { surface } = shape;
  const count = patches.reduce((most, patch) => Math.max(most, patch + 1), 0);
  const regions = Array.from({ length: count }, (): Region => {
    return { area: 0, bulge: 0, borders: new Map() };
  });
  patches.forEach((patch, face) => {
    regions[patch].area += shape.areas[face];
    regions[patch].bulge += shape.bulges[face];
  });
  surface.siblings.forEach((sibling, halfedge) => {
    const [own, other] = [patches[faceOf(halfedge)], patches[faceOf(sibling)]];
    if (own === other || surface.isFirstOfEdge(halfedge)) return;
    const length = surface.lengths[halfedge];
    const [creased, hollow] = [shape.creases[halfedge] * length, shape.hollows[halfedge] * length];
    addBorder(regions, own, other, { length, creased, hollow });
  });
  return regions;
}

function addBorder(regions: Region[], a: number, b: number, added: Border): void {
  const border = regions[a].borders.get(b) ?? { length: 0, creased: 0, hollow: 0 };
  border.length += added.length;
  border.creased += added.creased;
  border.hollow += added.hollow;
  regions[a].borders.set(b, border);
  regions[b].borders.set(a, border);
}

function absorb(regions: Region[], kept: number, merged: number): void {
  regions[kept].area += regions[merged].area;
  regions[kept].bulge += regions[merged].bulge;
  for (const [other, border] of regions[merged].borders) {
    regions[other].borders.delete(merged);
    if (other !== kept) addBorder(regions, kept, other, border);
  }
  regions[merged].borders.clear();
}

/** Hands each tooth of a border to the region round it, until no border gets any shorter. */
function straightenBorders({ surface, creases }: ShapeMeasures, labels: Int32Array): void {
  const across = (halfedge: number): number => faceOf(surface.siblings[halfedge]);
  const waiting = [...labels.keys()];
  for (let face = waiting.pop(); face !== undefined; face = waiting.pop()) {
    const own = labels[face];
    const sides = [3 * face, 3 * face + 1, 3 * face + 2];
    const outer = sides.filter((side) => labels[across(side)] !== own);
    if (outer.length !== 2 || labels[across(outer[0])] !== labels[across(outer[1])]) continue;
    const inner = sides.find((side) => !outer.includes(side)) as number;
    if (outer.some((side) => creases[side]) || creases[inner] || surface.isBoundary(inner))
      continue;
    labels[face] = labels[across(outer[0])];
    waiting.push(across(inner));
  }
}

/** A triangle that welding has collapsed is no face, and goes with any face at its first corner. */
function labelTriangles(surface: Surface, ofFaces: Int32Array): Int32Array {
  const { mesh, welded, outgoing } = surface;
  const labels = new Int32Array(triangleCount(mesh)).map((_, triangle) => {
    const point = welded[mesh.indices[3 * triangle]];
    const start = outgoing.starts[point];
    return start < outgoing.starts[point + 1] ? ofFaces[faceOf(outgoing.items[start])] : 0;
  });
  surface.triangles.forEach((triangle, face) => (labels[triangle] = ofFaces[face]));
  return labels;
}
