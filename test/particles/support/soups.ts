/** A level square at height `y` that reaches `half` metres each way from the origin. */
export function level(y, half) {
  return {
    positions: Float32Array.of(-half, y, -half, half, y, -half, half, y, half, -half, y, half),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
  };
}

export function box(min, max) {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
    [0, 1, 2].map((axis) => ((corner >> axis) & 1 ? max : min)[axis]),
  );
  const faces = [
    [0, 1, 3, 2],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 3, 7, 6],
    [0, 2, 6, 4],
    [1, 3, 7, 5],
  ];
  return {
    positions: Float32Array.from(corners),
    indices: Uint32Array.from(faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d])),
  };
}

export function joinSoups(...soups) {
  const positions = [];
  const indices = [];
  for (const soup of soups) {
    const first = positions.length / 3;
    for (const index of soup.indices) indices.push(first + index);
    for (const value of soup.positions) positions.push(value);
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}
