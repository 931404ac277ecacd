import { ORIGIN } from "../../core/vector";
import type { Sole } from "../../rig/humanoid/sole";
import { legsOf } from "../../rig/motion/cut-cycle";
import type { Legs } from "../../rig/motion/gait";
import { PosedSkeleton } from "../../rig/posed-skeleton";
import type { FigureModel } from "./figure-model";

/** A foot lies in the lowest part of a figure, and off its middle; as shares of its height. */
const FOOT_HEIGHT = 0.25;
const FOOT_SPREAD = 0.02;
/** A beast's legs are taken to be this share of its height. */
const LEG_SHARE = 0.5;

/** The pair of legs to measure a gait by: a humanoid's, or else the lowest joint on each side. */
export function findLegs({ humanoid, skeleton, skin, bounds }: FigureModel): Legs | undefined {
  if (humanoid) return legsOf(humanoid);
  const rest = new PosedSkeleton(skeleton);
  const height = bounds.max[1];
  const [left, right] = [1, -1].map((side): Sole | undefined => {
    const lowest = skin.bindings
      .map(({ joint }) => ({ joint, at: rest.position(joint) }))
      .filter(({ at }) => at[0] * side > height * FOOT_SPREAD && at[1] < height * FOOT_HEIGHT)
      .sort((a, b) => a.at[1] - b.at[1])
      .at(0);
    if (!lowest) return undefined;
    const [, y] = lowest.at;
    return { ankle: lowest.joint, ball: ORIGIN, ankleHeight: y, ballHeight: y, length: 0 };
  });
  return left && right && { soles: [left, right], length: height * LEG_SHARE };
}
