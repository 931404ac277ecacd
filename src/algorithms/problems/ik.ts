import { clipFromPoses } from "../../rig/bake-clip";
import { humanLimits } from "../../rig/humanoid/human-limits";
import { IK_METHODS, type IkMethod } from "../../rig/ik/solve";
import { poseAt } from "../frames";
import { defineMethod, type Method } from "../method";
import { reach } from "../reach";
import { withClips } from "./animating/with-clips";

const ABOUT: Record<IkMethod, string> = {
  "two-bone": "Reaches a point with an arm or a leg, in closed form.",
  fabrik: "Reaches a point by drawing the chain to it and back, again and again.",
  ccd: "Reaches a point by turning one joint at a time towards it.",
  "damped-least-squares": "Reaches a point by turning all joints at once, as little as it can.",
};

function reaching(method: IkMethod): Method {
  return defineMethod({
    name: `ik.${method}`,
    about: ABOUT[method],
    inputs: [{ name: "character", needs: ["skeleton"] }],
    parameters: {
      effector: { type: "joint", about: "The joint that reaches." },
      target: { type: "vector", about: "The point to reach." },
      base: { type: "joint", about: "The chain's first joint. Default: two up.", optional: true },
      pole: { type: "vector", about: "A point for the chain to bend towards.", optional: true },
      limits: {
        type: "choice",
        about: "How far joints may turn.",
        choices: ["none", "human"],
        default: "none",
      },
      start: { type: "clip", about: "A clip whose first pose to start from.", optional: true },
      name: { type: "text", about: "The name of the clip that holds the pose.", default: "reach" },
    },
    run([character], { effector, target, base, pole, limits, start, name }, job) {
      const { skeleton, clips } = character;
      const from = poseAt(skeleton, start === undefined ? undefined : clips[start]);
      const { pose, ...result } = reach(skeleton, from, [{ effector, target, base, pole }], {
        method,
        limits: limits === "human" ? humanLimits(skeleton) : undefined,
      });
      if (result.status === "out-of-reach") job.warn("The target is out of the chain's reach.");
      if (result.status === "blocked") job.warn("The chain could not get to the target.");
      const clip = clipFromPoses(skeleton, name, [0], [pose]);
      return { character: withClips(character, [clip]), figures: result };
    },
  });
}

export const REACH_METHODS = IK_METHODS.map(reaching);
