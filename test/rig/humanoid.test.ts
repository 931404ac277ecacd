import { describe, expect, test } from "@jest/globals";
import { distance, dot, subtract, unit } from "../../src/core/vector";
import { frameTimes } from "../../src/rig/bake-clip";
import { findRoles } from "../../src/rig/humanoid/find-roles";
import { asHumanoid } from "../../src/rig/humanoid/humanoid";
import { retargetClip } from "../../src/rig/humanoid/retarget";
import { aboutAxis, rotate } from "../../src/rig/rotation";
import { ANKLE_HEIGHT, beast, furthestApart, person, personLayout, pointsAt } from "./bodies";
import { renamed, skeletonFrom, STANCE, WALK_SPEED, walkClip } from "./bodies";
import { worldPoints, worstStretch } from "./bodies";
import { straightArm } from "./arm";

const TRUNK = ["hips", "spine", "chest", "neck", "head", "crown"];
const LIMBS = "Shoulder UpperArm LowerArm Hand UpperLeg LowerLeg Foot Toes".split(" ");

/** The trunk's names, then the limbs'. In those, # is Left or Right, % L or R, and & l or r. */
const STYLES = {
  Mixamo: [
    "mixamorig:",
    "Hips Spine Spine1 Neck Head HeadTop_End",
    "#Shoulder #Arm #ForeArm #Hand #UpLeg #Leg #Foot #ToeBase",
  ],
  Unreal: [
    "",
    "pelvis spine_01 spine_02 neck_01 head head_leaf",
    "clavicle_& upperarm_& lowerarm_& hand_& thigh_& calf_& foot_& ball_&",
  ],
  Rigify: [
    "DEF-",
    "spine spine.001 spine.003 spine.004 spine.006 top",
    "shoulder.% upper_arm.% forearm.% hand.% thigh.% shin.% foot.% toe.%",
  ],
  VRoid: [
    "J_Bip_",
    "C_Hips C_Spine C_Chest C_Neck C_Head C_Top",
    "%_Shoulder %_UpperArm %_LowerArm %_Hand %_UpperLeg %_LowerLeg %_Foot %_ToeBase",
  ],
  CMU: [
    "",
    "root lowerback thorax lowerneck head top",
    "&clavicle &humerus &radius &wrist &femur &tibia &foot &toes",
  ],
  "3ds Max": [
    "Bip001 ",
    "Pelvis Spine Spine1 Neck Head HeadNub",
    "%~Clavicle %~UpperArm %~Forearm %~Hand %~Thigh %~Calf %~Foot %~Toe0",
  ],
};

function inStyle(role, [prefix, trunk, limbs]) {
  const [, side, part] = /^(left|right)?(.*)$/.exec(role);
  if (!side) return prefix + trunk.split(" ")[TRUNK.indexOf(part)];
  const word = side === "left" ? "Left" : "Right";
  const marks = { "#": word, "%": word[0], "&": side[0], "~": " " };
  return prefix + limbs.split(" ")[LIMBS.indexOf(part)].replace(/[#%&~]/g, (mark) => marks[mark]);
}

describe("roles", () => {
  const plain = person();
  const expected = Object.fromEntries(plain.names.map((name, joint) => [name, joint]));
  delete expected.crown;

  test.each(Object.keys(STYLES))("are found from %s names", (style) => {
    const found = findRoles(renamed(plain, (role) => inStyle(role, STYLES[style])));
    expect(found).toEqual({ roles: expected, guessed: false });
  });

  test.each([
    ["a T-pose", 0, aboutAxis([0, 1, 0], 0)],
    ["an A-pose that faces +X", 0.8, aboutAxis([0, 1, 0], Math.PI / 2)],
    ["a T-pose that faces −Z", 0, aboutAxis([0, 1, 0], Math.PI)],
    ["a pose with Z up", 0.3, aboutAxis([1, 0, 0], Math.PI / 2)],
  ])("are found from the shape of %s with no names", (_, armDrop, turn) => {
    const layout = personLayout({ armDrop }).map(([name, parent, at]) => [
      name,
      parent,
      rotate(turn, at),
    ]);
    const skeleton = renamed(skeletonFrom(layout, { rolls: 4 }), (__, joint) => `node${joint}`);
    expect(findRoles(skeleton)).toEqual({ roles: expected, guessed: true });
  });

  test("can be overridden, and a wrong override is named", () => {
    expect(findRoles(plain, { head: "crown" }).roles.head).toBe(plain.find("crown"));
    expect(() => findRoles(plain, { head: "skull" })).toThrow('no joint "skull"');
    expect(() => findRoles(plain, { leftPaw: "head" })).toThrow('no humanoid role "leftPaw"');
  });

  test("what is no humanoid is refused, with the joint that shows it", () => {
    expect(() => asHumanoid(straightArm())).toThrow(/no joint was found for "leftUpperLeg"/);
    expect(() => asHumanoid(beast())).toThrow(/"Head", does not stand above its legs/);
  });
});

describe.each([
  ["an A-pose", { armDrop: 0.8 }],
  ["other bone rolls", { rolls: 5 }],
  ["a rig at a scale of 0.01", { unit: 0.01, rolls: 6 }],
  ["0.7× legs", { legs: 0.7 }],
  ["1.3× legs", { legs: 1.3, armDrop: 0.5, rolls: 7 }],
])("retargeting to %s", (_, shape) => {
  const [source, target] = [person({ rolls: 8 }), person(shape)];
  const walk = walkClip(source, { travels: true });
  const retarget = (clip, from = source) =>
    retargetClip(asHumanoid(from), clip, asHumanoid(target));

  test("maps rest to rest", () => {
    const still = retarget(
      { name: "", duration: 0, tracks: [] },
      person({ armDrop: shape.armDrop }),
    );
    expect(furthestApart(pointsAt(target, still, 0), worldPoints(target))).toBeLessThan(0.001);
  });

  test("keeps bone lengths, arm directions and the last frame, and changes no input", () => {
    const inputs = () => JSON.stringify([source.rest, target.rest, walk]);
    const before = inputs();
    const clip = retarget(walk);
    expect(inputs()).toBe(before);
    expect(clip.duration).toBe(walk.duration);
    for (const time of [0, 0.2, 0.45, 1]) {
      const [from, to] = [pointsAt(source, walk, time), pointsAt(target, clip, time)];
      const arm = (skeleton, points) =>
        unit(subtract(points[skeleton.find("leftHand")], points[skeleton.find("leftUpperArm")]));
      expect(dot(arm(source, from), arm(target, to))).toBeCloseTo(1, 5);
      expect(worstStretch(target, to, target.find("hips"))).toBeLessThan(0.001);
      expect(to[target.find("hips")][2]).toBeCloseTo(WALK_SPEED * (shape.legs ?? 1) * time, 2);
    }
  });

  test("leaves a planted foot on the floor and in its place", () => {
    const clip = retarget(walk);
    const track = frameTimes(STANCE, 20).map(
      (time) => pointsAt(target, clip, time)[target.find("leftFoot")],
    );
    for (const ankle of track) {
      expect(ankle[1]).toBeCloseTo(ANKLE_HEIGHT, 3);
      expect(distance(ankle, track[0])).toBeLessThan(0.002);
    }
  });
});
