import { faceOf } from "../../mesh/halfedges";
import { growRegions } from "../../mesh/segment/regions";
import { surfaceOf } from "../../mesh/surface/surface";
import type { TriangleMesh } from "../../mesh/triangle-mesh";
import { weldVertices } from "../../mesh/weld";
import { defineMethod, type Result } from "../method";
import { segmentByWeights } from "./skinning/segment-by-weights";

/** Cutting by segment takes these too, so that it finds the segments that were shown. */
export const SEGMENT_PARAMETERS = {
  creaseAngle: {
    type: "number",
    about: "The degrees between two faces above which their edge is a crease.",
    default: 55,
    min: 1,
    max: 180,
  },
  contrast: {
    type: "number",
    about: "How distinct two regions must be to stay apart. Less gives more regions.",
    default: 0.2,
    min: 0,
    max: 10,
  },
  count: {
    type: "integer",
    about: "How many regions, whatever their contrast.",
    optional: true,
    min: 1,
  },
  smallest: {
    type: "number",
    about: "The share of the surface below which a segment tends to join its neighbour.",
    default: 0.01,
    min: 0,
    max: 1,
  },
} as const;

const regions = defineMethod({
  name: "segment.regions",
  about: "Grows regions on normals and curvature, which part at creases and valleys.",
  inputs: [{ name: "mesh", needs: ["mesh"] }],
  parameters: SEGMENT_PARAMETERS,
  run([{ mesh }], settings, job) {
    const segments = growRegions(surfaceOf(mesh), {
      ...settings,
      progress: (done) => job.progress(done),
    });
    const result = report(mesh, segments);
    const made = Number(result.figures?.segments);
    if (made > (settings.count ?? Infinity)) job.warn(`The mesh is in ${made} separate pieces.`);
    return result;
  },
});

const weights = defineMethod({
  name: "segment.weights",
  about: "Gives each face to the joint that moves it most.",
  inputs: [{ name: "character", needs: ["mesh", "skeleton", "weights"] }],
  parameters: { smallest: SEGMENT_PARAMETERS.smallest },
  run([character], { smallest }) {
    const { segments, joints } = segmentByWeights(character, smallest);
    const segmentNames = joints.map((joint) => character.skeleton.names[joint]);
    return { ...report(character.mesh, segments), segmentNames };
  },
});

/** A vertex on a border takes the segment of its last face. */
function report(mesh: TriangleMesh, segments: Int32Array): Result {
  const welded = weldVertices(mesh);
  const ofPoints = new Float64Array(welded.length).fill(Infinity);
  mesh.indices.forEach((vertex, corner) => (ofPoints[welded[vertex]] = segments[faceOf(corner)]));
  const values = Float64Array.from(welded, (point) => ofPoints[point]);
  return { segments, values, quantity: "Segment", figures: { segments: new Set(segments).size } };
}

export const SEGMENT_METHODS = [regions, weights];
