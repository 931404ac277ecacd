import { angleAbout, cross, distance, dot, subtract, type Vector } from "../../core/vector";
import { triangulate } from "../polygon";
import type { TriangleMesh } from "../triangle-mesh";
import { MeshBuilder, only, type MeshEdit, type Mix } from "./mesh-builder";
import type { Rim } from "./rims";

/** Points within this share of a rim's radius from its plane lie in it. */
const FLAT_SHARE = 1e-3;

/** A point of a cap's outline. */
interface Corner {
  vertex: number;
  point: Vector;
}

/**
 * Closes rims, each in the colour of one of its vertices. Where a flat rim lies within another that
 * faces the opposite way, as where a pipe is cut, the ring between them is filled. The mesh's own
 * vertices and triangles keep their numbers.
 */
export function capRims(mesh: TriangleMesh, rims: readonly Rim[]): MeshEdit {
  const builder = new MeshBuilder(mesh);
  builder.keepAll();
  const open = new Set(rims.toSorted((a, b) => b.radius - a.radius));
  for (const rim of open) {
    open.delete(rim);
    const holes: Rim[] = [];
    for (const other of open) {
      if (isHoleIn(rim, other) && !holes.some((hole) => encloses(hole, other))) holes.push(other);
    }
    for (const hole of holes) open.delete(hole);
    addCap(builder, rim, holes);
  }
  return builder.build();
}

function addCap(builder: MeshBuilder, rim: Rim, holes: Rim[]): void {
  const { from, triangle } = rim.edges[0];
  const plain = { look: only(from), normal: rim.normal };
  const capVertex = (vertex: number): number =>
    builder.add(`cap ${from} ${vertex}`, () => ({ ...plain, origin: only(vertex) }));
  const outline = holes.map(outlineOf).reduce(spliceHole, outlineOf(rim));
  // A fan never doubles an edge of the mesh, as a chord across a warped rim might.
  const wantsChords = holes.length > 0 || (liesIn(rim, rim) && !isStar(outline, rim));
  const triangles = wantsChords ? fillOutline(outline) : undefined;
  if (triangles) {
    for (const corners of triangles) builder.addTriangle(corners.map(capVertex), triangle);
    return;
  }

  for (const { edges, centre } of [rim, ...holes]) {
    const origin: Mix = edges.map((edge) => [edge.from, 1 / edges.length]);
    const name = `cap ${edges[0].from} middle`;
    const middle = builder.add(name, () => ({ ...plain, origin, position: centre }));
    edges.forEach((edge, index) => {
      const ends = [edges[(index + 1) % edges.length].from, edge.from];
      builder.addTriangle([middle, ...ends.map(capVertex)], triangle);
    });
  }
}

/** Triangles that close a flat outline. Undefined if it crosses itself so that they leave a gap. */
function fillOutline(outline: Corner[]): number[][] | undefined {
  const points = outline.flatMap(({ point }) => point);
  const corners = triangulate(points, [...outline.keys()]).map((corner) => outline[corner].vertex);
  const triangles = Array.from({ length: corners.length / 3 }, (_, index) =>
    corners.slice(3 * index, 3 * index + 3),
  );
  // With the outline run backwards, every edge should be run once each way.
  const balances = new Map<string, number>();
  for (const loop of [...triangles, outline.map(({ vertex }) => vertex).reverse()]) {
    loop.forEach((start, index) => {
      const end = loop[(index + 1) % loop.length];
      const edge = `${Math.min(start, end)} ${Math.max(start, end)}`;
      balances.set(edge, (balances.get(edge) ?? 0) + Math.sign(end - start));
    });
  }
  return [...balances.values()].every((balance) => balance === 0) ? triangles : undefined;
}

/** A cap runs round its rim the other way. */
function outlineOf({ edges, points }: Rim): Corner[] {
  return edges.map(({ from }, index) => ({ vertex: from, point: points[index] })).reverse();
}

/** One outline that goes out to a hole by the shortest way, round it, and back. */
function spliceHole(outline: Corner[], hole: Corner[]): Corner[] {
  let shortest = { span: Infinity, from: 0, to: 0 };
  outline.forEach((outer, from) => {
    hole.forEach((inner, to) => {
      const span = distance(outer.point, inner.point);
      if (span < shortest.span) shortest = { span, from, to };
    });
  });
  const { from, to } = shortest;
  const round = [...hole.slice(to), ...hole.slice(0, to + 1)];
  return [...outline.slice(0, from + 1), ...round, ...outline.slice(from)];
}

/** Whether all of the outline can be seen from the rim's centre. */
function isStar(outline: Corner[], { centre, normal }: Rim): boolean {
  const spokes = outline.map(({ point }) => subtract(point, centre));
  return spokes.every(
    (spoke, at) => dot(cross(spoke, spokes[(at + 1) % spokes.length]), normal) > 0,
  );
}

function isHoleIn(outer: Rim, inner: Rim): boolean {
  if (dot(outer.normal, inner.normal) >= 0) return false;
  return liesIn(outer, inner) && liesIn(outer, outer) && encloses(outer, inner);
}

/** Whether a rim lies in the plane of another. */
function liesIn({ centre, normal, radius }: Rim, { points }: Rim): boolean {
  return points.every((at) => Math.abs(dot(subtract(at, centre), normal)) <= FLAT_SHARE * radius);
}

function encloses({ points, normal }: Rim, inner: Rim): boolean {
  const spokes = points.map((point) => subtract(point, inner.points[0]));
  const turn = spokes.reduce(
    (sum, spoke, index) => sum + angleAbout(normal, spoke, spokes[(index + 1) % spokes.length]),
    0,
  );
  return Math.abs(turn) > Math.PI;
}
