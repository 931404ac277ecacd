import { firstEqual } from "./first-equal";
import { gather, gatherInto } from "./packed";
import { ATTRIBUTE_WIDTHS, ATTRIBUTES, type Attribute, type TriangleMesh } from "./triangle-mesh";

const UNUSED = -1;

/**
 * Gives a mesh attributes that a file holds for each corner of each triangle. A vertex takes those
 * of its first corner, and is copied for corners that differ, so the file's numbering stands.
 */
export function splitCorners(
  mesh: TriangleMesh,
  ofCorners: Pick<TriangleMesh, Attribute>,
): TriangleMesh {
  const given = ATTRIBUTES.flatMap((name) => {
    const values = ofCorners[name];
    return values ? [{ name, values, width: ATTRIBUTE_WIDTHS[name] }] : [];
  });
  if (given.length === 0) return mesh;

  const keyWidth = given.reduce((sum, { width }) => sum + width, 1);
  const firsts = firstEqual(mesh.indices.length, keyWidth, (corner, key) => {
    let place = 0;
    key[place++] = mesh.indices[corner];
    for (const { values, width } of given) {
      for (let part = 0; part < width; part++) key[place++] = values[corner * width + part];
    }
  });

  const fileCount = mesh.positions.length / 3;
  const originals = Array.from({ length: fileCount }, (_, vertex) => vertex);
  const cornerOfVertex = originals.map(() => UNUSED);
  const indices = new Uint32Array(mesh.indices.length);
  mesh.indices.forEach((vertex, corner) => {
    if (firsts[corner] !== corner) {
      indices[corner] = indices[firsts[corner]];
      return;
    }
    indices[corner] = cornerOfVertex[vertex] === UNUSED ? vertex : originals.push(vertex) - 1;
    cornerOfVertex[indices[corner]] = corner;
  });

  const positions = gatherInto(new Float64Array(3 * originals.length), mesh.positions, originals);
  const split: TriangleMesh = { ...mesh, positions, indices };
  for (const name of ATTRIBUTES) {
    const values = mesh[name];
    if (values) split[name] = gather(values, originals, ATTRIBUTE_WIDTHS[name]);
  }
  for (const { name, values, width } of given) split[name] = gather(values, cornerOfVertex, width);
  if (originals.length > fileCount) split.copies = Uint32Array.from(originals.slice(fileCount));
  return split;
}
