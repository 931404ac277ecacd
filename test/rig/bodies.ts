// Skeletons and clips for tests, and forward kinematics by another route than the product's.
import { mat4, vec3 } from "gl-matrix";
import { Random } from "../../src/core/random";
import { add, distance, scale, subtract } from "../../src/core/vector";
import { clipFromPoses, frameTimes } from "../../src/rig/bake-clip";
import { sampleClip } from "../../src/rig/clip";
import { solveTwoBones } from "../../src/rig/ik/two-bone";
import { rotationOf, scaleOf, translationOf } from "../../src/rig/pose";
import { PosedSkeleton } from "../../src/rig/posed-skeleton";
import {
  aboutAxis,
  invert,
  multiply,
  normalise,
  NO_ROTATION,
  rotate,
} from "../../src/rig/rotation";
import { Skeleton } from "../../src/rig/skeleton";

export function anyRotation(random) {
  return normalise([0, 0, 0, 0].map(() => random.between(-1, 1)));
}

/** Where each joint is, by plain matrix products. */
export function worldPoints(skeleton, pose = skeleton.rest) {
  const matrices = [];
  return skeleton.names.map((_, joint) => {
    const parts = [rotationOf(pose, joint), translationOf(pose, joint), scaleOf(pose, joint)];
    const local = mat4.fromRotationTranslationScale([], ...parts);
    matrices.push(mat4.multiply([], matrices[skeleton.parents[joint]] ?? mat4.identity([]), local));
    return mat4.getTranslation([], matrices[joint]);
  });
}

export function poseAt(skeleton, clip, time) {
  const pose = skeleton.rest.slice();
  sampleClip(skeleton, clip, time, pose);
  return pose;
}

export function pointsAt(skeleton, clip, time) {
  return worldPoints(skeleton, poseAt(skeleton, clip, time));
}

export function furthestApart(points, others) {
  return Math.max(...points.map((point, index) => distance(point, others[index])));
}

/** The largest share by which a bone differs from its length at rest. The hips may slide. */
export function worstStretch(skeleton, points, hips = 0) {
  const rest = worldPoints(skeleton);
  const shares = [...skeleton.parents].map((parent, joint) => {
    const length = joint > hips && distance(rest[joint], rest[parent]);
    return length > 1e-9 ? Math.abs(distance(points[joint], points[parent]) / length - 1) : 0;
  });
  return Math.max(...shares);
}

/**
 * A skeleton from [name, parent's name, place in the world] for each joint.
 * @param rolls A seed, to give every joint some rotation at rest that moves nothing.
 * @param unit A root of this scale holds it all, and the offsets below make up for that.
 */
export function skeletonFrom(layout, { rolls = undefined, unit = undefined, morphs = [] } = {}) {
  const random = new Random(rolls ?? 0);
  const joints = unit ? [{ name: "Armature", parent: -1, scale: [unit, unit, unit] }] : [];
  const placed = new Map();
  for (const [name, parentName, place] of layout) {
    const above = placed.get(parentName) ?? {
      index: unit ? 0 : -1,
      place: [0, 0, 0],
      turn: NO_ROTATION,
    };
    const turn = rolls === undefined ? NO_ROTATION : anyRotation(random);
    const offset = rotate(invert(above.turn), subtract(place, above.place));
    placed.set(name, { index: joints.length, place, turn });
    joints.push({
      name,
      parent: above.index,
      translation: scale(offset, 1 / (unit ?? 1)),
      rotation: multiply(invert(above.turn), turn),
    });
  }
  return new Skeleton(joints, morphs);
}

export const ANKLE_HEIGHT = 0.08;

/** A person with VRM names who faces +Z. `armDrop` is in radians: 0 is a T-pose. */
export function personLayout({ legs = 1, armDrop = 0, looseFeet = false } = {}) {
  const hip = ANKLE_HEIGHT + 0.82 * legs;
  const layout = [
    ["hips", null, [0, hip + 0.05, 0]],
    ["spine", "hips", [0, hip + 0.15, 0]],
    ["chest", "spine", [0, hip + 0.32, 0]],
    ["neck", "chest", [0, hip + 0.52, 0]],
    ["head", "neck", [0, hip + 0.62, 0]],
    ["crown", "head", [0, hip + 0.8, 0]],
  ];
  for (const [side, x] of Object.entries({ left: 1, right: -1 })) {
    const onArm = (metres) => [
      x * (0.18 + metres * Math.cos(armDrop)),
      hip + 0.46 - metres * Math.sin(armDrop),
      0,
    ];
    layout.push(
      [`${side}Shoulder`, "chest", [x * 0.04, hip + 0.46, 0]],
      [`${side}UpperArm`, `${side}Shoulder`, onArm(0)],
      [`${side}LowerArm`, `${side}UpperArm`, onArm(0.28)],
      [`${side}Hand`, `${side}LowerArm`, onArm(0.54)],
      [`${side}UpperLeg`, "hips", [x * 0.09, hip, 0]],
      [`${side}LowerLeg`, `${side}UpperLeg`, [x * 0.09, (hip + ANKLE_HEIGHT) / 2, 0.02 * legs]],
      [`${side}Foot`, looseFeet ? null : `${side}LowerLeg`, [x * 0.09, ANKLE_HEIGHT, 0]],
      [`${side}Toes`, `${side}Foot`, [x * 0.09, 0.02, 0.13]],
    );
  }
  return layout;
}

export function person(options = {}) {
  return skeletonFrom(personLayout(options), options);
}

/** A fox-like beast that faces +Z. */
export function beast() {
  const layout = [
    ["Hip", null, [0, 0.5, -0.3]],
    ["Spine", "Hip", [0, 0.52, 0.3]],
    ["Head", "Spine", [0, 0.7, 0.55]],
  ];
  for (const [side, x] of Object.entries({ Left: 0.1, Right: -0.1 })) {
    layout.push(
      [`${side}UpLeg`, "Hip", [x, 0.45, -0.3]],
      [`${side}Leg`, `${side}UpLeg`, [x, 0.25, -0.25]],
      [`${side}Foot`, `${side}Leg`, [x, 0.02, -0.3]],
      [`${side}Arm`, "Spine", [x, 0.45, 0.3]],
      [`${side}ForeArm`, `${side}Arm`, [x, 0.25, 0.28]],
      [`${side}Hand`, `${side}ForeArm`, [x, 0.03, 0.3]],
    );
  }
  return skeletonFrom(layout);
}

export function renamed(skeleton, nameOf) {
  const joints = skeleton.definitions();
  return new Skeleton(
    joints.map((joint, index) => ({ ...joint, name: nameOf(joint.name, index) })),
  );
}

/** A clip of whatever `move(posed, seconds)` does to the rest pose. */
export function clipOf(skeleton, name, duration, move, frameRate = 60) {
  const times = frameTimes(duration, frameRate);
  const poses = times.map((time) => {
    const posed = new PosedSkeleton(skeleton);
    move(posed, time);
    return posed.local;
  });
  return clipFromPoses(skeleton, name, times, poses);
}

/** Turns joints to and fro about the world's X axis. `swings` is radians by joint name. */
export function swingClip(skeleton, name, swings) {
  return clipOf(skeleton, name, 1, (posed, time) => {
    for (const [joint, angle] of Object.entries(swings)) {
      posed.turn(skeleton.find(joint), aboutAxis([1, 0, 0], angle * Math.sin(2 * Math.PI * time)));
    }
  });
}

/** The share of a cycle of `walkClip` for which a foot is down, and its speed in leg scales a second. */
export const STANCE = 0.6;
export const WALK_SPEED = 0.9;

/**
 * A walk of one cycle a second for `person`, in which a planted foot is exactly still. The left
 * foot lands at `start` seconds.
 */
export function walkClip(skeleton, { legs = 1, cycles = 1, travels = false, start = 0 } = {}) {
  const rest = new PosedSkeleton(skeleton);
  const stride = WALK_SPEED * legs;
  return clipOf(skeleton, "Walk", cycles, (posed, time) => {
    const ahead = travels ? stride * time : 0;
    const hips = skeleton.find("hips");
    posed.setPosition(hips, add(rest.position(hips), [0, -0.06 * legs, ahead]));
    ["left", "right"].forEach((side, index) => {
      const [upper, lower, end] = ["UpperLeg", "LowerLeg", "Foot"].map((part) =>
        skeleton.find(side + part),
      );
      const phase = (time - start + 1 + index / 2) % 1;
      const swing = Math.max(phase - STANCE, 0) / (1 - STANCE);
      const z = stride * (STANCE / 2 - phase + swing * swing * (3 - 2 * swing));
      const ankle = add(rest.position(end), [0, 0.1 * legs * Math.sin(Math.PI * swing), z + ahead]);
      solveTwoBones(posed, { upper, lower, end }, ankle, vec3.add([], ankle, [0, 0.4, 2]));
      posed.setRotation(end, rest.rotation(end));
      const arm = skeleton.find(`${side}UpperArm`);
      posed.turn(arm, aboutAxis([0, 0, 1], index ? 0.7 : -0.7));
      posed.turn(arm, aboutAxis([1, 0, 0], 0.4 * Math.cos(2 * Math.PI * phase)));
    });
  });
}
