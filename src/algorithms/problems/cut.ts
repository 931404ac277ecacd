import { EmberwalkError } from "../../core/error";
import { capRims } from "../../mesh/edit/cap";
import { selectTriangles } from "../../mesh/edit/slice";
import { growRegions } from "../../mesh/segment/regions";
import { surfaceOf } from "../../mesh/surface/surface";
import { requirePart } from "../find";
import { defineMethod, type Job, type Result } from "../method";
import { applyEdit, finishEdit, type Meshed, type Skinned } from "./editing/apply-edit";
import { cutAtJoint, planJointCut } from "./editing/joint-cut";
import { cutAtPlane, pieceOf, requireSome, type Piece } from "./editing/pieces";
import { SEGMENT_PARAMETERS } from "./segment";
import { segmentByWeights } from "./skinning/segment-by-weights";

const SIDE_AND_CAP = {
  keep: {
    type: "choice",
    about: "Whether to keep the part that is cut off, or the rest.",
    choices: ["part", "rest"],
    default: "part",
  },
  cap: { type: "boolean", about: "Close the openings that the cut makes.", default: false },
} as const;

const joint = defineMethod({
  name: "cut.joint",
  about: "Cuts off what a joint and those below it move, along the line where they move half.",
  inputs: [{ name: "character", needs: ["mesh", "skeleton", "weights"] }],
  parameters: { joint: { type: "joint", about: "The part's first joint." }, ...SIDE_AND_CAP },
  run([character], { keep, cap, ...settings }, job) {
    return report(cutAtJoint(planJointCut(character, settings.joint), keep), cap, job);
  },
});

const plane = defineMethod({
  name: "cut.plane",
  about: "Cuts off what lies on one side of a plane.",
  inputs: [{ name: "mesh", needs: ["mesh"] }],
  parameters: {
    point: { type: "vector", about: "A point of the plane. Default: the middle.", optional: true },
    normal: {
      type: "vector",
      about: "The direction from the plane to the part.",
      default: [0, 1, 0],
    },
    ...SIDE_AND_CAP,
  },
  run: ([character], { point, normal, keep, cap }, job) =>
    report(cutAtPlane(character, point, normal, keep), cap, job),
});

const segment = defineMethod({
  name: "cut.segment",
  about: "Cuts off one of the segments that segment.regions or segment.weights finds.",
  inputs: [{ name: "mesh", needs: ["mesh"] }],
  parameters: {
    segment: { type: "integer", about: "The segment's number, from 0.", min: 0 },
    by: {
      type: "choice",
      about: "The method that finds the segments.",
      choices: ["regions", "weights"],
      default: "regions",
    },
    ...SIDE_AND_CAP,
    ...SEGMENT_PARAMETERS,
  },
  run([character], { segment: wanted, by, keep, cap, ...settings }, job) {
    const segments =
      by === "regions"
        ? growRegions(surfaceOf(character.mesh), settings)
        : segmentByWeights(skinned(character), settings.smallest).segments;
    if (!segments.includes(wanted)) {
      const message = `There is no segment ${wanted}: there are ${new Set(segments).size}, counted from 0.`;
      throw new EmberwalkError({ field: "segment", message });
    }
    const isKept = (triangle: number): boolean =>
      (segments[triangle] === wanted) === (keep === "part");
    const piece = pieceOf(character, selectTriangles(character.mesh, isKept));
    return report(requireSome(piece, "The whole mesh is one segment."), cap, job);
  },
});

function skinned(character: Meshed): Skinned {
  requirePart(character, "weights", "Segmenting by weights");
  return character as Skinned;
}

function report({ character, rims, flaw }: Piece, cap: boolean, job: Job): Result {
  job.progress(0.5);
  if (cap && flaw) job.warn(flaw);
  const result = cap ? applyEdit(character, capRims(character.mesh, rims)) : character;
  return finishEdit(result, { rims: rims.length });
}

export const CUT_METHODS = [joint, plane, segment];
