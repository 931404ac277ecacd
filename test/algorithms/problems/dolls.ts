// Small closed characters, and ways to judge what is made of them.
import { expect } from "@jest/globals";
import { createLibrary } from "../../../src/algorithms/built-in";
import { createCharacter, createMaterial } from "../../../src/algorithms/character";
import { poseMesh } from "../../../src/algorithms/deform";
import { poseAt } from "../../../src/algorithms/frames";
import { clamp } from "../../../src/core/scalar";
import { distance } from "../../../src/core/vector";
import { vertexNormals } from "../../../src/mesh/normals";
import { lathe, largestDifference, pointsOf } from "../../mesh/shapes";
import { skeletonFrom, swingClip } from "../../rig/bodies";

const library = createLibrary();
export const run = (name, inputs, settings) => library.run(name, inputs, settings);
export const made = async (...call) => (await run(...call)).character;
export const bare = (mesh) => createCharacter({ mesh });

/** A pillar 4 high, whose head starts at 2 and whose crest at 3, times `size`. */
export function doll({ name = "doll", size = 1, columns = 8, radius = 0.5, ...rig } = {}) {
  const rows = 16;
  const mesh = lathe(columns, rows, (v) => [v % 1 === 0 ? 0 : radius * size, 4 * v * size]);
  const layout = [
    ["hips", undefined, [0, 0.3 * size, 0]],
    ["head", "hips", [0, 2 * size, 0]],
    ["crest", "head", [0, 3 * size, 0]],
  ];
  const skeleton = skeletonFrom(layout, rig);
  const points = pointsOf(mesh.positions);
  const [hips, head, crest] = layout.map(([joint]) => skeleton.find(joint));
  const weights = points.flatMap(([, y]) => {
    const [above, top] = [1.7, 2.7].map((start) => clamp((y / size - start) / 0.7, 0, 1));
    return [1 - above, above - top, top, 0];
  });
  const texture = {
    bytes: new TextEncoder().encode(name),
    mimeType: "image/png",
    wrap: ["repeat", "repeat"],
  };
  return createCharacter({
    mesh: {
      ...mesh,
      normals: vertexNormals(mesh),
      materials: new Uint16Array(mesh.indices.length / 3),
    },
    skeleton,
    weights: {
      joints: new Uint16Array(points.flatMap(() => [hips, head, crest, 0])),
      weights: new Float32Array(weights),
    },
    materials: [createMaterial({ name: "skin", textures: { color: texture } })],
    clips: [swingClip(skeleton, "Walk", { hips: 0.3, head: 0.7 })],
    copyright: name,
  });
}

export function posed(character, clip, share) {
  return poseMesh(character, poseAt(character.skeleton, clip, clip.duration * share));
}

export function weightOf({ skeleton, weights }, vertex, name) {
  const places = [0, 1, 2, 3].map((place) => 4 * vertex + place);
  const own = places.filter((place) => skeleton.names[weights.joints[place]] === name);
  return own.reduce((sum, place) => sum + weights.weights[place], 0);
}

export function expectWeightsToSumToOne({ weights: { weights } }) {
  const sums = Array.from({ length: weights.length / 4 }, (_, vertex) =>
    weights.subarray(4 * vertex, 4 * vertex + 4).reduce((sum, weight) => sum + weight),
  );
  expect(largestDifference(sums, () => 1)).toBeLessThan(1e-6);
  expect(weights.every((weight) => weight >= 0)).toBe(true);
}

/** Vertices that share a point at rest, above some height, share one at several moments of a clip. */
export function expectSeamsToHold(character, clip, above = -Infinity) {
  const atRest = pointsOf(character.mesh.positions);
  const twins = new Map(atRest.map((point, vertex) => [String(point), vertex]));
  for (const share of [0.25, 0.7]) {
    const { positions } = posed(character, clip, share);
    expect(largestDifference(positions, character.mesh.positions)).toBeGreaterThan(0.01);
    const points = pointsOf(positions);
    const parted = atRest.filter(
      (point, vertex) =>
        point[1] > above && distance(points[vertex], points[twins.get(String(point))]) > 0,
    );
    expect(parted).toEqual([]);
  }
}
