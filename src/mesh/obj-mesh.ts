/** Stands for a texture coordinate, normal or material that the file does not give. */
export const NONE = -1;

/** The smoothing group of faces that come before any `s` statement. */
export const SMOOTHING_UNSTATED = -1;

/** The smoothing group of faces after `s off`. */
export const SMOOTHING_OFF = 0;

/** Faces, polylines or runs of points, in the file's order. All indices count from 0. */
export interface ObjElements {
  /** Element `n` has the corners from `starts[n]` up to `starts[n + 1]`. */
  starts: Uint32Array;
  /** For each corner, its vertex. */
  vertices: Uint32Array;
  /** For each corner, its texture coordinate, or NONE. */
  uvs: Int32Array;
  /** For each corner, its normal, or NONE. */
  normals: Int32Array;
  /** For each element, an index into `materialNames`, or NONE. */
  materials: Int32Array;

  /** For each element, its smoothing group. */
  smoothing: Int32Array;
}

/** What an OBJ file says, with nothing welded, split, reordered or triangulated. */
export interface ObjMesh {
  /** x, y, z of each vertex. */
  positions: Float64Array;
  /** Red, green and blue of each vertex from 0 to 1, if any vertex has a colour. */
  colors?: Float32Array;
  /** u, v of each texture coordinate; v runs upwards. */
  uvs: Float32Array;
  /** x, y, z of each normal, as written. One that is not a number is 0, 0, 0. */
  normals: Float32Array;
  faces: ObjElements;
  lines: ObjElements;
  points: ObjElements;
  materialNames: string[];

  /** The MTL files that it names. */
  libraries: { path: string; line: number }[];
}

export function elementCount(elements: ObjElements): number {
  return elements.starts.length - 1;
}
