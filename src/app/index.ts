// What a page of one's own imports from `_emberwalk/emberwalk.js`.
import { defineEmberWalk } from "./ember-walk";

export { createWalkthrough } from "./create-walkthrough";
export type { EmberWalkElement } from "./ember-walk";
export type {
  BlockDefinition,
  EffectDefinition,
  EffectPlacement,
  SkyConditions,
  State,
  VariableValue,
  Vec3,
  Walkthrough,
  WalkthroughEvents,
  WalkthroughOptions,
} from "../walkthrough/api";

defineEmberWalk();
