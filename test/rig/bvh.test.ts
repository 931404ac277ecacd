import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { EmberwalkError } from "../../src/core/error";
import { Random } from "../../src/core/random";
import { add, distance, levelDistance, scale } from "../../src/core/vector";
import { readMotion } from "../../src/project/read-motion";
import { editClip, frameTimes } from "../../src/rig/bake-clip";
import { asHumanoid } from "../../src/rig/humanoid/humanoid";
import { cutCycle } from "../../src/rig/motion/cut-cycle";
import { normaliseMotion } from "../../src/rig/motion/normalise";
import { pinFeet } from "../../src/rig/motion/pin-feet";
import { readBvh } from "../../src/rig/motion/read-bvh";
import { writeBvh } from "../../src/rig/motion/write-bvh";
import { aboutAxis, multiply, rotate } from "../../src/rig/rotation";
import { Skeleton } from "../../src/rig/skeleton";
import { bytesOf, mutationsOf, SAVED_FORMS, seeded } from "../support/sample-files";
import { ANKLE_HEIGHT, furthestApart, person, pointsAt, walkClip } from "./bodies";

const ARM = `HIERARCHY
ROOT Upper Arm
{
  OFFSET 0 0 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Fore Arm
  {
    OFFSET 0 2 0
    CHANNELS 3 Xrotation Yrotation Zrotation
    End Site
    {
      OFFSET 0 1 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.5
0 0 0 0 0 0 0 0 0
1 2 3 90 90 0 90 0 90
`;

describe("reading BVH", () => {
  test.each([
    ["plain", ARM],
    ["CRLF", ARM.replaceAll("\n", "\r\n")],
    ["tabs and blank lines", ARM.replaceAll(" ", "\t").replaceAll("\n", "\n\n")],
    ["braces on the same line", ARM.replace(/\n *\{/g, " {")],
    ["comments", `# made today\n${ARM.replaceAll("\n", " # note\n// more\n")}`],
    ["exponents", ARM.replace("0.5", "5E-1").replace("1 2 3 90", "1e0 +2. .3e+1 9e1")],
    [
      "lower-case keywords",
      ARM.replace(/HIERARCHY|OFFSET|MOTION|Frame/g, (word) => word.toLowerCase()),
    ],
    ["a row more than declared", `${ARM}9 9 9 9 9 9 9 9 9\n`],
    [
      "6 channels on a child",
      ARM.replace("3 X", "6 Xposition Yposition Zposition X").replace(
        /^((?:\d+ ){6})/gm,
        "$10 2 0 ",
      ),
    ],
  ])("%s text gives the motion worked out by hand", (_, text) => {
    const { skeleton, clip } = readBvh(text);
    expect(skeleton.names.slice(0, 2)).toEqual(["Upper Arm", "Fore Arm"]);
    expect(clip.duration).toBe(0.5);
    const expected = [
      [1, 2, 3],
      [1, 2, 5],
      [1, 1, 5],
    ];
    expect(furthestApart(pointsAt(skeleton, clip, 0.5), expected)).toBeLessThan(1e-6);
  });

  test.each([
    ["a short row", ARM.replace("90 0 90", "90 0"), 20, /8 numbers.*9 channels/],
    ["a word in a row", ARM.replace("1 2 3", "1 two 3"), 20, /"two"/],
    ["NaN", ARM.replace("OFFSET 0 2", "OFFSET 0 NaN"), 8, /"NaN"/],
    ["an unknown channel", ARM.replace("3 Xrotation", "3 Wrotation"), 9, /"Wrotation"/],
    ["a missing brace", ARM.replace("  }\n}", "  }"), 15, /closes "Upper Arm"/],
    ["too few frames", ARM.replace("Frames: 2", "Frames: 5"), 20, /2 of its 5/],
    ["no frame time", ARM.replace("0.5", "0"), 18, /frame time is 0/],
    ["a frame that lasts for years", ARM.replace("0.5", "1e9"), 18, /to 60 seconds/],
    ["a decimal comma", ARM.replace("0.5", "0,5"), 18, /decimal comma/],
    ["too many frames", `${ARM}${"0 0 0 0 0 0 0 0 0\n".repeat(2)}`, 22, /goes on after its 2/],
    ["a count past the limit", ARM.replace("Frames: 2", "Frames: 2000000"), 17, /1,000,000 frames/],
    ["too many channels", ARM.replace("CHANNELS 3", "CHANNELS 7"), 9, /6 channels, not 7/],
    [
      "endless nesting",
      `HIERARCHY ROOT a ${"{ OFFSET 0 0 0\nJOINT a ".repeat(1001)}`,
      1001,
      /1,000 levels/,
    ],
    [
      "endless joints",
      `HIERARCHY ${"ROOT a { OFFSET 0 0 0 }\n".repeat(4097)}`,
      4097,
      /4,096 joints/,
    ],
    ["another kind of file", "<html>", 1, /HIERARCHY/],
  ])("%s is an error with its line", (_, text, line, cause) => {
    const read = () => readBvh(text, "dance.bvh");
    expect(read).toThrow(`dance.bvh, line ${line}:`);
    expect(read).toThrow(cause);
  });

  test.each(Object.entries(SAVED_FORMS))("is the same when saved with %s", (_, save) => {
    expect(readMotion(save(ARM), "motion.bvh").motion).toEqual(readBvh(ARM));
  });

  test("a file with no frames is a skeleton at rest", () => {
    const { skeleton, clip } = readBvh(ARM.replace(/Frames: 2.*/s, "Frames: 0\nFrame Time: 0\n"));
    expect([skeleton.jointCount, clip.duration, clip.tracks]).toEqual([3, 0, []]);
  });

  test("any damage gives our own error, or a motion that is written and read back the same", () => {
    const holds = (bytes) => {
      let motion;
      try {
        motion = readMotion(bytes, "a.bvh").motion;
      } catch (error) {
        return error instanceof EmberwalkError;
      }
      const back = readBvh(writeBvh(motion, { frameRate: 1 }));
      const [before, after] = [motion, back].map(({ skeleton, clip }) =>
        pointsAt(skeleton, clip, clip.duration),
      );
      const size = Math.max(1, ...before.flat().map(Math.abs));
      return furthestApart(before, after) < 1e-4 * size;
    };
    fc.assert(fc.property(mutationsOf(bytesOf(ARM)), holds), seeded(150));
  });
});

const skeleton = person({ rolls: 1 });
const walk = walkClip(skeleton, { travels: true, cycles: 2 });
const pointsByName = (motion, time) => {
  const points = pointsAt(motion.skeleton, motion.clip, time);
  return skeleton.names.map((name) => points[motion.skeleton.find(name)]);
};

test("a name that looks like a comment comes back from BVH", () => {
  const names = ["Bone #2", "# a // b"];
  const still = { name: "still", duration: 0, tracks: [] };
  const named = new Skeleton(names.map((name, joint) => ({ name, parent: joint - 1 })));
  expect(readBvh(writeBvh({ skeleton: named, clip: still })).skeleton.names.slice(0, 2)).toEqual([
    "Bone #2",
    "_ a _ b",
  ]);
});

test("a clip that is too long to sample is refused at once", () => {
  expect(() => writeBvh({ skeleton, clip: { ...walk, duration: 1e20 } })).toThrow(
    /1,000,000 frames/,
  );
});

test.each(["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"])("BVH written as %s reads back", (order) => {
  const motion = { skeleton, clip: walk };
  const read = readBvh(writeBvh(motion, { order, frameRate: 5 }));
  for (const time of [0, 0.6, 2]) {
    expect(furthestApart(pointsByName(read, time), pointsByName(motion, time))).toBeLessThan(1e-4);
  }
});

describe("normalising", () => {
  const plain = normaliseMotion({ skeleton, clip: walk }, { metresPerUnit: 1 });

  test("undoes other units, another up axis, another facing and another start", () => {
    const turn = multiply(aboutAxis([1, 0, 0], Math.PI / 2), aboutAxis([0, 1, 0], 2));
    const stage = {
      name: "stage",
      parent: -1,
      rotation: turn,
      scale: [100, 100, 100],
      translation: [300, -200, 0],
    };
    const joints = skeleton.definitions().map((joint) => ({ ...joint, parent: joint.parent + 1 }));
    const tracks = walk.tracks.map((track) => ({ ...track, target: track.target + 1 }));
    const text = writeBvh({
      skeleton: new Skeleton([stage, ...joints]),
      clip: { ...walk, tracks },
    });
    const odd = normaliseMotion(readBvh(text), { frameRate: 10, metresPerUnit: 0.01 });

    expect(odd.clip.tracks[0].times).toHaveLength(21);
    for (const time of [0, 1.3]) {
      expect(furthestApart(pointsByName(odd, time), pointsByName(plain, time))).toBeLessThan(0.001);
    }
    expect(pointsByName(odd, 2)[0][2]).toBeCloseTo(1.8, 3);
  });

  test("takes root motion out, and closes the loop", () => {
    const loop = normaliseMotion(plain, { to: 1.3, inPlace: true, loop: true });
    expect(levelDistance(pointsByName(loop, 0.7)[0], [0, 0, 0])).toBeLessThan(0.01);
    expect(furthestApart(pointsByName(loop, 0), pointsByName(loop, 1.3))).toBeLessThan(1e-4);
  });
});

describe("cleaning a capture", () => {
  const body = asHumanoid(skeleton);
  const foot = skeleton.find("leftFoot");

  test("a cycle on the spot is cut from a walk in any direction", () => {
    const turn = aboutAxis([0, 1, 0], 1);
    const askew = editClip({ skeleton, clip: walk }, frameTimes(2), (posed) => {
      posed.setPosition(0, rotate(turn, posed.position(0)));
      posed.turn(0, turn);
    });
    const cycle = cutCycle(body, askew);
    expect(cycle.duration).toBeCloseTo(1, 1);
    for (const time of [0, 0.3, 0.6]) {
      const points = pointsAt(skeleton, cycle, time);
      expect(levelDistance(points[0], [0, 0, 0])).toBeLessThan(0.01);
      expect(points[foot][0]).toBeCloseTo(0.09, 2);
    }
  });

  test("a foot that drifts, trembles and sinks is held still on the floor", () => {
    const random = new Random(2);
    const noisy = editClip({ skeleton, clip: walk }, frameTimes(1, 30), (posed, frame) => {
      const tremble = scale([random.next(), random.next(), random.next()], 0.002);
      posed.setPosition(0, add(add(posed.position(0), tremble), [0.003 * frame, -0.015, 0]));
    });
    const pinned = pinFeet(body, noisy, 30);
    const [early, late] = [0.1, 0.5].map((time) => pointsAt(skeleton, pinned, time)[foot]);
    expect(distance(early, late)).toBeLessThan(0.002);
    expect(late[1]).toBeCloseTo(ANKLE_HEIGHT, 3);
  });
});
