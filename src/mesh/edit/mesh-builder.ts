import type { Vector } from "../../core/vector";
import { withUnitNormals } from "../normals";
import { gatherInto } from "../packed";
import { ATTRIBUTE_WIDTHS, ATTRIBUTES, triangleCount, vertexCount } from "../triangle-mesh";
import type { TriangleMesh } from "../triangle-mesh";

/** A blend of a mesh's vertices, whose shares sum to 1. */
export type Mix = readonly (readonly [vertex: number, share: number])[];

/** A new mesh, and where it came from, so that other data can follow. */
export interface MeshEdit {
  mesh: TriangleMesh;
  /** For each new vertex, the old ones that it moves with. */
  origins: readonly Mix[];
}

interface NewVertex {
  origin: Mix;
  /** Default: where its origin lies. */
  position?: Vector;
  /** The old vertices whose normal, colour and texture coordinate it takes. Default: its origin. */
  look?: Mix;
  /** Default: that of its look. */
  normal?: Vector;
}

export function only(vertex: number): Mix {
  return [[vertex, 1]];
}

/** Part of the way from one blend to another. */
export function mixOf(from: Mix, to: Mix, fraction: number): Mix {
  const scaled = (mix: Mix, factor: number): Mix =>
    factor > 0 ? mix.map(([vertex, share]) => [vertex, share * factor]) : [];
  return [...scaled(from, 1 - fraction), ...scaled(to, fraction)];
}

/** For each mix, its blend of the rows of a packed table. */
export function blendRows(
  rows: ArrayLike<number>,
  width: number,
  mixes: readonly Mix[],
): Float64Array {
  const blended = new Float64Array(width * mixes.length);
  mixes.forEach((mix, row) => {
    for (const [vertex, share] of mix) {
      for (let part = 0; part < width; part++) {
        blended[row * width + part] += rows[vertex * width + part] * share;
      }
    }
  });
  return blended;
}

/** Makes a mesh out of the vertices and triangles of another, and blends of them. */
export class MeshBuilder {
  private readonly vertices: NewVertex[] = [];
  private readonly named = new Map<number | string, number>();
  private readonly indices: number[] = [];
  private readonly oldTriangles: number[] = [];

  constructor(private readonly source: TriangleMesh) {}

  /** The new number of an old vertex. */
  keep(vertex: number): number {
    return this.add(vertex, () => ({ origin: only(vertex) }));
  }

  /** The vertex that has this name, which is made if there is none yet. */
  add(name: number | string, make: () => NewVertex): number {
    const vertex = this.named.get(name) ?? this.vertices.push(make()) - 1;
    this.named.set(name, vertex);
    return vertex;
  }

  /** Adds a triangle of new vertices, with the material of an old triangle. */
  addTriangle(vertices: readonly number[], like: number): void {
    this.indices.push(...vertices);
    this.oldTriangles.push(like);
  }

  keepTriangle(triangle: number): void {
    const old = this.source.indices.subarray(3 * triangle, 3 * triangle + 3);
    const vertices = Array.from(old, (vertex) => this.keep(vertex));
    this.addTriangle(vertices, triangle);
  }

  /** Keeps every vertex and triangle. Called first, it leaves their numbers as they were. */
  keepAll(): void {
    for (let vertex = 0; vertex < vertexCount(this.source); vertex++) this.keep(vertex);
    for (let triangle = 0; triangle < triangleCount(this.source); triangle++) {
      this.keepTriangle(triangle);
    }
  }

  build(): MeshEdit {
    const { source, vertices, oldTriangles } = this;
    const origins = vertices.map(({ origin }) => origin);
    const looks = vertices.map(({ origin, look }) => look ?? origin);
    const mesh: TriangleMesh = {
      positions: blendRows(source.positions, 3, origins),
      indices: new Uint32Array(this.indices),
    };
    for (const name of ATTRIBUTES) {
      const values = source[name];
      if (values) mesh[name] = new Float32Array(blendRows(values, ATTRIBUTE_WIDTHS[name], looks));
    }
    vertices.forEach(({ position, normal }, vertex) => {
      if (position) mesh.positions.set(position, 3 * vertex);
      if (normal) mesh.normals?.set(normal, 3 * vertex);
    });
    if (source.materials) {
      const materials = new Uint16Array(oldTriangles.length);
      mesh.materials = gatherInto(materials, source.materials, oldTriangles);
    }
    return { mesh: withUnitNormals(mesh), origins };
  }
}
