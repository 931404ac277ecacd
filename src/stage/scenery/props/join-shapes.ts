import type { Shape } from "../form/copy-mesh";

/** One shape of several, with the named columns, which all of them must have. */
export function joinShapes(shapes: readonly Shape[], kinds: readonly string[]): Shape {
  const columns: Shape["columns"] = {};
  for (const kind of kinds) {
    columns[kind] = concatenate(
      Float32Array,
      shapes.map((shape) => shape.columns[kind]),
    );
  }
  let vertices = 0;
  const renumbered = shapes.map((shape) => {
    const first = vertices;
    vertices += shape.columns.position.length / 3;
    return shape.indices.map((vertex) => vertex + first);
  });
  return { columns, indices: concatenate(Uint32Array, renumbered) };
}

function concatenate<List extends Float32Array | Uint32Array>(
  Kind: new (length: number) => List,
  lists: readonly ArrayLike<number>[],
): List {
  const whole = new Kind(lists.reduce((sum, list) => sum + list.length, 0));
  let end = 0;
  for (const list of lists) {
    whole.set(list, end);
    end += list.length;
  }
  return whole;
}
