import { RADIANS_PER_DEGREE } from "../core/geometry";
import { firstEqual } from "./first-equal";
import { elementCount, NONE, SMOOTHING_OFF, SMOOTHING_UNSTATED, type ObjMesh } from "./obj-mesh";
import { groupItems, type Groups } from "./packed";
import { areaNormal } from "./polygon";

/** Where the file says nothing, faces that meet at more than this keep a sharp edge. */
const CREASE_DEGREES = 35;

/** Many files put everything in one smoothing group, so even there a right angle stays sharp. */
const GROUP_CREASE_DEGREES = 80;

/** Smoothing costs the square of the faces at a point. Past this many, they stay flat. */
const MOST_FACES_AT_A_POINT = 256;

/**
 * A unit normal for each corner of each face: the file's own where it gives a usable one, else the
 * mean of the faces that meet there without a crease. The mean is weighted by area, so a wall stays
 * flat beside its bevel.
 */
export function cornerNormals(mesh: ObjMesh): Float32Array {
  const { faces } = mesh;
  const normals = new Float32Array(3 * faces.vertices.length);
  let smoother: Smoother | undefined;
  for (let face = 0; face < elementCount(faces); face++) {
    for (let corner = faces.starts[face]; corner < faces.starts[face + 1]; corner++) {
      if (faces.normals[corner] !== NONE) {
        if (writeUnit(normals, corner, mesh.normals, faces.normals[corner])) continue;
      }
      smoother ??= new Smoother(mesh);
      const sum = smoother.sumAt(face, faces.vertices[corner]);
      // A face with no area has no normal, and shows no pixel either.
      if (!writeUnit(normals, corner, sum, 0)) normals[3 * corner + 1] = 1;
    }
  }
  return normals;
}

/** Knows which faces meet at each point, also where the file repeats a vertex. */
class Smoother {
  private readonly smoothing: Int32Array;
  private readonly units: Float32Array;
  private readonly areas: Float64Array;
  private readonly pointOfVertex: Uint32Array;
  private readonly facesAtPoints: Groups;
  private readonly sum = new Float64Array(3);

  constructor({ positions, faces }: ObjMesh) {
    const vertexCount = positions.length / 3;
    const faceCount = elementCount(faces);
    this.smoothing = faces.smoothing;
    this.pointOfVertex = firstEqual(vertexCount, 3, (vertex, key) => {
      for (let axis = 0; axis < 3; axis++) key[axis] = positions[3 * vertex + axis];
    });

    this.units = new Float32Array(3 * faceCount);
    this.areas = new Float64Array(faceCount);
    const faceOfCorner = new Uint32Array(faces.vertices.length);
    for (let face = 0; face < faceCount; face++) {
      const vertices = faces.vertices.subarray(faces.starts[face], faces.starts[face + 1]);
      this.areas[face] = writeUnit(this.units, face, areaNormal(positions, vertices), 0) / 2;
      faceOfCorner.fill(face, faces.starts[face], faces.starts[face + 1]);
    }
    const points = faces.vertices.map((vertex) => this.pointOfVertex[vertex]);
    const { starts, items } = groupItems(points, vertexCount);
    this.facesAtPoints = { starts, items: items.map((corner) => faceOfCorner[corner]) };
  }

  /** The summed normals of the faces at `vertex` that are smooth with `face`. It is reused. */
  sumAt(face: number, vertex: number): Float64Array {
    const point = this.pointOfVertex[vertex];
    const { starts, items } = this.facesAtPoints;
    const start = starts[point];
    const end = starts[point + 1];
    const group = this.smoothing[face];
    this.sum.fill(0);
    if (group === SMOOTHING_OFF || end - start > MOST_FACES_AT_A_POINT) {
      this.addFace(face);
      return this.sum;
    }
    const crease = group === SMOOTHING_UNSTATED ? CREASE_DEGREES : GROUP_CREASE_DEGREES;
    const leastCosine = Math.cos(crease * RADIANS_PER_DEGREE);
    for (let index = start; index < end; index++) {
      const other = items[index];
      if (this.smoothing[other] !== group) continue;
      if (this.cosineBetween(face, other) >= leastCosine) this.addFace(other);
    }
    return this.sum;
  }

  private addFace(face: number): void {
    for (let axis = 0; axis < 3; axis++) {
      this.sum[axis] += this.areas[face] * this.units[3 * face + axis];
    }
  }

  private cosineBetween(face: number, other: number): number {
    let cosine = 0;
    for (let axis = 0; axis < 3; axis++) {
      cosine += this.units[3 * face + axis] * this.units[3 * other + axis];
    }
    return cosine;
  }
}

/** Copies one packed vector at unit length, unless it is zero. Returns the length that it had. */
function writeUnit(
  target: Float32Array,
  to: number,
  source: ArrayLike<number>,
  from: number,
): number {
  const length = Math.sqrt(
    source[3 * from] ** 2 + source[3 * from + 1] ** 2 + source[3 * from + 2] ** 2,
  );
  if (length === 0) return 0;
  for (let axis = 0; axis < 3; axis++) target[3 * to + axis] = source[3 * from + axis] / length;
  return length;
}
