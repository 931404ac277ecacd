import { EmberwalkError } from "../../core/error";
import { findRoles } from "../../rig/humanoid/find-roles";
import { allRoles } from "../../rig/humanoid/roles";
import { defineMethod } from "../method";
import type { Skinned } from "./editing/apply-edit";
import { planJointCut } from "./editing/joint-cut";
import { cutAtPlane } from "./editing/pieces";
import { joinByPlan } from "./fusion/join";
import { planAtJoints } from "./fusion/plan-at-joints";
import { openPiece, planAtRims } from "./fusion/plan-at-rims";

const MESHES = [
  { name: "body", needs: ["mesh"] },
  { name: "part", needs: ["mesh"] },
] as const;

const ADJUSTMENTS = {
  scale: {
    type: "number",
    about: "The part's size, beside what suits.",
    default: 1,
    min: 0.05,
    max: 20,
  },
  turn: {
    type: "number",
    about: "Degrees to turn the part about the seam.",
    default: 0,
    min: -180,
    max: 180,
  },
  offset: {
    type: "vector",
    about: "A further move of the part, in the body's units.",
    default: [0, 0, 0],
  },
  gap: {
    type: "number",
    about: "The seam's least length, in radii.",
    default: 0.5,
    min: 0.01,
    max: 10,
  },
  smooth: {
    type: "integer",
    about: "How many times to smooth the seam.",
    default: 10,
    min: 0,
    max: 200,
  },
  closeHoles: {
    type: "boolean",
    about: "Close the small holes that either came with, too.",
    default: false,
  },
} as const;

const align = {
  type: "choice",
  about: "Whether to turn the part until the rims face each other, or to keep it upright.",
  choices: ["facing", "upright"],
  default: "facing",
} as const;

const joint = defineMethod({
  name: "fuse.joint",
  about:
    "Swaps a body's head, or what another of its joints moves, for that of a second character.",
  inputs: [
    { name: "body", needs: ["mesh", "skeleton", "weights"] },
    { name: "part", needs: ["mesh", "skeleton", "weights"] },
  ],
  parameters: {
    joint: { type: "joint", about: "Where to cut the body. Default: its head.", optional: true },
    partJoint: {
      type: "joint",
      input: 1,
      about: "Where to cut the part. Default: the joint in the same role.",
      optional: true,
    },
    stitch: {
      type: "boolean",
      about: "Open a side that comes off whole, to stitch it. If not, it is set in place.",
      default: true,
    },
    ...ADJUSTMENTS,
  },
  run([body, part], settings, job) {
    const socket = settings.joint ?? counterpart(body, "joint", part, settings.partJoint);
    const root = settings.partJoint ?? counterpart(part, "partJoint", body, socket);
    const plan = planAtJoints(
      planJointCut(body, socket),
      planJointCut(part, root),
      settings.stitch,
    );
    job.progress(0.4);
    return joinByPlan(plan, settings, job);
  },
});

const plane = defineMethod({
  name: "fuse.plane",
  about: "Cuts two meshes with planes, and joins the top of the second to the bottom of the first.",
  inputs: MESHES,
  parameters: {
    point: {
      type: "vector",
      about: "A point of the body's plane. Default: its middle.",
      optional: true,
    },
    normal: { type: "vector", about: "The direction to what the body loses.", default: [0, 1, 0] },
    partPoint: {
      type: "vector",
      about: "A point of the part's plane. Default: its middle.",
      optional: true,
    },
    partNormal: {
      type: "vector",
      about: "The direction to what the part keeps.",
      default: [0, 1, 0],
    },
    align,
    ...ADJUSTMENTS,
  },
  run([body, part], settings, job) {
    const stump = cutAtPlane(body, settings.point, settings.normal, "rest");
    const piece = cutAtPlane(part, settings.partPoint, settings.partNormal, "part");
    job.progress(0.4);
    return joinByPlan(planAtRims(stump, piece, settings.align), settings, job);
  },
});

const rims = defineMethod({
  name: "fuse.rims",
  about: "Joins two meshes that are open already, as a cut leaves them, rim to rim.",
  inputs: MESHES,
  parameters: {
    at: {
      type: "vertex",
      about: "A vertex near the body's rim. Default: its widest.",
      optional: true,
    },
    partAt: {
      type: "vertex",
      input: 1,
      about: "A vertex near the part's rim. Default: its widest.",
      optional: true,
    },
    align,
    ...ADJUSTMENTS,
  },
  run([body, part], settings, job) {
    const [stump, piece] = [openPiece(body, settings.at), openPiece(part, settings.partAt)];
    job.progress(0.4);
    return joinByPlan(planAtRims(stump, piece, settings.align), settings, job);
  },
});

/** A character's joint with the role or the name of another's; with none given, its head. */
function counterpart(
  own: Skinned,
  field: string,
  other: Skinned,
  given: number | undefined,
): number {
  const theirs = findRoles(other.skeleton).roles;
  const role = given === undefined ? "head" : allRoles().find((each) => theirs[each] === given);
  const name = given === undefined ? "head" : other.skeleton.names[given];
  const found = (role && findRoles(own.skeleton).roles[role]) ?? own.skeleton.names.indexOf(name);
  if (found >= 0) return found;
  const message = `No joint was found that answers to "${name}".`;
  throw new EmberwalkError({ field, message, hint: "Name the joint to cut at." });
}

export const FUSE_METHODS = [joint, plane, rims];
