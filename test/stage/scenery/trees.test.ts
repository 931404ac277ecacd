import { expect, test } from "@jest/globals";
import { boundsOf } from "../../../src/core/geometry";
import { Random } from "../../../src/core/random";
import { centroid, distance, length } from "../../../src/core/vector";
import { tree, TREE_KINDS } from "../../../src/scene-file/sections/scenery";
import { growTree } from "../../../src/stage/scenery/trees/grow-tree";
import { solidWood } from "../../../src/stage/scenery/trees/plant-trees";

const grow = (fields, mostLeaves = 400) =>
  growTree(tree.parse({ id: "a", position: [0, 0, 0], ...fields }), new Random(1), mostLeaves);
const positionsOf = (points) => points.map(({ position }) => position);

test.each(TREE_KINDS)(
  "a %s is as tall as asked, on a trunk that tapers from the ground",
  (kind) => {
    const shape = grow({ kind, height: 10 });
    const { rings, leaves } = shape;
    const crown = boundsOf(positionsOf(leaves).flat());
    expect(Math.abs(crown.max[1] - 10)).toBeLessThan(0.7);
    expect(crown.min[1]).toBeGreaterThan(0.5);
    expect(rings[0].position[1]).toBeLessThan(0);
    rings.forEach((ring, index) => {
      if (ring.isJoined)
        expect(length(ring.spans[0])).toBeLessThanOrEqual(length(rings[index - 1].spans[0]) + 1e-4);
    });
    expect(JSON.stringify(shape)).not.toContain("null");
    expect(boundsOf(solidWood(shape).positions).min[1]).toBeLessThan(0);
  },
);

test("every branch starts on another, and sways with it there", () => {
  const { rings } = grow({});
  for (const start of rings.slice(1).filter((ring) => !ring.isJoined)) {
    const joined = rings.find(
      (ring) => ring.isJoined && distance(ring.position, start.position) === 0,
    );
    expect(joined.bend).toBe(start.bend);
  }
});

test("the first few leaves are spread over the whole crown", () => {
  const places = positionsOf(grow({}, 2000).leaves);
  expect(distance(centroid(places.slice(0, 100)), centroid(places))).toBeLessThan(0.4);
});

test("lean, spread and density do what they say", () => {
  const widthOf = ({ leaves }) => {
    const { min, max } = boundsOf(positionsOf(leaves).flat());
    return max[0] - min[0];
  };
  const middleOf = ({ leaves }) => centroid(positionsOf(leaves));
  expect(middleOf(grow({ lean: 30 }))[2] - middleOf(grow({}))[2]).toBeLessThan(-1.4);
  expect(widthOf(grow({ spread: 2 })) / widthOf(grow({}))).toBeGreaterThan(1.6);
  expect(grow({ kind: "willow", density: 0 }).leaves).toEqual([]);
});
