import { STEP_SECONDS } from "../../core/clock";
import { wrapDegrees } from "../../core/geometry";
import { levelDistance, scale, subtract, UP } from "../../core/vector";
import { pointOnPath, type RootPath } from "../../rig/motion/root-motion";
import { aboutAxis, rotate } from "../../rig/rotation";
import { yawOf } from "../body";
import type { Act } from "../model/repertoire";
import type { Actor, Behaviour } from "./behaviour";

/** It is back in its place within this many metres and degrees. */
const AT_HOME = { metres: 0.15, degrees: 2 };

/** Plays a clip that travels, going where it goes; then walks back and plays it again. */
export function perform(actor: Actor, act: Act, path: RootPath): Behaviour {
  const { mover, animator, home, size, navMesh } = actor;
  const { duration } = act.clip;
  let seconds = 0;
  const goHome = (): void => {
    const { position } = mover.body;
    animator.stand();
    if (levelDistance(position, home.position) < AT_HOME.metres) return;
    mover.follow([...(navMesh?.route(position, home.position)?.slice(1, -1) ?? []), home.position]);
  };
  mover.facing = home.heading;
  return {
    step: () => {
      if (seconds >= duration) {
        const isTurning =
          Math.abs(wrapDegrees(mover.body.heading - home.heading)) > AT_HOME.degrees;
        if (mover.isWalking || isTurning) return;
        seconds = 0;
        animator.stand(act);
      }
      const from = pointOnPath(path, seconds / duration);
      seconds += STEP_SECONDS;
      const travel = scale(subtract(pointOnPath(path, seconds / duration), from), size);
      mover.carry(rotate(aboutAxis(UP, yawOf(home.heading)), travel));
      if (seconds >= duration) goHome();
    },
  };
}
