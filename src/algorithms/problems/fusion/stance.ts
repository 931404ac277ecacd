import { EmberwalkError } from "../../../core/error";
import { asHumanoid } from "../../../rig/humanoid/humanoid";
import { invert, multiply, NO_ROTATION, type Rotation } from "../../../rig/rotation";
import type { Character } from "../../character";

/** The turn that makes one character stand and face as another does. */
export function turnToMatch(turned: Character, model: Character): Rotation {
  return multiply(stanceOf(model), invert(stanceOf(turned)));
}

/** What turns +Y to a character's up and +Z to its front. Only a humanoid's can be told. */
export function stanceOf({ skeleton }: Character): Rotation {
  try {
    return skeleton ? asHumanoid(skeleton).stance : NO_ROTATION;
  } catch (error) {
    if (!(error instanceof EmberwalkError)) throw error;
    return NO_ROTATION;
  }
}
