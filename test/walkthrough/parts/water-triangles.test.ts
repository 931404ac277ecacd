import { expect, test } from "@jest/globals";
import { boundsOf } from "../../../src/core/geometry";
import { waterTriangles } from "../../../src/walkthrough/parts/water-triangles";

test.each([
  ["rectangle", 16],
  ["ellipse", 4 * Math.PI],
])("a turned %s of water has its size and area", (shape, area) => {
  const water = { position: [10, 1, 0], size: [8, 2], heading: 90, shape };
  const { positions, indices } = waterTriangles(water);
  const near = (values) => values.map((value) => expect.closeTo(value));
  expect(boundsOf(positions)).toEqual({ min: near([9, 1, -4]), max: near([11, 1, 4]) });
  let sum = 0;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const [a, b, c] = [0, 1, 2].map((n) => positions.subarray(3 * indices[corner + n]));
    sum += Math.abs((b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2])) / 2;
  }
  expect(sum / area).toBeCloseTo(1, 1);
});
