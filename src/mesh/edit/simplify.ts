import { MeshoptSimplifier, type SimplifierFlags } from "meshoptimizer/simplifier";
import { boundsOf } from "../../core/geometry";
import { faceOf } from "../halfedges";
import { firstEqual } from "../first-equal";
import { gather } from "../packed";
import type { Surface } from "../surface/surface";
import { ATTRIBUTE_WIDTHS, ATTRIBUTES, type Attribute } from "../triangle-mesh";
import { MeshBuilder, type MeshEdit } from "./mesh-builder";

/** What a change of 1 in each attribute costs, beside a move of the mesh's whole size. */
const IMPORTANCE: Record<Attribute, number> = { normals: 0.1, colors: 0.5, uvs: 1 };

/** Tells the simplifier to keep the seam at a vertex. */
const PROTECT = 2;

/** Numbers for each vertex that should stay as they are across the surface. */
export interface Channel {
  values: Float32Array;
  width: number;
  importance: number;
}

interface SimplifyOptions {
  /** How many triangles to aim for. */
  triangles: number;
  /** The error at which to stop short, as a share of the mesh's size. */
  maxError: number;
  /** Whether the vertices of its rims must all stay. */
  lockRims: boolean;
  /** More to preserve than the mesh's own attributes. */
  channel?: Channel;
}

/**
 * Collapses edges in the order of their quadric error (Garland and Heckbert, "Surface
 * Simplification Using Quadric Error Metrics", 1997), by way of meshoptimizer. Every vertex that is
 * left is an old one, unchanged, and borders between textures and materials stay. Costs O(n log n).
 */
export async function simplifyMesh(
  surface: Surface,
  { triangles, maxError, lockRims, channel }: SimplifyOptions,
): Promise<MeshEdit & { error: number }> {
  await MeshoptSimplifier.ready;
  const { mesh, welded } = surface;
  const channels = ATTRIBUTES.flatMap((name): Channel[] => {
    const values = mesh[name];
    return values ? [{ values, width: ATTRIBUTE_WIDTHS[name], importance: IMPORTANCE[name] }] : [];
  }).concat(channel ?? []);
  const importances = channels.flatMap(({ width, importance }) =>
    Array<number>(width).fill(importance),
  );
  const rows = interleave(channels, welded.length, importances.length);
  const { corners, indices } = distinctCorners(surface, rows, importances.length);
  const vertices = corners.map((corner) => mesh.indices[corner]);

  // Far from the origin, 32-bit floats would lose the detail.
  const { min } = boundsOf(mesh.positions);
  const positions = surface.unweld(mesh.positions, 3).map((value, at) => value - min[at % 3]);
  const flags: SimplifierFlags[] = lockRims ? ["Permissive", "LockBorder"] : ["Permissive"];
  const [kept, error] = MeshoptSimplifier.simplifyWithAttributes(
    indices,
    gather(positions, vertices, 3),
    3,
    gather(rows, vertices, importances.length),
    importances.length,
    importances,
    seamFlags(surface, corners),
    Math.min(3 * triangles, indices.length),
    maxError,
    flags,
  );

  const builder = new MeshBuilder(mesh);
  for (let first = 0; first < kept.length; first += 3) {
    const triangle = Array.from(kept.subarray(first, first + 3), (at) =>
      builder.keep(vertices[at]),
    );
    builder.addTriangle(triangle, faceOf(corners[kept[first]]));
  }
  return { ...builder.build(), error };
}

function interleave(channels: Channel[], count: number, stride: number): Float32Array {
  const rows = new Float32Array(count * stride);
  let start = 0;
  for (const { values, width } of channels) {
    values.forEach(
      (value, at) => (rows[Math.floor(at / width) * stride + start + (at % width)] = value),
    );
    start += width;
  }
  return rows;
}

/** One corner of each kind, by point, material and attributes, and the triangles over those. */
function distinctCorners(
  { mesh, welded }: Surface,
  rows: Float32Array,
  stride: number,
): { corners: number[]; indices: Uint32Array } {
  const firsts = firstEqual(mesh.indices.length, 2 + stride, (corner, key) => {
    const vertex = mesh.indices[corner];
    key[0] = welded[vertex];
    key[1] = mesh.materials?.[faceOf(corner)] ?? 0;
    for (let part = 0; part < stride; part++) key[2 + part] = rows[vertex * stride + part];
  });
  const corners: number[] = [];
  const indices = new Uint32Array(firsts.length);
  firsts.forEach((first, corner) => {
    indices[corner] = first === corner ? corners.push(corner) - 1 : indices[first];
  });
  return { corners, indices };
}

/** A crease in the normals may go if that costs little. A jump in texture or material may not. */
function seamFlags({ mesh, welded }: Surface, corners: number[]): Uint8Array {
  const pointOf = (corner: number): number => welded[mesh.indices[corner]];
  const looks = new Map<number, string>();
  const seams = new Set<number>();
  for (const corner of corners) {
    const vertex = mesh.indices[corner];
    const uv = mesh.uvs?.subarray(2 * vertex, 2 * vertex + 2).join();
    const look = `${mesh.materials?.[faceOf(corner)]} ${uv}`;
    if ((looks.get(pointOf(corner)) ?? look) !== look) seams.add(pointOf(corner));
    looks.set(pointOf(corner), look);
  }
  return Uint8Array.from(corners, (corner) => (seams.has(pointOf(corner)) ? PROTECT : 0));
}
