// What a page of one's own imports from `_emberwalk/emberwalk.js`.
export { createWalkthrough } from "./create-walkthrough";
export type {
  EffectDefinition,
  EffectPlacement,
  SkyConditions,
  State,
  Vec3,
  Walkthrough,
  WalkthroughOptions,
} from "../walkthrough/api";
