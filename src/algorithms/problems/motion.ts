import { checkLimit } from "../../core/model-limits";
import { FORWARD, ORIGIN, UP } from "../../core/vector";
import { clipFromPoses, frameTimes } from "../../rig/bake-clip";
import { loopTime, type Clip } from "../../rig/clip";
import { asHumanoid, type Humanoid } from "../../rig/humanoid/humanoid";
import { retargetClip } from "../../rig/humanoid/retarget";
import { normaliseMotion } from "../../rig/motion/normalise";
import { pinFeet } from "../../rig/motion/pin-feet";
import { blendPose } from "../../rig/pose";
import { NO_ROTATION } from "../../rig/rotation";
import type { CharacterWith } from "../character";
import { blendVectors, jointMatrices, moveVertices } from "../deform";
import { poseAt } from "../frames";
import { composeMatrix, invertMatrix, linearPartOf, multiplyMatrices } from "../matrix";
import { defineMethod } from "../method";
import { standUp, withLimbsJoined } from "./animating/standing";
import { chosenClips, withClips } from "./animating/with-clips";

const frameRate = {
  type: "number",
  about: "Frames a second.",
  default: 30,
  min: 1,
  max: 240,
} as const;
const ANIMATED = ["skeleton", "clips"] as const;
const UP_AXES = { auto: undefined, y: UP, z: FORWARD };

const normalise = defineMethod({
  name: "motion.normalise",
  about: "Puts a humanoid's motion in metres with Y up, on the floor, starting along +Z.",
  inputs: [{ name: "motion", needs: ANIMATED }],
  parameters: {
    clip: { type: "clip", about: "The one clip to keep. Without it, all.", optional: true },
    frameRate,
    metresPerUnit: {
      type: "number",
      about: "The size of its units. Without it, whatever makes the legs 0.85 m long.",
      optional: true,
      min: 1e-6,
    },
    up: { type: "choice", about: "Its up axis.", choices: ["auto", "y", "z"], default: "auto" },
    from: { type: "number", about: "The second to start at.", optional: true, min: 0 },
    to: { type: "number", about: "The second to end at.", optional: true, min: 0 },
    inPlace: { type: "boolean", about: "Take out travel over the ground.", default: false },
    loop: { type: "boolean", about: "Ease the end into the start.", default: false },
  },
  run([given], { clip: index, up, ...options }, job) {
    const { character, roles } = withLimbsJoined({ ...given, clips: chosenClips(given, index) });
    const { skeleton: old, mesh, morphs } = character;
    const motions = character.clips.map((clip, done) => {
      job.progress(done / character.clips.length);
      return normaliseMotion({ skeleton: old, clip }, { ...options, roles, up: UP_AXES[up] });
    });
    const [{ skeleton }] = motions;

    // The bones have grown and the root has moved; the mesh follows both.
    const [before, after] = [old, skeleton].map((each) => asHumanoid(each, roles).legs.left.length);
    const size = after / before;
    const grown = composeMatrix(ORIGIN, NO_ROTATION, [size, size, size]);
    const fromOld = multiplyMatrices(grown, invertMatrix(jointMatrices(old)[0]));
    const change = multiplyMatrices(jointMatrices(skeleton)[0], fromOld);
    return {
      character: {
        ...character,
        skeleton,
        clips: motions.map(({ clip }) => clip),
        mesh: mesh && moveVertices(mesh, [change]),
        morphs: morphs?.map((moves) =>
          Float32Array.from(blendVectors(moves, [linearPartOf(change)])),
        ),
      },
      figures: { metresPerUnit: size },
    };
  },
});

const retarget = defineMethod({
  name: "motion.retarget",
  about: "Gives a humanoid the clips of another, or of motion capture.",
  inputs: [
    { name: "character", needs: ["skeleton"] },
    { name: "motion", needs: ANIMATED },
  ],
  parameters: {
    clip: { type: "clip", input: 1, about: "The clip to take. Without it, all.", optional: true },
    frameRate,
  },
  run([character, source], settings, job) {
    const target = standUp(character);
    const captured = !source.mesh;
    const wanted = { ...source, clips: chosenClips(source, settings.clip) };
    const motions = sourceMotions(wanted, captured, settings.frameRate);
    const clips = motions.map(({ body, clip }, done) => {
      job.progress(done / motions.length);
      const moved = retargetClip(body, clip, target.body, { ...settings, captured });
      return target.fromBody(captured ? pinFeet(target.body, moved, settings.frameRate) : moved);
    });
    return { character: withClips(target.character, clips), figures: { clips: clips.length } };
  },
});

/** Motion capture comes in any units and axes, and its rest pose does not show its floor. */
function sourceMotions(
  source: CharacterWith<"skeleton">,
  captured: boolean,
  rate: number,
): { body: Humanoid; clip: Clip }[] {
  if (!captured) {
    const { body, character, toBody } = standUp(source);
    return character.clips.map((clip) => ({ body, clip: toBody(clip) }));
  }
  return source.clips.map((each) => {
    const { skeleton, clip } = normaliseMotion({ ...source, clip: each }, { frameRate: rate });
    return { body: asHumanoid(skeleton), clip };
  });
}

const blend = defineMethod({
  name: "motion.blend",
  about: "Mixes two of a character's clips into a new one, over all of it or from one joint down.",
  inputs: [{ name: "character", needs: ANIMATED }],
  parameters: {
    first: { type: "clip", about: "The clip to start from.", default: 0 },
    second: { type: "clip", about: "The clip to mix in." },
    weight: { type: "number", about: "The second's share.", default: 0.5, min: 0, max: 1 },
    joint: { type: "joint", about: "Mix only this joint and those below it.", optional: true },
    inStep: {
      type: "boolean",
      about: "Stretch both to one length, as two gaits need. If not, the shorter repeats.",
      default: true,
    },
    name: { type: "text", about: "The new clip's name.", default: "blend" },
    frameRate,
  },
  run([character], { weight, joint, inStep, name, ...settings }) {
    const { skeleton, clips } = character;
    const [first, second] = [clips[settings.first], clips[settings.second]];
    const duration = inStep
      ? first.duration + (second.duration - first.duration) * weight
      : Math.max(first.duration, second.duration);
    const timeIn = (clip: Clip, time: number): number => {
      if (inStep) return duration > 0 ? (time / duration) * clip.duration : 0;
      return time <= clip.duration ? time : loopTime(clip, time);
    };
    const mask = joint === undefined ? undefined : skeleton.maskFrom(joint);
    const times = frameTimes(duration, settings.frameRate);
    checkLimit("frames times joints", times.length * skeleton.jointCount);
    const poses = times.map((time) => {
      const [pose, other] = [first, second].map((clip) =>
        poseAt(skeleton, clip, timeIn(clip, time)),
      );
      blendPose(pose, other, weight, skeleton.jointCount, mask);
      return pose;
    });
    const clip = clipFromPoses(skeleton, name, times, poses);
    return { character: withClips(character, [clip]), figures: { seconds: duration } };
  },
});

export const MOTION_METHODS = [normalise, retarget, blend];
