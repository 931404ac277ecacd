import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import "@babylonjs/core/Meshes/instancedMesh.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { Scene } from "@babylonjs/core/scene.js";
import { expect, test } from "@jest/globals";
import { boundsOf } from "../../src/core/geometry";
import { worldTriangles } from "../../src/stage/environment/triangles";

const engine = new NullEngine();
engine.getCaps().instancedArrays = true;
const scene = new Scene(engine);

/** Four corners of the floor from (1, 0, 0) to (2, 0, 1), in the order of a strip. */
function floor(fillMode, indices?) {
  const mesh = new Mesh("floor", scene);
  mesh.setVerticesData("position", [1, 0, 0, 2, 0, 0, 1, 0, 1, 2, 0, 1]);
  if (indices) mesh.setIndices(indices);
  mesh.material = new Material("floor", scene);
  mesh.material.fillMode = fillMode;
  return mesh;
}
const square = () => floor(Material.TriangleFillMode, [0, 1, 2, 1, 3, 2]);

test("mirrored nodes and instances lie where they are drawn", () => {
  const mirrored = square();
  mirrored.scaling.x = -2;
  const instance = mirrored.createInstance("copy");
  instance.scaling.x = 1;
  instance.position.y = 3;
  const soup = worldTriangles([mirrored, instance]);
  expect(soup.indices).toHaveLength(12);
  expect(Math.min(...soup.indices.slice(6))).toBe(4);
  expect(boundsOf(soup.positions)).toEqual({ min: [-4, 0, 0], max: [2, 3, 1] });
});

test("every GPU instance counts", () => {
  const mesh = square();
  mesh.position.z = 10;
  mesh.thinInstanceAdd([Matrix.Translation(0, 1, 0), Matrix.Translation(5, 1, 0)]);
  const soup = worldTriangles([mesh]);
  expect(soup.indices).toHaveLength(12);
  expect(boundsOf(soup.positions)).toEqual({ min: [1, 1, 10], max: [7, 1, 11] });
});

test.each([
  ["a strip", Material.TriangleStripDrawMode, [0, 1, 2, 1, 2, 3]],
  ["a fan", Material.TriangleFanDrawMode, [0, 1, 2, 0, 2, 3]],
  ["triangles with a spare corner", Material.TriangleFillMode, [0, 1, 2]],
  ["lines", Material.LineListDrawMode, []],
  ["points", Material.PointListDrawMode, []],
])("%s with no indices", (_, mode, indices) => {
  expect([...worldTriangles([floor(mode)]).indices]).toEqual(indices);
});
