import { Matrix, Vector3, Vector4 } from "@babylonjs/core/Maths/math.vector.js";
import { expect, test } from "@jest/globals";
import { obliqueProjection } from "../../src/stage/water/mirror";

test.each([
  ["WebGL2", false, -1],
  ["WebGPU", true, 0],
])("on %s the mirror's near plane is the water, and the picture is unmoved", (_, half, near) => {
  const plain = new Matrix();
  Matrix.PerspectiveFovRHToRef(1, 1.5, 0.1, 100, plain, true, half);
  const oblique = obliqueProjection(plain, new Vector4(0, 1, 0, -2), half, new Matrix());
  const project = (y, matrix = oblique) =>
    Vector3.TransformCoordinates(new Vector3(1, y, -9), matrix);
  expect(project(2).z).toBeCloseTo(near);
  expect(project(1.9).z).toBeLessThan(near);
  expect(project(3).z).toBeGreaterThan(near);
  expect(project(3).z).toBeLessThan(1);
  expect([project(3).x, project(3).y]).toEqual([project(3, plain).x, project(3, plain).y]);
});
