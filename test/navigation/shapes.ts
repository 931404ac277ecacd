// Environments for tests. A shape is a list of triangles, each a list of three points.

export function quad(a, b, c, d) {
  return [
    [a, b, c],
    [a, c, d],
  ];
}

/** A single-sided level rectangle. */
export function plane([x0, z0], [x1, z1], y = 0) {
  return quad([x0, y, z0], [x0, y, z1], [x1, y, z1], [x1, y, z0]);
}

export function floor(size = 40, y = 0) {
  return plane([-size / 2, -size / 2], [size / 2, size / 2], y);
}

/** A single-sided upright rectangle between two points of the map. */
export function wall([x0, z0], [x1, z1], top = 3, bottom = 0) {
  return quad([x0, bottom, z0], [x1, bottom, z1], [x1, top, z1], [x0, top, z0]);
}

export function box([x0, y0, z0], [x1, y1, z1]) {
  return [
    ...plane([x0, z0], [x1, z1], y1),
    ...flipped(plane([x0, z0], [x1, z1], y0)),
    ...wall([x1, z0], [x0, z0], y1, y0),
    ...wall([x0, z0], [x0, z1], y1, y0),
    ...wall([x0, z1], [x1, z1], y1, y0),
    ...wall([x1, z1], [x1, z0], y1, y0),
  ];
}

/** A closed room round the origin, with its floor at 0. */
export function room(size = 8, height = 3) {
  return flipped(box([-size / 2, 0, -size / 2], [size / 2, height, size / 2]));
}

/** A flight that rises towards −Z from z = 0, and ends in a landing 6 m deep. */
export function stairs({ riser, tread = 0.28, steps = 8, width = 12 }) {
  return Array.from({ length: steps }, (_, step) => {
    const far = -(step + 1) * tread - (step === steps - 1 ? 6 : 0);
    return box([-width / 2, 0, far], [width / 2, (step + 1) * riser, -step * tread]);
  }).flat();
}

/** A slope that rises towards −Z from z = 0, and ends in a landing 6 m deep. */
export function ramp(degrees, height = 3) {
  const run = height / Math.tan((degrees * Math.PI) / 180);
  return [
    ...quad([-15, 0, 0], [15, 0, 0], [15, height, -run], [-15, height, -run]),
    ...plane([-15, -run - 6], [15, -run], height),
  ];
}

/** A wall along z = 0 with a doorway at x = 0. */
export function doorway(width, height = 2) {
  return [
    ...box([-20, 0, -0.1], [-width / 2, 3, 0.1]),
    ...box([width / 2, 0, -0.1], [20, 3, 0.1]),
    ...box([-width / 2, height, -0.1], [width / 2, 3, 0.1]),
  ];
}

export function flipped(shape) {
  return shape.map(([a, b, c]) => [a, c, b]);
}

export function moved(shape, offset) {
  return shape.map((triangle) =>
    triangle.map((point) => point.map((value, axis) => value + offset[axis])),
  );
}

export function soupOf(...shapes) {
  const positions = new Float32Array(shapes.flat(3));
  return { positions, indices: Uint32Array.from({ length: positions.length / 3 }, (_, at) => at) };
}
