import { describe, expect, test } from "@jest/globals";
import { mat3, mat4 } from "gl-matrix";
import { Random } from "../../src/core/random";
import { EULER_ORDERS, eulerToRotation, rotationToEuler } from "../../src/rig/euler";
import { setRotation, setScale } from "../../src/rig/pose";
import { PosedSkeleton } from "../../src/rig/posed-skeleton";
import { reparentJoints } from "../../src/rig/reparent";
import { angleBetween, matrixToRotation } from "../../src/rig/rotation";
import { Skeleton } from "../../src/rig/skeleton";
import { Skin } from "../../src/rig/skin";
import { anyRotation, furthestApart, person, pointsAt, swingClip, worldPoints } from "./bodies";

describe("rotations", () => {
  test.each(EULER_ORDERS)("%s angles are the product of their matrices, and come back", (order) => {
    const random = new Random(order);
    const locks = [0, Math.PI / 2, -Math.PI / 2, Math.PI];
    for (let round = 0; round < 20; round++) {
      const angles = [0, 1, 2].map(() => random.between(-Math.PI, Math.PI));
      angles[1] = locks[round] ?? angles[1];
      const product = mat4.identity([]);
      [...order].forEach((axis, place) => mat4[`rotate${axis}`](product, product, angles[place]));
      const matrix = [0, 1, 2, 4, 5, 6, 8, 9, 10].map((index) => product[index]);

      const rotation = eulerToRotation(angles, order);
      const misses = mat3.fromQuat([], rotation).map((value, at) => Math.abs(value - matrix[at]));
      expect(Math.max(...misses)).toBeLessThan(1e-9);
      expect(angleBetween(matrixToRotation(matrix), rotation)).toBeLessThan(1e-7);
      const again = eulerToRotation(rotationToEuler(rotation, order), order);
      expect(angleBetween(again, rotation)).toBeLessThan(1e-6);
    }
  });
});

describe("forward kinematics", () => {
  const scrambled = (rootScale) => {
    const random = new Random(1);
    const posed = new PosedSkeleton(person({ rolls: 1, unit: 0.01 }));
    setScale(posed.local, 0, rootScale);
    posed.skeleton.names.forEach((_, joint) =>
      setRotation(posed.local, joint, anyRotation(random)),
    );
    posed.update();
    return posed;
  };

  test.each([
    ["plain", [0.01, 0.01, 0.01]],
    ["mirrored", [-0.02, 0.02, 0.02]],
  ])("of a %s rig equals a product of matrices, and so does skinning", (_, rootScale) => {
    const posed = scrambled(rootScale);
    const { skeleton, local } = posed;
    const expected = worldPoints(skeleton, local);
    const joints = expected.map((__, joint) => joint);
    expect(
      furthestApart(
        joints.map((joint) => posed.position(joint)),
        expected,
      ),
    ).toBeLessThan(1e-9);

    const skin = new Skin(
      skeleton,
      joints.map((joint) => ({ joint, inverseBind: mat4.create() })),
    );
    const vertices = {
      positions: new Float32Array(joints.length * 3),
      bindings: Float32Array.from(joints.flatMap((joint) => [joint, 0, 0, 0])),
      weights: Float32Array.from(joints.flatMap(() => [1, 0, 0, 0])),
    };
    const skinned = skin.deform(vertices, local);
    const points = joints.map((joint) => [...skinned.subarray(joint * 3, joint * 3 + 3)]);
    expect(furthestApart(points, expected)).toBeLessThan(1e-5);
  });

  test("a joint under a new parent moves as it did", () => {
    const old = person({ looseFeet: true, rolls: 2 });
    const clip = swingClip(old, "kick", { leftUpperLeg: 0.8, leftFoot: 0.3 });
    const parents = new Map([[old.find("leftFoot"), old.find("leftLowerLeg")]]);
    const { skeleton, newIndex, convert } = reparentJoints(old, parents);
    expect(skeleton.parents[skeleton.find("leftFoot")]).toBe(skeleton.find("leftLowerLeg"));
    const after = pointsAt(skeleton, convert(clip), 0.25);
    const inOldOrder = newIndex.map((joint) => after[joint]);
    expect(furthestApart(inOldOrder, pointsAt(old, clip, 0.25))).toBeLessThan(1e-5);
  });

  test("a joint before its parent, or an unknown name, is refused by name", () => {
    expect(() => new Skeleton([{ name: "tail", parent: 1 }])).toThrow(/"tail"/);
    expect(() => person().find("leftHnad")).toThrow(/no joint "leftHnad".*leftHand/);
  });
});
