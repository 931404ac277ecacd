import type { Method } from "../method";
import { CURVATURE_METHODS } from "./curvature";
import { CUT_METHODS } from "./cut";
import { FUSE_METHODS } from "./fuse";
import { GEODESIC_METHODS } from "./geodesic";
import { REPAIR_METHODS } from "./repair";
import { SEGMENT_METHODS } from "./segment";
import { SIMPLIFY_METHODS } from "./simplify";
import { SKIN_METHODS } from "./skin";

/** The built-in methods that work on meshes. */
export const PROBLEM_METHODS: Method[] = [
  ...CURVATURE_METHODS,
  ...GEODESIC_METHODS,
  ...SEGMENT_METHODS,
  ...CUT_METHODS,
  ...FUSE_METHODS,
  ...SKIN_METHODS,
  ...SIMPLIFY_METHODS,
  ...REPAIR_METHODS,
];
